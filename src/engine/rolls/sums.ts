import type { Dice } from "./dice.ts";
import { marginOf, sum, type Goal, type Modifier, type RollResult, type RollSpec, type Term } from "./spec.ts";

// Rolls whose dice and terms are added up, which every rule set has.

/** Dice with no terms: a length of time, a line of a table, a tie. */
export function chanceSpec(roller: { id: string }, purpose: string, sides: number, count = 1): RollSpec {
  return {
    roller: roller.id,
    target: undefined,
    purpose,
    category: "chance",
    count,
    sides,
    terms: [],
    goal: undefined,
  };
}

/** `sign` is -1 where a lower total is better. */
export function termOf({ key, help, text, of, secret }: Modifier, sign: 1 | -1 = 1): Term {
  const term: Term = { key, value: sign * help };
  if (text) term.text = text;
  if (of) term.of = of;
  if (secret) term.secret = secret;
  return term;
}

export function addTerm(spec: RollSpec, modifier: Modifier, sign: 1 | -1 = 1): void {
  spec.terms.push(termOf(modifier, sign));
}

export function meets(goal: Goal, total: number): boolean {
  return marginOf(goal, total) >= (goal.kind === "above" ? 1 : 0);
}

/** The least that the dice must show to meet a goal; for one to roll under, the most. */
export function neededFor(goal: Goal, terms: RollSpec["terms"]): number {
  return goal.value + (goal.kind === "above" ? 1 : 0) - sum(terms);
}

export function rollSum({ roller, purpose, count, sides, terms, goal }: RollSpec, dice: Dice): RollResult {
  const faces = count > 0 ? dice(roller, purpose, count, sides) : [];
  const total = faces.reduce((shown, face) => shown + face, sum(terms));
  return { faces, total, success: goal && meets(goal, total), remark: undefined };
}
