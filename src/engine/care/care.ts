import * as v from "valibot";
import { checkSchema, type Check } from "../checks/check.ts";
import { amountSchema } from "../effects/amount.ts";
import type { Character, Fighter, Shape } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { RuleContext } from "../moves/context.ts";
import { createFight } from "../fight/roster.ts";
import { seededDice } from "../rolls/dice.ts";
import { integer, type Infer } from "../schema.ts";

export const MAX_DAILY = 999;

/** What the GM has set for one game. What is left out is the game's usual. */
export const careSettingsSchema = v.strictObject({
  test: v.optional(checkSchema),
  /** What a success restores. */
  amount: v.optional(amountSchema),
  /** What everyone recovers each day. */
  daily: v.optional(integer(0, MAX_DAILY)),
});

export type CareSettings = Infer<typeof careSettingsSchema>;

/** What a rule set makes of care. A success restores an `amount` or, where wounds heal in their own time, does `succeed`. */
export type Nursing<S extends Shape = Shape> = {
  /** The usual test, for this healer. */
  test(healer: S["character"]): Check;
  /** Whether a healer can do anything for someone. By default, whenever there is something to heal. */
  helps?(patient: S["character"]): boolean;
} & ({ amount: string } | { succeed(context: RuleContext<S>, patient: Fighter<S>): void });

export function needsCare({ nursing, harm, vitality }: RuleSet, character: Character): boolean {
  return vitality(character) !== "dead" && (nursing.helps?.(character) ?? harm.healable(character) > 0);
}

/** Heals a character in place, with no roll and no card. */
export function recover(ruleSet: RuleSet, character: Character, amount: number): void {
  const healed = Math.min(amount, ruleSet.harm.healable(character));
  if (healed <= 0 || ruleSet.vitality(character) === "dead") return;
  const fight = createFight(ruleSet, [{ id: "", npc: false, side: "", character }]);
  const context = new RuleContext(ruleSet, fight, seededDice(1));
  for (const fighter of fight.fighters) context.harm(fighter, ruleSet.harm.healing(healed));
}
