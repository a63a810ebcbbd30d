// Items that no label announces.
import type { List } from "../catalog.ts";
import { coinsIn } from "../coins.ts";
import { conjoined, counted, listedIn, multiplied, sheetParts } from "../items/entries.ts";
import { findKnown, findLike, type Likeness } from "../items/known.ts";
import { isRated } from "../items/lists.ts";
import type { Reading } from "../reading.ts";
import type { Entry } from "./entries.ts";
import type { Outlined } from "./outline.ts";
import { traitsIn } from "./titles.ts";

export const DAMAGE = /^(?:\d*d\d|(?:for|force|str|strength) ?[+-])/i;
const MOST_WORDS = 4;
const CARRIES =
  /^(?:il|elle|he|she) (?:a(?= une? )|has(?= an? )|porte|possède|manie|carries|wears|wields|owns) (?:aussi |toujours )?/i;
/** What goes on from an item to talk about it, or says what is lacking. */
const REMARK =
  /^(?:(?:il|elle|qui|que|mais|car|dont|pas|plus de|ni|sans|aucune?|rien|he|she|it|which|but|who|no|nothing|etc)(?: |\.?$)|qu['’])/i;

/** The words of an entry that may name a thing, if any. */
export function thingIn({ written }: Entry): string {
  const thing = written.replace(CARRIES, "");
  return REMARK.test(thing) ? "" : thing;
}

/** Of the powers that a sheet describes, only the compendium's become items. */
export function knownPower({ catalog, language }: Reading, { label, text }: Entry): List | undefined {
  const name = label.replace(/ [x×]$/, "") || text;
  return catalog.vocabulary.lists.find(
    ({ intricate, kind }) => intricate && findKnown(catalog, language, kind, name, true),
  );
}

function thingLike({ catalog, language }: Reading, entry: Entry): Likeness | undefined {
  const { name } = counted(sheetParts(thingIn(entry)).name);
  const list = catalog.vocabulary.lists.find(({ carried }) => carried);
  return list && name.split(" ").length <= MOST_WORDS ? findLike(catalog, language, list, name) : undefined;
}

/** A thing is known by its name, by its damage (`morsure 1d4`) or by its level. It is not sure if its name is only like one. */
function strayOf(reading: Reading, entry: Entry): { kind: string; isSure: boolean } | undefined {
  const { meaning } = entry;
  if (meaning && (meaning.is !== "item" || isRated(meaning.list))) return undefined;
  const like = thingLike(reading, entry);
  if (like) return { kind: like.known.kind, isSure: like.by === "plural" };
  const { name, figures } = sheetParts(thingIn(entry));
  if (name && figures.some((text) => DAMAGE.test(text))) return { kind: "weapon", isSure: false };
  const known = figures.length > 0 && findKnown(reading.catalog, reading.language, "", name);
  return known ? { kind: known.kind, isSure: /^\d/.test(figures.join()) } : undefined;
}

/** Whether half at least of what a value lists are known things or coins. */
export function listsGear(reading: Reading, entry: Entry): boolean {
  const things = listedIn(entry.text).flatMap((text) => conjoined(text, () => true));
  if (things.some((text) => REMARK.test(text) || sheetParts(text).name.split(" ").length > 2 * MOST_WORDS))
    return false;
  const known = things.flatMap((text) =>
    coinsIn(text)
      ? { isSure: true }
      : (strayOf(reading, { ...entry, meaning: undefined, written: multiplied(text).entry }) ?? []),
  );
  return 2 * known.length >= things.length && (known.length > 1 || known.some(({ isSure }) => isSure));
}

function kindsIn(reading: Reading, line: Outlined): (string | undefined)[] {
  const hasTraits = traitsIn(line).length > 0;
  if (!hasTraits && (line.style || line.text.includes(":"))) return [];
  const strays = line.entries.map((entry, rank) => (hasTraits && rank === 0 ? undefined : strayOf(reading, entry)));
  const sure = strays.filter((stray) => stray?.isSure).length;
  return hasTraits || sure > 1 || (sure > 0 && strays.every(Boolean)) ? strays.map((stray) => stray?.kind) : [];
}

/** The things that stand among a line's traits, or in a line of known things, each with its list. */
export function strayItems(reading: Reading, line: Outlined): Map<Entry, List | undefined> {
  const { lists } = reading.catalog.vocabulary;
  return new Map(
    kindsIn(reading, line).map((kind, rank) => [line.entries[rank] as Entry, lists.find((list) => list.kind === kind)]),
  );
}
