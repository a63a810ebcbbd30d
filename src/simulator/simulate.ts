import { defaultChoiceOn } from "../engine/autoplay/default-choice.ts";
import { hasEffects } from "../engine/effects/borne.ts";
import { reviewEffects } from "../engine/effects/shared.ts";
import type { Fight } from "../engine/fight/fight.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import { isGrave } from "../engine/fight/standing.ts";
import { RuleContext } from "../engine/moves/context.ts";
import { refuse } from "../engine/phrase.ts";
import { hasPowers } from "../engine/powers/tactics.ts";
import { seededDice, type Dice } from "../engine/rolls/dice.ts";
import { hasTemperament } from "../engine/temperament/targets.ts";
import { withAmbush } from "./ambush.ts";
import { playOut, type Chooser } from "./play-out.ts";
import { snapshot } from "./snapshot.ts";

export const DEFAULT_RUNS = 10_000;
export const MAX_RUNS = 1_000_000;
export const MAX_SEED = 2 ** 31 - 1;

/** Plain data, so that it can be sent to a worker. */
export interface Job {
  /** Not started, or under way. It is left as it is. */
  fight: Fight;
  runs: number;
  seed: number;
}

/** In how many runs a fighter ended out of the fight and, among those, dying or dead. */
export interface Risk {
  fell: number;
  died: number;
}

export interface Tally {
  runs: number;
  wins: Record<string, number>;
  /** Every fight without a winner, stalemates included. */
  draws: number;
  stalemates: number;
  risks: Record<string, Risk>;
  /** How many fights lasted one round, two rounds, and so on. */
  lengths: number[];
}

/** Replaces the default choices or the seeded dice, to study them. */
export interface Probes {
  choose?: Chooser;
  dice?: Dice;
}

/** Yields the same, growing tally after each fight, so that the caller can show progress, rest or stop at any time. */
export function* simulate(ruleSet: RuleSet, { fight, runs, seed }: Job, probes: Probes = {}): Generator<Tally> {
  const isPlain = !fight.fighters.some((one) => hasPowers(one) || hasTemperament(one));
  const byDefault: Chooser = isPlain ? ruleSet.defaultChoice : (now, fighter) => defaultChoiceOn(ruleSet, now, fighter);
  const isAmbush = fight.fighters.some(({ lurks }) => lurks);
  const { choose = isAmbush ? withAmbush(ruleSet, byDefault) : byDefault, dice = seededDice(seed) } = probes;
  const wins = Object.fromEntries(fight.fighters.map(({ side }) => [side, 0]));
  if (Object.keys(wins).length < 2) refuse("oneSide");
  const risks = Object.fromEntries(fight.fighters.map(({ id }) => [id, { fell: 0, died: 0 }]));
  const tally: Tally = { runs: 0, wins, draws: 0, stalemates: 0, risks, lengths: [] };
  // Through JSON, so that copies which share a sheet each get their own.
  const context = new RuleContext(ruleSet, JSON.parse(JSON.stringify(fight)) as Fight, dice);
  context.fight.effectless = !hasEffects(fight);
  reviewEffects(context);
  const rewind = snapshot(context.fight);
  const watched = context.fight.fighters.map((fighter) => ({ fighter, risk: risks[fighter.id] as Risk }));
  while (tally.runs < runs) {
    rewind();
    const { winner, rounds } = playOut(context, choose);
    tally.runs++;
    if (typeof winner === "string") wins[winner] = (wins[winner] ?? 0) + 1;
    else tally.draws++;
    if (winner === undefined) tally.stalemates++;
    while (tally.lengths.length < rounds) tally.lengths.push(0);
    (tally.lengths[rounds - 1] as number)++;
    for (const { fighter, risk } of watched) {
      const vitality = ruleSet.vitality(fighter.character);
      if (vitality !== "standing") risk.fell++;
      if (isGrave(vitality)) risk.died++;
    }
    yield tally;
  }
}

/** The tally once every fight is played. */
export function finalTally(simulation: Iterable<Tally>): Tally {
  let last: Tally | undefined;
  for (last of simulation);
  return last as Tally;
}
