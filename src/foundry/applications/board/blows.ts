// The blows struck so far this round. In some games an attack is never declared, so these are its only arrows.
import type { FightEvent } from "../../../engine/fight/events.ts";
import { visibleTo } from "../../../engine/fight/visibility.ts";
import type { Played } from "../../../engine/history/journal.ts";
import { cardId } from "../../data/card.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { viewer } from "../../words.ts";
import type { FightView } from "../fight/fight-view.ts";

export type Blow = FightEvent & { actor: string; target: string };

function playedThisRound({ loaded: { combat, fight } }: FightView): Played[] {
  const { live } = readJournal(combat);
  const start = live.findLastIndex(
    ({ played }) => played.length > 0 && played.every(({ round }) => round < fight.round),
  );
  const entries = live.slice(start + 1).filter(({ held }) => !held);
  return entries.flatMap(({ played }) => played).filter(({ round }) => round === fight.round);
}

/** The headlines of this round's rolls between two sides, oldest first, as far as the reader's cards tell them. */
export function blowsOfRound(view: FightView): Blow[] {
  const played = playedThisRound(view);
  // Whoever has come out of hiding since is still "someone" on those cards.
  const hidden = played.flatMap(({ cast }) => Object.entries(cast)).filter(([, member]) => member.hidden);
  const account = { events: played.flatMap(({ events }) => events), cast: Object.fromEntries(hidden) };
  const { events } = visibleTo(account, viewer());
  const rolled = new Set(events.filter(({ test }) => test).map(({ exchange }) => exchange));
  const known = view.fighters.filter(({ id }) => game.user.isGM || !(id in account.cast));
  const sides = new Map<string | undefined, string>(known.map(({ id, side }) => [id, side]));
  return events.filter((event): event is Blow => {
    const [own, other] = [sides.get(event.actor), sides.get(event.target)];
    if (event.role !== "lead" || !rolled.has(event.exchange) || !own || !other || own === other) return false;
    // The GM may have made its card private since.
    return game.messages.get(cardId(view.loaded.combat, event.exchange ?? ""))?.isContentVisible !== false;
  });
}
