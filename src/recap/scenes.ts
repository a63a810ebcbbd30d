import type { FightEvent } from "../engine/fight/events.ts";
import { isSame } from "../engine/history/changes.ts";
import type { Journal, Played } from "../engine/history/journal.ts";
import { castOf } from "../engine/history/session.ts";
import { visibleTo, type Account, type Cast, type Viewer } from "../engine/fight/visibility.ts";

/** The events of one exchange that a viewer may see, and the players' words about it. */
export type Scene = Account;

/** What scenes are made from: the commands that stand. */
export interface Deeds {
  played: Pick<Played, "round" | "events" | "cast">[];
  /** An event may name someone who has just been removed, and whom its own command no longer knew. */
  lastKnown: Cast;
}

interface Placed {
  round: number;
  /** Where each event stands in the journal. */
  places: Map<FightEvent, number>;
  account: Account;
}

export function isEnding({ type }: FightEvent): boolean {
  return type === "victory" || type === "ended";
}

/** Whether there is more to it than bare rolls. */
export function hasDeeds({ events }: Scene): boolean {
  return events.some(({ test, type }) => !test && type !== "ruling");
}

export function deedsOf({ live, entries }: Journal): Deeds {
  const standing = live.flatMap(({ held, played }) => (held ? [] : played));
  const casts = entries.flatMap(({ played }) => played.flatMap(({ cast }) => Object.entries(cast)));
  return {
    played: standing.map(({ round, events, cast }) => ({ round, events, cast })),
    lastKnown: Object.fromEntries(casts),
  };
}

/** The starts and ends of the effects that the GM gave and took back while preparing the fight. */
function secondThoughts({ played }: Deeds): Set<FightEvent> {
  const prepared = played.flatMap(({ round, events }) => (round === 0 ? events : []));
  const changes = prepared.filter(({ type }) => type.startsWith("effect."));
  const subjectOf = ({ actor, data }: FightEvent): unknown => [actor, data?.effect, data?.scope];
  const endsLater = (event: FightEvent, rank: number): boolean =>
    changes.slice(rank).some((later) => later.type.endsWith(".ended") && isSame(subjectOf(later), subjectOf(event)));
  return new Set(changes.filter(endsLater));
}

function exchangesIn(deeds: Deeds): Placed[] {
  const exchanges = new Map<string, Placed>();
  const untold = secondThoughts(deeds);
  let place = 0;
  for (const played of deeds.played) {
    let round = Math.max(played.round, 1);
    for (const event of played.events.filter((one) => !untold.has(one))) {
      // The command that closes a round may go on to open the next.
      if (typeof event.data?.round === "number") round = event.data.round;
      // A description may be settled rounds later, and its harm then belongs to that round.
      const key = `${round} ${event.exchange}`;
      const placed: Placed = exchanges.get(key) ?? {
        round,
        places: new Map(),
        account: { events: [], cast: {} },
      };
      exchanges.set(key, placed);
      placed.account.events.push(event);
      placed.places.set(event, place++);
      Object.assign(placed.account.cast, played.cast);
    }
  }
  for (const { account } of exchanges.values())
    account.cast = { ...castOf(account.events, deeds.lastKnown), ...account.cast };
  return [...exchanges.values()];
}

/** Of a card's headlines, only the last stands. */
export function sceneOf(account: Account, viewer: Viewer): Scene {
  const { events, cast } = visibleTo(account, viewer);
  const lead = events.findLast(({ role }) => role === "lead");
  return { events: events.filter((event) => !event.role || event === lead), cast };
}

/** The scenes of each round, in the order in which they were settled, which may not be that in which they began. */
export function scenesByRound(deeds: Deeds, viewer: Viewer): Map<number, Scene[]> {
  const scenes = exchangesIn(deeds).flatMap(({ round, places, account }) => {
    const scene = sceneOf(account, viewer);
    const lead = scene.events.find(({ role }) => role === "lead");
    // An event that was veiled is a new one, which takes the place of the first that it stands for.
    const settling = account.events.find((event) => (lead && places.has(lead) ? event === lead : event.secret));
    const place = places.get(settling ?? (account.events.at(-1) as FightEvent)) ?? 0;
    return scene.events.length > 0 ? [{ round, place, scene }] : [];
  });
  const rounds = new Map<number, Scene[]>();
  for (const { round, scene } of scenes.sort((a, b) => a.round - b.round || a.place - b.place)) {
    if (!rounds.get(round)?.push(scene)) rounds.set(round, [scene]);
  }
  return withEndingMovedUp(rounds);
}

/** A fight is often ended once the next round has opened. That round is not told: the ending closes the one before. */
function withEndingMovedUp(rounds: Map<number, Scene[]>): Map<number, Scene[]> {
  const [last, before] = [...rounds].filter(([, scenes]) => scenes.some(hasDeeds)).reverse();
  const deeds = last?.[1].filter(hasDeeds) ?? [];
  if (!last || !before || !deeds[0]?.events.some(isEnding)) return rounds;
  before[1].push(...deeds);
  return new Map([...rounds].filter(([round]) => round <= before[0]));
}

/** Brings in a round's latecomers together, just before the first scene in which the reader meets one of them. */
export function withArrivals(rounds: Map<number, Scene[]>, firstComers?: ReadonlySet<string>): Map<number, Scene[]> {
  if (!firstComers) return rounds;
  const met = new Set(firstComers);
  const arrivalsIn = ({ events, cast }: Scene): Scene[] => {
    const named = new Set(events.flatMap(({ actor = "", target = "" }) => [actor, target]));
    const newcomers = [...named].filter((id) => cast[id] && !met.has(id));
    for (const id of newcomers) met.add(id);
    return newcomers.map((actor) => ({ events: [{ type: "arrived", actor }], cast }));
  };
  const introduced = (scenes: Scene[]): Scene[] => {
    const arrivals = scenes.map(arrivalsIn);
    return scenes.toSpliced(
      arrivals.findIndex((some) => some.length > 0),
      0,
      ...arrivals.flat(),
    );
  };
  return new Map([...rounds].map(([round, scenes]) => [round, introduced(scenes)]));
}
