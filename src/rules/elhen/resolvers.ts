import * as v from "valibot";
import type { CheckResult } from "../../engine/checks/check.ts";
import type { Dice } from "../../engine/rolls/dice.ts";
import { addModifiers } from "../../engine/rolls/modifiers.ts";
import { resolversOf } from "../../engine/rolls/resolver.ts";
import { marginOf, nonZero, sum, type Goal, type RollSpec, type Term } from "../../engine/rolls/spec.ts";
import { choiceField, groupOf, integer, numberField, type group, type Infer } from "../../engine/schema.ts";
import { DIFFICULTIES, FORMS, KINDS, statField, STATS, WEAPON_POWERS, woundFields } from "./character.ts";
import { betterTraining, DICE, dodgeTerms, goalOf, hitTerms, SIDES, type Training } from "./checks.ts";
import { damageTerms, injure, INJURIES, injuriesFor, penaltyTerms } from "./health.ts";
import type { Elhen } from "./types.ts";

const resolver = resolversOf<Elhen>();
const amount = numberField(-100, 100);
const fighter = groupOf([...STATS, "armor"], statField);

const common = {
  professions: v.optional(
    v.pipe(v.array(v.strictObject({ kind: v.picklist(KINDS), level: numberField(0, 4) })), v.maxLength(50)),
    [],
  ),
  difficulty: choiceField(DIFFICULTIES, "hard"),
  bonus: amount,
  penalty: amount,
};
type Common = Infer<ReturnType<typeof group<typeof common>>> & { threshold?: number };

/** A check that no character stands behind. */
function roll(input: Common, own: Term[], dice: Dice): CheckResult & Record<string, unknown> {
  const { professions, difficulty, bonus, penalty, threshold } = input;
  const trainings: Training[] = professions.map((profession) => ({ ...profession, difficulty }));
  const training = trainings.reduce(betterTraining, { level: 0, difficulty });
  const goal: Goal = threshold === undefined ? goalOf(training) : { kind: "atMost", value: threshold };
  const spec: RollSpec = {
    roller: "",
    purpose: "check",
    category: "check",
    count: 1,
    sides: SIDES,
    terms: nonZero(own),
    goal,
  };
  addModifiers(DICE, spec, [
    { key: "bonus", help: bonus },
    { key: "penalty", help: -penalty },
  ]);
  const { total, success = false, remark } = DICE.roll(spec, dice);
  const fumble = remark === "fumble";
  return { total, threshold: goal.value, success, fumble, margin: marginOf(goal, total), terms: spec.terms };
}

export const resolvers = {
  check: resolver({
    input: v.strictObject({ ...common, threshold: v.optional(integer(-100, 100)), stat: statField }),
    run: (input, dice) => roll(input, [{ key: "stat", value: -input.stat }], dice),
  }),
  attack: resolver({
    input: v.strictObject({
      ...common,
      form: v.picklist(FORMS),
      power: v.picklist(WEAPON_POWERS),
      attacker: fighter,
      defender: fighter,
    }),
    run(input, dice, houseRules) {
      const { form, attacker, defender } = input;
      const hit = roll(input, hitTerms(form, attacker, defender), dice);
      if (!hit.success) return hit;
      const terms = damageTerms(form, attacker, defender, houseRules);
      const { total: damage } = DICE.roll(
        { roller: "", purpose: "damage", category: "damage", count: 1, sides: SIDES, terms },
        dice,
      );
      return { ...hit, damage, damageTerms: nonZero(terms), injuries: injuriesFor(input, damage) };
    },
  }),
  dodge: resolver({
    input: v.strictObject({ ...common, agility: statField, combativity: statField }),
    run: (input, dice) => roll(input, dodgeTerms(input), dice),
  }),
  injure: resolver({
    input: v.strictObject({ ...woundFields, injury: v.picklist(INJURIES) }),
    run({ injury, ...wounds }) {
      const conversions = injure(wounds, injury);
      return { ...wounds, conversions, penalty: sum(penaltyTerms(wounds)) };
    },
  }),
};
