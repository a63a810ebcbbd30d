import type { DiceRules } from "../../engine/rolls/spec.ts";
import { addTerm, rollSum } from "../../engine/rolls/sums.ts";
import { STANCES } from "./scores.ts";

export const SIDES = 10;

export const DIFFICULTIES = {
  easy: 8,
  standard: 11,
  complicated: 14,
  difficult: 17,
  veryDifficult: 20,
  exceptional: 25,
  heroic: 30,
  superhuman: 35,
};
export type Difficulty = keyof typeof DIFFICULTIES;

/** The rule behind each term that is not always there. */
const RULE_OF: Record<string, string> = {
  ...Object.fromEntries(STANCES.map((stance) => [stance, "stances"])),
  penalty: "penalty",
  discipline: "discipline",
  attack: "creature",
  defense: "creature",
  tests: "creature",
};

export const DICE: DiceRules = {
  unrolled: ["defense", "soak"],
  modify: addTerm,
  traitOf({ category }, { key }, isGoal) {
    const score = isGoal ? "defense" : category === "initiative" ? "speed" : "attack";
    return key === "bonus" ? `bonuses.${score}` : key === score ? `creature.${score}` : undefined;
  },
  /** A domain test rolls a 1 or a 10 again, and the same face then decides it, whatever the total. */
  roll(spec, dice) {
    const result = rollSum(spec, dice);
    const [face] = result.faces;
    if (spec.category !== "check" || (face !== 1 && face !== SIDES)) return result;
    const faces = [face, ...dice(spec.roller, "confirmation", 1, SIDES)];
    if (faces[1] !== face) return { ...result, faces };
    return { ...result, faces, success: face === SIDES, remark: face === SIDES ? "critical" : "fumble" };
  },
  overrule: (_spec, result, success) =>
    success === result.success ? result : { ...result, success, remark: undefined },
  // The second die is not added, so it has a line of its own.
  show: ({ count }, { faces }) => ({ faces: faces.slice(0, count) }),
  cite({ category, terms, goal }) {
    if (category !== "attack" && category !== "check") return [];
    return [...new Set([...terms, ...(goal?.terms ?? [])].flatMap(({ key }) => RULE_OF[key] ?? []))];
  },
};
