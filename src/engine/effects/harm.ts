// From an amount to a rule set's own harm or healing.
import type { FightEvent } from "../fight/events.ts";
import type { Fight, Fighter, Shape } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { RuleContext } from "../moves/context.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { parse } from "../schema.ts";
import { withModifiers } from "../rolls/modifiers.ts";
import { sum, type RollSpec } from "../rolls/spec.ts";
import { amountSchema, readAmount, type Amount, type Spread } from "./amount.ts";
import { describeAmount } from "./describe.ts";

/** Who rolls an amount, and what for. Nothing helps or hinders one whose category is `chance`. */
export interface AmountRoll extends Pick<RollSpec, "roller" | "target"> {
  purpose: "damage" | "healing";
  category?: "chance";
}

export function amountSpec<S extends Shape>(
  { dice }: RuleSet<S>,
  fight: Fight<S>,
  text: string,
  { roller, target, purpose, category }: AmountRoll,
): RollSpec {
  // The schema says what is wrong with a text that cannot be read.
  const { count, sides, bonus } = readAmount(text) ?? (readAmount(parse(amountSchema, text)) as Amount);
  const terms = [{ key: "fixed", value: bonus }];
  const spec = { roller, target, purpose, category: category ?? purpose, count, sides, terms, goal: undefined };
  return withModifiers(dice, fight, spec);
}

/** Never below 0. A fixed number that nothing has changed is no roll, and needs no line on the card. */
export function rollAmount<S extends Shape>(context: RuleContext<S>, spec: RollSpec, exchange?: string): number {
  const isFixed = spec.count === 0 && spec.terms.length === 1;
  return Math.max(isFixed ? sum(spec.terms) : context.roll(spec, { exchange }).total, 0);
}

export interface HarmOptions {
  /** One of the rule set's `harm.kinds`. By default, the first. */
  kind?: string;
  /** Whether armor counts. */
  armor?: boolean;
}

/** Its sentence also gets the blank `harm`. Where that comes to nothing, its type is `<type>None`. */
export type Told = Omit<FightEvent, "target">;

function land<S extends Shape>(
  context: RuleContext<S>,
  target: Fighter<S>,
  harm: S["harm"] | null,
  { type, data, ...told }: Told,
): S["harm"] | null {
  const said = harm
    ? { type, data: { ...data, harm: context.ruleSet.harm.describe(harm) } }
    : { type: `${type}None`, data };
  return context.harm(target, harm, { ...told, ...said, target: target.id });
}

/** Harms by an amount that has been rolled. Gives the harm that was dealt, once the GM has had a say. */
export function harmBy<S extends Shape>(
  context: RuleContext<S>,
  target: Fighter<S>,
  amount: number,
  { kind, armor }: HarmOptions,
  told: Told,
): S["harm"] | null {
  const { harm } = context.ruleSet;
  const guard = armor && amount > 0 ? harm.armor(context.fight, target, kind) : 0;
  const stopped = typeof guard === "number" ? guard : context.roll(guard.spec, { exchange: told.exchange }).total;
  return land(context, target, amount > stopped ? harm.of(target.character, amount - stopped, kind) : null, told);
}

/** For a rule set's `harm.describe`. */
export function describeHealing(amount: number): Phrase {
  return phrase("amounts.aHealing", { points: describeAmount("healing", amount) });
}

/** Like `harmBy`, for healing, which stops at what there is to heal. */
export function healBy<S extends Shape>(
  context: RuleContext<S>,
  target: Fighter<S>,
  amount: number,
  told: Told,
): S["harm"] | null {
  const { harm } = context.ruleSet;
  const healed = Math.min(amount, harm.healable(target.character));
  return land(context, target, healed > 0 ? harm.healing(healed) : null, told);
}

/** The exact chances of what an amount comes to once armor has had its say, to be given to `harm.of`. */
export function spreadThrough<S extends Shape>(
  { harm }: RuleSet<S>,
  fight: Fight<S>,
  target: Fighter<S>,
  amounts: Spread,
  { kind, armor }: HarmOptions,
): Spread {
  const guard = armor ? harm.armor(fight, target, kind) : 0;
  const stops: Spread =
    typeof guard === "number"
      ? [{ total: guard, chance: 1 }]
      : guard.chances.map((chance, total) => ({ total, chance }));
  const chances = new Map<number, number>();
  for (const rolled of amounts) {
    for (const stop of stops) {
      const total = Math.max(rolled.total - stop.total, 0);
      chances.set(total, (chances.get(total) ?? 0) + rolled.chance * stop.chance);
    }
  }
  return [...chances].map(([total, chance]) => ({ total, chance })).sort((a, b) => a.total - b.total);
}

/** Whether some harm is told as healing is, and as nothing else. */
export function isHealing({ harm }: RuleSet, some: object): boolean {
  const keysOf = (one: object): string =>
    [harm.describe(one)]
      .flat()
      .map((part) => typeof part === "object" && "key" in part && part.key)
      .join();
  return keysOf(some) === keysOf(harm.healing(1));
}
