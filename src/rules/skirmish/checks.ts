import type { GoalSpec } from "../../engine/checks/check.ts";
import { phrase } from "../../engine/phrase.ts";
import { tidy, type Odds } from "../../engine/rolls/odds.ts";
import type { DiceRules } from "../../engine/rolls/spec.ts";
import { addTerm, neededFor, rollSum } from "../../engine/rolls/sums.ts";
import type { HouseRule } from "./types.ts";

export const SIDES = 6;

export const DICE: DiceRules = {
  unrolled: ["defense", "soak"],
  modify: addTerm,
  roll(spec, dice) {
    const result = rollSum(spec, dice);
    const isPoints = spec.category === "damage" || spec.category === "healing";
    return isPoints && result.total < 0 ? { ...result, total: 0 } : result;
  },
};

export function chanceOf({ count, goal, terms }: GoalSpec): number {
  let ways = 0;
  for (let shown = Math.max(neededFor(goal, terms), count); shown <= count * SIDES; shown++) {
    ways += count === 1 ? 1 : SIDES - Math.abs(shown - SIDES - 1);
  }
  return ways / SIDES ** count;
}

export function checkOdds(spec: GoalSpec): Odds {
  const chance = tidy(chanceOf(spec));
  const goal = chance === 0 ? "impossible" : chance === 1 ? "certain" : "faceAtLeast";
  return { chance, terms: spec.terms, goal: phrase(`goals.${goal}`, { face: neededFor(spec.goal, spec.terms) }) };
}

export type WoundResult = "none" | "chipped" | "cracked" | "deep";
export type Counter = "riposte" | "prone" | "pushed" | "nothing";

/** By face. */
export const WOUND_DIE: readonly WoundResult[] = ["none", "none", "chipped", "chipped", "cracked", "deep"];

/** The defender's die, by face. A row is named after the attacker's Force. */
const COUNTERS = {
  stronger: ["riposte", "prone", "pushed", "pushed", "nothing", "nothing"],
  equal: ["riposte", "prone", "prone", "pushed", "pushed", "nothing"],
  pushedOnThree: ["riposte", "prone", "pushed", "pushed", "pushed", "nothing"],
  weaker: ["riposte", "riposte", "prone", "prone", "pushed", "pushed"],
} as const;

export type Row = keyof typeof COUNTERS;

export function counterRow(attacker: number, defender: number, houseRules: readonly HouseRule[]): Row {
  if (attacker !== defender) return attacker > defender ? "stronger" : "weaker";
  return houseRules.includes("pushedOnThree") ? "pushedOnThree" : "equal";
}

export function countersOf(row: Row): readonly Counter[] {
  return COUNTERS[row];
}

export function invitesCounter(melee: boolean, houseRules: readonly HouseRule[]): boolean {
  return melee || houseRules.includes("counterAtRange");
}

/** A deep wound doubles what gets through the armor. */
export function lossOf(damage: number, absorption: number, effect?: WoundResult): number {
  return Math.max(0, damage - absorption) * (effect === "deep" ? 2 : 1);
}

export function read<T>(table: readonly T[], face: number): T {
  return table[face - 1] as T;
}
