import { MAX_COINS } from "../engine/fight/common-fields.ts";
import { LIMITS } from "../engine/limits.ts";
import { integer, shortText, type Schema } from "../engine/schema.ts";
import { identityFields, itemType } from "../rules/documents.ts";
import { purseOf, type Detail, type Field, type List } from "./catalog.ts";
import { coinsIn, type Coins } from "./coins.ts";
import type { Cell, Column } from "./columns.ts";
import { readExperience } from "./experience.ts";
import { setFigure } from "./items/figures.ts";
import { listOf, plainItem } from "./items/lists.ts";
import { readItems, type ReadItem } from "./items/read.ts";
import { IMPORT_LIMITS, reject } from "./limits.ts";
import { setAt } from "./paths.ts";
import { excerpt, labelled, type Reading } from "./reading.ts";
import { readTrait, readValue } from "./values.ts";

const IMAGE = /\.(?:avif|gif|jpe?g|png|svg|webp)(?:\?\S*)?$/i;
/** `21/28`: what is left, and the maximum. */
const FRACTION = /^(\d+) ?\/ ?(\d+)$/;

const DETAIL_SCHEMAS: Record<Detail, Schema> = {
  ...identityFields,
  name: shortText(),
  side: shortText(),
  count: integer(1, LIMITS.fighters),
  img: shortText(1000),
  biography: shortText(IMPORT_LIMITS.cellLength),
  notes: shortText(IMPORT_LIMITS.cellLength),
  effects: shortText(IMPORT_LIMITS.cellLength),
  experience: shortText(IMPORT_LIMITS.cellLength),
};

export function readDetail(reading: Reading, detail: Detail, text: string): unknown {
  if (detail === "experience") return readExperience(text);
  if (detail === "img" && !IMAGE.test(text)) reject("notImage");
  return readValue(reading, reading.catalog.vocabulary.details[detail], DETAIL_SCHEMAS[detail], text);
}

/** What the cells of one character add up to. */
export class Gathering {
  readonly details: Partial<Record<Detail, unknown>> = {};
  readonly traits: { purse?: number; [field: string]: unknown } = {};
  readonly prose = { biography: [] as string[], notes: [] as string[] };
  /** The lines of the biography that were written as something else, and found no field. */
  readonly kept: string[] = [];
  items: ReadItem[] = [];
  side?: Cell;
  effects?: Cell;
  private coin?: string;

  constructor(private readonly reading: Reading) {}

  keep(text: string): void {
    this.kept.push(text);
    this.prose.biography.push(text);
  }

  add(cell: Cell, isSheet: boolean): void {
    const { reading } = this;
    const { label, column, text } = cell;
    if (!column) return this.keep(labelled(reading.language, excerpt(label), text));
    if (text.length > IMPORT_LIMITS.cellLength) reject("tooLong", { limit: IMPORT_LIMITS.cellLength });
    if (column.is === "list") this.addItems(cell, column.list, isSheet);
    else if (column.is === "figure") this.addFigure(cell, column.list, column.field, isSheet);
    else if (column.is === "trait") this.addTrait(cell, column.field, isSheet);
    else if (column.detail === "experience") this.addExperience(cell);
    else if (column.detail === "side" || column.detail === "effects") this[column.detail] = cell;
    else if (column.detail === "biography" || column.detail === "notes") this.prose[column.detail].push(text);
    else this.details[column.detail] = readDetail(reading, column.detail, text);
  }

  /** Forgets what a column gave, before it is corrected. */
  clear(column: Column): void {
    const { ruleSet, catalog } = this.reading;
    if (column.is === "list")
      this.items = this.items.filter(({ source }) => listOf(ruleSet, catalog.vocabulary.lists, source) !== column.list);
    else if (column.field.path === "purse") this.traits.purse = this.coin = undefined;
  }

  itemsOf({ kind }: List): ReadItem[] {
    return this.items.filter(({ source }) => source.type === itemType(this.reading.ruleSet, kind));
  }

  private addTrait({ row, text }: Cell, field: Field, isSheet: boolean): void {
    const { reading } = this;
    const current = reading.catalog.vocabulary.traits.find(({ follows }) => follows === field.path);
    const [, left, most = text] = (current && FRACTION.exec(text)) ?? [];
    const value = readTrait(reading, field, most);
    if (current && left) setAt(this.traits, current.path, readTrait(reading, current, left));
    if (field.path === "purse") this.pocket(row, coinsIn(text, true) as Coins, isSheet);
    else setAt(this.traits, field.path, value);
  }

  private addExperience({ row, text }: Cell): void {
    const isSpent = (part: number, gained: number): boolean =>
      this.reading.ask(row, "experience", { text }, [part, gained - part]) === 1;
    this.details.experience = readExperience(text, isSpent);
  }

  /** The purse is one number, and no rate between coins is known: it counts the first that is named. */
  private pocket(row: number, { count, coin, name, written }: Coins, isSheet: boolean): void {
    const total = (this.traits.purse ?? 0) + count;
    if (coin) this.coin ??= coin;
    if ((coin && coin !== this.coin) || total > MAX_COINS) {
      this.reading.warn(row, "otherCoins", { text: written });
      return this.keep(written);
    }
    this.traits.purse = total;
    const { catalog, language } = this.reading;
    // The number alone does not say which coin it is.
    if (isSheet && coin) this.keep(labelled(language, purseOf(catalog.vocabulary).label[language], `${count} ${name}`));
  }

  private addItems({ row, text }: Cell, list: List, isSheet: boolean): void {
    const keep = (kept: string): void => this.keep(kept);
    const pocket = (coins: Coins): void => this.pocket(row, coins, isSheet);
    const { ruleSet } = this.reading;
    for (const item of readItems({ reading: this.reading, row, list, isSheet, keep, pocket }, text)) {
      const { name, type } = item.source;
      // A sheet names its sword among the weapons, and again among the gear.
      const twin =
        isSheet &&
        this.items.find((other) => other.source.type === type && other.source.name === name && other.list !== list);
      if (twin && type === itemType(ruleSet, list.kind) && list.carried)
        this.items.splice(this.items.indexOf(twin), 1, item);
      else if (twin && list.carried) continue;
      else if (this.items.length < IMPORT_LIMITS.itemsEach) this.items.push(item);
      else if (isSheet) keep(name);
      else reject("tooManyItems", { limit: IMPORT_LIMITS.itemsEach });
    }
  }

  /** In a roster it describes the row's first such item; on a sheet, the one just above. */
  private addFigure({ row, text }: Cell, list: List, field: Field, isSheet: boolean): void {
    const { ruleSet, language } = this.reading;
    let item = this.itemsOf(list).at(isSheet ? -1 : 0);
    // A row that only says "Protection 0" wears no armor.
    if (!item && text === "0") return;
    if (!item)
      this.items.push((item = { source: plainItem(ruleSet, list, list.label[language]), guessed: false, row, list }));
    setFigure(this.reading, item.source, list.kind, [field, text]);
    item.guessed = false;
  }
}
