// One use of a power, from its cost to each target's result.
import type { Check, CheckArgs, CheckResult } from "../checks/check.ts";
import { prevails, rollCheck, type Attempt } from "../checks/roll.ts";
import { giveEffect } from "../effects/give.ts";
import { amountSpec, harmBy, healBy, rollAmount } from "../effects/harm.ts";
import type { Fighter } from "../fight/fight.ts";
import type { RuleContext } from "../moves/context.ts";
import { mention, mentionItem } from "../phrase.ts";
import type { RollSpec } from "../rolls/spec.ts";
import { payFor } from "./costs.ts";
import { checkOf } from "./power.ts";
import type { Casting } from "./targets.ts";

/** One roll serves for several targets, so it is made against none of them. */
const onlyOne = (targets: Fighter[]): string | undefined => (targets.length === 1 ? targets[0]?.id : undefined);

/** Of the user's answers, only those that are still open to it: a power may cost its last point of Willpower. */
export function powerAttempt(
  { ruleSet, user, power }: Casting,
  targets: Fighter[],
  args: CheckArgs,
): Attempt | undefined {
  const check = checkOf(power.test);
  if (!check) return undefined;
  const open = ruleSet.checks.choices?.(user, check) ?? [];
  const choices = Object.fromEntries(open.map(({ name }) => [name, args.choices?.[name]]));
  const against = onlyOne(targets);
  const { modifier, reason } = args;
  return {
    roller: user,
    check,
    args: { modifier, reason, choices, against: against === user.id ? undefined : against },
  };
}

/** Nobody resists their own power. */
export function resistanceOf({ user, power }: Casting, target: Fighter): Check | undefined {
  return target === user ? undefined : checkOf(power.resistance);
}

export function amountSpecOf(
  casting: Casting,
  purpose: "damage" | "healing",
  targets: Fighter[],
): RollSpec | undefined {
  const { ruleSet, fight, user, power } = casting;
  const { amount } = purpose === "damage" ? power.harm : power.healing;
  return amount
    ? amountSpec(ruleSet, fight, amount, { roller: user.id, target: onlyOne(targets), purpose })
    : undefined;
}

export const halved = (amount: number): number => Math.floor(amount / 2);

function resists(context: RuleContext, casting: Casting, target: Fighter, test: CheckResult | undefined): boolean {
  const check = resistanceOf(casting, target);
  if (!check) return false;
  const own = rollCheck(context, { roller: target, check }, { rules: ["powerResistance"] });
  return test ? !prevails(context, casting.user, test, target, own) : own.success;
}

/** Rolled when it is first needed, and once for all, so that setting one target's result changes no other's. */
function amountOnce(context: RuleContext, spec: RollSpec | undefined): (() => number) | undefined {
  let rolled: number | undefined;
  return spec && (() => (rolled ??= rollAmount(context, spec)));
}

function affect(context: RuleContext, casting: Casting, targets: Fighter[], test: CheckResult | undefined): void {
  const { ruleSet, user, power } = casting;
  const harm = amountOnce(context, amountSpecOf(casting, "damage", targets));
  const healing = amountOnce(context, amountSpecOf(casting, "healing", power.healing.user ? [user] : targets));
  const hurt = (one: Fighter, type: string, amount: number): boolean =>
    !!harmBy(context, one, amount, power.harm, { type, actor: one.id });
  const heal = (one: Fighter): unknown =>
    healing && healBy(context, one, healing(), { type: "power.healed", actor: one.id });

  const takesOn = (target: Fighter): boolean => {
    if (!resists(context, casting, target, test)) return !harm || hurt(target, "power.harmed", harm());
    if (harm && power.resistance.halves) hurt(target, "power.halved", halved(harm()));
    else context.record({ type: "power.resisted", actor: target.id });
    return false;
  };

  let hasTaken = targets.length === 0;
  // With no target, the table reads the amounts on the card.
  if (hasTaken) for (const amount of [harm, healing]) amount?.();
  for (const target of targets) {
    if (!takesOn(target)) continue;
    hasTaken = true;
    if (ruleSet.vitality(target.character) === "dead") continue;
    if (!power.healing.user) heal(target);
    for (const effect of power.effects ?? []) giveEffect(context, target, effect);
    // What follows is the GM's to say. A secret effect must read the same.
    const isBare = !harm && !healing && (power.effects ?? []).every(({ secret }) => secret);
    if (isBare && resistanceOf(casting, target)) context.record({ type: "power.yielded", actor: target.id });
  }
  if (power.healing.user && hasTaken) heal(user);
}

export function resolvePower(context: RuleContext, casting: Casting, targets: Fighter[], args: CheckArgs): void {
  const { ruleSet, user, power } = casting;
  const target = targets.length === 1 && targets[0] !== user ? targets[0]?.id : undefined;
  const lead = { role: "lead", actor: user.id, target, data: { power: mentionItem(user, power) } } as const;
  context.record({ ...lead, type: target ? "power.usedOn" : "power.used", rules: ["powerUse"] });
  context.record({ type: "aimed", role: "quiet", actor: user.id, data: { targets: targets.map(mention) } });
  const costs = payFor(ruleSet, user, power);
  if (costs.length > 0) context.record({ type: "power.paid", actor: user.id, data: { costs } });

  const attempt = powerAttempt(casting, targets, args);
  const test = attempt && rollCheck(context, attempt);
  if (test?.success === false) return context.record({ ...lead, type: "power.failed" });
  affect(context, casting, targets, test);
}
