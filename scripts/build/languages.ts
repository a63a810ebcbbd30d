import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { remembering } from "../../src/engine/remembering.ts";
import { setAt } from "../../src/importer/paths.ts";
import { HTML_FIELDS, leafPaths, STORED_TYPES } from "../../src/rules/documents.ts";
import { fieldLabel } from "../../src/words/fields.ts";
import { dictionaryOf, Narrator } from "../../src/words/narrator.ts";

export const LANGUAGES = ["fr", "en"] as const;

export interface Tree {
  [key: string]: string | Tree;
}

/** The sources are typed with plain spaces and apostrophes. */
export function typeset(text: string, lang: string): string {
  const curled = text.replaceAll("'", "’").replaceAll("...", "…");
  if (lang !== "fr") return curled;
  return curled
    .replace(/ ([:»%])/g, "\u00a0$1")
    .replace(/ ([;!?])/g, "\u202f$1")
    .replaceAll("« ", "«\u00a0");
}

function merge(into: Tree, from: Tree, lang: string, path: string): Tree {
  for (const [key, value] of Object.entries(from)) {
    const existing = into[key];
    if (typeof existing === "string" || (existing && typeof value !== "object")) {
      throw new Error(`${path}${key} is defined twice in lang/${lang}.`);
    }
    into[key] =
      typeof value === "object" ? merge(existing ?? {}, value, lang, `${path}${key}.`) : typeset(String(value), lang);
  }
  return into;
}

/** Each data model's labels, where Foundry looks for them. Unless written, they are the sheets', in the masculine. */
function modelLabels(words: Tree, lang: string): Tree {
  const labels: Tree = {};
  const dictionary = dictionaryOf(lang, words);
  for (const { documentName, type, ruleSet, kind, schema } of STORED_TYPES) {
    const narrator = new Narrator(dictionary, ruleSet.id);
    for (const path of [...leafPaths(schema), ...HTML_FIELDS[documentName]]) {
      const key = `models.${type}.FIELDS.${path}.label`;
      if (narrator.has(key)) continue;
      const label = fieldLabel(narrator, path, kind);
      if (!label) throw new Error(`lang/${lang} has no label for "${path}" of ${type}.`);
      setAt(labels, `PDA.${key}`, narrator.say(label));
    }
  }
  return labels;
}

const sourcesOf = remembering((lang: string) => {
  const folder = new URL(`../../lang/${lang}/`, import.meta.url);
  const files = readdirSync(folder).sort();
  return files.map((file) => parse(readFileSync(new URL(file, folder), "utf8"), { merge: true }) as Tree);
});

/** Merges the YAML files of one language into the tree that Foundry loads. */
export function readLanguage(lang: string): Tree {
  const words: Tree = {};
  for (const source of sourcesOf(lang)) merge(words, source, lang, "");
  return merge(words, modelLabels(words, lang), lang, "");
}
