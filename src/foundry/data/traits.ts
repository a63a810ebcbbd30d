// The world's own traits. The setting is JSON text: for each rule set, its definitions and those last removed.
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { definitionAt, definitionSchema, TRAIT_LIMITS, type TraitDefinition } from "../../engine/traits/definition.ts";
import { removedFrom } from "../../engine/traits/redefining.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { SYSTEM_ID } from "../system.ts";
import { listFor, saveByRuleSet } from "./by-rule-set.ts";

/** Every actor asks as it is prepared, so each list is read once for each text of the setting. */
let known: { text: string; lists: Map<string, TraitDefinition[]> } | undefined;

/** A definition that does not read is left out, and its values stay on the sheets. */
function definitionsUnder(id: string): TraitDefinition[] {
  const text = game.settings.get(SYSTEM_ID, "traits");
  if (known?.text !== text) known = { text, lists: new Map() };
  const list = known.lists.get(id) ?? distinct(listFor("traits", { id }, definitionSchema));
  known.lists.set(id, list);
  return list;
}

function distinct(list: TraitDefinition[]): TraitDefinition[] {
  return [...new Map(list.map((one) => [one.id, one])).values()].slice(0, TRAIT_LIMITS.definitions);
}

export function traitsOf(ruleSet: RuleSet): readonly TraitDefinition[] {
  return definitionsUnder(ruleSet.id);
}

const removedKey = ({ id }: RuleSet): string => `${id}Removed`;

/** The latest first. */
function removedTraitsOf(ruleSet: RuleSet): readonly TraitDefinition[] {
  return definitionsUnder(removedKey(ruleSet));
}

/** The rule sets that are not given keep theirs. */
export async function saveTraits(changed: { ruleSet: RuleSet; list: TraitDefinition[] }[]): Promise<void> {
  const all: Record<string, TraitDefinition[]> = {};
  for (const { ruleSet, list } of changed) {
    all[ruleSet.id] = list;
    all[removedKey(ruleSet)] = removedFrom([...traitsOf(ruleSet), ...removedTraitsOf(ruleSet)], list);
  }
  await saveByRuleSet("traits", all);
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
