// "N dice", for whatever no sheet has a line for.
import * as v from "valibot";
import { MAX_SIDES } from "../effects/amount.ts";
import type { Shape } from "../fight/fight.ts";
import { movesOf, type Move } from "../fight/rule-set.ts";
import { LIMITS } from "../limits.ts";
import { dialogModifier, modifierArgs, modifierFields, type Field } from "../moves/form.ts";
import { phrase } from "../phrase.ts";
import type { RollSpec } from "../rolls/spec.ts";
import { addTerm, chanceSpec } from "../rolls/sums.ts";
import { integer, type Infer } from "../schema.ts";

export const countArg = v.optional(integer(1, LIMITS.dice));

export const countField: Field = {
  kind: "number",
  name: "count",
  label: phrase("plainDice.count"),
  min: 1,
  max: LIMITS.dice,
  row: "dice",
};

const args = v.strictObject({ count: countArg, sides: v.optional(integer(2, MAX_SIDES)), ...modifierArgs });

/** Dice that are added up, by default the game's own. No wound or effect touches them. */
export function plainDice<S extends Shape>(usualSides: number): Move<S> {
  function spec(_fight: unknown, roller: { id: string }, given: Infer<typeof args>): RollSpec {
    const made = chanceSpec(roller, "plain", given.sides ?? usualSides, given.count);
    addTerm(made, dialogModifier(given));
    return made;
  }
  return movesOf<S>()({
    args,
    form: () => [
      countField,
      {
        kind: "number",
        name: "sides",
        label: phrase("plainDice.sides"),
        min: 2,
        max: MAX_SIDES,
        value: usualSides,
        row: "dice",
      },
      ...modifierFields,
    ],
    spec,
    // It has no goal, but it can be rolled in secret like any move that has odds.
    odds: () => undefined,
    apply(context, roller, given) {
      const made = spec(context.fight, roller, given);
      const data = { count: made.count, sides: made.sides, total: context.roll(made).total };
      context.record({ type: "plainDice", role: "lead", actor: roller.id, data });
    },
  });
}
