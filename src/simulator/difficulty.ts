// How hard a fight is for the party, and how many foes make it so.
import type { Fight } from "../engine/fight/fight.ts";
import { PARTY } from "./encounter.ts";
import type { Job, Tally } from "./simulate.ts";

export const DIFFICULTIES = ["easy", "even", "deadly"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The party's chance of winning: from which a fight is easy, at which it is most even, and under which it is deadly. */
export const VICTORY = { easy: 0.8, even: 0.55, deadly: 0.35 };

/** The most of one NPC that is ever suggested. */
export const MAX_SUGGESTED = 50;

const RUNS = { least: 100, most: 1000, timesFighters: 4000 };

/** A quick look, with fewer runs of a larger fight. The same fight always gets the same odds. */
export function quickJob(fight: Fight): Job {
  const runs = Math.round(RUNS.timesFighters / fight.fighters.length);
  return { fight, runs: Math.min(Math.max(runs, RUNS.least), RUNS.most), seed: 1 };
}

export function victoryIn({ wins, runs }: Tally): number {
  return (wins[PARTY] ?? 0) / runs;
}

export function difficultyOf(victory: number): Difficulty {
  return victory >= VICTORY.easy ? "easy" : victory < VICTORY.deadly ? "deadly" : "even";
}

export interface Suggestion {
  count: number;
  victory: number;
}

/** The least count that passes a test, which any greater one passes too. Small counts, being quick, are tried first. */
async function leastCount(passes: (count: number) => Promise<boolean>, most: number): Promise<number> {
  let [low, high] = [0, 1];
  while (high <= most && !(await passes(high)))
    [low, high] = [high, high === most ? most + 1 : Math.min(2 * high, most)];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (await passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/**
 * The most that leave a fight easy, the count that makes it most even, and the fewest that make it deadly. A difficulty
 * is left out if no count from 1 to `most` gives it.
 */
export async function suggestCounts(
  victoryWith: (count: number) => Promise<number>,
  most: number,
): Promise<Partial<Record<Difficulty, Suggestion>>> {
  const tried = new Map<number, number>();
  async function tryCount(count: number): Promise<number> {
    const victory = tried.get(count) ?? (await victoryWith(count));
    tried.set(count, victory);
    return victory;
  }
  for (const bound of Object.values(VICTORY)) await leastCount(async (count) => (await tryCount(count)) < bound, most);
  const all = [...tried].map(([count, victory]) => ({ count, victory })).sort((a, b) => a.count - b.count);
  const [easy, even, deadly] = DIFFICULTIES.map((wanted) => all.filter((one) => difficultyOf(one.victory) === wanted));
  const gap = ({ victory }: Suggestion): number => Math.abs(victory - VICTORY.even);
  return { easy: easy?.at(-1), even: even?.sort((a, b) => gap(a) - gap(b))[0], deadly: deadly?.[0] };
}
