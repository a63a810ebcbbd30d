// What a line gives of a character.
import type { Outlined, Placed } from "./outline.ts";
import { readRating } from "./ratings.ts";

/** The traits that a line rates, by path. A background does not rate the trait of its name. */
export function traitsIn({ entries }: Outlined): string[] {
  return entries.flatMap(({ meaning, text }) =>
    meaning?.is === "trait" && !meaning.field.countdown && readRating(text) ? meaning.field.path : [],
  );
}

/** A `Nom :` line, unless it is that of a power or of an item. */
export function namesIn({ entries }: Outlined, start = 0): Placed[] {
  return entries.filter(
    ({ meaning, text, section }) =>
      meaning?.is === "name" &&
      text &&
      !(section && section.id >= start && ["aside", "list"].includes(section.meaning.is)),
  );
}

export const hasNameLabel = ({ entries }: Outlined): boolean =>
  entries.some(({ meaning, text }) => meaning?.is === "name" && text);

export const listsIn = ({ entries }: Outlined): Placed[] => entries.filter(({ meaning }) => meaning?.is === "list");

export const partOf = ({ meaning }: Placed): string | undefined => (meaning?.is === "name" ? meaning.part : undefined);
