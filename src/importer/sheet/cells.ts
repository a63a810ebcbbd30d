// Last stage: what is known of a character goes to its field, and the rest to its biography.
import { fold, type List } from "../catalog.ts";
import { isDetail, type Cell, type Column } from "../columns.ts";
import { namedFigure } from "../items/figures.ts";
import { isRated } from "../items/lists.ts";
import { labelled, type Reading } from "../reading.ts";
import { isBlank } from "../values.ts";
import { Belongings } from "./belongings.ts";
import type { Character } from "./characters.ts";
import { isProse } from "./clauses.ts";
import { traitsIn } from "./given.ts";
import type { Section } from "./headings.ts";
import { leftOver } from "./left-over.ts";
import { levelIn, mentionsIn, type Mention } from "./mentions.ts";
import { nameOf } from "./names.ts";
import type { Outlined, Placed } from "./outline.ts";
import { readRating } from "./ratings.ts";
import { strayItems } from "./stray-items.ts";
import { knownPower, listsGear, thingIn } from "./things.ts";
import { Values, type Outcome } from "./values.ts";
import { bare, hasRemark, listCalled, meaningOf } from "./words.ts";

/** What an entry stands in. */
interface Surroundings {
  list?: List;
  /** The description of a power, or the like. */
  isAside: boolean;
  isStory: boolean;
}

/** `Arme (main gauche)`, `Armes préférées`. The remark of a rating or of an item is read with it. */
function labelSaysMore(reading: Reading, { label, text, meaning }: Placed): boolean {
  if (!meaning || meaning.is === "item" || (meaning.is === "trait" && readRating(text))) return false;
  return hasRemark(label) || (meaning.is === "list" && !meaningOf(reading, label));
}

class SheetReader {
  readonly cells: Cell[] = [];
  readonly values: Values;
  private readonly belongings: Belongings;
  /** The id of its first line. */
  private readonly start: number;
  /** The lists whose label comes several times. */
  private readonly repeated: Set<List>;
  /** A heading goes to the biography only with something that stood under it. */
  private heading?: Section;
  private isHeadingUsed = false;
  /** The last trait that may have items under it, as an Esteren domain has its disciplines. */
  private parent?: { list: List; option: string; line: Outlined };
  /** No trait has come yet. */
  private isHead = true;

  constructor(
    private readonly reading: Reading,
    ringsCount: boolean,
    lines: Outlined[],
  ) {
    const named = lines.flatMap(({ entries }) =>
      entries.flatMap(({ meaning }) => (meaning?.is === "list" ? meaning.list : [])),
    );
    this.repeated = new Set(named.filter((list, rank) => named.indexOf(list) < rank));
    this.start = lines[0]?.id ?? 0;
    this.values = new Values(reading, ringsCount, this.start);
    this.belongings = new Belongings(reading, ringsCount, this.cells);
  }

  private push(row: number, column: Column | undefined, text: string): void {
    this.cells.push({ row, label: "", column, text });
  }

  private keep(row: number, text: string, column?: Column): void {
    const { heading } = this;
    if (heading && !isProse(heading.meaning)) this.push(row, column, heading.label);
    this.heading = undefined;
    this.push(row, column, text);
  }

  private readListed(line: Outlined, entry: Placed, list: List): Outcome {
    const { parent } = this;
    // `Discipline : Pistage 6` belongs to the domain above, where a lone `Disciplines : …` lists them all.
    const isNext = !line.gap && !!entry.group && (!entry.group.label.endsWith("s") || this.repeated.has(list));
    const isUnder = parent?.list === list && (line.depth > parent.line.depth || line === parent.line || isNext);
    return this.belongings.readListed(line, entry, list, isUnder ? parent.option : undefined);
  }

  private readMention(row: number, { meaning, ...entry }: Mention): "unread" {
    if (meaning.is === "item") this.belongings.readRated(row, meaning.list, entry);
    else this.values.mention(row, meaning.field, entry.text);
    return "unread";
  }

  private readTrait(
    line: Outlined,
    entry: Placed,
    column: Extract<Column, { is: "trait" | "detail" }>,
    isAside: boolean,
  ): Outcome {
    const { sheet, lists } = this.reading.catalog.vocabulary;
    const isBackground = sheet.backgrounds.includes(bare(entry.group?.label ?? entry.section?.label ?? ""));
    const outcome = this.values.read({ row: line.row, isAside, isBackground }, entry, column);
    const [group, option = ""] = column.field.path.split(".");
    const list = lists.find(({ under }) => under?.group === group);
    this.parent = list && { list, option, line };
    if (typeof outcome !== "object") return outcome;
    // `Attaque : 8 (gourdin, dégâts 1)`
    const weapons = listCalled(this.reading, entry.label);
    const [name = "", ...figures] = outcome.remark.split(/, ?/);
    if (weapons && figures.some((text) => namedFigure(this.reading, weapons, text)))
      return this.belongings.add(line.row, weapons, `${name} (${figures.join(", ")})`);
    if (!list) return outcome;
    // `Combat au contact 5 (Épées 7)`
    const inner = outcome.remark
      .replace(/^[^:\d]+: ?(?=\p{L})/u, (label) => (list.names.includes(fold(label)) ? "" : label))
      .split(/, ?/)
      .map((one) => /^(\p{L}[^\d:]*?) ?:? ?(\d+)$/u.exec(one));
    const isItem = (match: RegExpExecArray | null): boolean =>
      !!match &&
      !/^total/i.test(match[0]) &&
      this.belongings.readRated(line.row, list, { label: match[1] as string, text: match[2] as string }, option) ===
        "read";
    return inner.every(isItem) ? "read" : outcome;
  }

  /** A section that was opened above the character's first line is somebody else's. */
  private surroundingsOf({ group, section: above }: Placed): Surroundings {
    const section = above && above.id >= this.start ? above.meaning : undefined;
    const within = group ? group.meaning : section;
    return {
      list: within?.is === "list" ? within.list : undefined,
      isAside: within?.is === "aside" || section?.is === "aside",
      isStory: isProse(section),
    };
  }

  private readEntry(line: Outlined, entry: Placed, next?: Placed, stray?: List): Outcome {
    const { reading } = this;
    const { meaning, label, text } = entry;
    const { list, isAside, isStory } = this.surroundingsOf(entry);
    const power = isAside && knownPower(reading, entry);
    if (power) {
      this.belongings.add(line.row, power, label && !/^[x×]?\d+$/.test(text) ? label : entry.written);
      return label && text ? { remark: text } : "read";
    }
    const level = !isStory && levelIn(reading, entry);
    if (level) return this.readMention(line.row, level);
    // `Cotte de mailles : absorption 3`
    const described = !text && next?.group?.label === label && next.meaning?.is === "figure" && next.meaning.list;
    if (described && list?.carried && (!meaning || meaning.is === "item"))
      return this.belongings.add(line.row, list.free && described.carried ? described : list, label);
    // `Divers : une corde, 2 dagues`
    if (!text && meaning?.is === "heading" && next?.group?.label === label && !list && !isAside) {
      const things = line.entries.filter((other) => other.group === next.group).map(({ written }) => written);
      this.belongings.readGear(line.row, { text: things.join(", "), written: line.text });
    }
    if (!text) return meaning && meaning.is !== "item" ? "read" : "unread";
    if (
      (list ?? (meaning && meaning.is !== "label" && meaning.is !== "name")) &&
      isBlank(reading.catalog.vocabulary, text)
    )
      return "read";

    if (meaning?.is === "trait" || meaning?.is === "detail") return this.readTrait(line, entry, meaning, isAside);
    if (meaning?.is === "purse") return this.belongings.readPurse(line.row, entry);
    if (meaning?.is === "list") return this.belongings.add(line.row, meaning.list, text);
    const figure = meaning?.is === "figure" && !isAside && this.belongings.readFigure(line.row, entry, meaning);
    return figure || this.readItem(line, entry, stray);
  }

  /** An entry that names no field may be an item, by its name or by where it stands. */
  private readItem(line: Outlined, entry: Placed, stray?: List): Outcome {
    const { reading, parent } = this;
    const { meaning, label, group } = entry;
    const { list, isAside, isStory } = this.surroundingsOf(entry);
    const isLoose = !list && !isAside && !isStory;
    const own = isLoose && stray;
    // Indented under a domain, "Survie" is a discipline.
    const isUnder =
      parent &&
      (line.depth > parent.line.depth
        ? !meaning || meaning.is === "label"
        : !meaning && (!line.gap || line === parent.line));
    if (isUnder && label && !list) {
      const outcome = this.belongings.readRated(line.row, parent.list, entry, parent.option);
      if (outcome !== "unread" || !(own || listsGear(reading, entry.text))) return outcome;
    }
    if (own) return this.belongings.add(line.row, own, thingIn(entry.written));
    if (meaning?.is === "item" && (isRated(meaning.list) ? !list || isRated(list) : !list && !isAside && !line.title))
      return this.readListed(line, entry, meaning.list);
    if (line.depth <= (parent?.line.depth ?? 0) && !list) this.parent = undefined;
    if (!meaning && label && isLoose) return this.belongings.readGear(line.row, entry);
    const isForeign =
      meaning?.is === "name" ||
      meaning?.is === "label" ||
      (meaning?.is === "figure" && !group) ||
      (!!line.title && !group);
    return list && !isForeign ? this.readListed(line, entry, list) : "unread";
  }

  /** What the markup took out of a line. */
  keepRemoved({ row, entries, struck, templates }: Outlined): void {
    if (struck) this.push(row, undefined, labelled(this.reading.language, entries[0]?.label ?? "", `~~${struck}~~`));
    for (const name of templates) this.push(row, undefined, `{{${name}}}`);
  }

  read(line: Outlined, used: Set<Placed>): void {
    const { language } = this.reading;
    const { row, entries, heading } = line;
    if (heading) {
      this.parent = undefined;
      this.isHeadingUsed = false;
      const saysMore = !!line.title || line.text.includes("(");
      if (saysMore) this.keep(row, line.text);
      // The header of a table says nothing without its rows.
      this.heading = saysMore || line.text.includes("|") ? undefined : heading;
      return;
    }
    // A heading whose lines were all read says nothing of what comes after them.
    if (this.isHeadingUsed && entries[0]?.section?.id !== this.heading?.id) this.heading = undefined;
    const left = new Set<Placed>();
    const strays = strayItems(this.reading, line);
    for (const [rank, entry] of entries.entries()) {
      if (used.has(entry)) continue;
      const { meaning, text, label, group } = entry;
      const saysMore =
        labelSaysMore(this.reading, entry) || (group?.meaning?.is === "list" && labelSaysMore(this.reading, group));
      if (meaning?.is === "detail" && isProse(meaning) && text) {
        // The label stays where it tells one part of a biography from another.
        const follows =
          isDetail(meaning, "biography") && this.cells.some(({ column }) => !column || column === meaning);
        this.push(row, meaning, follows || saysMore ? labelled(language, label, text) : text);
      } else if (this.readEntry(line, entry, entries[rank + 1], strays.get(entry)) !== "read" || saysMore)
        left.add(entry);
    }
    this.isHead &&= traitsIn(line).length === 0 || !!line.title;
    for (const entry of left)
      for (const mention of mentionsIn(this.reading, line, entry, this.isHead)) this.readMention(row, mention);
    const prose = entries[0]?.section?.meaning;
    const text = left.size > 0 ? leftOver(language, line, left, used) : "";
    if (fold(text)) this.keep(row, text, prose?.is === "detail" && isProse(prose) ? prose : undefined);
    else this.isHeadingUsed = true;
  }
}

export function cellsOf(reading: Reading, character: Character, rank: number, ringsCount: boolean): Cell[] {
  const { lines } = character;
  const reader = new SheetReader(reading, ringsCount, lines);
  const { cells, entries, spent } = nameOf(reading, character, rank);
  for (const line of lines) {
    reader.keepRemoved(line);
    if (!spent.includes(line)) reader.read(line, entries);
  }
  return [...cells, ...reader.values.cells, ...reader.cells];
}
