import { harmWith } from "../../engine/effects/give.ts";
import { findFighter, findItem } from "../../engine/fight/fight.ts";
import { phrase } from "../../engine/phrase.ts";
import { marginOf, type RollSpec } from "../../engine/rolls/spec.ts";
import { armorOf } from "./character.ts";
import { weaponName, type AttackArgs } from "./fields.ts";
import { attackBy, attackSpec, woundsSpec } from "./rolls.ts";
import type { EsterenContext, EsterenFighter } from "./types.ts";

/** How a miss is told. */
function missOf({ goal }: RollSpec, total: number): string {
  return !goal ? "swung" : goal.kind === "above" && total === goal.value ? "tied" : "missed";
}

/** One attack, from its only die to its wounds. */
export function rollAttack(context: EsterenContext, attacker: EsterenFighter, args: AttackArgs): void {
  const { fight } = context;
  const attack = attackBy(fight, attacker, args);
  const defender = findFighter(fight, args.target);
  const spec = attackSpec(fight, attack, args);
  const rules = ["attack", fight.houseRules.includes("tieHits") ? "tieHits" : "defense"];
  const { total, success } = context.roll(spec, { rules });

  let type = missOf(spec, total);
  let wounds = 0;
  if (success && defender && spec.goal) {
    const armored = armorOf(defender.character) > 0;
    // A miss that the GM turns into a hit counts as a bare one.
    const margin = Math.max(marginOf(spec.goal, total), 0);
    const details = { rules: armored ? ["wounds", "armor"] : ["wounds"] };
    wounds = Math.max(context.roll(woundsSpec(fight, attack, margin), details).total, 0);
    type = wounds > 0 ? "hit" : armored ? "absorbed" : "grazed";
  }

  const natural = attacker.character.creature.direct ? "natural" : "fists";
  const means = phrase(`means.${args.weapon ? "weapon" : natural}`, { weapon: weaponName(attacker, args.weapon) });
  const data = { means, wounds, total, damage: attack.weapon.damage };
  const told = { type, role: "lead", actor: attacker.id, target: defender?.id, data } as const;
  const item = findItem(attacker.character, "weapon", args.weapon);
  if (defender && success) harmWith(context, item, defender, wounds > 0 ? { wounds } : null, told);
  else context.record(told);
}
