// Last stage: what is known of a character goes to its field, and the rest to its biography.
import { phrase } from "../../engine/phrase.ts";
import { fold, type List } from "../catalog.ts";
import { coinsIn } from "../coins.ts";
import { isDetail, type Cell, type Column } from "../columns.ts";
import { conjoined, listedIn, isMeasure } from "../items/entries.ts";
import { findFigure, namedFigure, readFigure } from "../items/figures.ts";
import { isRated } from "../items/lists.ts";
import { unlessRefused } from "../limits.ts";
import { excerpt, labelled, type Reading } from "../reading.ts";
import { isBlank } from "../values.ts";
import type { Character } from "./characters.ts";
import { isProse } from "./clauses.ts";
import { leftOver } from "./left-over.ts";
import { nameOf } from "./names.ts";
import { isSentence, type Outlined, type Section } from "./outline.ts";
import { readRating, withoutLeader } from "./ratings.ts";
import { DAMAGE, knownPower, listsGear, strayItems, thingIn } from "./stray-items.ts";
import { Values, type Outcome } from "./values.ts";
import { bare, listCalled, meaningOf } from "./words.ts";

type Entry = Outlined["entries"][number];

const MOST_WORDS_IN_ITEM = 12;

/** `Arme (main gauche) : dague`. Those of a trait and of an item are read with them. */
const hasRemark = ({ label, meaning }: Entry): boolean =>
  /\(.*\p{L}{3}/u.test(label) && meaning?.is !== "trait" && meaning?.is !== "item" && !!meaning;

class SheetReader {
  readonly cells: Cell[] = [];
  readonly values: Values;
  /** A heading goes to the biography only with something that stood under it. */
  private heading?: Section;
  private isHeadingUsed = false;
  /** The last trait that may have items under it, as an Esteren domain has its disciplines. */
  private parent?: { list: List; option: string; line: Outlined };
  private readonly listed = new Set<List>();
  /** The rated items so far, which the description of a power may name again. */
  private readonly rated = new Set<string>();

  constructor(
    private readonly reading: Reading,
    private readonly ringsCount: boolean,
    private readonly start: number,
  ) {
    this.values = new Values(reading, ringsCount, start);
  }

  private push(row: number, column: Column | undefined, text: string): "read" {
    if (column?.is === "list") this.listed.add(column.list);
    this.cells.push({ row, label: "", column, text });
    return "read";
  }

  private keep(row: number, text: string, column?: Column): void {
    const { heading } = this;
    if (heading && !isProse(heading.meaning)) this.push(row, column, heading.label);
    this.heading = undefined;
    this.push(row, column, text);
  }

  /** An ability or a discipline. One that is rated 0 is no item. */
  private readRated(
    line: Outlined,
    list: List,
    { label, text }: Pick<Entry, "label" | "text">,
    parent?: string,
  ): Outcome {
    const rating = readRating(withoutLeader(text), this.ringsCount);
    const figure = rating && findFigure(this.reading, list, String(rating.value));
    if (!figure || rating.value === 0 || this.rated.has(bare(label)) || /^(?:niv|level|lvl)/i.test(label))
      return "unread";
    if (unlessRefused(() => readFigure(this.reading, list.kind, figure)) === undefined) return "unread";
    this.rated.add(bare(label));
    // A discipline named after a family of weapons covers it.
    const covers = namedFigure(this.reading, list, label)?.[0].options ? label : "";
    const under = parent ? `${list.under?.figure}: ${parent}` : "";
    // The 10 of `Épées 6 (10)` is a total, and must not pass for the rating.
    const isTotal = /^[([]? ?[+−-]?\d/.test(rating.rest);
    const remarks = `${/\((.*)\)/.exec(label)?.[1] ?? ""}${isTotal ? "" : rating.rest.replace(/[()[\]]/g, "")}`;
    const name = label.replace(/^\P{L}+| ?\(.*\)/gu, "").replace(/[,;/]/g, "-");
    this.push(line.row, { is: "list", list }, `${name} (${rating.value}, ${covers}, ${under}, ${remarks})`);
    return rating.plus === undefined && !isTotal ? "read" : { remark: "" };
  }

  private readListed(line: Outlined, entry: Entry, list: List): Outcome {
    const { label, text, group } = entry;
    const written = thingIn(entry);
    const parent = this.parent?.list === list && line.depth > this.parent.line.depth ? this.parent : undefined;
    if (isRated(list) && label) return this.readRated(line, list, entry, parent?.option);
    if (!written) return "unread";
    const words = text.split(" ");
    const isItem = isRated(list)
      ? !!group && words.length <= 3 && meaningOf(this.reading, words[0] as string)?.is !== "trait"
      : written
          .replace(/[(:].*/, "")
          .split(/ et | and /)
          .every((part) => part.split(" ").length <= MOST_WORDS_IN_ITEM);
    if (!isItem || (!group && !line.bullet && isSentence(line.text))) return "unread";
    // `Morsure, Force +1` is one weapon, and `Corde, 15 m` one rope.
    const last = this.cells.at(-1);
    const isFigure =
      isMeasure(written) ||
      (!list.free && (DAMAGE.test(written) || (/\d/.test(written) && namedFigure(this.reading, list, written))));
    if (isFigure && last?.row === line.row && last.column?.is === "list" && last.column.list === list) {
      last.text += ` (${written})`;
      return "read";
    }
    return this.push(
      line.row,
      { is: "list", list },
      label && /[,;]/.test(text) && !text.includes("(") ? `${label} (${text})` : written,
    );
  }

  /** A figure of the item above, or of one with no name: `Dégâts : Force + 2`, `Protection : 1 (cuir)`. */
  private readOwnFigure(row: number, { text }: Entry, column: Extract<Column, { is: "figure" }>): Outcome | undefined {
    const { list, field } = column;
    const fits = (value: string | undefined): value is string =>
      !!value && unlessRefused(() => readFigure(this.reading, list.kind, [field, value])) !== undefined;
    if (fits(text) && (list.carried ?? this.listed.has(list))) return this.push(row, column, text);
    if (!list.carried) return undefined;
    const [named, value] = findFigure(this.reading, list, text) ?? [];
    if (named === field && fits(value)) return this.push(row, column, value);
    const [, figure, name] = /^([^()]+?) ?\((\p{L}[^\d(),;]*)\)$/u.exec(text) ?? [];
    if (!fits(figure)) return undefined;
    return this.push(row, { is: "list", list }, `${name} (${field.label[this.reading.language]}: ${figure})`);
  }

  private readPurse(row: number, { text }: Entry): Outcome {
    const field = this.reading.catalog.vocabulary.traits.find(({ path }) => path === "purse");
    const amounts = (coinsIn(text, true) ? [text] : listedIn(text)).flatMap((one) =>
      conjoined(one.replace(/(?<=\p{L}) (?=\d)/gu, " et ").replace(/ (?:et|and) et /g, " et "), () => true),
    );
    const coins = amounts.filter((amount) => coinsIn(amount, true));
    if (field) for (const amount of coins) this.push(row, { is: "trait", field }, amount);
    return coins.length === amounts.length ? "read" : "unread";
  }

  /** `Sur lui : une lance, un bouclier`, but hardly `Aime : les épées`. The line is kept too, for its label. */
  private readGear(row: number, entry: Entry): Outcome {
    const { reading } = this;
    const { text, written } = entry;
    const list = reading.catalog.vocabulary.lists.find(({ carried, free }) => carried && free);
    if (!list || !listsGear(reading, entry)) return "unread";
    const options = ["carried", "onlyText"].map((key) => phrase(`import.answers.${key}`));
    const likeliest = /^(?:le|la|les|the) /i.test(text) ? 1 : 0;
    if (reading.ask(row, "carried", { text: excerpt(written) }, options, likeliest) === 0)
      this.push(row, { is: "list", list }, text);
    return "unread";
  }

  private readTrait(
    line: Outlined,
    entry: Entry,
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
      return this.push(line.row, { is: "list", list: weapons }, `${name} (${figures.join(", ")})`);
    if (!list) return outcome;
    // `Combat au contact 5 (Épées 7)`
    const inner = outcome.remark
      .replace(/^[^:\d]+: ?(?=\p{L})/u, (label) => (list.names.includes(fold(label)) ? "" : label))
      .split(/, ?/)
      .map((one) => /^(\p{L}[^\d:]*?) ?:? ?(\d+)$/u.exec(one));
    const isItem = (match: RegExpExecArray | null): boolean =>
      !!match &&
      !/^total/i.test(match[0]) &&
      this.readRated(line, list, { label: match[1] as string, text: match[2] as string }, option) === "read";
    return inner.every(isItem) ? "read" : outcome;
  }

  private readEntry(line: Outlined, entry: Entry, next?: Entry, stray?: List): Outcome {
    const { reading, parent } = this;
    const { meaning, label, text, group } = entry;
    const section = entry.section && entry.section.id >= this.start ? entry.section : undefined;
    const within = group?.meaning ?? (group ? undefined : section?.meaning);
    const isAside = within?.is === "aside" || section?.meaning.is === "aside";
    const list = within?.is === "list" ? within.list : undefined;
    const power = isAside && knownPower(reading, entry);
    if (power) {
      this.push(line.row, { is: "list", list: power }, label && !/^[x×]?\d+$/.test(text) ? label : entry.written);
      return label && text ? { remark: text } : "read";
    }
    // `Cotte de mailles : absorption 3`
    const isDescribed = !text && next?.group?.label === label && next.meaning?.is === "figure";
    if (isDescribed && list?.carried && (!meaning || meaning.is === "item"))
      return this.push(line.row, { is: "list", list }, label);
    if (!text) return meaning && meaning.is !== "item" ? "read" : "unread";
    if (
      (list ?? (meaning && meaning.is !== "label" && meaning.is !== "name")) &&
      isBlank(reading.catalog.vocabulary, text)
    )
      return "read";

    if (meaning?.is === "trait" || meaning?.is === "detail") return this.readTrait(line, entry, meaning, isAside);
    if (meaning?.is === "purse") return this.readPurse(line.row, entry);
    if (meaning?.is === "list") return this.push(line.row, meaning, text);
    const figure = meaning?.is === "figure" && !isAside && this.readOwnFigure(line.row, entry, meaning);
    if (figure) return figure;
    const own = !list && !isAside && !isProse(section?.meaning) && stray;
    if (parent && !meaning && label && !list && (!line.gap || line.depth > parent.line.depth)) {
      const outcome = this.readRated(line, parent.list, entry, parent.option);
      if (outcome !== "unread" || !(own || listsGear(reading, entry))) return outcome;
    }
    if (own) return this.push(line.row, { is: "list", list: own }, thingIn(entry));
    if (meaning?.is === "item" && (isRated(meaning.list) ? !list || isRated(list) : !list && !isAside && !line.title))
      return this.readListed(line, entry, meaning.list);
    if (line.depth <= (parent?.line.depth ?? 0) && !list) this.parent = undefined;
    if (!meaning && label && !list && !isAside && !isProse(section?.meaning)) return this.readGear(line.row, entry);
    const isForeign =
      meaning?.is === "name" ||
      meaning?.is === "label" ||
      (meaning?.is === "figure" && !group) ||
      (!!line.title && !group);
    return list && !isForeign ? this.readListed(line, entry, list) : "unread";
  }

  read(line: Outlined, used: Set<Entry>): void {
    const { language } = this.reading;
    const { row, entries, heading } = line;
    if (line.struck) this.push(row, undefined, labelled(language, entries[0]?.label ?? "", `~~${line.struck}~~`));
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
    const left = new Set<Entry>();
    const strays = strayItems(this.reading, line);
    for (const [rank, entry] of entries.entries()) {
      if (used.has(entry)) continue;
      const { meaning, text, label } = entry;
      if (meaning?.is === "detail" && isProse(meaning) && text) {
        // The label stays where it tells one part of a biography from another.
        const follows =
          isDetail(meaning, "biography") && this.cells.some(({ column }) => !column || column === meaning);
        this.push(row, meaning, follows || hasRemark(entry) ? labelled(language, label, text) : text);
      } else if (this.readEntry(line, entry, entries[rank + 1], strays.get(entry)) !== "read" || hasRemark(entry))
        left.add(entry);
    }
    const prose = entries[0]?.section?.meaning;
    const text = left.size > 0 ? leftOver(language, line, left, used) : "";
    if (fold(text)) this.keep(row, text, prose?.is === "detail" && isProse(prose) ? prose : undefined);
    else this.isHeadingUsed = true;
  }
}

export function cellsOf(reading: Reading, character: Character, rank: number, ringsCount: boolean): Cell[] {
  const { lines } = character;
  const reader = new SheetReader(reading, ringsCount, lines[0]?.id ?? 0);
  const { cells, entries, spent } = nameOf(reading, character, rank);
  for (const line of lines) if (!spent.includes(line)) reader.read(line, entries);
  return [...cells, ...reader.values.cells, ...reader.cells];
}
