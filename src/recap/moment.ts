import type { Fight, Fighter } from "../engine/fight/fight.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import type { Cast } from "../engine/fight/visibility.ts";
import type { Entry, Journal } from "../engine/history/journal.ts";
import { fightBefore, fightersAfter } from "../engine/history/past.ts";
import { isEnding } from "./scenes.ts";

/** A fight as it stands, and how it came to that. */
export interface History {
  ruleSet: RuleSet;
  fight: Fight;
  cast: Cast;
  journal: Journal;
  /** Whether the GM plays a fighter. By default, the NPC box of its sheet tells. */
  isGms?: (fighter: Fighter) => boolean;
}

/** A fight and its people at one time. */
export type Moment = Pick<History, "fight" | "cast">;

function after({ fight, cast, journal }: History, entry: Entry): Moment {
  const next = journal.live.indexOf(entry) + 1;
  const later = journal.live.slice(next);
  // Each is called, and hidden or not, as the last card before said, or else the first one after.
  const named = [...later.toReversed(), ...journal.live.slice(0, next)].flatMap(({ played }) =>
    played.map((one) => one.cast),
  );
  const then = fightBefore(fight, later);
  // A journal that has lost its first page knows of no fighter.
  const fighters = fightersAfter(journal, entry);
  return {
    fight: fighters.length > 0 ? { ...then, fighters } : then,
    cast: named.reduce((all, some) => ({ ...all, ...some }), cast),
  };
}

/** The click that closes a round may go on to play NPCs in the next: if they did anything, it belongs there. */
function liesWithin({ played }: Entry, round: number): boolean {
  const [own, later] = [played.filter((one) => one.round <= round), played.filter((one) => one.round > round)];
  return own.length > 0 && later.every(({ events }) => events.every(({ role }) => role === "quiet"));
}

/** The end of a round that is over. */
export function afterRound(history: History, round: number): Moment {
  const last = history.fight.round > round && history.journal.live.findLast((entry) => liesWithin(entry, round));
  return last ? after(history, last) : history;
}

/** The present, or the end of a fight that is over: care and rest have changed the sheets since. */
export function latest(history: History): Moment {
  const last = history.journal.live.findLast(
    ({ held, played }) => !held && played.some(({ events }) => events.some(isEnding)),
  );
  if (!last) return history;
  const { fight, cast } = after(history, last);
  return { fight, cast: { ...cast, ...history.cast } };
}

/** Those who were there when the fight started. */
export function firstComers({ journal }: History): string[] | undefined {
  const start = journal.live.find(({ played }) => played.some(({ command }) => command.type === "start"));
  return start && fightersAfter(journal, start).map(({ id }) => id);
}
