import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import { Invalid, parse, type Schema } from "../../src/engine/schema.ts";
import { SIDES } from "../../src/engine/fight/standing.ts";
import { temperamentFields } from "../../src/engine/temperament/temperament.ts";
import type { Catalog, CatalogItem, DemoMap, Language, Spot, Words } from "../../src/importer/catalog.ts";
import { sortItems } from "../../src/importer/items/lists.ts";
import { toHtml } from "../../src/importer/prose.ts";
import { actorType, identityFields, itemType, type ActorSource, type ItemSource } from "../../src/rules/documents.ts";
import { effectSources, type EffectEntry } from "./effects.ts";
import { typeset } from "./languages.ts";
import { iconPath, inEachLanguage, readPackFile, spellings } from "./pack-files.ts";
import { readVocabulary } from "./vocabulary.ts";

/** `fr` and `en` are written `Name / other name | description`. */
interface Entry extends Words {
  icon: string;
  system?: Record<string, unknown>;
  effects?: EffectEntry[];
}

interface CharacterEntry extends Entry {
  gender?: string;
  temperament?: string;
  flees?: string;
  /** By key, with what differs from the compendium's item, its name included. */
  items: Record<string, Partial<Words> | null>;
}

interface CharacterFile {
  players: Record<string, CharacterEntry>;
  npcs: Record<string, CharacterEntry>;
  /** How many of each character stand on each side. */
  demo: Words & Partial<Record<(typeof SIDES)[number], Record<string, number>>>;
}

interface SceneFile extends Omit<DemoMap, "background"> {
  /** Where the demo's characters stand. */
  spots: Record<string, Spot[]>;
}

/** All that `packs/<rule set>/` holds but the guides, checked against the rule set's schemas. */
export interface Content {
  catalog: Catalog;
  items: Map<string, CatalogItem>;
  characters: Map<string, Record<Language, ActorSource>>;
}

function wordsOf(entry: Words, language: Language): { names: string[]; name: string; text: string } {
  const [written = "", text = ""] = typeset(entry[language], language).split(" | ");
  const names = spellings(written);
  return { names, name: names[0] as string, text };
}

function checked<T>(schema: Schema<T> | undefined, data: unknown, key: string): T {
  if (!schema) throw new Error(`"${key}" in packs/ is of a kind that its rule set lacks.`);
  try {
    return parse(schema, data);
  } catch (error) {
    throw error instanceof Invalid
      ? new Error(`"${key}" in packs/ has a bad "${error.field}": ${error.message}`)
      : error;
  }
}

/** `natural` is common to the rule sets, and kept only where it is set. */
function itemSystem(ruleSet: RuleSet, kind: string, { natural, ...own }: Record<string, unknown>, key: string): object {
  return { ...checked(ruleSet.items[kind], own, key), ...(natural === true && { natural }) };
}

function lookUp<T>(entries: Map<string, T>, key: string): T {
  const entry = entries.get(key);
  if (!entry) throw new Error(`Nothing in packs/ has the key "${key}".`);
  return entry;
}

function readItems(ruleSet: RuleSet): Map<string, CatalogItem> {
  const file = readPackFile<Record<string, Record<string, Entry>>>(`${ruleSet.id}/items.yml`);
  const items = new Map<string, CatalogItem>();
  for (const [kind, entries] of Object.entries(file)) {
    for (const [key, entry] of Object.entries(entries)) {
      if (items.has(key)) throw new Error(`Two items of ${ruleSet.id} have the key "${key}".`);
      const system = itemSystem(ruleSet, kind, entry.system ?? {}, key);
      const source = inEachLanguage((language) => {
        const { name, text } = wordsOf(entry, language);
        const img = iconPath(entry.icon);
        const effects = effectSources(ruleSet, entry.effects, language, kind === "power" ? "hit" : "worn");
        return {
          name,
          type: itemType(ruleSet, kind),
          img,
          system: { ...system, description: toHtml(text) },
          ...effects,
        };
      });
      items.set(key, { kind, source, names: inEachLanguage((language) => wordsOf(entry, language).names) });
    }
  }
  return items;
}

function ownedItem(ruleSet: RuleSet, item: CatalogItem, changes: Partial<Words>, language: Language): ItemSource {
  const { fr, en, ...figures } = changes;
  const { name, system, ...source } = item.source[language];
  const { description, ...usual } = system;
  const merged = itemSystem(ruleSet, item.kind, { ...usual, ...figures }, name);
  return { name: changes[language] ?? name, ...source, system: { ...merged, description } };
}

export function readContent(ruleSet: RuleSet): Content {
  const items = readItems(ruleSet);
  const { players, npcs, demo } = readPackFile<CharacterFile>(`${ruleSet.id}/characters.yml`);
  const catalog = { vocabulary: readVocabulary(ruleSet), items: [...items.values()] } as Catalog;

  const characterOf = (key: string, entry: CharacterEntry, language: Language): ActorSource => {
    const { name, text } = wordsOf(entry, language);
    const owned = Object.entries(entry.items).map(([item, changes]) =>
      ownedItem(ruleSet, lookUp(items, item), changes ?? {}, language),
    );
    const system = {
      ...checked(ruleSet.character, entry.system, key),
      gender: checked(identityFields.gender, entry.gender, key),
      npc: key in npcs,
      ...(entry.temperament && { temperament: checked(temperamentFields.temperament, entry.temperament, key) }),
      ...(entry.flees && { flees: checked(temperamentFields.flees, entry.flees, key) }),
      biography: toHtml(text),
      notes: "",
    };
    return {
      name,
      type: actorType(ruleSet),
      img: iconPath(entry.icon),
      system,
      items: sortItems(ruleSet, catalog.vocabulary.lists, owned),
      ...effectSources(ruleSet, entry.effects, language),
    };
  };
  const characters = new Map(
    Object.entries({ ...players, ...npcs }).map(([key, entry]) => [
      key,
      inEachLanguage((language) => characterOf(key, entry, language)),
    ]),
  );

  const { spots, ...plan } = readPackFile<SceneFile>(`${ruleSet.id}/scene.yml`);
  const map = { ...plan, background: `systems/passe-darmes/scenes/${ruleSet.id}.svg` };
  const spotsOf = (key: string, count: number): Spot[] => {
    if (spots[key]?.length !== count) throw new Error(`"${key}" needs ${count} spots in ${ruleSet.id}/scene.yml.`);
    return spots[key];
  };

  catalog.demo = inEachLanguage((language) => {
    const { name, text: story } = wordsOf(demo, language);
    const fighters = SIDES.flatMap((side) =>
      Object.entries(demo[side] ?? {}).map(([key, count]) => ({
        source: lookUp(characters, key)[language],
        side,
        count,
        spots: spotsOf(key, count),
      })),
    );
    return { name, story, fighters, map };
  });
  return { catalog, items, characters };
}
