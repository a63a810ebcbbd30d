// An effect in plain words.
import { SECONDS } from "../clock.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { phrase, type Phrase, type Value } from "../phrase.ts";
import { isNumeric, traitPath, type TraitDefinition } from "../traits/definition.ts";
import {
  AIMED_ROLLS,
  EFFECT_ROLLS,
  effectName,
  leftOf,
  type Effect,
  type EffectDefinition,
  type EffectModifier,
  type ItemEffect,
} from "./effect.ts";

type TableTraits = readonly TraitDefinition[];

/** The label of each trait that an effect can change, by its path. */
export function changeableTraits({ effects }: RuleSet, table: TableTraits = []): Map<string, Value> {
  return new Map([
    ...effects.traits.map((path): [string, Value] => [path, phrase(`fields.${path}`)]),
    ...table.filter(isNumeric).map((trait): [string, Value] => [traitPath(trait), trait.label]),
  ]);
}

function describeModifier({ dice }: RuleSet, { help, rolls, against, difficulty }: EffectModifier): Phrase {
  const possible = against ? AIMED_ROLLS : EFFECT_ROLLS;
  const chosen = possible.filter((one) => rolls.includes(one)).map((one) => phrase(`effects.said.rolls.${one}`));
  const which = chosen.length === possible.length ? phrase("effects.said.rolls.all") : chosen;
  const how = difficulty && dice.hasDifficulty ? (help > 0 ? "eases" : "hardens") : help > 0 ? "helps" : "hinders";
  const data = { by: Math.abs(help), rolls: against ? phrase("effects.said.against", { rolls: which }) : which };
  return phrase(`effects.said.${how}`, data);
}

/** `kind` is a kind of harm, or `healing`. "1d6" is as plural as 2. */
export function describeAmount(kind: string, amount: string | number): Phrase {
  return phrase(`amounts.${kind}`, { amount, count: Number(amount) || 2 });
}

/** What an effect does, part by part. */
function describeParts(ruleSet: RuleSet, effect: EffectDefinition, table: TableTraits): Phrase[] {
  const { modifiers, traits, harm, healing, stopsActing, stopsMoving } = effect;
  const { kinds } = ruleSet.harm;
  const kind = kinds.find((one) => one === harm?.kind) ?? kinds[0] ?? "";
  const labels = changeableTraits(ruleSet, table);
  return [
    ...modifiers.map((modifier) => describeModifier(ruleSet, modifier)),
    ...traits.flatMap(({ path, amount }) => {
      const trait = labels.get(path);
      return trait ? phrase(`effects.said.${amount > 0 ? "raises" : "lowers"}`, { trait, by: Math.abs(amount) }) : [];
    }),
    ...(harm ? [phrase("effects.said.harms", { harm: describeAmount(kind, harm.amount) })] : []),
    ...(healing ? [phrase("effects.said.heals", { healing: describeAmount("healing", healing) })] : []),
    ...(stopsActing || stopsMoving ? [phrase(`effects.said.${stopsActing ? "stopsActing" : "stopsMoving"}`)] : []),
  ];
}

/** "3 tours". For an effect that is borne, what is left of it, in the largest unit that it fills. */
export function describeDuration(effect: EffectDefinition & Pick<Effect, "left">): Phrase {
  const { unit, count } = effect.duration;
  const left = effect.left === undefined ? undefined : leftOf(effect);
  if (left === undefined || unit === "rounds")
    return phrase(`effects.said.durations.${unit}`, { count: left ?? count });
  const [largest, seconds] = Object.entries(SECONDS).findLast(([, one]) => left >= 2 * one) ?? ["minutes", 60];
  return phrase(`effects.said.durations.${largest}`, { count: Math.ceil(left / seconds) });
}

/** "tout le monde", "les adversaires". */
export function describeScope(scope: string): Phrase {
  return phrase(`effects.said.scopes.${scope}`);
}

type Described = EffectDefinition & Partial<Effect & ItemEffect>;

/** "gêne de 2 toutes les attaques, tout le monde, 3 tours". */
export function describeGist(ruleSet: RuleSet, effect: Described, table: TableTraits = []): Phrase {
  const { scope, trigger, secret } = effect;
  return [
    ...describeParts(ruleSet, effect, table),
    ...(scope ? [describeScope(scope)] : []),
    trigger === "worn" ? phrase("effects.said.whileWorn") : describeDuration(effect),
    ...(secret ? [phrase("effects.said.secret")] : []),
  ].reduce((first, second) => phrase("effects.said.next", { first, second }));
}

/** The same, after its name. */
export function describeEffect(ruleSet: RuleSet, effect: Described, table: TableTraits = []): Phrase {
  return phrase("effects.said.sentence", { effect: effectName(effect), said: describeGist(ruleSet, effect, table) });
}
