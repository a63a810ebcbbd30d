// Items that no label announces.
import type { List } from "../catalog.ts";
import { counted, sheetParts } from "../items/entries.ts";
import { findKnown, findLike, type Likeness } from "../items/known.ts";
import type { Reading } from "../reading.ts";
import type { Entry } from "./entries.ts";
import type { Outlined } from "./outline.ts";
import { traitsIn } from "./titles.ts";

export const DAMAGE = /^(?:\d*d\d|(?:for|force|str|strength) ?[+-])/i;
const MOST_WORDS = 4;

/** Of the powers that a sheet describes, only the compendium's become items. */
export function knownPower({ catalog, language }: Reading, { label, text }: Entry): List | undefined {
  const name = label.replace(/ [x×]$/, "") || text;
  return catalog.vocabulary.lists.find(
    ({ intricate, kind }) => intricate && findKnown(catalog, language, kind, name, true),
  );
}

function thingLike({ catalog, language }: Reading, { written }: Entry): Likeness | undefined {
  const { name } = counted(sheetParts(written).name);
  const list = catalog.vocabulary.lists.find(({ carried }) => carried);
  return list && name.split(" ").length <= MOST_WORDS ? findLike(catalog, language, list, name) : undefined;
}

/** Among a line's traits, a thing is known by its name, by its damage (`morsure 1d4`) or by its level. */
function kindAmongTraits(reading: Reading, entry: Entry): string | undefined {
  const like = thingLike(reading, entry);
  if (like && like.by !== "spelling") return like.known.kind;
  const { name, figures } = sheetParts(entry.written);
  if (name && figures.some((text) => DAMAGE.test(text))) return "weapon";
  return figures.length > 0 ? findKnown(reading.catalog, reading.language, "", name)?.kind : undefined;
}

function kindsIn(reading: Reading, line: Outlined): (string | undefined)[] {
  const { entries, style } = line;
  const isFree = ({ meaning }: Entry): boolean => !meaning || meaning.is === "item";
  if (traitsIn(line).length > 1)
    return entries.map((entry, rank) => (rank > 0 && isFree(entry) ? kindAmongTraits(reading, entry) : undefined));
  if (style || entries.some(({ label }) => label)) return [];
  const likes = entries.map((entry) => thingLike(reading, entry));
  const isGear = likes.every(Boolean) && likes.some((like) => like?.by === "plural");
  return isGear ? likes.map((like) => like?.known.kind) : [];
}

/** The things that stand among a line's traits, or in a line of known things, each with its list. */
export function strayItems(reading: Reading, line: Outlined): Map<Entry, List | undefined> {
  const { lists } = reading.catalog.vocabulary;
  return new Map(
    kindsIn(reading, line).map((kind, rank) => [line.entries[rank] as Entry, lists.find((list) => list.kind === kind)]),
  );
}
