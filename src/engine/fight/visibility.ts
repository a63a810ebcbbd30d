import type { Term } from "../rolls/spec.ts";
import type { FightEvent } from "./events.ts";
import type { Fight } from "./fight.ts";

export interface CastMember {
  name: string;
  img?: string;
  feminine?: boolean;
  hidden?: boolean;
  /** Only an NPC's name may take an article. */
  npc?: boolean;
  /** The actor, outside a fight: where the Apply button sends its harm. */
  uuid?: string;
}

/** The people behind fighter ids, as they were when the events happened. */
export type Cast = Record<string, CastMember>;

export interface Viewer {
  id: string;
  isGM: boolean;
}

/** Any player who had no part in the events. */
export const BYSTANDER: Viewer = { id: "", isGM: false };

export interface Account {
  events: FightEvent[];
  cast: Cast;
}

function mayKnow({ visibility, user }: NonNullable<FightEvent["secret"]>, viewer: Viewer): boolean {
  return viewer.isGM || (visibility !== "blind" && user === viewer.id);
}

/** The reason that the GM typed for a modifier could name the roller. */
const unworded = ({ text: _text, changes: _changes, ...term }: Term): Term => term;

/** A secret effect's term stays, so that the sum is right, but loses its name. */
function withoutSecretTerms(event: FightEvent): FightEvent {
  const { test } = event;
  if (!test || ![...test.terms, ...(test.goal?.terms ?? [])].some(({ secret }) => secret)) return event;
  const unnamed = ({ secret: _secret, ...term }: Term): Term => term;
  const goal = test.goal && { ...test.goal, terms: test.goal.terms?.map(unnamed) };
  return { ...event, test: { ...test, terms: test.terms.map(unnamed), goal } };
}

/** A hidden fighter is left out of the cast, and is then called "someone". */
export function visibleCast(cast: Cast, viewer: Viewer): Cast {
  return viewer.isGM ? cast : Object.fromEntries(Object.entries(cast).filter(([, member]) => !member.hidden));
}

/** What a user may see of some events. Cards, tracker and recap all ask here. */
export function visibleTo({ events, cast }: Account, viewer: Viewer): Account {
  if (viewer.isGM) return { events, cast };
  const hidden = (id: string | undefined): boolean => id !== undefined && cast[id]?.hidden === true;
  const veiled = new Set(events.filter(({ unseen }) => unseen === "card").map(({ exchange }) => exchange));
  const seen: FightEvent[] = [];
  for (const event of events.filter(({ unseen }) => !unseen).map(withoutSecretTerms)) {
    const { actor, target, exchange } = event;
    // What follows a secret roll in its exchange would give its result away.
    if (veiled.has(exchange)) continue;
    if (event.rivals?.every(({ fighter }) => hidden(fighter))) continue;
    if (event.secret && !mayKnow(event.secret, viewer)) {
      if (event.role === "quiet" || event.type === "words" || event.listed) continue;
      veiled.add(exchange);
      if (!hidden(actor)) seen.push({ type: "secret", role: "lead", exchange, actor });
    } else if (!hidden(actor ?? target)) {
      seen.push(event);
    } else if (target !== undefined && !hidden(target) && event.role !== "announce" && event.role !== "quiet") {
      const { test } = event;
      const goal = test?.goal && { ...test.goal, terms: test.goal.terms?.map(unworded) };
      seen.push(test ? { ...event, test: { ...test, terms: test.terms.map(unworded), goal } } : event);
    }
  }
  return { events: seen, cast: visibleCast(cast, viewer) };
}

/** The fight without the fighters whom the viewer cannot see: what their rows, panels and default choices rest on. */
export function visibleFight(fight: Fight, cast: Cast, viewer: Viewer): Fight {
  return viewer.isGM ? fight : { ...fight, fighters: fight.fighters.filter(({ id }) => !cast[id]?.hidden) };
}
