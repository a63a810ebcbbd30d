import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Language } from "../../src/importer/catalog.ts";
import { LANGUAGES, readLanguage } from "./languages.ts";

export function readPackFile<T>(path: string): T {
  return parse(readFileSync(new URL(`../../packs/${path}`, import.meta.url), "utf8")) as T;
}

export function inEachLanguage<T>(make: (language: Language) => T): Record<Language, T> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, make(language)])) as Record<Language, T>;
}

export const TREES = inEachLanguage(readLanguage);

/** `Chasseur / Chasseuse` is a name, then its other spellings. */
export function spellings(text: string): string[] {
  return text.split(" / ");
}

export function iconPath(icon: string): string {
  return `systems/passe-darmes/icons/${icon}.svg`;
}
