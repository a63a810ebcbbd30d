import { flattenObject, type Data } from "../../common/objects.ts";
import { preferences, session } from "./session.ts";
import { strict } from "./strict.ts";

let translations: Data = {};

export async function loadTranslations(): Promise<void> {
  const { id, languages = [] } = session.manifest;
  const path = languages.find(({ lang }) => lang === preferences.lang)?.path;
  if (!path) throw new Error(`system.json declares no "${preferences.lang}" language.`);
  const flat = flattenObject((await (await fetch(`/systems/${id}/${path}`)).json()) as Data);
  const parentOf = (key: string): string => key.slice(0, Math.max(key.lastIndexOf("."), 0));
  const parents = new Set(Object.keys(flat).map(parentOf));
  for (const parent of parents) parents.add(parentOf(parent));
  const clash = [...parents].find((key) => Object.hasOwn(flat, key));
  if (clash) throw new Error(`${path}: "${clash}" is both a text and a parent.`);
  translations = flat;
}

function has(key: string): boolean {
  return typeof translations[key] === "string";
}

function localize(key: string): string {
  if (!has(key)) throw new Error(`No "${preferences.lang}" text for the key "${key}".`);
  return translations[key] as string;
}

function format(key: string, data: Data = {}): string {
  return localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
    if (data[name] === undefined) throw new Error(`The text "${key}" needs a value for {${name}}.`);
    return String(data[name]);
  });
}

/** For titles and labels, which may be a key or a finished text. What looks like a key must be one. */
export function labelOf(text: string): string {
  return has(text) || /^[A-Z][A-Z_]+(\.[\w-]+)+$/.test(text) ? localize(text) : text;
}

export const i18n = strict("game.i18n", { lang: preferences.lang, has, localize, format });
