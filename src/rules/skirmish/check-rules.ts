import type { Checks, GoalSpec } from "../../engine/checks/check.ts";
import { traitFields } from "../../engine/checks/form.ts";
import { tableTerms, tableTraitOptions } from "../../engine/checks/traits.ts";
import { dialogModifier, optionsFrom } from "../../engine/moves/form.ts";
import { phrase } from "../../engine/phrase.ts";
import { withModifiers } from "../../engine/rolls/modifiers.ts";
import type { Term } from "../../engine/rolls/spec.ts";
import { MAX_STAT, STATS, type SkirmishCharacter } from "./character.ts";
import { checkOdds, DICE, SIDES } from "./checks.ts";
import type { Skirmish } from "./types.ts";

/** Even odds for a characteristic of 5. */
const AVERAGE = 8;

function termsOf(character: SkirmishCharacter, trait: string | undefined): Term[] {
  const key = STATS.find((stat) => stat === trait);
  return key ? [{ key, value: character.stats[key] }] : tableTerms(character, trait);
}

/** The text has no test: this one is its heroic action's, against the GM's number. */
export const checks: Checks<Skirmish> = {
  usual: { trait: "agility" },
  resistance: { trait: "strength" },
  form({ trait }, known) {
    const [stats, own] = [optionsFrom("terms", STATS), tableTraitOptions(known)];
    const others = stats.some(({ value }) => value === trait) ? own : [...stats, ...own];
    const [label, note] = [phrase("form.toBeat"), phrase("form.toBeatNote")];
    return [
      ...traitFields([...stats, ...own], others),
      { kind: "number", name: "difficulty", label, note, min: 0, max: MAX_STAT + SIDES, value: AVERAGE },
    ];
  },
  spec(fight, { id, character }, check, args) {
    const spec: GoalSpec = {
      roller: id,
      target: args.against,
      purpose: "check",
      category: "check",
      count: 1,
      sides: SIDES,
      terms: [...termsOf(character, check.trait), ...termsOf(character, check.with)],
      goal: { kind: "above", value: typeof check.difficulty === "number" ? check.difficulty : AVERAGE },
    };
    return withModifiers(DICE, fight, spec, [dialogModifier(args)]);
  },
  odds: checkOdds,
  roll: (context, _roller, spec, { rules = [], ...details }) =>
    context.roll(spec, { ...details, rules: ["check", ...rules] }),
};
