// Whether a line belongs to the list that is open above it.
import { phrase } from "../../engine/phrase.ts";
import type { List } from "../catalog.ts";
import { counted, sheetParts } from "../items/entries.ts";
import { findFigure, fits } from "../items/figures.ts";
import { findLike } from "../items/known.ts";
import { isRated } from "../items/lists.ts";
import { excerpt, type Reading } from "../reading.ts";
import type { Entry, Parsed } from "./entries.ts";
import { isSentence, isStyled, isTemplate, linesUntil, type Line } from "./markup.ts";
import { readRating } from "./ratings.ts";
import { listsGear } from "./things.ts";

export function isKnownThing({ catalog, language }: Reading, list: List, line: Line): boolean {
  const isPlain = !!list.carried && !isStyled(line) && !line.text.includes(":");
  return isPlain && findLike(catalog, language, list, line.text)?.by === "plural";
}

/** Whether a line under a list's heading is one of its items. */
export function isListed(reading: Reading, list: List, line: Line, [first]: Entry[]): boolean {
  if (!first || first.group || (first.meaning && first.meaning.is !== "item" && first.meaning.is !== "figure"))
    return false;
  if (isRated(list)) return !!readRating(first.text);
  const { name } = counted(sheetParts(line.text).name);
  const like = findLike(reading.catalog, reading.language, list, name);
  if (line.bullet || like?.by === "plural") return true;
  if (isTemplate(line.text)) return false;
  if (isSentence(line.text)) return listsGear(reading, line.text);
  return !isStyled(line) && (!line.text.includes(":") || !!like || /\d/.test(first.text));
}

/** Whether a list of ratings goes on after a blank line. Where it does not know the name, the GM is asked. */
export function resumes(reading: Reading, list: List, line: Parsed, below: Parsed[]): boolean {
  const isMember = ({ meaning }: Entry): boolean =>
    meaning?.is === "trait"
      ? list.names.includes(meaning.field.path.split(".")[0] as string)
      : meaning?.is === "item" && meaning.list === list;
  const mayBeMember = ({ label, text, meaning }: Entry): boolean => {
    const figure = label && !meaning && findFigure(reading, list, String(readRating(text)?.value));
    return !!figure && fits(reading, list.kind, figure);
  };
  if (!isRated(list) || !line.text || !line.entries.every((entry) => isMember(entry) || mayBeMember(entry)))
    return false;
  if (line.entries.some(isMember)) return true;
  // `Garde 2`, in bold or above other traits, is the next character.
  const under = linesUntil(below, ({ gap }) => gap).flatMap(({ entries }) => entries);
  if (isStyled(line) && /^[^:]*\d$/.test(line.text)) return false;
  if (under.some((entry) => entry.meaning?.is === "trait" && !isMember(entry))) return false;
  const options = [list.label[reading.language], phrase("import.answers.onlyText")];
  return reading.ask(line.row, "carried", { text: excerpt(line.text) }, options) === 0;
}
