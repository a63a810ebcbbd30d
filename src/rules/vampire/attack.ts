import { harmWith } from "../../engine/effects/give.ts";
import type { FightEvent } from "../../engine/fight/events.ts";
import type { RollDetails } from "../../engine/moves/context.ts";
import { phrase, type Blanks } from "../../engine/phrase.ts";
import type { RollResult } from "../../engine/rolls/spec.ts";
import { FISTS } from "./character.ts";
import type { PoolSpec } from "./checks.ts";
import { weaponName } from "./fields.ts";
import { describeHarm } from "./harm.ts";
import { levelsOf } from "./health.ts";
import { attackSpec, damageSpec, defenseSpec, isPassive, potenceOf, soakSpec } from "./rolls.ts";
import type { Adjustments, AttackOnCard, AttackAdjustments, Defense, VampireContext, VampireFighter } from "./types.ts";

function headline({ exchange, attacker, defender, weapon }: AttackOnCard, type: string, data?: Blanks): FightEvent {
  const means = phrase(`means.${weapon === FISTS ? "fists" : weapon.ability}`, {
    weapon: weaponName(attacker, weapon.id),
  });
  return { type, role: "lead", exchange, actor: attacker.id, target: defender?.id, data: { means, ...data } };
}

export function tell(context: VampireContext, attack: AttackOnCard, type: string, role?: "announce"): void {
  context.record({ ...headline(attack, type), ...(role && { role }) });
}

/** Rolls a pool that succeeds or fails. Its point of Willpower is spent only if there was a die to roll. */
export function rollTest(
  context: VampireContext,
  roller: VampireFighter,
  pool: PoolSpec,
  details?: RollDetails,
): RollResult {
  const result = context.roll(pool, details);
  if (pool.willpower && result.faces.length > 0) {
    roller.character.willpower.value--;
    roller.state.willpowerSpent = true;
  }
  return result;
}

/** Returns the attack's successes. */
export function rollAttack(
  context: VampireContext,
  attack: AttackOnCard,
  split: number,
  adjustments: AttackAdjustments,
): number {
  const pool = attackSpec(context.fight, attack, split, adjustments);
  const rules = (adjustments.passive ?? isPassive(attack.defender)) ? ["attack", "passive"] : ["attack"];
  const { total, remark } = rollTest(context, attack.attacker, pool, { exchange: attack.exchange, rules });
  if (total === 0) tell(context, attack, remark === "botch" ? "botched" : "missed");
  return total;
}

/** Returns the attack's successes that the defense leaves. */
export function rollDefense(
  context: VampireContext,
  attack: AttackOnCard,
  defender: VampireFighter,
  defense: Defense,
  adjustments: Adjustments,
  successes: number,
): number {
  const pool = defenseSpec(context.fight, defender, defense, adjustments, successes);
  const details = { exchange: attack.exchange, rules: [defense.kind, "cancel", "reserved"] };
  const net = successes - rollTest(context, defender, pool, details).total;
  if (net <= 0) tell(context, attack, defense.kind === "dodge" ? "dodged" : "parried");
  return net;
}

function rollDamage(context: VampireContext, attack: AttackOnCard, net: number): number {
  const { fight } = context;
  const { exchange, attacker, defender, weapon } = attack;
  const rules = ["damage", fight.houseRules.includes("firstSuccessOnlyHits") ? "firstSuccessOnlyHits" : "successesAdd"];
  const potence = potenceOf(attacker.character, weapon);
  const damage = context.roll(damageSpec(fight, attack, net), { exchange, rules }).total + potence;
  if (potence > 0) {
    const data = { potence, damage };
    context.record({ type: "potence", exchange, actor: attacker.id, target: defender?.id, data, rules: ["potence"] });
  }
  return damage;
}

/** Damage, soak and health, if the attack has successes left, or the GM says so. */
export function landBlow(context: VampireContext, attack: AttackOnCard, net: number): void {
  const { exchange, attacker, defender } = attack;
  const { damageType } = attack.weapon;
  const carried = context.count(attacker, "carried", Math.max(net, 0), exchange);
  if (carried === 0) return net > 0 ? tell(context, attack, "hit.nothing") : undefined;
  const damage = rollDamage(context, attack, carried);
  if (!defender) {
    const harm = describeHarm({ levels: damage, damageType });
    return context.record(headline(attack, damage > 0 ? "hit.unsoaked" : "hit.nothing", { harm }));
  }
  const soak = soakSpec(context.fight, defender, damageType);
  const soaked = damage > 0 && soak.count > 0 ? context.roll(soak, { exchange, rules: ["soak"] }).total : 0;
  const levels = levelsOf(damage, soaked, defender.character.nature, damageType);
  if (damage - soaked > levels) {
    const data = { before: damage - soaked, after: levels };
    context.record({ type: "halved", exchange, actor: defender.id, data, rules: ["halved"] });
  }
  const told = headline(attack, `hit.${levels > 0 ? damageType : "nothing"}`, { levels });
  harmWith(context, attack.weapon, defender, levels > 0 ? { levels, damageType } : null, told);
}
