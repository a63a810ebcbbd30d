import type { Dice } from "./dice.ts";

/** One named, signed part of a total. Its label is `terms.<key>`. */
export interface Term {
  key: string;
  value: number;
  /** Set when the number is the target's, not the roller's. */
  of?: "target";
  /** A user's own words, in place of the label. */
  text?: string;
  /** A secret effect's own label, which only the GM reads. */
  secret?: Pick<Term, "key" | "text">;
  /** For a trait: the effects that have changed it, and that its value holds already. */
  changes?: Term[];
}

/** `each`: every die of a pool must reach the value. */
export const GOAL_KINDS = ["atMost", "atLeast", "above", "each"] as const;

export interface Goal {
  kind: (typeof GOAL_KINDS)[number];
  value: number;
  terms?: Term[];
}

/**
 * What a roll is for, in words that hold in every rule set, so that shared code can pick rolls. `chance` is a bare die:
 * a line of a table, a tie, a length of time. Nothing helps or hinders it.
 */
export const ROLL_CATEGORIES = [
  "check",
  "attack",
  "defense",
  "damage",
  "soak",
  "healing",
  "initiative",
  "chance",
] as const;
export type RollCategory = (typeof ROLL_CATEGORIES)[number];

/** A test before its dice are rolled. Plain data: a Roll stores it. */
export interface RollSpec {
  roller: string;
  target?: string;
  /** The rule set's own name for the roll, titled `rolls.<purpose>`. */
  purpose: string;
  category: RollCategory;
  count: number;
  sides: number;
  /** Added to the dice. In a pool, they add up to its number of dice instead. Those worth 0 are never shown. */
  terms: Term[];
  goal?: Goal;
}

export interface RollResult {
  /** The spec's dice, then any that the rules added. */
  faces: number[];
  /** In a pool, its successes. */
  total: number;
  /** Undefined for a roll that neither succeeds nor fails. */
  success?: boolean;
  /** Labelled `remarks.<remark>`: a fumble, a botch, a critical. */
  remark?: string;
}

/** A roll with its arithmetic, as a card shows it and the journal keeps it. */
export interface Test extends RollResult, Pick<RollSpec, "sides" | "terms" | "goal"> {
  /** For a pool, what each face counted for. */
  marks?: ("hit" | "miss" | "cancel")[];
}

/** Something that helps a roll or, below 0, hinders it, whichever way its dice count. Labelled as a term is. */
export interface Modifier extends Omit<Term, "value" | "changes"> {
  help: number;
  /** Where dice have a difficulty, it moves that rather than their number. */
  difficulty?: boolean;
}

/** How a rule set reads its specs. */
export interface DiceRules {
  /** The answers that this game does not roll: a number of the target's stands for each. */
  unrolled?: readonly RollCategory[];
  /** A modifier can move the difficulty of its dice. */
  hasDifficulty?: boolean;
  /** The path of the trait behind a term, where that path does not end with the term's key. */
  traitOf?(spec: RollSpec, term: Term, isGoal: boolean): string | undefined;
  /** Makes of a modifier what it means in this game: a term added, a term taken off, a die more. */
  modify(spec: RollSpec, modifier: Modifier): void;
  roll(spec: RollSpec, dice: Dice): RollResult;
  /** The result once the GM has set its verdict. By default, nothing else changes. */
  overrule?(spec: RollSpec, result: RollResult, success: boolean): RollResult;
  /** What a card shows otherwise than as the spec and the result have it. */
  show?(spec: RollSpec, result: RollResult): Partial<Test>;
  /** The rules that came into play, as ids in the rule set's `rules`. */
  cite?(spec: RollSpec, result: RollResult): string[];
}

/** A copy of a spec, with only the terms that are worth showing. */
export function shownSpec<R extends RollSpec>(spec: R): R {
  const { terms, goal } = spec;
  return { ...spec, terms: nonZero(terms), goal: goal?.terms ? { ...goal, terms: nonZero(goal.terms) } : goal };
}

export function testOf(rules: DiceRules, spec: RollSpec, result: RollResult): Test {
  const { sides, terms, goal } = spec;
  return { sides, terms, goal, ...result, ...rules.show?.(spec, result) };
}

/** By how much a total does better than its goal; for a pool, its successes. */
export function marginOf({ kind, value }: Goal, total: number): number {
  return kind === "each" ? total : kind === "atMost" ? value - total : total - value;
}

export function sum(terms: readonly Term[]): number {
  let total = 0;
  for (const term of terms) total += term.value;
  return total;
}

/** Drops the terms that are worth nothing through no effect, which also keeps -0 out of stored data. */
export function nonZero(terms: readonly Term[]): Term[] {
  return terms.filter((term) => term.value !== 0 || term.changes);
}

/** A roll's terms as people read them: plus helps and minus hinders, even where the die must be low. */
export function helpsOf({ terms, goal }: Pick<RollSpec, "terms" | "goal">): Term[] {
  return goal?.kind === "atMost" ? terms.map((term) => ({ ...term, value: 0 - term.value })) : terms;
}
