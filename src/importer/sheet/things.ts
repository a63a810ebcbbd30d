// Whether some words name things that a character carries.
import type { List } from "../catalog.ts";
import { coinsIn } from "../coins.ts";
import { conjoined, counted, listedIn, multiplied, sheetParts, STRENGTH } from "../items/entries.ts";
import { findKnown, findLike, type Likeness } from "../items/known.ts";
import type { Reading } from "../reading.ts";
import type { Entry } from "./entries.ts";

export const DAMAGE = new RegExp(String.raw`^(?:\d*d\d|${STRENGTH} ?[+-])`, "i");
const MOST_WORDS = 4;
const CARRIES =
  /^(?:(?:(?:il|elle|he|she) (?:a(?= une? )|has(?= an? ))|(?:(?:il|elle|he|she) )?(?:porte|possède|manie|carries|wears|wields|owns)(?= (?!de ))|(?:armed|equipped) with) (?:aussi |toujours )?|(?:armée?|équipée?) d(?:e |['’]))/i;
/** What goes on from an item to talk about it, or says what is lacking. */
const REMARK =
  /^(?:(?:il|elle|qui|que|mais|car|dont|pas|plus de|ni|sans|aucune?|rien|he|she|it|which|but|who|no|nothing|etc)(?: |\.?$)|qu['’])/i;

/** The words of an entry that may name a thing, if any. */
export function thingIn(written: string): string {
  const thing = written.replace(CARRIES, "");
  return REMARK.test(thing) ? "" : thing;
}

/** Between things, a dot is a comma. So is a wide space, before a known one. */
export function withCommas(reading: Reading, text: string): string {
  return text.replace(/(?: +• +| {2})(?=(\p{L}[\p{L}'’ ]{0,40}?)(?: ?[•(\d]| {2}|$))/gu, (gap, next: string) =>
    gap.includes("•") || thingLike(reading, next) ? ", " : gap,
  );
}

/** « Il porte une cuirasse et une hache. » */
export const tellsGear = (reading: Reading, text: string): boolean => CARRIES.test(text) && listsGear(reading, text);

/** `lance et bouclier` */
export function joinsThings(reading: Reading, text: string): boolean {
  const things = conjoined(text, () => true);
  return things.length > 1 && things.every((thing) => thingLike(reading, thing)?.by === "plural");
}

/** Of the powers that a sheet describes, only the compendium's become items. */
export function knownPower({ catalog, language }: Reading, { label, text }: Entry): List | undefined {
  const name = label.replace(/ [x×]$/, "") || text;
  return catalog.vocabulary.lists.find(
    ({ intricate, kind }) => intricate && findKnown(catalog, language, kind, name, true),
  );
}

function thingLike({ catalog, language }: Reading, written: string): Likeness | undefined {
  const { name } = counted(sheetParts(thingIn(written)).name);
  const list = catalog.vocabulary.lists.find(({ carried }) => carried);
  return list && name.split(" ").length <= MOST_WORDS ? findLike(catalog, language, list, name) : undefined;
}

/** A thing is known by its name, by its damage (`morsure 1d4`) or by its level. It is not sure if its name is only like one. */
export function thingOf(reading: Reading, written: string): { kind: string; isSure: boolean } | undefined {
  const like = thingLike(reading, written);
  if (like) return { kind: like.known.kind, isSure: like.by === "plural" };
  const { name, figures } = sheetParts(thingIn(written));
  if (name && figures.some((text) => DAMAGE.test(text))) return { kind: "weapon", isSure: false };
  const known = figures.length > 0 && findKnown(reading.catalog, reading.language, "", name);
  return known ? { kind: known.kind, isSure: /\d/.test(figures.join()) } : undefined;
}

/** Whether half at least of what a value lists are known things or coins. */
export function listsGear(reading: Reading, value: string): boolean {
  const things = listedIn(thingIn(value)).flatMap((text) => conjoined(text, () => true));
  if (things.some((text) => REMARK.test(text) || sheetParts(text).name.split(" ").length > 2 * MOST_WORDS))
    return false;
  const isCarried = ({ kind }: { kind: string }): boolean =>
    reading.catalog.vocabulary.lists.some((list) => list.kind === kind && list.carried);
  const known = things.flatMap((text) =>
    coinsIn(text)
      ? { isSure: true }
      : [thingOf(reading, multiplied(text).entry)].filter((thing) => !!thing).filter(isCarried),
  );
  return 2 * known.length >= things.length && (known.length > 1 || known.some(({ isSure }) => isSure));
}
