// What a power is worth to automatic play, counted in fighters felled or kept standing.
import { amountOf, readAmount, type Amount } from "../effects/amount.ts";
import { effectsOn } from "../effects/borne.ts";
import { isNamesake, type EffectDefinition } from "../effects/effect.ts";
import type { Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { isActive } from "../fight/standing.ts";
import { prospectOn } from "./odds.ts";
import type { Power } from "./power.ts";
import { amountSpecOf } from "./resolve.ts";
import type { Casting } from "./targets.ts";

/** For each round: a point of help, and an action lost. */
const EACH_ROUND = { point: 0.04, action: 0.25 };
/** A fight is seldom long enough for more of an effect to count. */
const ROUNDS_COUNTED = 3;
/** A fighter who is kept standing both strikes on and draws blows. */
const RESCUE = 2;

const meanOf = (amount: Amount | null): number => (amount ? (amount.count * (amount.sides + 1)) / 2 + amount.bonus : 0);

/** To its bearer, whose gauge has so many steps. */
function benefitOf(effect: EffectDefinition, steps: number): number {
  const { modifiers, traits, harm, healing, stopsActing, stopsMoving, duration } = effect;
  const helps = modifiers.map(({ help, against }) => (against ? -help : help));
  const points = [...helps, ...traits.map(({ amount }) => amount), -Number(stopsMoving)].reduce((a, b) => a + b);
  const health = meanOf(readAmount(healing ?? "0")) - meanOf(readAmount(harm?.amount ?? "0"));
  const eachRound = points * EACH_ROUND.point - Number(stopsActing) * EACH_ROUND.action + health / steps;
  return eachRound * Math.min(duration.unit === "rounds" ? duration.count : Infinity, ROUNDS_COUNTED);
}

/** Whether it is meant for enemies. */
export function isHostile({ targets, harm, resistance, effects = [] }: Power): boolean {
  if (targets === "self" || targets === "allies") return false;
  return targets === "enemies" || !!harm.amount || !!resistance.trait || effects.some((one) => benefitOf(one, 10) < 0);
}

export function isInPeril(ruleSet: RuleSet, { character }: Fighter): boolean {
  const { left, of } = ruleSet.gauge(character, true);
  return left <= of * ruleSet.powers.peril;
}

/** Healing counts only for someone who is about to fall, or has. */
function rescueOf(casting: Casting, patient: Fighter): number {
  const { ruleSet } = casting;
  const spec = isInPeril(ruleSet, patient) && amountSpecOf(casting, "healing", [patient]);
  const healed = spec ? Math.min(meanOf(amountOf(spec)), ruleSet.harm.healable(patient.character)) : 0;
  return healed > 0 ? (RESCUE * healed) / (ruleSet.gauge(patient.character, true).left + healed) : 0;
}

/** What the power does for its user's side by reaching one target. Below 0 for a friend who is caught in it. */
export function worthOn(casting: Casting, target: Fighter): number {
  const { ruleSet, fight, user, power } = casting;
  const { takes, tolls } = prospectOn(casting, target, [target]);
  let benefit = power.healing.user ? 0 : takes * rescueOf(casting, target);
  if (isActive(ruleSet, target)) {
    const borne = effectsOn(fight, target);
    const steps = ruleSet.gauge(target.character, true).of;
    for (const { toll, chance } of tolls) benefit -= Math.max(toll, 0) * chance;
    for (const effect of power.effects ?? [])
      if (!borne.some((one) => isNamesake(one, effect))) benefit += takes * benefitOf(effect, steps);
  }
  const drained = power.healing.user ? takes * rescueOf(casting, user) : 0;
  return drained + (target.side === user.side ? benefit : -benefit);
}
