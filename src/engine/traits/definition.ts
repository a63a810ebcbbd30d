// The traits that a table adds to its rule set's own: a clan, a virtue, a sanity gauge.
import * as v from "valibot";
import { choiceField, integer, numberField, shortText, type Infer } from "../schema.ts";

export const TRAIT_LIMITS = { definitions: 60, label: 40, value: 999, text: 200 } as const;

export const TRAIT_KINDS = ["text", "rating", "gauge"] as const;

/** It is a step of a path, such as `@traits.courage`, so it is a plain word. */
const traitIdSchema = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9_]{0,49}$/));

export const definitionSchema = v.strictObject({
  /** Made from its first label, and never changed: values are stored under it. */
  id: traitIdSchema,
  label: v.pipe(shortText(TRAIT_LIMITS.label), v.trim(), v.nonEmpty()),
  group: v.optional(v.pipe(shortText(TRAIT_LIMITS.label), v.trim()), ""),
  kind: choiceField(TRAIT_KINDS, "rating"),
  /** Like `initial`, it means nothing for a text. */
  max: numberField(1, TRAIT_LIMITS.value, 5),
  /** What a character has until its own value is set. */
  initial: numberField(0, TRAIT_LIMITS.value),
});

export type TraitDefinition = Infer<typeof definitionSchema>;

/** Groups that a rule set offers the GM, by key, each trait under the key of its label. */
export type StartingTraits = Record<string, Record<string, Partial<Pick<TraitDefinition, "kind" | "max" | "initial">>>>;

/** What a character stores, by definition id. An erased value is `null`. */
export const traitsField = v.optional(
  v.record(traitIdSchema, v.union([integer(0, TRAIT_LIMITS.value), shortText(TRAIT_LIMITS.text), v.null()])),
  {},
);

export type StoredTraits = Infer<typeof traitsField>;

/** Ratings and gauges can be rolled, changed by an effect, and spent. */
export function isNumeric({ kind }: Pick<TraitDefinition, "kind">): boolean {
  return kind !== "text";
}

/** Its path in a character, as effects, checks and roll data name it. */
export function traitPath({ id }: Pick<TraitDefinition, "id">): string {
  return `traits.${id}`;
}

export function definitionAt(definitions: readonly TraitDefinition[] = [], path = ""): TraitDefinition | undefined {
  return definitions.find((definition) => traitPath(definition) === path);
}

/** Every object has the first, and the others would make a gauge of `traits` itself. */
const RESERVED_IDS = ["constructor", "value", "max"];

/** "Maîtrise de soi" gives `maitrise_de_soi`. */
export function idFor(label: string, taken: readonly string[] = []): string {
  const letters = label.toLowerCase().replaceAll("œ", "oe").normalize("NFD").replace(/\p{M}/gu, "");
  const words = (letters.match(/[a-z0-9]+/g) ?? []).join("_").slice(0, TRAIT_LIMITS.label);
  const stem = /^[a-z]/.test(words) ? words : `trait${words && "_"}${words}`;
  let id = stem;
  for (let n = 2; taken.includes(id) || RESERVED_IDS.includes(id); n++) id = `${stem}_${n}`;
  return id;
}
