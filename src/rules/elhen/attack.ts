import type { CheckResult, GoalSpec } from "../../engine/checks/check.ts";
import { harmWith } from "../../engine/effects/give.ts";
import type { FightEvent } from "../../engine/fight/events.ts";
import { readImprovised } from "../../engine/improvising/weapon.ts";
import type { RollDetails } from "../../engine/moves/context.ts";
import { phrase } from "../../engine/phrase.ts";
import { marginOf } from "../../engine/rolls/spec.ts";
import { findWeapon } from "./character.ts";
import { chanceToPrevail } from "./checks.ts";
import { weaponName } from "./fields.ts";
import { injuriesFor } from "./health.ts";
import { damageSpec, hitSpec, tieSpec, type Adjustments, type Attack } from "./rolls.ts";
import type { ElhenContext } from "./types.ts";

/** One attack, from its first die to its wound. */
export interface AttackOnCard extends Attack {
  exchange: string;
  weaponId: string | undefined;
}

export function rollCheck(
  context: ElhenContext,
  spec: GoalSpec,
  details: RollDetails,
): CheckResult & { fumble: boolean } {
  const { total, success = false, remark, ruled } = context.roll(spec, details);
  return { success, margin: marginOf(spec.goal, total), ...(ruled && { ruled }), fumble: remark === "fumble" };
}

/** Whether a success gets past a defense: by the greater margin, or on equal ones by a d10. */
export function prevails(
  context: ElhenContext,
  winner: { id: string },
  margin: number,
  defense: CheckResult,
  { exchange, target }: { exchange: string; target: string },
): boolean {
  const chance = chanceToPrevail(margin, defense);
  if (defense.success && !defense.ruled) {
    const data = { attack: margin, defense: defense.margin };
    context.record({ type: "margins", exchange, actor: winner.id, target, data, rules: ["margin"] });
  }
  if (chance !== 0.5) return chance === 1;
  return context.roll(tieSpec(winner), { exchange, target, rules: ["tie"] }).success === true;
}

function headline(attack: AttackOnCard, type: string, role: FightEvent["role"] = "lead"): FightEvent {
  const { exchange, attacker, defender, weapon, weaponId } = attack;
  const means = weaponId
    ? phrase(`means.${readImprovised(weaponId)?.thrown ? "athletics" : weapon.form}`, {
        weapon: weaponName(attacker, weaponId),
      })
    : phrase("means.fists");
  return { type, role, exchange, actor: attacker.id, target: defender?.id, data: { means } };
}

export function tell(context: ElhenContext, attack: AttackOnCard, type: string, role?: "announce"): void {
  context.record(headline(attack, type, role));
}

export function rollAttack(context: ElhenContext, attack: AttackOnCard, args: Adjustments): CheckResult {
  const details = { exchange: attack.exchange, rules: ["training", `hit.${attack.weapon.form}`] };
  const result = rollCheck(context, hitSpec(context.fight, attack, args), details);
  if (!result.success) tell(context, attack, result.fumble ? "fumbled" : "missed");
  return result;
}

/** What follows a successful attack: the dodge, if there is one, then damage. */
export function landBlow(context: ElhenContext, attack: AttackOnCard, margin: number, dodge?: CheckResult): void {
  const { exchange, attacker, defender, weapon } = attack;
  if (defender && dodge && !prevails(context, attacker, margin, dodge, { exchange, target: defender.id })) {
    return tell(context, attack, "dodged");
  }
  const unshielded = context.fight.houseRules.includes("rangedIgnoresProtection");
  const rule = weapon.form !== "ranged" ? "damage" : unshielded ? "rangedIgnoresProtection" : "rangedDamage";
  const { total } = context.roll(damageSpec(context.fight, attack), { exchange, rules: [rule, "damageTable"] });
  const injuries = injuriesFor(weapon, total);
  const told = headline(attack, `hit.${injuries.join("_") || "nothing"}`);
  const item = findWeapon(attacker.character, attack.weaponId);
  if (defender) harmWith(context, item, defender, injuries.length > 0 ? { injuries } : null, told);
  else context.record(told);
}
