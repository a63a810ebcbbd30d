// Whether a line is a heading, or a title that may name somebody.
import { fold } from "../catalog.ts";
import type { Reading } from "../reading.ts";
import type { Entry, Parsed } from "./entries.ts";
import { isSentence, isStyled, isTemplate, linesUntil, tableCells, type Line } from "./markup.ts";
import { looksLikeName, nameIn } from "./name-shape.ts";
import { DOT, readRating } from "./ratings.ts";
import { bare, meaningOf, type Meaning } from "./words.ts";

/** A heading, and what it makes of the lines below. */
export interface Section {
  label: string;
  meaning: Meaning;
  /** The id of its line. */
  id: number;
}

export interface Title {
  text: string;
  /** It may be a name, but is likelier something else. */
  weak: boolean;
  /** What follows shows that it names a power. */
  power: boolean;
}

const LONGEST_TITLE = 70;
const MOST_WORDS_IN_TITLE = 9;
const VALUES = /^(?:valeur|value|score|rating|dots|points|niveau|level)s?$/i;
const SHEET_OF =
  /^(?:fiche|feuille|character sheet|sheet|pnj|npc|pj)(?: (?:de|du) personnage)?(?: ?(?:n[°o] ?|#)?\d{0,2} ?[:–—-] ?| de | d['’]| of | for )(?=\p{Lu})/iu;

/** The sections that a line opens: several, when it heads columns. */
export function headingsOf(reading: Reading, { text }: Line, id: number): Section[] {
  const sectionOf = (written: string): Section | undefined => {
    const label = written.replace(/ ?:$/, "");
    // "Attributs (7/5/3)" is a heading, where "Force (3)" and "Métier 2" are values.
    const words = label.replace(/\([^()]*\)/g, "");
    const meaning =
      /[:\d]/.test(words) || DOT.test(words.replace(/^\P{L}+/u, "")) ? undefined : meaningOf(reading, label);
    const isWhole =
      meaning?.is !== "trait" || ((meaning.field.headings ?? reading.findColumn(label, true)) && !label.includes("("));
    const isValue = meaning?.is === "list" && meaning.list.carried && /\(\d+\)/.test(label);
    return meaning && meaning.is !== "item" && meaning.is !== "name" && isWhole && !isValue
      ? { label, meaning, id }
      : undefined;
  };
  if (text.length > 2 * LONGEST_TITLE) return [];
  for (const labels of [
    // In `Capacité | Valeur | Discipline | Valeur`, a label and its value make one column.
    tableCells(text).filter((cell, rank) => cell && (rank === 0 || !VALUES.test(cell))),
    text.split(/  +/),
    text.split(" "),
    text.split(/ (?:et|and|&|\/) /),
  ]) {
    const sections = labels.map(sectionOf);
    if (sections.every((section) => section !== undefined)) return sections;
  }
  return [];
}

export function titleOf(reading: Reading, line: Line, entries: Entry[]): Omit<Title, "power"> | undefined {
  const [first] = entries as [Entry];
  const isKnown = ({ meaning, text }: Entry): boolean => !!meaning && (meaning.is !== "item" || text !== "");
  const named = SHEET_OF.test(line.text) && entries.length === 1;
  // On one line, a name stands before its traits: `Loup : Force 3, Vigueur 2`.
  const inline = !named && entries.some(isKnown);
  if (inline && (first.meaning ?? (first.label && first.text) ?? "")) return undefined;
  if (inline && !entries.some(({ meaning }) => meaning?.is === "trait")) return undefined;
  // A table's row of ratings names nobody, though none of its labels be known.
  if (!inline && line.text.includes("|") && entries.filter(({ text }) => readRating(text)).length > 1) return undefined;
  const text = inline
    ? first.written.replace(/(?<=\p{L}{3})\.$/u, "")
    : tableCells(line.text.replace(SHEET_OF, "")).filter(Boolean).join(", ").replace(/ ?:$/, "");
  const words = text.split(/[ ,'’]+/);
  // In quotes stands a motto, unless it is set and spelled like a name.
  const quoted = /^["«“] ?(\p{Lu}[\p{L}'’ -]{1,40}?) ?["»”]$/u.exec(text)?.[1];
  if (quoted && isStyled(line) && !line.style.split(" ").includes("i") && looksLikeName(quoted))
    return { text: quoted, weak: false };
  if (text.length > LONGEST_TITLE || words.length > MOST_WORDS_IN_TITLE || !/\p{L}/u.test(text)) return undefined;
  if (/^["«“].*["»”]$|[.!?…,]$|\w\.\w{3,4}$|:\/\//.test(text.replace(/(?<=\b\p{Lu}\p{Ll}?)\.$/u, ""))) return undefined;
  if (isTemplate(text)) return undefined;
  if (text.includes(":") && !/h\d|size|center/.test(line.style)) return undefined;
  const { greetings, collections } = reading.catalog.vocabulary.sheet;
  const greets = greetings.includes(fold(words[0] as string));
  if (greets && !isStyled(line)) return undefined;
  const headsPage =
    !/\d$/.test(text) &&
    nameIn(text)
      .split(/[ '’]/)
      .some((word) => collections.includes(fold(word)));
  const isBulleted = line.bullet && !isStyled(line) && !inline;
  return { text, weak: greets || headsPage || isBulleted || /[-–] \d$|[●•○]$/.test(text) || line.style === "i" };
}

/** Whether the lines under a title are those of a power, with its cost or its effect. */
export function describePower({ catalog }: Reading, below: Parsed[]): boolean {
  const { powerLabels, powerVerbs } = catalog.vocabulary.sheet;
  const [next] = below;
  if (next && isSentence(next.text) && next.text.split(" ").some((word) => powerVerbs.includes(fold(word))))
    return true;
  const own = linesUntil(
    below,
    ({ gap, entries: [first] }, rank) => (rank > 0 && gap) || first?.meaning?.is === "trait",
  );
  return own.some(({ entries: [first] }) => powerLabels.includes(bare(first?.label ?? "")));
}
