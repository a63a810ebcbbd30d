import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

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

/** Merges the YAML files of one language into the tree that Foundry loads. */
export function readLanguage(lang: string): Tree {
  const folder = new URL(`../../lang/${lang}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .reduce(
      (tree, file) =>
        merge(tree, parse(readFileSync(new URL(file, folder), "utf8"), { merge: true }) as Tree, lang, ""),
      {},
    );
}
