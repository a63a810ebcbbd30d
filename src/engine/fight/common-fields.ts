// What every character and every item stores beside its rule set's own fields, for the rules to read and to change.
import { flagField, group, numberField, schemaAt, type Schema } from "../schema.ts";
import { traitsField } from "../traits/definition.ts";
import type { RuleSet } from "./rule-set.ts";

export const MAX_COINS = 999_999_999;

export const characterFields = { purse: numberField(0, MAX_COINS), traits: traitsField };

const anyCharacter = group(characterFields);
const anyItem = { price: numberField(0, MAX_COINS) };

/** Claws and a thick hide are `natural`. */
export function itemFields(kind: string): Record<string, Schema> {
  return kind === "weapon" || kind === "armor" ? { natural: flagField(), ...anyItem } : anyItem;
}

/** The field at a dotted path of a character, common or the rule set's own. */
export function characterField(ruleSet: Pick<RuleSet, "character">, path: string): Schema | undefined {
  return schemaAt(ruleSet.character, path) ?? schemaAt(anyCharacter, path);
}

export function itemField(ruleSet: RuleSet, kind: string, path: string): Schema | undefined {
  return schemaAt(ruleSet.items[kind], path) ?? schemaAt(group(itemFields(kind)), path);
}

/** These kinds of item are what a character knows, and not what it carries. */
const LEARNT = ["profession", "ability", "discipline"];

/** Whether an item of this kind can have a price, and change hands. */
export function isGoods(kind: string): boolean {
  return !LEARNT.includes(kind);
}
