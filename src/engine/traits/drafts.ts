// The definitions as the GM edits them: in their groups, and not yet checked.
import { compareNames } from "../names.ts";
import { phrase, Refusal, refuse } from "../phrase.ts";
import { Invalid, parse } from "../schema.ts";
import { definitionSchema, idFor, isNumeric, TRAIT_LIMITS, type TraitDefinition } from "./definition.ts";

/** A new one has no id yet. */
export type TraitDraft = Omit<TraitDefinition, "id" | "group"> & { id?: string };

export interface TraitGroup<T = TraitDraft> {
  name: string;
  traits: T[];
}

export const BLANK_TRAIT: TraitDraft = { label: "", kind: "rating", max: 5, initial: 0 };

/** In the order in which each group is first named. */
export function inGroups(definitions: readonly TraitDefinition[]): TraitGroup<TraitDefinition>[] {
  const names = new Set(definitions.map(({ group }) => group));
  return [...names].map((name) => ({ name, traits: definitions.filter(({ group }) => group === name) }));
}

export function isSameLabel(one: string, other: string): boolean {
  return compareNames(one.trim(), other.trim()) === 0;
}

function checked(draft: TraitDraft & { id: string; group: string }): TraitDefinition {
  const { id, label } = draft;
  if (!label.trim()) refuse("traits.unnamed", { id });
  try {
    const definition = parse(definitionSchema, isNumeric(draft) ? draft : { ...draft, max: undefined, initial: 0 });
    return definition.initial > definition.max ? refuse("traits.initialAboveMax", { label }) : definition;
  } catch (error) {
    if (!(error instanceof Invalid)) throw error;
    const reason = error.labeled(phrase(`traits.fields.${error.field}`));
    throw new Refusal(phrase("refusals.traits.invalid", { label, reason }));
  }
}

/**
 * Throws a `Refusal` that names the first trait at fault. A new row that was left with no label is dropped. `builtIn`
 * are the labels of what the game itself rolls.
 */
export function definitionsOf(groups: readonly TraitGroup[], builtIn: readonly string[] = []): TraitDefinition[] {
  const drafts = groups
    .flatMap(({ name, traits }) => traits.map((trait) => ({ ...trait, group: name })))
    .filter(({ id, label }) => id ?? label.trim());
  if (drafts.length > TRAIT_LIMITS.definitions) refuse("traits.tooMany", { limit: TRAIT_LIMITS.definitions });
  const taken = drafts.flatMap(({ id }) => id ?? []);
  return drafts.map((draft, rank) => {
    const { label, id = idFor(label, taken) } = draft;
    taken.push(id);
    const definition = checked({ ...draft, id });
    // A list, or a column of a roster, could not tell the two apart.
    if (drafts.slice(0, rank).some((other) => isSameLabel(other.label, label))) refuse("traits.twice", { label });
    if (isNumeric(draft) && builtIn.some((one) => isSameLabel(one, label))) refuse("traits.builtIn", { label });
    return definition;
  });
}
