import type { Fight, Fighter } from "../fight/fight.ts";
import type { Cast } from "../fight/visibility.ts";
import { group, parse } from "../schema.ts";
import { temperamentFields } from "../temperament/temperament.ts";
import { applyChanges, copyOf, diff, invert, isLasting, type Change } from "./changes.ts";
import type { Entry, Journal } from "./journal.ts";

// The fighters as the journal knows them: every change to them is in one of its standing entries.

/** The fighters after the first `count` standing entries, the last of which is `last`. */
interface Mirror {
  fighters: Fighter[];
  count: number;
  last?: Entry;
}

/** Kept, so that a click costs no more in a long fight than in a short one. */
const mirrors = new WeakMap<Journal, Mirror>();

function openingOf({ entries }: Journal, until = Infinity): Mirror {
  return {
    fighters: copyOf(entries.flatMap(({ seq, joined = [] }) => (seq > until ? [] : joined))),
    count: 0,
  };
}

function advance(mirror: Mirror, entries: Entry[]): Mirror {
  for (const { changes } of entries) applyChanges(mirror, changes);
  return Object.assign(mirror, { count: mirror.count + entries.length, last: entries.at(-1) ?? mirror.last });
}

/** The fighters as they stood after a standing entry. */
export function fightersAfter(journal: Journal, entry: Entry): Fighter[] {
  const { live } = journal;
  return advance(openingOf(journal, entry.seq), live.slice(0, live.indexOf(entry) + 1)).fighters;
}

/** The later fields whose default is not blank. */
const DEFAULTS: Record<string, unknown> = parse(group(temperamentFields), {});

/** An update of the system has given a sheet a field, still at its default, since the journal last saw it. */
function isNewField(change: Change): boolean {
  const { path, before, after } = change;
  return isLasting(change) && before === undefined && (!after || after === DEFAULTS[String(path.at(-1))]);
}

/** What has been done to the fighters with no command, since the last entry: edits, arrivals and removals. */
export function handEdits(journal: Journal, { fighters }: Pick<Fight, "fighters">): Change[] {
  const known = mirrors.get(journal);
  const mirror = known?.last && known.last === journal.live[known.count - 1] ? known : openingOf(journal);
  mirrors.set(journal, advance(mirror, journal.live.slice(mirror.count)));
  return copyOf(diff({ fighters: mirror.fighters }, { fighters }).filter((change) => !isNewField(change)));
}

/** The standing entries from an index on, then the hand edits that the next request will write down. */
export function entriesFrom(journal: Journal, fight: Fight, index: number): Entry[] {
  const changes = handEdits(journal, fight);
  const pending = { seq: journal.head + 1, request: "", played: [], changes, byHand: true };
  return [...journal.live.slice(index), ...(changes.length > 0 ? [pending] : [])];
}

/** Everyone whom the journal names, as it last knew them: some have been removed since. */
export function castIn({ entries }: Journal): Cast {
  return Object.fromEntries(entries.flatMap(({ played }) => played.flatMap(({ cast }) => Object.entries(cast))));
}

/** The fight as it was before its last entries. */
export function fightBefore(fight: Fight, entries: readonly Entry[]): Fight {
  const earlier = copyOf(fight);
  for (const { changes } of entries.toReversed()) applyChanges(earlier, invert(changes));
  return earlier;
}
