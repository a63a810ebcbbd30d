import { parse, shortText } from "../../engine/schema.ts";
import type { ItemSource } from "../../rules/documents.ts";
import { fold, type List } from "../catalog.ts";
import { coinsIn, type Coins } from "../coins.ts";
import { reject, unlessRefused } from "../limits.ts";
import { excerpt, labelled, type Reading } from "../reading.ts";
import {
  conjoined,
  counted,
  isMeasure,
  listedIn,
  modelNumberIn,
  multiplied,
  rosterParts,
  sheetParts,
  unquote,
  type Parts,
} from "./entries.ts";
import { DICE, findFigure, fits, namedFigure, setFigure, type Figure } from "./figures.ts";
import { findKnown, findLike, type Known } from "./known.ts";
import { isRated, plainItem } from "./lists.ts";

const LONGEST_ENTRY = 1000;
/** "2 dagues" are two weapons. More than this is a supply, which the biography counts. */
const MOST_COPIES = 5;
/** Under "Gear", a short word with one other letter is likelier a thing of its own: "corne" beside "corde". */
const SHORT_WORD = 5;

/** Where a list of items is written. */
export interface Place {
  reading: Reading;
  row: number;
  list: List;
  /** A sheet is read as well as can be, where a roster would be refused. */
  isSheet: boolean;
  /** Sends a text to the biography. */
  keep(text: string): void;
  pocket(coins: Coins): void;
}

export interface ReadItem {
  source: ItemSource;
  row: number;
  /** The list that it was written in. */
  list: List;
  /** Neither the compendium nor the roster gave its figures. */
  guessed: boolean;
}

interface Identity {
  name: string;
  count?: number;
  known?: Known;
  /** Its figures are those of an item with another name. */
  borrowed?: boolean;
}

const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** A roster's name is taken as it is, unless it is a way of writing a known item. */
function identify({ reading, row, list, isSheet }: Place, written: string): Identity {
  const { catalog, language } = reading;
  const quoted = written.startsWith('"');
  const exact = findKnown(catalog, language, list.kind, unquote(written), quoted);
  if (quoted) return { name: unquote(written), known: exact };
  if (exact && (!isSheet || exact.kind === list.kind)) return { name: exact.source.name, known: exact };

  const { name, count } = isRated(list) ? { name: written, count: undefined } : counted(written);
  const asWritten = isSheet ? { name: capitalized(name), count } : { name: written };
  const like = findLike(catalog, language, list, name);
  if (!like) return asWritten;
  const { known, by } = like;
  if (by === "part") return isSheet ? { ...asWritten, known, borrowed: true } : asWritten;
  if (by === "spelling") {
    const isOwn = list.free && (!isSheet || (name.length <= SHORT_WORD && name.length === known.source.name.length));
    if (reading.ask(row, "spelling", { text: name }, [known.source.name, asWritten.name], isOwn ? 1 : 0) === 1)
      return asWritten;
  }
  return { name: known.source.name, count, known };
}

/** "Fléau (2d6)" is a weapon even among the gear, and on a sheet "20 flèches" are gear even among the weapons. */
function listFor({ reading, list, isSheet }: Place, { name, known, count = 1 }: Identity, figures: string[]): List {
  const { lists } = reading.catalog.vocabulary;
  if (known) return known.kind === list.kind ? list : (lists.find(({ kind }) => kind === known.kind) as List);
  if (!list.carried || !(isSheet || figures.some((text) => DICE.test(text)))) return list;
  if (count > MOST_COPIES && figures.length === 0) return lists.find(({ figure }) => figure === "quantity") ?? list;
  const describes = (other: List): boolean => figures.some((text) => namedFigure(reading, other, text));
  // "Armure d'écailles" and "Scale armour" say what they are.
  const ends = [
    fold(name.replace(/[ '’].*/, "")),
    / (?:de|d['’]|à|pour|of|for)/.test(name) ? "" : fold(name.replace(/^.* /, "")),
  ];
  const isNamed = ({ names, free }: List): boolean => isSheet && !free && ends.some((word) => names.includes(word));
  const things = lists.filter(({ carried, intricate }) => carried && !intricate);
  return list.free && !describes(list) ? (things.find(describes) ?? things.find(isNamed) ?? list) : list;
}

/** On a sheet, the `60 m` of a bow is its range and not its damage, and the `+1` of a helmet does not count it. */
function sheetFigure(reading: Reading, list: List, item: ItemSource, text: string): Figure | undefined {
  if (isMeasure(text)) {
    const range = reading.catalog.vocabulary.figures[list.kind]?.find(({ path }) => path === "range");
    return range && item.system.range ? [range, text] : undefined;
  }
  return list.figure === "quantity" && text.startsWith("+") ? undefined : findFigure(reading, list, text);
}

/** Sets a figure, and says whether that describes the item. What a sheet writes beside the figures is kept. */
function describe(place: Place, list: List, item: ItemSource, text: string): boolean {
  const { reading, row, isSheet } = place;
  const set = (written: string): string | undefined => {
    const figure = isSheet ? sheetFigure(reading, list, item, written) : findFigure(reading, list, written);
    if (figure) setFigure(reading, item, list.kind, figure);
    return figure?.[0].path;
  };
  const path = isSheet ? unlessRefused(() => set(text)) : set(text);
  // A level says nothing of what a profession is good for.
  if (path) return !(list.preset && path === list.figure);

  // `Str+2L` and `1d6 tranchant` are two things. `for 7 dice` is a whole pool, and no bonus.
  const [, first, second] =
    (isSheet && !list.free && !isMeasure(text) && /^(.*\d) ?(?!dice|dés)(\p{L}\D*)$/u.exec(text)) || [];
  if (first && second && unlessRefused(() => set(first))) return describe(place, list, item, second) || !list.preset;
  if (isSheet && isRated(list) && item.system.specialty === "" && /^\D{1,60}$/.test(text)) item.system.specialty = text;
  else {
    if (!isSheet || (!list.free && sheetFigure(reading, list, item, text)))
      reading.warn(row, "unknownFigure", { name: item.name, text: excerpt(text) });
    place.keep(labelled(reading.language, item.name, text));
  }
  return false;
}

function copiesOf({ keep }: Place, list: List, item: ReadItem, count: number): ReadItem[] {
  const { system, name } = item.source;
  if (list.figure === "quantity") system.quantity = count;
  else if (count > MOST_COPIES || !list.carried) keep(`${name} × ${count}`);
  else {
    // Only one is in use, or two shields would both protect.
    const spare = { ...item.source, system: { ...system, ...("equipped" in system && { equipped: false }) } };
    return [item, ...Array.from({ length: count - 1 }, () => ({ ...item, source: structuredClone(spare) }))];
  }
  return [item];
}

/** In `Glock 17` the number is part of the name, but in `Flèche 20` it is not. */
function partsOnSheet({ reading, row, list }: Place, entry: string, isCounted: boolean): Parts {
  const { catalog, language } = reading;
  const parts = sheetParts(entry);
  const [first, ...others] = parts.figures;
  const { name, count } = counted(parts.name);
  if (!list.carried || !first || first !== modelNumberIn(entry) || findLike(catalog, language, list, name))
    return parts;
  const figure = findFigure(reading, list, first);
  const mayBeFigure = figure && !isCounted && !count && others.length === 0 && fits(reading, list.kind, figure);
  if (mayBeFigure) {
    const options = [entry, `${parts.name} (${labelled(language, figure[0].label[language], first)})`];
    if (reading.ask(row, "spelling", { text: entry }, options) === 1) return parts;
  }
  return { name: `${parts.name} ${first}`, figures: others };
}

function readItem(place: Place, written: string): ReadItem[] {
  const { reading, row, isSheet } = place;
  if (written.length > LONGEST_ENTRY) reject("tooLong", { limit: LONGEST_ENTRY });
  const { entry, count: after } = place.list.carried ? multiplied(written) : { entry: written, count: undefined };
  const { name, figures }: Parts = isSheet ? partsOnSheet(place, entry, !!after) : rosterParts(entry);
  const identity = identify(place, name);
  // After a plural, the number of `Javelots : 2` counts them.
  const isPlural = isSheet && place.list.carried && /^\S+[sx]\b/i.test(name) && !/^\S+[sx]\b/i.test(identity.name);
  const isCounted = isPlural && !(identity.count ?? after) && /^(?:[2-9]|[1-9]\d)$/.test(figures.join());
  const { known, borrowed, count = isCounted ? Number(figures.pop()) : after } = identity;
  const list = listFor(place, { ...identity, count }, figures);

  const source = known ? structuredClone(known.source) : plainItem(reading.ruleSet, list, "");
  source.name = parse(shortText(), identity.name) || (name.startsWith('"') ? "" : list.label[reading.language]);
  Object.assign(source.system, list.preset);
  const described = figures.map((text) => describe(place, list, source, text)).includes(true);
  if (known && borrowed && !described) reading.warn(row, "likeItem", { name: source.name, known: known.source.name });
  const item = { source, row, list: place.list, guessed: !known && !described && !list.free };
  return count === undefined ? [item] : copiesOf(place, list, item, count);
}

/** The entries of a cell. A roster's is cut at "et" only between known items. */
function thingsIn({ reading, list, isSheet }: Place, text: string): string[] {
  const isKnown = (name: string): boolean => {
    const by = findLike(reading.catalog, reading.language, list, sheetParts(name).name)?.by;
    return isSheet ? by !== undefined : by === "plural";
  };
  return listedIn(text).flatMap((entry) => {
    if (entry.startsWith('"') || isRated(list) || entry.length > LONGEST_ENTRY) return entry;
    if (coinsIn(entry)) return entry;
    const things = conjoined(entry, isKnown);
    return things.length === 1 || isSheet || things.every((thing) => coinsIn(thing) ?? isKnown(counted(thing).name))
      ? things
      : entry;
  });
}

export function* readItems(place: Place, text: string): Generator<ReadItem> {
  for (const entry of thingsIn(place, text)) {
    const coins = place.list.carried && coinsIn(entry);
    if (coins) {
      place.pocket(coins);
      continue;
    }
    const items = place.isSheet ? unlessRefused(() => readItem(place, entry)) : readItem(place, entry);
    if (items) yield* items;
    else place.keep(entry);
  }
}
