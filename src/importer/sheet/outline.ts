// Fourth stage: what each line is, and which section it stands in.
import type { List } from "../catalog.ts";
import { isRated } from "../items/lists.ts";
import { IMPORT_LIMITS, reject } from "../limits.ts";
import type { Reading } from "../reading.ts";
import { isProse } from "./clauses.ts";
import { entriesOf, type Entry, type Parsed } from "./entries.ts";
import { describePower, headingsOf, titleOf, type Section, type Title } from "./headings.ts";
import { isKnownThing, isListed, resumes } from "./listing.ts";
import { isStyled, tableCells, type Line } from "./markup.ts";
import { tellsGear } from "./things.ts";
import { isGroup, looseMeaningOf, traitAmong } from "./words.ts";

/** An entry, with the section that it stands in. */
export type Placed = Entry & { section?: Section };

export interface Outlined extends Line {
  id: number;
  entries: Placed[];
  heading?: Section;
  title?: Title;
}

/** How far under a title a power's first label may stand. */
const POWER_LINES = 3;
/** The state of the walk down a sheet. */
class Outliner {
  private sections: Section[] = [];
  /** On a page that has a blank line after every line, one ends nothing. */
  private spaced = false;

  constructor(private readonly reading: Reading) {}

  /** The list that the lines stand in, unless they stand in columns. */
  private get list(): List | undefined {
    const [section, other] = this.sections;
    return !other && section?.meaning.is === "list" ? section.meaning.list : undefined;
  }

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
    const isBroken = line.gap && !this.spaced && !isAside && !isThing;
    if (line.rule || (isBroken && !(this.list && resumes(reading, this.list, { ...line, entries }, below))))
      this.sections = [];
    if (!line.text) return { ...line, id, entries };
    if (entries[0]?.meaning?.is === "name" && entries[0].text) return this.readName(line, id, entries, below);
    const { list } = this;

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
    const leavesSection = list ? !listed && !isRated(list) : isProse(section?.meaning) && first?.meaning;
    if (title ? !isAside && !power && !(describes && !line.gap) : leavesSection) this.sections = [];
    const placed = this.place(line, entries);
    this.openGroup(line, id, entries.at(-1), next);
    return { ...line, id, entries: placed, title };
  }

  private place(line: Line, entries: Entry[]): Placed[] {
    return entries.map((entry, rank) => {
      const section = this.sectionOf(line, entries, rank);
      const trait = traitAmong(this.reading, (entry.group ?? section)?.meaning, entry.label);
      return { ...entry, meaning: trait ?? entry.meaning, section };
    });
  }

  /** A list may go on below its label, in bullets. */
  private openGroup(line: Line, id: number, last: Entry | undefined, next: Line | undefined): void {
    const group = last && (last.group ?? last);
    if (!group?.meaning || !isGroup(group.meaning) || this.sections.length > 1) return;
    const goesOn = group === last || (next?.bullet && next.depth > line.depth && !(next.gap && isStyled(next)));
    this.open(goesOn ? [{ label: group.label, meaning: group.meaning, id }] : [], next);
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
