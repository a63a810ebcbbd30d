// The world's own traits. The setting is JSON text: for each rule set, its definitions and those last removed.
import * as v from "valibot";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { definitionAt, definitionSchema, TRAIT_LIMITS, type TraitDefinition } from "../../engine/traits/definition.ts";
import { removedFrom } from "../../engine/traits/redefining.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { SYSTEM_ID } from "../system.ts";
import { parseStored } from "./json-text.ts";

type Definitions = Record<string, TraitDefinition[]>;

/** A definition that does not read is left out, and its values stay on the sheets. */
function readable(list: unknown[]): TraitDefinition[] {
  const sound = list.flatMap((one) => {
    const result = v.safeParse(definitionSchema, one);
    return result.success ? [result.output] : [];
  });
  return [...new Map(sound.map((one) => [one.id, one])).values()].slice(0, TRAIT_LIMITS.definitions);
}

/** Every actor asks as it is prepared. */
let last: { text: string; definitions: Definitions } | undefined;

function allDefinitions(): Definitions {
  const text = game.settings.get(SYSTEM_ID, "traits");
  if (last?.text === text) return last.definitions;
  const lists = parseStored<Record<string, unknown[]>>(text, v.record(v.string(), v.array(v.unknown()))) ?? {};
  const definitions = Object.fromEntries(Object.entries(lists).map(([id, list]) => [id, readable(list)]));
  last = { text, definitions };
  return definitions;
}

export function traitsOf(ruleSet: RuleSet): readonly TraitDefinition[] {
  return allDefinitions()[ruleSet.id] ?? [];
}

const removedKey = ({ id }: RuleSet): string => `${id}Removed`;

/** The latest first. */
function removedTraitsOf(ruleSet: RuleSet): readonly TraitDefinition[] {
  return allDefinitions()[removedKey(ruleSet)] ?? [];
}

/** The rule sets that are not given keep theirs. */
export async function saveTraits(changed: { ruleSet: RuleSet; list: TraitDefinition[] }[]): Promise<void> {
  const all = { ...allDefinitions() };
  for (const { ruleSet, list } of changed) {
    all[ruleSet.id] = list;
    all[removedKey(ruleSet)] = removedFrom([...traitsOf(ruleSet), ...removedTraitsOf(ruleSet)], list);
  }
  await game.settings.set(SYSTEM_ID, "traits", JSON.stringify(all));
}

/** With the values that no definition reads, and without those that were never set. */
export function storedTraits(actor: Actor): unknown {
  return foundry.utils.getProperty(actor._source.system, "traits");
}

/** The definition of the trait at a path of a type of actor's data. */
export function traitAt(type: string, path: string): TraitDefinition | undefined {
  const ruleSet = ruleSetOfType(type);
  return ruleSet && definitionAt(traitsOf(ruleSet), path);
}

/** What a trait of a type of actor was, before it was removed. */
export function removedTrait(type: string, id: string): TraitDefinition | undefined {
  const ruleSet = ruleSetOfType(type);
  return ruleSet && removedTraitsOf(ruleSet).find((one) => one.id === id);
}
