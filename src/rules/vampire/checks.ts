import type { Dice } from "../../engine/rolls/dice.ts";
import type { DiceRules, Goal, Modifier, RollResult, RollSpec, Test } from "../../engine/rolls/spec.ts";
import { addTerm, rollSum, termOf } from "../../engine/rolls/sums.ts";

export const SIDES = 10;
export const DIFFICULTY = 6;

/** What a 10 does: more than a success only with a specialty. */
export const TENS = ["plain", "add", "double"] as const;

/** A pool. Its count, which is the sum of its terms, may be 0 or less: it then fails unrolled. */
export interface PoolSpec extends RollSpec {
  goal: Goal;
  onesCancel: boolean;
  tens: (typeof TENS)[number];
  willpower: boolean;
  /** The successes that make it a whole success. */
  needed: number;
}

function isPool(spec: RollSpec): spec is PoolSpec {
  return spec.goal?.kind === "each";
}

/** Damage and soak only count: they neither succeed nor botch. */
function hasVerdict({ category }: PoolSpec): boolean {
  return category !== "damage" && category !== "soak";
}

/** The worth of one of the pool's own dice. */
export function worthOf(face: number, { goal, onesCancel, tens }: PoolSpec): number {
  if (face >= goal.value) return face === SIDES && tens === "double" ? 2 : 1;
  return face === 1 && onesCancel ? -1 : 0;
}

/** `net` is successes less 1s. */
export function successesOf(net: number, { willpower }: PoolSpec): number {
  return Math.max(net, 0) + (willpower ? 1 : 0);
}

function resultOf(pool: PoolSpec, faces: number[], total: number, botch = false): RollResult {
  return { faces, total, success: hasVerdict(pool) ? total > 0 : undefined, remark: remarkOn(pool, total, botch) };
}

function remarkOn({ count, needed, willpower }: PoolSpec, total: number, botch: boolean): string | undefined {
  if (count <= 0) return "noDice";
  if (total > 0 && total < needed) return "partial";
  return willpower ? "willpower" : botch ? "botch" : undefined;
}

function rollPool(pool: PoolSpec, dice: Dice): RollResult {
  const { roller, purpose, count } = pool;
  if (count <= 0) return resultOf(pool, [], 0);
  let faces = dice(roller, purpose, count, SIDES);
  let hits = 0;
  let ones = 0;
  for (const face of faces) {
    const worth = worthOf(face, pool);
    if (worth < 0) ones++;
    else hits += worth;
  }
  for (let last = faces; pool.tens === "add" && last.includes(SIDES);) {
    last = dice(roller, purpose, last.filter((face) => face === SIDES).length, SIDES);
    for (const face of last) hits += Math.max(0, worthOf(face, pool));
    faces = faces.concat(last);
  }
  return resultOf(pool, faces, successesOf(hits - ones, pool), hasVerdict(pool) && hits === 0 && ones > 0);
}

function showPool(pool: PoolSpec, { faces }: RollResult): Partial<Test> {
  const added = faces.length - Math.max(pool.count, 0);
  return {
    terms: added > 0 ? [...pool.terms, { key: "addedDice", value: added }] : pool.terms,
    marks: faces.map((face, index) => {
      const worth = worthOf(face, pool);
      return worth > 0 ? "hit" : worth < 0 && index < pool.count ? "cancel" : "miss";
    }),
  };
}

/** Each has a rule of the same name. */
const CITED_TERMS = ["split", "wounds", "boost", "armor"];
const TENS_RULES = { plain: [], add: ["specialty"], double: ["tensCountDouble"] };

function citePool(pool: PoolSpec): string[] {
  if (!hasVerdict(pool)) return pool.onesCancel ? ["onesCancelDamage"] : [];
  return [
    "pool",
    ...pool.terms.map(({ key }) => key).filter((key) => CITED_TERMS.includes(key)),
    ...TENS_RULES[pool.tens],
    ...(pool.willpower && pool.count > 0 ? ["willpower"] : []),
  ];
}

/** A 1 never succeeds, and a 10 always does. */
function moveDifficulty(pool: PoolSpec, modifier: Modifier): void {
  const { kind, value: before, terms = [{ key: "base", value: before }] } = pool.goal;
  const value = Math.min(Math.max(before - modifier.help, 2), SIDES);
  pool.goal = { kind, value, terms: [...terms, termOf({ ...modifier, help: value - before })] };
}

export const DICE: DiceRules = {
  hasDifficulty: true,
  modify(spec, modifier) {
    if (modifier.difficulty && isPool(spec)) return moveDifficulty(spec, modifier);
    addTerm(spec, modifier);
    if (isPool(spec)) spec.count += modifier.help;
  },
  roll: (spec, dice) => (isPool(spec) ? rollPool(spec, dice) : rollSum(spec, dice)),
  /** A success that the GM grants is a whole one. */
  overrule: (spec, result, success) =>
    isPool(spec)
      ? resultOf(spec, result.faces, success ? Math.max(result.total, spec.needed) : 0)
      : { ...result, success },
  show: (spec, result) => (isPool(spec) ? showPool(spec, result) : {}),
  cite: (spec) => (isPool(spec) ? citePool(spec) : []),
};

/** The dice that one part of an action loses to the split. `index` counts from 0. */
export function splitPenalty(count: number, index: number): number {
  return count > 1 ? count + index : 0;
}
