import { readFileSync } from "node:fs";
import { dictionaryOf, type Dictionary } from "../words/narrator.ts";

/** Read from the built system, which lies beside the built command. */
export function loadDictionary(lang: string): Dictionary {
  const path = `../system/lang/${lang}.json`;
  return dictionaryOf(lang, JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8")) as object);
}
