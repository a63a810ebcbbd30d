// What a label means on a sheet, which uses more words than a roster does.
import { fold, type List } from "../catalog.ts";
import { isDetail, type Column } from "../columns.ts";
import { findKnown } from "../items/known.ts";
import { isRated } from "../items/lists.ts";
import type { Reading } from "../reading.ts";
import { readRating } from "./ratings.ts";

export type Meaning =
  | Column
  | { is: "name"; first: boolean }
  /** The label is itself an item: `Auspex 2`, `Épée : 2d6`. */
  | { is: "item"; list: List }
  | { is: "heading" | "aside" | "label" | "purse" };

const LONGEST_LABEL = 80;
const DETERMINER = /^(?:les?|la|ses|son|sa|mes|mon|nos|quelques|autres?|the|his|her|its|my|our|other|some) /i;
export const POSSESSIVE = /^(?:s[ae]s?|son|m[ae]s?|mon|ce|his|her|its|my|what) (.+)/i;

export const bare = (label: string): string => fold(label.replace(/\(.*\)/, ""));

/** A list that sheets call so, though the word may first mean something else, such as an attack's score. */
export function listCalled({ catalog }: Reading, label: string): List | undefined {
  const name = bare(label);
  return catalog.vocabulary.lists.find(({ headings }) => headings.includes(name));
}

function itemCalled({ catalog, language }: Reading, label: string): Meaning | undefined {
  const name = bare(label);
  const { kind } = findKnown(catalog, language, "", name) ?? {};
  // A trade is also what a character may be called.
  const list = catalog.vocabulary.lists.find(
    (one) => one.members.includes(name) || (one.kind === kind && (one.carried ?? isRated(one))),
  );
  return list && { is: "item", list };
}

export function meaningOf(reading: Reading, label: string): Meaning | undefined {
  const name = label.length > LONGEST_LABEL ? "" : bare(label);
  if (!name) return undefined;
  const { sheet, details, traits } = reading.catalog.vocabulary;
  const column = reading.findColumn(label, true);
  const isNumbered = details.name.names.includes(name.replace(/n?\d+$/, ""));
  if (isDetail(column, "name") || isNumbered || sheet.names.includes(name)) return { is: "name", first: false };
  if (sheet.firstNames.includes(name)) return { is: "name", first: true };
  if (column?.is === "trait" && column.field.path === "purse") return { is: "purse" };
  // "Pouvoirs" describes, even where powers are a kind of item: one has more to it than a sheet's line can say.
  if (sheet.asides.includes(name) && column?.is !== "trait" && column?.is !== "figure") return { is: "aside" };
  if (column?.is === "list" && column.list.intricate) return { is: "aside" };
  if (column) return column;
  const field = traits.find(({ headings }) => headings?.some((heading) => fold(heading) === name));
  if (field) return { is: "trait", field };
  const list = listCalled(reading, label);
  if (list) return { is: "list", list };
  if (sheet.purses.includes(name)) return { is: "purse" };
  if (sheet.headings.includes(name) || sheet.backgrounds.includes(name)) return { is: "heading" };
  if ([sheet.labels, sheet.relations, sheet.powerLabels].some((words) => words.includes(name))) return { is: "label" };
  const owned = reading.findColumn(POSSESSIVE.exec(label)?.[1] ?? "", true);
  if (owned?.is === "list" && !owned.list.intricate) return owned;
  return itemCalled(reading, label) ?? reading.findColumn(label);
}

/** Whether a label introduces several entries. */
export function isGroup(meaning: Meaning | undefined): boolean {
  return meaning?.is === "list" || meaning?.is === "heading" || meaning?.is === "aside";
}

/** What a title means by its first word, as in "Ses armes" or "Attributs physiques". */
export function looseMeaningOf(reading: Reading, title: string): Meaning | undefined {
  const words = title.replace(DETERMINER, "");
  const whole = meaningOf(reading, words);
  // "Le Combattant" and "La Mort" are somebody.
  const meaning = isGroup(whole) ? whole : words.includes(" ") && meaningOf(reading, words.split(" ")[0] as string);
  if (!meaning) return undefined;
  if (meaning.is === "detail" && isDetail(meaning, "biography"))
    return readRating(words.slice(words.indexOf(" ") + 1))?.rest === "" ? undefined : { is: "label" };
  return isGroup(meaning) ? meaning : undefined;
}
