import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { parse, type Schema } from "../../engine/schema.ts";
import { itemType, type ItemSource } from "../../rules/documents.ts";
import type { List } from "../catalog.ts";

export function plainItem(ruleSet: RuleSet, list: List, name: string): ItemSource {
  const system = { ...parse(ruleSet.items[list.kind] as Schema<object>, {}), ...list.preset };
  return { name, type: itemType(ruleSet, list.kind), system };
}

/** The column that an item is written in. */
export function listOf(ruleSet: RuleSet, lists: List[], { type, system }: ItemSource): List | undefined {
  return lists.find(
    ({ kind, preset = {} }) =>
      itemType(ruleSet, kind) === type && Object.entries(preset).every(([key, value]) => system[key] === value),
  );
}

/** Items stand in the order of their columns, whatever order the roster gave those. */
export function sortItems(ruleSet: RuleSet, lists: List[], items: ItemSource[]): ItemSource[] {
  const ranks = new Map(items.map((item) => [item, lists.indexOf(listOf(ruleSet, lists, item) as List)]));
  return items.toSorted((a, b) => (ranks.get(a) as number) - (ranks.get(b) as number));
}

/** Abilities and disciplines: a sheet writes them like traits. */
export const isRated = (list: List): boolean => list.figure === "rating";
