import type { CheckResult, GoalSpec } from "../../engine/checks/check.ts";
import { phrase } from "../../engine/phrase.ts";
import type { Odds } from "../../engine/rolls/odds.ts";
import {
  helpsOf,
  marginOf,
  sum,
  type DiceRules,
  type Goal,
  type RollSpec,
  type Term,
} from "../../engine/rolls/spec.ts";
import { addTerm, neededFor, rollSum } from "../../engine/rolls/sums.ts";
import type { Difficulty, ElhenCharacter, Form, Profession, Skill, Stat } from "./character.ts";

export const SIDES = 10;
export const FACES = Array.from({ length: SIDES }, (_, index) => index + 1);

const DIFFICULTY_COST = { easy: 0, medium: 2, hard: 4 };

/** With no `kind` and level 0, unqualified. */
export interface Training {
  kind?: Profession["kind"];
  level: number;
  difficulty: Difficulty;
}

export function goalOf({ kind, level, difficulty }: Training): Goal {
  const terms = [
    { key: "base", value: 4 },
    { key: "level", value: 2 * Math.min(level, 3) },
    { key: difficulty, value: -DIFFICULTY_COST[difficulty] },
    { key: "hobby", value: kind === "hobby" && level > 0 ? -1 : 0 },
  ];
  return { kind: "atMost", value: sum(terms), terms };
}

/** A trade always replaces a hobby, even a better one; among several of a kind, the best threshold. */
export function betterTraining(best: Training, other: Training): Training {
  if (other.level === 0) return best;
  if (other.kind !== best.kind) return best.kind === "trade" ? best : other;
  return goalOf(other).value > goalOf(best).value ? other : best;
}

/** `difficulty` is the GM's, in place of the one that each profession stores. */
export function trainingIn({ items }: ElhenCharacter, skill: Skill, difficulty?: Difficulty): Training {
  let best: Training = { kind: undefined, level: 0, difficulty: "hard" };
  for (const item of items) {
    if (item.type !== "profession") continue;
    const covered = item.covers[skill];
    if (covered !== "none") best = betterTraining(best, { kind: item.kind, level: item.level, difficulty: covered });
  }
  return difficulty ? { ...best, difficulty } : best;
}

type Stats<K extends Stat> = Readonly<Record<K, number>>;

export function hitTerms(
  form: Form,
  attacker: Stats<"agility" | "dexterity" | "combativity">,
  defender: Stats<"agility" | "combativity">,
): Term[] {
  const aim = form === "brawl" ? "agility" : "dexterity";
  return [
    { key: aim, value: -attacker[aim] },
    { key: "combativity", value: -attacker.combativity },
    { key: "agility", value: defender.agility, of: "target" },
    { key: "combativity", value: form === "ranged" ? defender.combativity : 0, of: "target" },
  ];
}

export function dodgeTerms({ agility, combativity }: Stats<"agility" | "combativity">): Term[] {
  return [
    { key: "agility", value: -agility },
    { key: "combativity", value: combativity < 0 ? 2 * combativity : Math.max(combativity - 1, 0) },
  ];
}

/** A check is a d10 to roll under. Its terms are added to the die, so a negative one helps. */
function isCheck(spec: RollSpec): spec is GoalSpec {
  return spec.goal?.kind === "atMost";
}

/** How many faces succeed, from 1 up. The last is always a fumble. */
export function winningFaces({ goal, terms }: GoalSpec): number {
  return Math.min(Math.max(neededFor(goal, terms), 0), SIDES - 1);
}

/** What a check comes to on one face. */
function checkOn(spec: GoalSpec, face: number): CheckResult {
  return { success: face <= winningFaces(spec), margin: marginOf(spec.goal, face + sum(spec.terms)) };
}

const PENALTIES = ["dazed", "stunned", "light", "serious"];

export const DICE: DiceRules = {
  unrolled: ["soak"],
  modify: (spec, modifier) => addTerm(spec, modifier, isCheck(spec) ? -1 : 1),
  roll(spec, dice) {
    const result = rollSum(spec, dice);
    return isCheck(spec) && result.faces[0] === SIDES ? { ...result, success: false, remark: "fumble" } : result;
  },
  cite(spec, { total, remark }) {
    if (!isCheck(spec)) return [];
    return [
      ...(total === spec.goal.value ? ["equality"] : []),
      ...(remark ? ["fumble"] : []),
      ...(spec.terms.some(({ key }) => PENALTIES.includes(key)) ? ["penalty"] : []),
    ];
  },
};

export function checkOdds(spec: GoalSpec): Odds {
  const face = winningFaces(spec);
  return {
    chance: face / SIDES,
    goal: face === 0 ? phrase("goals.impossible") : phrase("goals.faceAtMost", { face }),
    terms: helpsOf(spec),
  };
}

/** The chance that a success gets past a defense. Equal margins go to a d10, so to even odds. */
export function chanceToPrevail(margin: number, defense: CheckResult): number {
  if (defense.success && defense.ruled) return 0;
  return !defense.success || margin > defense.margin ? 1 : margin === defense.margin ? 0.5 : 0;
}

/** The chance that a check succeeds and gets past a defense: one that is rolled already, or one still to be. */
export function opposedChance(spec: GoalSpec, defense: CheckResult | GoalSpec): number {
  const defenses = "margin" in defense ? [defense] : FACES.map((face) => checkOn(defense, face));
  let wins = 0;
  for (const face of FACES) {
    const { success, margin } = checkOn(spec, face);
    if (success) for (const other of defenses) wins += chanceToPrevail(margin, other);
  }
  return wins / (SIDES * defenses.length);
}
