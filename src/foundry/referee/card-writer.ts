import { BYSTANDER, visibleTo } from "../../engine/fight/visibility.ts";
import { shownOn } from "../../engine/history/cards.ts";
import { isSame } from "../../engine/history/changes.ts";
import type { Journal, Played } from "../../engine/history/journal.ts";
import { cardId, cardOf, compactCard, gmIds, isShown, speakerOf } from "../data/card.ts";
import type { LoadedCombat } from "../data/loaded-fight.ts";
import type { Card } from "../data/models/card.ts";
import { playersOf } from "../data/players.ts";
import { together } from "../data/write.ts";
import { rollsStillUsed, type DiceBox, type ShownRoll } from "../dice/dice-box.ts";
import { showPrivately } from "../dice/dice-so-nice.ts";
import { callPostRoll } from "../dice/hooks.ts";
import { TestRoll } from "../dice/test-roll.ts";
import { stampsFor } from "./card-stamps.ts";
import { checkLease } from "./lease.ts";

function cardFor({ ruleSet, combat }: LoadedCombat, journal: Journal, exchange: string): Card {
  const played = shownOn(journal, exchange);
  const events = played.flatMap((one) =>
    one.events.filter((event) => event.exchange === exchange && event.role !== "quiet"),
  );
  const named = JSON.stringify(events);
  const cast = played.flatMap((one) => Object.entries(one.cast)).filter(([id]) => named.includes(`"${id}"`));
  return { ruleSet: ruleSet.id, combat: combat.id ?? undefined, exchange, events, cast: Object.fromEntries(cast) };
}

/** The player whose fighter opens the card, so that the dice roll under their name. */
function authorOf({ actors }: LoadedCombat, { events }: Card): string {
  return playersOf(actors.get(events[0]?.actor ?? ""))[0]?.id ?? game.user.id;
}

/** The rolls of a card's commands: those that this request has played, and for the others, those that it holds. */
function rollsOf(played: Played[], exchange: string, message?: ChatMessage, dice?: DiceBox): ShownRoll[] {
  const stored = message?.rolls.filter((roll) => roll instanceof TestRoll) ?? [];
  return played.flatMap((one) => dice?.rollsOf(one, exchange) ?? rollsStillUsed(stored, one));
}

/** Makes each exchange's card what the journal says: created, updated in place if it differs, or deleted once undone. */
export async function writeCards(
  loaded: LoadedCombat,
  journal: Journal,
  exchanges: Set<string>,
  dice?: DiceBox,
): Promise<void> {
  const created = new Map<string, object>();
  const updated: object[] = [];
  const deleted: string[] = [];
  const fresh: TestRoll[] = [];
  for (const exchange of exchanges) {
    const _id = cardId(loaded.combat, exchange);
    const message = game.messages.get(_id);
    const card = cardFor(loaded, journal, exchange);
    if (card.events.length === 0) {
      if (message) deleted.push(_id);
      continue;
    }
    // Every client sees the rolls of a public message, so it carries none that a bystander may not.
    const seen = visibleTo(card, BYSTANDER).events.filter(isShown);
    const made = rollsOf(journal.playedIn(exchange), exchange, message, dice);
    const rolls = made.filter(({ event }) => seen.includes(event)).map(({ roll }) => JSON.stringify(roll));
    const data = {
      _id,
      system: { card: JSON.stringify(compactCard(card)) },
      rolls,
      whisper: seen.length > 0 ? [] : gmIds(),
    };
    const author = seen.length > 0 ? authorOf(loaded, card) : game.user.id;
    if (!message) created.set(exchange, { ...data, type: "card", author, speaker: speakerOf(card) });
    else if (!isSame(cardOf(message), compactCard(card))) updated.push(data);
    for (const { roll, event } of made.filter(({ isNew }) => isNew)) {
      if (!seen.includes(event)) showPrivately(roll, gmIds());
      fresh.push(roll);
    }
  }
  const stamps = stampsFor(loaded.combat, journal, new Set(created.keys()));
  const stamped = [...stamps].reverse().map(([exchange, timestamp]) => ({ ...created.get(exchange), timestamp }));
  checkLease();
  await together([
    deleted.length > 0 && ChatMessage.deleteDocuments(deleted),
    updated.length > 0 && ChatMessage.updateDocuments(updated),
    stamped.length > 0 && ChatMessage.createDocuments(stamped, { keepId: true }),
  ]);
  fresh.forEach(callPostRoll);
}
