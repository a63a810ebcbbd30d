import type { Character } from "../fight/fight.ts";
import { definitionAt, isNumeric, TRAIT_LIMITS, type TraitDefinition } from "./definition.ts";

export type TraitValue = number | string;

/** A stored value as its definition's kind. Nothing if there is none, or if it is a text where a number is wanted. */
export function asKind(definition: TraitDefinition, stored: unknown): TraitValue | undefined {
  if (typeof stored !== "number" && typeof stored !== "string") return undefined;
  if (!isNumeric(definition)) return String(stored);
  if (typeof stored === "string" && !/^\d{1,3}$/.test(stored)) return undefined;
  return Math.min(Math.max(Math.round(Number(stored)), 0), TRAIT_LIMITS.value);
}

/** A number above a lowered maximum stands until it is edited. */
export function readTrait(definition: TraitDefinition, stored: unknown): TraitValue {
  return asKind(definition, stored) ?? (isNumeric(definition) ? definition.initial : "");
}

/** A value for each definition, and no other. */
export function readTraits(definitions: readonly TraitDefinition[], stored: unknown): Record<string, TraitValue> {
  const values = new Map(Object.entries(stored ?? {}));
  return Object.fromEntries(definitions.map((one) => [one.id, readTrait(one, values.get(one.id))]));
}

/** A character's rating or gauge, by its path. Nothing for a text, or for a trait that the world does not define. */
export function numericTrait(character: Character, path?: string): (TraitDefinition & { value: number }) | undefined {
  const definition = definitionAt(character.traitDefinitions, path);
  const value = definition && character.traits?.[definition.id];
  return definition && typeof value === "number" ? { ...definition, value } : undefined;
}
