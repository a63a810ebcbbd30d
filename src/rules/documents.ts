import { prepareTraits } from "../engine/effects/traits.ts";
import { characterFields, itemFields } from "../engine/fight/common-fields.ts";
import type { Character, Item } from "../engine/fight/fight.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import { choiceField, flagField, group, layoutOf, parse, type Schema } from "../engine/schema.ts";
import { temperamentFields } from "../engine/temperament/temperament.ts";
import type { TraitDefinition } from "../engine/traits/definition.ts";
import { readTraits } from "../engine/traits/values.ts";
import { borneEffects, itemEffects, toEffectSource, type EffectSource } from "./effect-source.ts";
import { RULE_SETS } from "./index.ts";

/** Foundry's source data for an item, as far as the rules care. */
export interface ItemSource {
  _id?: string | null;
  name: string;
  type: string;
  img?: string | null;
  system: Record<string, unknown>;
  effects?: EffectSource[];
}

export interface ActorSource extends ItemSource {
  items: ItemSource[];
}

/** What every actor stores beside its rule set's own fields. */
export const identityFields = {
  npc: flagField(),
  /** For agreements in French. */
  gender: choiceField(["masculine", "feminine"], "masculine"),
};

/** The rich-text fields of every actor and of every item. */
export const HTML_FIELDS = { Actor: ["biography", "notes"], Item: ["description"] };

export function actorType(ruleSet: RuleSet): string {
  return `${ruleSet.id}Character`;
}

/** `weapon` in Elhen is the Foundry type `elhenWeapon`. */
export function itemType(ruleSet: RuleSet, kind: string): string {
  return ruleSet.id + kind.charAt(0).toUpperCase() + kind.slice(1);
}

function itemKind(ruleSet: RuleSet, type: string): string | undefined {
  return Object.keys(ruleSet.items).find((kind) => itemType(ruleSet, kind) === type);
}

/** The rule set that a type of actor or item belongs to. */
export function ruleSetOfType(type: string | undefined): RuleSet | undefined {
  return storedBy(type ?? "")?.ruleSet;
}

export function fieldsOf(schema: Schema | undefined): Record<string, Schema> {
  return (schema && layoutOf(schema).entries) ?? {};
}

/** The path of every field that is not a group. */
export function leafPaths(schema: Schema): string[] {
  return Object.entries(fieldsOf(schema)).flatMap(([key, field]) =>
    layoutOf(field).entries ? leafPaths(field).map((path) => `${key}.${path}`) : [key],
  );
}

/** A type of actor or item, and what it stores. */
export interface StoredType {
  documentName: keyof typeof HTML_FIELDS;
  type: string;
  ruleSet: RuleSet;
  /** The kind of item; none for an actor. */
  kind?: string;
  /** All but the rich text. */
  schema: Schema<object>;
}

function characterType(ruleSet: RuleSet): StoredType {
  const schema = group({ ...identityFields, ...fieldsOf(ruleSet.character), ...characterFields, ...temperamentFields });
  return { documentName: "Actor", type: actorType(ruleSet), ruleSet, schema };
}

function itemTypes(ruleSet: RuleSet): StoredType[] {
  return Object.entries(ruleSet.items).map(([kind, schema]) => ({
    documentName: "Item",
    type: itemType(ruleSet, kind),
    ruleSet,
    kind,
    schema: group({ ...fieldsOf(schema), ...itemFields(kind) }),
  }));
}

export const STORED_TYPES = RULE_SETS.flatMap((ruleSet) => [characterType(ruleSet), ...itemTypes(ruleSet)]);

export function storedBy(type: string): StoredType | undefined {
  return STORED_TYPES.find((stored) => stored.type === type);
}

const TEMPERAMENT = group(temperamentFields);

/** Items of another rule set are left out. An item with no id is known by its rank. */
export function toCharacter(
  ruleSet: RuleSet,
  { system, items, effects }: Pick<ActorSource, "system" | "items" | "effects">,
  traitDefinitions: readonly TraitDefinition[] = [],
): Character {
  const character: Character = {
    ...Object.fromEntries(Object.keys(fieldsOf(ruleSet.character)).map((key) => [key, system[key]])),
    ...(system.npc === true && parse(TEMPERAMENT, { temperament: system.temperament, flees: system.flees })),
    purse: Number(system.purse ?? 0),
    ...(traitDefinitions.length > 0 && { traits: readTraits(traitDefinitions, system.traits), traitDefinitions }),
    items: items.flatMap(({ _id, name, type, img, system: data, effects: own }, rank) => {
      const kind = itemKind(ruleSet, type);
      return kind ? [{ ...data, id: _id ?? `item${rank}`, type: kind, name, img, ...itemEffects(own) }] : [];
    }),
    ...borneEffects(effects),
  };
  if (!character.effects && !character.items.some((item) => item.effects)) return character;
  // Its groups of fields are still those of the source.
  const prepared = structuredClone(character);
  prepareTraits(ruleSet, prepared);
  return prepared;
}

export function toItemSource(ruleSet: RuleSet, item: Item & { img?: string | null }): ItemSource {
  const { id, type, name, img, effects, ...system } = item;
  return {
    _id: id,
    name,
    type: itemType(ruleSet, type),
    ...(img && { img }),
    system,
    ...(effects && { effects: effects.map(toEffectSource) }),
  };
}
