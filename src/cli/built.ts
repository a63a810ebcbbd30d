import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import type { Catalog } from "../importer/catalog.ts";
import { dictionaryOf, Narrator } from "../words/narrator.ts";

/** A path under `dist/`, where the built system and the practice table lie beside the built command. */
export function builtPath(path: string): string {
  return join(fileURLToPath(import.meta.url), "..", "..", path);
}

const readJson = (path: string): object => JSON.parse(readFileSync(builtPath(path), "utf8")) as object;

export function loadNarrator(lang = "en", ruleSet?: string): Narrator {
  return new Narrator(dictionaryOf(lang, readJson(`system/lang/${lang}.json`)), ruleSet);
}

export function loadCatalog({ id }: RuleSet): Catalog {
  return readJson(`system/content/${id}.json`) as Catalog;
}
