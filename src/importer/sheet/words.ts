// What a label means on a sheet, which uses more words than a roster does.
import { fold, type List } from "../catalog.ts";
import { isDetail, LONGEST_LABEL, type Column } from "../columns.ts";
import { findKnown } from "../items/known.ts";
import { isRated } from "../items/lists.ts";
import type { Reading } from "../reading.ts";
import { readRating } from "./ratings.ts";

export type Meaning =
  | Column
  | { is: "name"; part: "first" | "last" | "whole" }
  /** The label is itself an item: `Auspex 2`, `Épée : 2d6`. */
  | { is: "item"; list: List }
  | { is: "heading" | "aside" | "label" | "purse" };

/** What tells the values of one trait apart, and is nobody's name. */
export const KIND_OF_VALUE =
  /^(?:base|bonus|mod(?:if\p{L}*|s)?|max\p{L}*|actuel\p{L}*|current|niv(?:eau)?|level|dots|points)(?!\p{L}| p[ae]r )/iu;
const DETERMINER = /^(?:les?|la|ses|son|sa|mes|mon|nos|quelques|autres?|the|his|her|its|my|our|other|some) /i;
export const POSSESSIVE = /^(?:s[ae]s?|son|m[ae]s?|mon|ce|his|her|its|my|what) (.+)/i;

export const bare = (label: string): string => fold(label.replace(/\(.*\)/, ""));

/** `Arme (main gauche)`, but not `Prénom(s)`. */
export const hasRemark = (label: string): boolean => /\(.*\p{L}{3}/u.test(label);

/** Whether a label introduces somebody else. */
export const isRelation = ({ catalog }: Reading, label: string): boolean =>
  catalog.vocabulary.sheet.relations.includes(bare(label));

/** A trait that is called so only under a list: among the disciplines, "Endurance" is not Stamina. */
export function traitAmong({ catalog }: Reading, group: Meaning | undefined, label: string): Meaning | undefined {
  if (group?.is !== "list") return undefined;
  const field = catalog.vocabulary.traits.find(({ among }) =>
    among?.[group.list.kind]?.some((name) => fold(name) === bare(label)),
  );
  return field && { is: "trait", field };
}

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

/** « Métier et niveau » lists trades, and « Armes & objets » things of any kind. */
function joinedList(reading: Reading, label: string): Meaning | undefined {
  const [first, ...others] = label.split(/ (?:et|and) | ?[&/+,] ?/).map((part): Column | undefined => {
    const list = listCalled(reading, part);
    return list ? { is: "list", list } : reading.findColumn(part, true);
  });
  if (first?.is !== "list" || first.list.intricate || others.length === 0) return undefined;
  if (others.every((other) => (other?.is === "figure" || other?.is === "list") && other.list.kind === first.list.kind))
    return first;
  const isCarried = (one: Column | undefined): boolean => one?.is === "list" && !!one.list.carried;
  const list = reading.catalog.vocabulary.lists.find(({ kind }) => kind === "gear");
  return list && [first, ...others].every(isCarried) ? { is: "list", list } : undefined;
}

/** `PV actuels / max`, `Current/Max HP`. */
function gaugeCalled(reading: Reading, label: string): Meaning | undefined {
  const parts = label.split(/ ?\/ ?/);
  const [name = "", ...others] = parts.filter((part) => part.includes(" ") || !KIND_OF_VALUE.test(part));
  const column = parts.length === 2 && others.length === 0 ? reading.findColumn(name, true) : undefined;
  return column?.is === "trait" ? column : undefined;
}

/** A list's name with one word more: « Disciplines connues », "Key abilities". */
export function qualifiedList(reading: Reading, label: string): Meaning | undefined {
  const words = label.split(" ", 3);
  const meanings = words.length === 2 ? words.map((word) => meaningOf(reading, word)) : [];
  return meanings.find((meaning) => meaning?.is === "list");
}

export function meaningOf(reading: Reading, label: string): Meaning | undefined {
  const name = label.length > LONGEST_LABEL ? "" : bare(label);
  if (!name) return undefined;
  const { sheet, details, traits } = reading.catalog.vocabulary;
  const column = reading.findColumn(label, true);
  const isNumbered = details.name.names.includes(name.replace(/n?\d+$/, ""));
  if (isDetail(column, "name") || isNumbered || sheet.names.includes(name)) return { is: "name", part: "whole" };
  if (sheet.firstNames.includes(name)) return { is: "name", part: "first" };
  if (sheet.lastNames.includes(name)) return { is: "name", part: "last" };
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
  if (sheet.openLabels.includes(bare(label.replace(/ .*/, "")))) return { is: "label" };
  const owned = reading.findColumn(POSSESSIVE.exec(label)?.[1] ?? "", true);
  if (owned?.is === "list" && !owned.list.intricate) return owned;
  return (
    itemCalled(reading, label) ?? reading.findColumn(label) ?? joinedList(reading, label) ?? gaugeCalled(reading, label)
  );
}

/** A trait, an ability or a discipline. */
export function isRatable(meaning: Meaning | undefined): meaning is Extract<Meaning, { is: "trait" | "item" }> {
  return meaning?.is === "trait" || (meaning?.is === "item" && isRated(meaning.list));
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
