// The values of one character: each is given once, and the sheet's way of writing it becomes a roster's.
import { layoutOf } from "../../engine/schema.ts";
import { fold, type Field } from "../catalog.ts";
import { isDetail, keyOf, type Cell, type Column } from "../columns.ts";
import { readDetail } from "../gathering.ts";
import { unlessRefused } from "../limits.ts";
import { excerpt, type Reading } from "../reading.ts";
import { readTrait, traitSchema } from "../values.ts";
import { SPECIALITY, type Entry } from "./entries.ts";
import { RATING, readRating, withoutLeader, type Rating } from "./ratings.ts";
import { bare } from "./words.ts";

type Single = Extract<Column, { is: "trait" | "detail" }>;

/** Where an entry stands. */
export interface Setting {
  row: number;
  /** Under a list of backgrounds. */
  isBackground: boolean;
  /** In the description of a power, which may repeat a trait. */
  isAside: boolean;
}

/** What was made of an entry: all of it, nothing, or all but a remark. */
export type Outcome = "read" | "unread" | { remark: string };

const SPECIALITY_FIRST = new RegExp(String.raw`^(\p{L}[\p{L}'’ -]{0,40}?|\([^()]{1,60}\)) (${RATING})$`, "u");
const NAMED_SUM = /^(\d+) ?\(?\+ ?(?:(\p{L}+) \(?)?(\d+)(?: (\p{L}+))?\)?(?:(?: ?= ?| )(\d+))?$/u;
/** `3/5` and `6/10` give a scale, and no second value. */
const SCALES = [5, 10];
const MAXIMUM = /max|total|perm/i;
/** How a dot was paid for is no speciality. */
const PAID = /(?<!\p{L})(?:xp|px|pb|bonus|freebies?|exp[eé]rience)(?!\p{L})/iu;

export class Values {
  private readonly stated = new Map<string, Cell & { value: unknown }>();
  /** What other values imply. It counts where nothing is stated. */
  private readonly implied = new Map<string, Cell>();
  /** What is said in passing. It counts for more than what is implied. */
  private readonly mentioned = new Map<string, Cell>();

  constructor(
    private readonly reading: Reading,
    private readonly ringsCount: boolean,
    /** The id of the character. */
    private readonly id: number,
  ) {}

  get cells(): Cell[] {
    return [...new Map([...this.implied, ...this.mentioned, ...this.stated]).values()];
  }

  private valueOf(column: Single, text: string): unknown {
    return unlessRefused(() =>
      column.is === "trait"
        ? readTrait(this.reading, column.field, text)
        : readDetail(this.reading, column.detail, text),
    );
  }

  private fieldWhere(suits: (field: Field) => boolean): Field | undefined {
    return this.reading.catalog.vocabulary.traits.find(suits);
  }

  private fieldAt(path: string): Field | undefined {
    return this.fieldWhere((field) => field.path === path);
  }

  /** False if the value is refused, or loses to another. */
  private imply(row: number, field: Field | undefined, value: number | string): boolean {
    const [column, text] = [field && ({ is: "trait", field } as const), String(value)];
    if (!column || this.valueOf(column, text) === undefined) return false;
    const { path, label } = column.field;
    if (!this.implied.has(path)) this.implied.set(path, { row, label: label[this.reading.language], column, text });
    return (this.stated.get(path) ?? this.implied.get(path))?.text === text;
  }

  private currentOf({ path }: Field): Field | undefined {
    return this.fieldWhere(({ follows }) => follows === path);
  }

  /** False if the value is refused, or loses to another. */
  private state({ row, isAside }: Setting, { label }: Entry, column: Single, text: string): boolean {
    const value = this.valueOf(column, text);
    if (value === undefined) return false;
    const earlier = this.stated.get(keyOf(column));
    if (earlier) {
      if (earlier.value === value) return !isAside;
      // `PV : 14` and `PV max : 20` name one field, but the lesser is what is left.
      const current = !isAside && MAXIMUM.test(label) !== MAXIMUM.test(earlier.label) && this.currentOf(column.field);
      if (current) {
        const values = [Number(earlier.value), Number(value)];
        Object.assign(earlier, { value: Math.max(...values), text: String(Math.max(...values)) });
        return this.imply(row, current, Math.min(...values));
      }
      if (
        isAside ||
        this.reading.ask(row, "twice", { label, line: earlier.row }, [excerpt(earlier.text), excerpt(text)]) === 0
      )
        return false;
    }
    this.stated.set(keyOf(column), { row, label, column, text, value });
    return true;
  }

  /** As a background, Generation counts down from the last. Only a bare 4 or 5 could be either. */
  private asBackground(
    { row, isBackground }: Setting,
    { written }: Entry,
    field: Field,
    { value, as }: Rating,
  ): number | undefined {
    const { countdown } = field;
    if (!countdown || as === "rank" || value > countdown.most) return undefined;
    const rank = countdown.from - value;
    const isSure =
      isBackground ||
      as === "dots" ||
      this.stated.has(field.path) ||
      this.valueOf({ is: "trait", field }, String(value)) === undefined;
    return isSure || this.reading.ask(row, "background", { text: written }, [value, rank]) === 1 ? rank : undefined;
  }

  /** `13e de base, 11e avec l'historique` */
  private settleRank(row: number, written: string, { value, rest }: Rating): number {
    const other = rest
      .split(/[ (),]+/, 9)
      .map((word) => readRating(word))
      .find((one) => one?.as === "rank")?.value;
    if (other === undefined || other === value) return value;
    return this.reading.ask(
      row,
      "raised",
      { text: written },
      [value, other],
      Number(/^\P{L}*(?:de )?base/u.test(rest)),
    ) === 0
      ? value
      : other;
  }

  /** The value among those of `28/30`, `4 + 5` or `3 (5)`, and whether that leaves something to keep. */
  private settle(
    { row }: Setting,
    { written }: Entry,
    field: Field,
    rating: Rating,
  ): [value: number, isWhole: boolean] {
    const { value, outOf, plus, total, rest } = rating;
    const current = this.currentOf(field);
    const isScale = outOf === undefined || outOf === layoutOf(traitSchema(this.reading, field)).max;
    if (!isScale && current) return [Math.max(value, outOf), this.imply(row, current, Math.min(value, outOf))];
    if (!isScale && field.follows) return [value, this.imply(row, this.fieldAt(field.follows), outOf)];
    if (field.plus) return [value, plus === undefined || this.imply(row, this.fieldAt(field.plus), plus)];

    if (field.countdown) return [this.settleRank(row, written, rating), isScale || SCALES.includes(outOf)];

    const bracketed = /^[([][^\p{L}]*[)\]]$/u.test(rest) ? readRating(rest) : undefined;
    const isBonus = bracketed && (bracketed.as === "dots" || rest.includes("+"));
    const raised = total ?? (plus === undefined ? bracketed && bracketed.value + (isBonus ? value : 0) : value + plus);
    if (raised === undefined || raised === value) return [value, isScale || SCALES.includes(outOf)];
    const chosen = this.reading.ask(row, "raised", { text: written }, [value, raised], total === undefined ? 0 : 1);
    return [chosen === 0 ? value : raised, false];
  }

  /** `3 + Créativité 4`, `3 (+4 Créativité)`, `(Créativité) 3 (+4)` and `(Créativité 4) 3` are `3 + 4`. */
  private asSum({ plus }: Field, text: string, inLabel: string): string {
    const [, way, rated] = /^(\p{L}+)\.? ?:? ?(\d)$/u.exec(inLabel) ?? [];
    const [, value, before, added, after, total] = NAMED_SUM.exec(way ? `${text} + ${way} ${rated}` : text) ?? [];
    const column = value && plus && this.reading.findColumn(before ?? after ?? inLabel);
    return column && keyOf(column) === plus ? `${value} + ${added}${total ? ` = ${total}` : ""}` : text;
  }

  private readRated(setting: Setting, entry: Entry, field: Field): Outcome {
    const { min = 0 } = layoutOf(traitSchema(this.reading, field));
    const speciality = this.fieldAt(`specialties.${field.path.split(".").at(-1)}`);
    // After a colon, `-1` is meant.
    const text = min < 0 || /: ?[-–]\d/.test(entry.written) ? entry.text : withoutLeader(entry.text);
    const [, before = "", after = text] =
      (speciality && !field.orText && !readRating(text) && SPECIALITY_FIRST.exec(text)) || [];
    const inLabel = /\((.*)\)/.exec(entry.label)?.[1] ?? "";
    const rating = readRating(this.asSum(field, after, inLabel), this.ringsCount);
    if (!rating || (rating.as === "rank" && !field.countdown)) return "unread";
    if (field.orText && /^[\p{L},]/u.test(rating.rest)) return "unread";

    const rank = this.asBackground(setting, entry, field, rating);
    if (rank !== undefined) {
      this.imply(setting.row, field, rank);
      return { remark: "" };
    }
    const [value, isWhole] = this.settle(setting, entry, field, rating);
    if (!this.state(setting, entry, { is: "trait", field }, String(value))) return "unread";

    const namesTrait = !inLabel.includes("(") && this.reading.findColumn(inLabel)?.is === "trait";
    const remarks = [namesTrait ? "" : inLabel, before, rating.rest];
    const remark = remarks
      .map((one) => one.replace(/^[ ,;:.(["“«–—-]+|[ .)\]"”»]{1,9}$/g, ""))
      .filter((one) => one && !field.names.includes(fold(one)))
      .join(", ");
    const isSpeciality =
      rating.plus === undefined &&
      /^\p{L}\D{0,40}$/u.test(remark) &&
      !PAID.test(remark) &&
      this.imply(setting.row, speciality, remark.replace(SPECIALITY, ""));
    return isWhole && (!remark || isSpeciality) ? "read" : { remark };
  }

  /** Of several levels, the highest counts. Otherwise the first mention does. */
  mention(row: number, field: Field, written: string): void {
    const column = { is: "trait", field } as const;
    const text = String(readRating(written, this.ringsCount)?.value ?? written);
    const earlier = this.mentioned.get(field.path);
    if (this.valueOf(column, text) === undefined) return;
    if (!earlier || (!field.countdown && Number(text) > Number(earlier.text)))
      this.mentioned.set(field.path, { row, label: field.label[this.reading.language], column, text });
  }

  /** A choice may have a remark after it: `Mortel (un valet)`. */
  private readWords(setting: Setting, entry: Entry, column: Single, text: string): Outcome {
    if (this.state(setting, entry, column, text)) return "read";
    const [, choice, remark = ""] =
      (column.field.options && /^(\p{L}+) ?([(,].*| d[eu'’].*| of .*)$/u.exec(text)) ?? [];
    return choice && this.state(setting, entry, column, choice) ? { remark } : "unread";
  }

  read(setting: Setting, entry: Entry, column: Single): Outcome {
    const { field } = column;
    const isNumber = column.is === "trait" && layoutOf(traitSchema(this.reading, field)).type === "number";
    const text = isDetail(column, "img") ? entry.text : entry.text.replace(/\.$/, "");
    const outcome = isNumber ? this.readRated(setting, entry, field) : this.readWords(setting, entry, column, text);
    if (outcome !== "unread") return outcome;
    // "Nature" is a kind of creature, or else the table's own trait of that name.
    const own = this.fieldWhere(
      (other) => other !== field && !!other.definition && other.names.includes(bare(entry.label)),
    );
    if (own && !field.definition) return this.read(setting, entry, { is: "trait", field: own });
    const isOdd =
      isNumber && !setting.isAside && !this.stated.has(field.path) && !(field.orText && /\p{L}/u.test(text));
    if (isOdd && this.reading.corrections.values[this.id]?.[field.path] === undefined)
      this.reading.warn(setting.row, "unreadValue", { label: field.label[this.reading.language], text: excerpt(text) });
    return outcome;
  }
}
