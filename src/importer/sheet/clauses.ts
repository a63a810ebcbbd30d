// A line, cut at its labels: `Force : 3 Agilité : 2` has two clauses.
import type { Reading } from "../reading.ts";
import { tableCells } from "./markup.ts";
import { RATING, readRating } from "./ratings.ts";
import { isGroup, meaningOf, POSSESSIVE, type Meaning } from "./words.ts";

export interface Clause {
  /** Empty for what comes before any label. */
  label: string;
  text: string;
  /** The rank of its cell, in a table. */
  cell: number;
}

const MOST_WORDS_IN_LABEL = 6;
const OUTSIDE_BRACKETS = String.raw`(?![^()[\]]{0,200}[)\]])`;
const COLON = new RegExp(
  String.raw`(:(?!\/\/)|(?<=[\p{L})] {0,30})(?<!\d ?\([^()]{1,40}\) ?)=(?!>))${OUTSIDE_BRACKETS}`,
  "u",
);
/** A full stop separates too, but not after an abbreviation such as `niv.` or `For.` */
export const SEPARATOR = new RegExp(
  String.raw`((?:,(?!\d)|(?<!\d),|[;·]|(?<=\d)\/(?=\p{L}{2,20} ?:? ?[+−-]?\d)| (?:[-–—/~]|\/\/) |(?<=[\d)]|\p{L}{5})\.(?= \p{Lu})|(?<=[\d)] )•(?= +\p{L})) *)${OUTSIDE_BRACKETS}`,
  "u",
);
const AFTER_RATING = new RegExp(
  String.raw`^(.*${RATING}(?: ?\([^()]*\))?) +(?:et |and )?(\p{L}[\p{L}'’ /-]*(?:\([^()]*\))?)$`,
  "u",
);

export const isProse = (meaning: Meaning | undefined): boolean =>
  meaning?.is === "detail" && ["biography", "notes"].includes(meaning.detail);

function isLabel(text: string): boolean {
  const words = text.replace(/\(.*\)/, "").trim();
  return (
    /^[^\d!?«"“]*\p{L}[^\d!?«"“]*(?:\d{1,2})?$/u.test(words.slice(0, 60)) &&
    words.length < 60 &&
    words.split(/ +/).length <= MOST_WORDS_IN_LABEL
  );
}

/** Cuts the label off the end of what stands before a colon. `startsLine` when no other label comes before. */
function lastLabel(reading: Reading, text: string, startsLine: boolean): string | undefined {
  const pieces = text.split(SEPARATOR);
  const tail = (pieces.at(-1) as string).slice(-200).trim();
  const opens = startsLine || pieces.length > 1;
  // "Nom, prénom" and "Conscience / Conviction" are one label.
  if (
    startsLine &&
    text.length < 60 &&
    !/[\d●•]/.test(text) &&
    pieces.length === 3 &&
    meaningOf(reading, (pieces[0] as string).trim())
  )
    return text.trim();
  const afterStop = /\p{L}\. (\p{Lu}[^.]*)$/u.exec(tail)?.[1];
  if (afterStop && !meaningOf(reading, tail) && meaningOf(reading, afterStop)) return afterStop;
  const afterRating = AFTER_RATING.exec(tail)?.[2];
  if (opens && (meaningOf(reading, tail) ?? (!afterRating && isLabel(tail)))) return tail;
  if (afterRating && meaningOf(reading, afterRating)) return afterRating;
  const spaced = tail.includes("  ") && (tail.split(/  +/).at(-1) as string);
  if (spaced && isLabel(spaced) && !readRating(spaced)) return spaced;
  if (afterRating && /^\p{Lu}/u.test(afterRating) && isLabel(afterRating)) return afterRating;
  const words = tail.split(" ");
  for (let count = Math.min(MOST_WORDS_IN_LABEL, words.length); count > 0; count--) {
    const label = words.slice(-count).join(" ");
    if (/^\p{L}[^()]*(?:\(.*\))?$/u.test(label) && meaningOf(reading, label)) return label;
  }
  return undefined;
}

const trimmed = (text: string): string =>
  text
    .trim()
    .replace(/(?:[,;·]|(?<=\S) (?:[-–—/~]|\/\/)|(?<=\d) (?:et|and))$/u, "")
    .trim();

function clausesOfCell(reading: Reading, text: string, cell: number): Clause[] {
  const parts = text.split(COLON);
  const clauses: Clause[] = [{ label: "", text: "", cell }];
  for (let at = 0; at < parts.length; at += 2) {
    const [chunk = "", colon = ""] = parts.slice(at, at + 2);
    const clause = clauses.at(-1) as Clause;
    const meaning = meaningOf(reading, clause.label);
    let label = colon && !isProse(meaning) ? lastLabel(reading, chunk, at === 0) : undefined;
    // « … il a tout perdu. Son métier : survivre » is still the story.
    if (label && meaning?.is === "label" && POSSESSIVE.test(label) && chunk.includes(". ")) label = undefined;
    // A group's first entry follows it at once: `Disciplines : Vol : 2`.
    if (colon && !label && !clause.text && isGroup(meaning) && isLabel(chunk)) label = chunk.trim();
    const value = label ? chunk.slice(0, chunk.lastIndexOf(label)) : chunk + colon;
    // Between `Clan : Brujah` and the next label, a dot is no rating.
    clause.text += label && clause.label && !isGroup(meaning) ? value.replace(/(?<=[\p{L}\d)]) • {1,9}$/u, "") : value;
    if (label) clauses.push({ label, text: "", cell });
  }
  return clauses
    .map((clause) => ({ ...clause, text: trimmed(clause.text) }))
    .filter((clause) => clause.label || clause.text);
}

/** In a table, a cell is the label of the next. */
function labelsNext(reading: Reading, cells: string[], at: number): boolean {
  const [label = "", next = ""] = cells.slice(at, at + 2).map((cell) => cell.replace(/ ?:$/, ""));
  if (!next || label.includes(":") || !isLabel(label) || readRating(label.split(" ").at(-1) ?? "")) return false;
  const [meaning, nextMeaning] = [meaningOf(reading, label), meaningOf(reading, next)];
  if (readRating(next)) return true;
  if (nextMeaning && (nextMeaning.is !== "item" || meaning?.is === "item") && !/\d/.test(next)) return false;
  return meaning ? !next.includes(":") || isGroup(meaning) : cells.length === 2;
}

export function clausesOf(reading: Reading, text: string): Clause[] {
  const cells = tableCells(text);
  const clauses: Clause[] = [];
  for (let at = 0, cell = 0; at < cells.length; at++, cell++) {
    const label = labelsNext(reading, cells, at) ? (cells[at++] as string).replace(/ ?:$/, "") : "";
    const found = clausesOfCell(reading, cells[at] as string, cell);
    const [first] = found;
    if (label && first?.label === "") first.label = label;
    else if (label) clauses.push({ label, text: "", cell });
    clauses.push(...found);
  }
  return clauses;
}
