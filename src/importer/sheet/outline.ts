// Fourth stage: what each line is, and which section it stands in.
import { phrase } from "../../engine/phrase.ts";
import { fold, type List } from "../catalog.ts";
import { findLike } from "../items/known.ts";
import { counted, sheetParts } from "../items/entries.ts";
import { findFigure, fits } from "../items/figures.ts";
import { isRated } from "../items/lists.ts";
import { IMPORT_LIMITS, reject } from "../limits.ts";
import { excerpt, type Reading } from "../reading.ts";
import { isProse } from "./clauses.ts";
import { entriesOf, type Entry } from "./entries.ts";
import { tableCells } from "./grids.ts";
import type { Line } from "./markup.ts";
import { looksLikeName, nameIn } from "./name-shape.ts";
import { DOT, readRating } from "./ratings.ts";
import { listsGear, tellsGear } from "./things.ts";
import { bare, isGroup, looseMeaningOf, meaningOf, traitAmong, type Meaning } from "./words.ts";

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

type Parsed = Line & { entries: Entry[] };

export interface Outlined extends Line {
  id: number;
  entries: (Entry & { section?: Section })[];
  heading?: Section;
  title?: Title;
}

const LONGEST_TITLE = 70;
const MOST_WORDS_IN_TITLE = 9;
/** How far under a title a power's first label may stand. */
const POWER_LINES = 3;
const VALUES = /^(?:valeur|value|score|rating|dots|points|niveau|level)s?$/i;
const SHEET_OF =
  /^(?:fiche|feuille|character sheet|sheet|pnj|npc|pj)(?: (?:de|du) personnage)?(?: ?(?:n[°o] ?|#)?\d{0,2} ?[:–—-] ?| de | d['’]| of | for )(?=\p{Lu})/iu;

export const isSentence = (text: string): boolean => /[.!?…]["»”]?$/.test(text) && text.split(" ", 6).length > 4;
const isTemplate = (text: string): boolean => text.startsWith("{{");
export const isStyled = ({ style }: Line): boolean => style !== "" && style !== "i";

/** The sections that a line opens: several, when it heads columns. */
function headingsOf(reading: Reading, { text }: Line, id: number): Section[] {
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

function titleOf(reading: Reading, line: Line, entries: Entry[]): Omit<Title, "power"> | undefined {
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

function isKnownThing({ catalog, language }: Reading, list: List, line: Line): boolean {
  const isPlain = !!list.carried && !isStyled(line) && !line.text.includes(":");
  return isPlain && findLike(catalog, language, list, line.text)?.by === "plural";
}

/** Whether a line under a list's heading is one of its items. */
function isListed(reading: Reading, list: List, line: Line, [first]: Entry[]): boolean {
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
function resumes(reading: Reading, list: List, line: Parsed, below: Parsed[]): boolean {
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
  const end = below.findIndex(({ gap }) => gap);
  const under = below.slice(0, end < 0 ? undefined : end).flatMap(({ entries }) => entries);
  if (isStyled(line) && /^[^:]*\d$/.test(line.text)) return false;
  if (under.some((entry) => entry.meaning?.is === "trait" && !isMember(entry))) return false;
  const options = [list.label[reading.language], phrase("import.answers.onlyText")];
  return reading.ask(line.row, "carried", { text: excerpt(line.text) }, options) === 0;
}

/** Whether the lines under a title are those of a power, with its cost or its effect. */
function describePower({ catalog }: Reading, below: Parsed[]): boolean {
  const { powerLabels, powerVerbs } = catalog.vocabulary.sheet;
  const [next] = below;
  if (next && isSentence(next.text) && next.text.split(" ").some((word) => powerVerbs.includes(fold(word))))
    return true;
  const end = below.findIndex(({ gap, entries: [first] }, rank) => (rank > 0 && gap) || first?.meaning?.is === "trait");
  return below
    .slice(0, end < 0 ? undefined : end)
    .some(({ entries: [first] }) => powerLabels.includes(bare(first?.label ?? "")));
}

/** The state of the walk down a sheet. */
class Outliner {
  private sections: Section[] = [];
  /** On a page that has a blank line after every line, one ends nothing. */
  private spaced = false;

  constructor(private readonly reading: Reading) {}

  private open(sections: Section[], next: Line | undefined): void {
    this.sections = sections;
    this.spaced = !!next?.gap;
  }

  read(line: Line, id: number, entries: Entry[], below: Parsed[]): Outlined {
    const { reading } = this;
    const [next] = below;
    const [section] = this.sections;
    const isAside = section?.meaning.is === "aside";
    // "Bouclier" is a heading, but also a thing.
    const isThing = section?.meaning.is === "list" && isKnownThing(reading, section.meaning.list, line);
    const goesOn = (): boolean =>
      this.sections.length === 1 &&
      section?.meaning.is === "list" &&
      resumes(reading, section.meaning.list, { ...line, entries }, below);
    if (line.rule || (line.gap && !this.spaced && !isAside && !isThing && !goesOn())) this.sections = [];
    if (!line.text) return { ...line, id, entries };
    if (entries[0]?.meaning?.is === "name" && entries[0].text) return this.readName(line, id, entries, below);
    const list = this.sections.length === 1 && section?.meaning.is === "list" ? section.meaning.list : undefined;

    const isFilled =
      entries.some(({ group, meaning }) => group && meaning && meaning.is !== "heading") && line.text.endsWith(")");
    const headings = (list && isThing) || isFilled ? [] : headingsOf(reading, line, id);
    if (headings.length > 0) {
      // A table's header under a heading, such as `Trait | Valeur`, leaves that heading in force.
      const isHeader = tableCells(line.text).length > 1 || line.text.includes("  ");
      if (!isHeader || !list || headings.some(({ meaning }) => meaning.is === "list")) this.open(headings, next);
      return { ...line, id, entries: [], heading: { ...(headings[0] as Section), label: line.text } };
    }

    const listed = list && (isThing || isListed(reading, list, line, entries));
    const found = listed || tellsGear(reading, line.text) ? undefined : titleOf(reading, line, entries);
    // `Combat à mains nues 6` is a rating, and no heading.
    const isWhole = found?.text === line.text.replace(/ ?:$/, "") && !/\p{L} \d$/u.test(line.text);
    const meaning = isWhole && looseMeaningOf(reading, found.text);
    const power = !!found && describePower(reading, below);
    // Whom a post quotes is its character only if traits follow.
    const isQuoted = line.style === "quote" && !next?.entries.some((entry) => entry.meaning?.is === "trait");
    const title = found && { ...found, weak: found.weak || isQuoted || isAside || power || !!meaning, power };
    if (power) this.open([{ label: line.text, meaning: { is: "aside" }, id }], next);
    if (meaning) {
      const heading = { label: line.text, meaning, id };
      this.open([heading], next);
      return { ...line, id, entries: [], heading, title };
    }

    const [first] = entries;
    const describes = list && isRated(list) && !first?.meaning;
    if (
      title
        ? !isAside && !power && !(describes && !line.gap)
        : list
          ? !listed && !describes && !isRated(list)
          : isProse(section?.meaning) && first?.meaning
    )
      this.sections = [];
    const placed = entries.map((entry, rank) => {
      const own = this.sectionOf(line, entries, rank);
      const trait = traitAmong(reading, (entry.group ?? own)?.meaning, entry.label);
      return { ...entry, meaning: trait ?? entry.meaning, section: own };
    });
    // A list may go on below its label, in bullets.
    const last = entries.at(-1);
    const group = last && (last.group ?? last);
    if (group?.meaning && isGroup(group.meaning) && this.sections.length < 2) {
      const goesOn = group === last || (next?.bullet && next.depth > line.depth && !(next.gap && isStyled(next)));
      this.open(goesOn ? [{ label: group.label, meaning: group.meaning, id }] : [], next);
    }
    return { ...line, id, entries: placed, title };
  }

  /** `Nom :` may also name a weapon or a power, as the lines below show. */
  private readName(line: Line, id: number, entries: Entry[], below: Parsed[]): Outlined {
    const [first, ...others] = entries as [Entry];
    const [next, ...later] = [...others, ...below.flatMap((one) => one.entries)].map(({ meaning }) => meaning);
    const rates = [next, ...later].some((meaning) => meaning?.is === "trait");
    const section = this.sections[0]?.meaning;
    const isInside = section?.is === "aside" || section?.is === "list";
    if (isInside && next?.is === "figure" && next.list.carried && !rates) {
      return { ...line, id, entries: [{ ...first, meaning: { is: "list", list: next.list } }, ...others] };
    }
    if (describePower(this.reading, below)) this.open([{ label: first.text, meaning: { is: "aside" }, id }], below[0]);
    else if (rates || (below[0]?.entries[0]?.meaning?.is === "label" && line.gap)) this.sections = [];
    return { ...line, id, entries: entries.map((entry) => ({ ...entry, section: this.sections[0] })) };
  }

  /** Under several headings, an entry has that of its column, if that can be told. */
  private sectionOf(line: Line, entries: Entry[], rank: number): Section | undefined {
    const { sections } = this;
    if (sections.length < 2) return sections[0];
    if (entries.length === sections.length) return sections[rank];
    return line.text.includes("|") ? sections[entries[rank]?.cell ?? 0] : undefined;
  }
}

export function outline(reading: Reading, lines: Line[]): Outlined[] {
  const outliner = new Outliner(reading);
  let count = 0;
  const read = lines.map((line) => {
    const entries = entriesOf(reading, line.text);
    count += entries.length;
    if (count > IMPORT_LIMITS.entries) reject("tooManyValues", { limit: IMPORT_LIMITS.entries });
    return { ...line, entries };
  });
  return read.map((line, id) => outliner.read(line, id, line.entries, read.slice(id + 1, id + 1 + POWER_LINES)));
}
