import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import type { Language } from "../../src/importer/catalog.ts";
import { valueAt } from "../../src/importer/paths.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { readContent, type Content } from "./catalog.ts";
import { readGuides } from "./guides.ts";
import { LANGUAGES } from "./languages.ts";
import { TREES } from "./pack-files.ts";

const LANGUAGE_NAMES: Record<Language, string> = { fr: "Français", en: "English" };

const PACKS = {
  guides: { type: "JournalEntry", collection: "journal", players: "OBSERVER" },
  characters: { type: "Actor", collection: "actors", players: "NONE" },
  items: { type: "Item", collection: "items", players: "OBSERVER" },
} as const;
type PackId = keyof typeof PACKS;

/** Documents by key. */
type Entries = [string, object][];

/** The same key always gives the same id, so that links to an entry outlive a new version. */
function idOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 16);
}

/** The collections inside a document, whose members need keys of their own. */
const EMBEDDED = ["pages", "items", "effects"];

function keyed(collection: string, key: string, document: object, parentIds: string[] = []): object {
  const _id = idOf(key);
  const ids = [...parentIds, _id];
  const inner = EMBEDDED.flatMap((field) => {
    const members = valueAt(document, field) as object[] | undefined;
    const keyOf = (rank: number): string => (field === "effects" ? `${key}.effect${rank}` : `${key}.${rank}`);
    return members ? [[field, members.map((one, rank) => keyed(`${collection}.${field}`, keyOf(rank), one, ids))]] : [];
  });
  return { ...document, _id, _key: `!${collection}!${ids.join(".")}`, ...Object.fromEntries(inner) };
}

/** The compiler skips a faulty entry in silence, so the pack is read back and counted. */
async function compile(id: PackId, entries: Entries, path: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "passe-darmes-pack-"));
  try {
    for (const [key, document] of entries) {
      writeFileSync(join(scratch, `${key}.json`), JSON.stringify(keyed(PACKS[id].collection, key, document)));
    }
    await compilePack(scratch, path);
    await extractPack(path, join(scratch, "compiled"));
    const { length } = readdirSync(join(scratch, "compiled"));
    if (length !== entries.length) throw new Error(`${path} holds ${length} entries instead of ${entries.length}.`);
    for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(path, file), { force: true });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function entriesOf(ruleSet: RuleSet, { items, characters }: Content, language: Language): Record<PackId, Entries> {
  return {
    guides: readGuides(ruleSet, language),
    characters: [...characters].map(([key, sources]) => [key, sources[language]]),
    items: [...items].map(([key, { source }]) => [key, source[language]]),
  };
}

function word(language: Language, key: string): string {
  return valueAt(TREES[language], `PDA.${key}`) as string;
}

function packName(ruleSet: RuleSet, id: string, language: Language): string {
  return `${ruleSet.id}-${id}-${language}`;
}

/** Writes the compendia, `content/<rule set>.json` and the demos' pictures, and returns what the manifest must say of them. */
export async function buildPacks(outDir: string): Promise<{ packs: object[]; packFolders: object[] }> {
  const packs: object[] = [];
  mkdirSync(`${outDir}/content`, { recursive: true });
  for (const ruleSet of RULE_SETS) {
    const content = readContent(ruleSet);
    writeFileSync(`${outDir}/content/${ruleSet.id}.json`, JSON.stringify(content.catalog));
    cpSync(`packs/${ruleSet.id}/scene.svg`, `${outDir}/scenes/${ruleSet.id}.svg`);
    for (const language of LANGUAGES) {
      for (const [id, entries] of Object.entries(entriesOf(ruleSet, content, language)) as [PackId, Entries][]) {
        const name = packName(ruleSet, id, language);
        await compile(id, entries, `${outDir}/packs/${name}`);
        packs.push({
          name,
          label: `${word(language, `packs.${id}`)} (${word(language, `${ruleSet.id}.name`)})`,
          path: `packs/${name}`,
          type: PACKS[id].type,
          system: "passe-darmes",
          ownership: { PLAYER: PACKS[id].players, ASSISTANT: "OWNER" },
        });
      }
    }
  }
  const packFolders = LANGUAGES.map((language) => ({
    name: `Passe d’Armes (${LANGUAGE_NAMES[language]})`,
    sorting: "m",
    packs: [],
    folders: RULE_SETS.map((ruleSet) => ({
      name: word(language, `${ruleSet.id}.name`),
      sorting: "m",
      packs: Object.keys(PACKS).map((id) => packName(ruleSet, id, language)),
    })),
  }));
  return { packs, packFolders };
}
