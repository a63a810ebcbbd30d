// A power in plain words.
import type { Check } from "../checks/check.ts";
import { difficultyLabel, judgeCheck } from "../checks/form.ts";
import { checkLabel } from "../checks/traits.ts";
import { describeAmount, describeEffect } from "../effects/describe.ts";
import { effectName } from "../effects/effect.ts";
import type { Character } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { orRefusal } from "../moves/judge.ts";
import { phrase, type Blanks, type Phrase, type Value } from "../phrase.ts";
import { describeCosts, usesLeft } from "./costs.ts";
import { checkOf, type Power } from "./power.ts";

const said = (key: string, data?: Blanks): Phrase => phrase(`powers.said.${key}`, data);

const inARow = (parts: Value[]): Phrase | undefined =>
  parts.length > 0
    ? said("one", { first: parts.reduce((first, second) => said("next", { first, second })) })
    : undefined;

function stockOf(power: Power): Phrase[] {
  const { kind, quantity, uses } = power;
  if (kind === "consumable") return [phrase("sheet.quantity", { quantity })];
  return uses.max > 0 ? [said("uses", { left: usesLeft(power), max: uses.max })] : [];
}

/** What it costs, and how many times it can still serve. */
export function describeLeft(ruleSet: RuleSet, user: Character, power: Power): Phrase | undefined {
  const costs = describeCosts(ruleSet, user, power);
  return inARow([...(costs.length > 0 ? [said("costs", { costs })] : []), ...stockOf(power)]);
}

function describeTargets({ targets, most, contact, range, radius }: Power): Phrase[] {
  const whom = said(`targets.${targets === "several" && radius > 0 ? "radius" : targets}`, { most, radius });
  return targets === "self" || !(contact || range) ? [whom] : [whom, said(contact ? "contact" : "range", { range })];
}

function describeAmounts({ harm, healing }: Power): Phrase[] {
  return [
    ...(harm.amount ? [said("harms", { harm: describeAmount(harm.kind, harm.amount) })] : []),
    ...(healing.amount
      ? [said(healing.user ? "drains" : "heals", { healing: describeAmount("healing", healing.amount) })]
      : []),
  ];
}

function describeCheck(ruleSet: RuleSet, check: Check): Phrase {
  const refused = orRefusal(() => judgeCheck(ruleSet, check));
  if (refused) return refused.reason;
  return said("check", { check: checkLabel(check), difficulty: difficultyLabel(ruleSet, check) });
}

/** For its row on a sheet. */
export function describeBriefly(ruleSet: RuleSet, user: Character, power: Power): Phrase | undefined {
  const does = [...describeAmounts(power), ...(power.effects ?? []).filter(({ secret }) => !secret).map(effectName)];
  return inARow([...does, describeLeft(ruleSet, user, power) ?? []].flat());
}

/** Each thing that there is to say of it, under its heading `powers.headings.<key>`. Secret effects are left out. */
export function describePower(ruleSet: RuleSet, user: Character, power: Power): [key: string, said: Phrase][] {
  const [test, resistance] = [power.test, power.resistance].map(checkOf);
  const { harm, effects = [], uses, kind } = power;
  const parts: Record<string, Value[]> = {
    targets: describeTargets(power),
    cost: [
      ...describeCosts(ruleSet, user, power),
      ...(kind === "spell" && uses.max > 0 ? [said("limited", uses)] : []),
    ],
    test: test ? [describeCheck(ruleSet, test)] : [],
    resistance:
      resistance && power.targets !== "self"
        ? [describeCheck(ruleSet, resistance), ...(power.resistance.halves && harm.amount ? [said("halves")] : [])]
        : [],
    result: [
      ...describeAmounts(power),
      ...(harm.amount ? [said(harm.armor ? "armor" : "noArmor")] : []),
      ...effects
        .filter(({ secret }) => !secret)
        .map((effect) => describeEffect(ruleSet, effect, user.traitDefinitions)),
    ],
  };
  return Object.entries(parts).flatMap(([key, values]): [string, Phrase][] => {
    const row = inARow(values);
    return row ? [[key, row]] : [];
  });
}
