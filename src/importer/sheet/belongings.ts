// The items and the coins of one character: the sheet's way of writing each becomes a roster's.
import { phrase } from "../../engine/phrase.ts";
import { fold, purseOf, type List } from "../catalog.ts";
import { coinsIn } from "../coins.ts";
import type { Cell, Column } from "../columns.ts";
import { conjoined, isMeasure, listedIn, sheetParts } from "../items/entries.ts";
import { findFigure, fits, namedFigure } from "../items/figures.ts";
import { isRated } from "../items/lists.ts";
import { excerpt, type Reading } from "../reading.ts";
import { SPECIALITY, type Entry } from "./entries.ts";
import { isSentence } from "./markup.ts";
import type { Outlined } from "./outline.ts";
import { readRating, withoutLeader } from "./ratings.ts";
import { DAMAGE, listsGear, thingIn, withCommas } from "./things.ts";
import type { Outcome } from "./values.ts";
import { bare, meaningOf } from "./words.ts";

const MOST_WORDS_IN_ITEM = 12;

export class Belongings {
  private readonly listed = new Set<List>();
  /** The rated items so far, which the descriptions of their powers name again, level by level. */
  private readonly rated = new Map<string, { cell: Cell; value: number }>();

  constructor(
    private readonly reading: Reading,
    private readonly ringsCount: boolean,
    /** The sheet's cells so far, to which these are added in their turn. */
    private readonly cells: Cell[],
  ) {}

  private push(row: number, column: Column, text: string): "read" {
    this.cells.push({ row, label: "", column, text });
    return "read";
  }

  add(row: number, list: List, text: string): "read" {
    this.listed.add(list);
    return this.push(row, { is: "list", list }, text);
  }

  /** An ability or a discipline, perhaps under a trait. One that is rated 0 is no item. */
  readRated(row: number, list: List, { label, text }: Pick<Entry, "label" | "text">, parent?: string): Outcome {
    const rating = readRating(withoutLeader(text), this.ringsCount);
    const figure = rating && findFigure(this.reading, list, String(rating.value));
    if (!figure || rating.value === 0 || !fits(this.reading, list.kind, figure) || /^(?:niv|level|lvl)/i.test(label))
      return "unread";
    const { value, plus, rest } = rating;
    const earlier = this.rated.get(bare(label));
    if (earlier) {
      earlier.value = Math.max(earlier.value, value);
      earlier.cell.text = earlier.cell.text.replace(/\(\d+/, `(${earlier.value}`);
      return "unread";
    }
    // A discipline named after a family of weapons covers it.
    const covers = namedFigure(this.reading, list, label)?.[0].options ? label : "";
    const under = parent ? `${list.under?.figure}: ${parent}` : "";
    // The 10 of `Épées 6 (10)` is a total, and must not pass for the rating.
    const isTotal = /^[([]? ?[+−-]?\d/.test(rest);
    const remarks = `${/\((.*)\)/.exec(label)?.[1] ?? ""}${isTotal ? "" : rest.replace(/[()[\]]/g, "")}`;
    const name = label
      .replace(/^\P{L}+| ?\(.*\)/gu, "")
      .replace(/^\p{L}+ (?=\p{Lu})/u, (word) => (list.names.includes(fold(word)) ? "" : word))
      .replace(/[,;/]/g, "-");
    this.add(row, list, `${name} (${value}, ${covers}, ${under}, ${remarks.replace(SPECIALITY, "")})`);
    this.rated.set(bare(label), { cell: this.cells.at(-1) as Cell, value });
    return plus === undefined && !isTotal ? "read" : { remark: "" };
  }

  /** `Disciplines : Auspex, Vol` names two. After a rating, unknown words are a remark. */
  private namesItem({ entries }: Outlined, { text, written, group }: Entry, list: List): boolean {
    if (!isRated(list)) {
      const names = conjoined(written, () => true).map((part) => sheetParts(part).name);
      return names.every((name) => name.split(" ").length <= MOST_WORDS_IN_ITEM);
    }
    if (!group) return false;
    if (entries.find((other) => other.group === group)?.label) return list.members.includes(fold(text));
    const words = text.split(" ");
    return words.length <= 3 && meaningOf(this.reading, words[0] as string)?.is !== "trait";
  }

  /** An entry that stands in a list. */
  readListed(line: Outlined, entry: Entry, list: List, parent?: string): Outcome {
    const { label, text, group } = entry;
    if (isRated(list) && label) return this.readRated(line.row, list, entry, parent);
    const written = list.carried ? withCommas(this.reading, thingIn(entry.written)) : thingIn(entry.written);
    // `Armure : 0` is no armour.
    if (written === "0") return "read";
    const isStory = !group && !line.bullet && isSentence(line.text) && !listsGear(this.reading, line.text);
    if (!written || isStory || !this.namesItem(line, entry, list)) return "unread";
    // `Morsure, Force +1` is one weapon, and `Corde, 15 m` one rope.
    const last = this.cells.at(-1);
    const isFigure =
      isMeasure(written) ||
      (!list.free && (DAMAGE.test(written) || (/\d/.test(written) && namedFigure(this.reading, list, written))));
    if (isFigure && last?.row === line.row && last.column?.is === "list" && last.column.list === list) {
      last.text += ` (${written})`;
      return "read";
    }
    return this.add(line.row, list, label && /[,;]/.test(text) && !text.includes("(") ? `${label} (${text})` : written);
  }

  /** A figure of the item above, or of one with no name: `Dégâts : Force + 2`, `Protection : 1 (cuir)`. */
  readFigure(row: number, { label, text }: Entry, column: Extract<Column, { is: "figure" }>): Outcome | undefined {
    const { catalog, language } = this.reading;
    const { list, field } = column;
    // Away from any armour, "Soak" is the character's whole pool.
    const last = this.cells.at(-1)?.column;
    if (catalog.vocabulary.sheet.labels.includes(bare(label)) && !(last?.is === "list" && last.list.carried))
      return "unread";
    if (fits(this.reading, list.kind, [field, text]) && (list.carried ?? this.listed.has(list)))
      return this.push(row, column, text);
    if (!list.carried) return undefined;
    const named = findFigure(this.reading, list, text);
    if (named?.[0] === field && fits(this.reading, list.kind, named)) return this.push(row, column, named[1]);
    const [, figure = "", name] = /^([^()]+?) ?\((\p{L}[^\d(),;]*)\)$/u.exec(text) ?? [];
    if (!fits(this.reading, list.kind, [field, figure])) return undefined;
    return this.add(row, list, `${name} (${field.label[language]}: ${figure})`);
  }

  readPurse(row: number, { text }: Entry): Outcome {
    const field = purseOf(this.reading.catalog.vocabulary);
    const amounts = (coinsIn(text, true) ? [text] : listedIn(text)).flatMap((one) =>
      conjoined(one.replace(/(?<=\p{L}) (?=\d)/gu, " et ").replace(/ (?:et|and) et /g, " et "), () => true),
    );
    const coins = amounts.filter((amount) => coinsIn(amount, true));
    for (const amount of coins) this.push(row, { is: "trait", field }, amount);
    return coins.length === amounts.length ? "read" : "unread";
  }

  /** `Sur lui : une lance, un bouclier`, but hardly `Aime : les épées`. The line is kept too, for its label. */
  readGear(row: number, { text, written }: Pick<Entry, "text" | "written">): "unread" {
    const { reading } = this;
    const list = reading.catalog.vocabulary.lists.find(({ carried, free }) => carried && free);
    if (!list || !listsGear(reading, text)) return "unread";
    const options = ["carried", "onlyText"].map((key) => phrase(`import.answers.${key}`));
    const likeliest = /^(?:le|la|les|the) /i.test(text) ? 1 : 0;
    if (reading.ask(row, "carried", { text: excerpt(written) }, options, likeliest) === 0) this.add(row, list, text);
    return "unread";
  }
}
