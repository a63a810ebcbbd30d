// Results float over the tokens. They are read from the user's own cards, so they never tell more than those do.
import { exchangesOf } from "../../../engine/history/journal.ts";
import { float } from "../../canvas/floating.ts";
import { cardId, cardOf } from "../../data/card.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import { readJournal, unfinishedEntries } from "../../referee/journal-store.ts";
import { isRolling } from "../cards/news.ts";
import { readCard } from "../cards/reading.ts";
import { fightView } from "../fight/fight-view.ts";
import { fightViews } from "../refresh.ts";
import { shownTokenOf } from "./fighters.ts";
import { floatsOf, type Float } from "./floats.ts";

/** A card that is older when the page loads floats nothing if it is then corrected. */
const RECENT_CARDS = 100;

/** What each card has already floated, or held when the page loaded. */
const told = new WeakMap<ChatMessage, string[]>();
const waiting = new Set<ChatMessage>();

function resultsOn(message: ChatMessage): Float[] {
  try {
    const reading = readCard(message);
    return reading ? floatsOf(reading.shown, reading.narrator) : [];
  } catch {
    // The card itself says that it is damaged.
    return [];
  }
}

const keyOf = ({ fighter, text }: Float): string => `${fighter} ${text}`;

function combatOf(message: ChatMessage): Combat | undefined {
  return game.combats.get(cardOf(message)?.combat ?? "");
}

/** The journal is written first: until it is carried out, a card may still show a blow that has been spared. */
function isPending(message: ChatMessage, combat: Combat): boolean {
  const { held } = readJournal(combat);
  const isHeld = held && exchangesOf(held).some((exchange) => cardId(combat, exchange) === message.id);
  return isHeld || isRolling(message) || unfinishedEntries(combat).length > 0;
}

function floatNews(message: ChatMessage, combat: Combat): void {
  const before = told.get(message);
  const results = resultsOn(message);
  told.set(message, results.map(keyOf));
  const loaded = cachedCombat(combat);
  if (!before || !loaded) return;
  const news = results.filter((one) => !before.includes(keyOf(one)));
  // Everyone's harm comes before anyone's fall, whose longer words would hold up a neighbor's.
  const rankOf = (one: Float): number => news.filter(({ fighter }) => fighter === one.fighter).indexOf(one);
  for (const result of news.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const token = shownTokenOf(fightView(loaded), result.fighter);
    if (token) float(token, result.text, result.tone);
  }
}

function floatSettled(): void {
  for (const message of [...waiting].sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0))) {
    const combat = combatOf(message);
    if (combat && isPending(message, combat)) continue;
    waiting.delete(message);
    if (combat) floatNews(message, combat);
  }
}

function awaitResults(message: ChatMessage): void {
  told.set(message, []);
  waiting.add(message);
}

export function watchResults(): void {
  for (const message of game.messages.contents.slice(-RECENT_CARDS)) {
    const combat = combatOf(message);
    if (combat && isPending(message, combat)) awaitResults(message);
    else if (combat) told.set(message, resultsOn(message).map(keyOf));
  }
  Hooks.on("createChatMessage", (message) => {
    if (combatOf(message)) awaitResults(message);
  });
  Hooks.on("updateChatMessage", (message, changes) => {
    // A card that the GM reveals later brings no news.
    if (changes.system && combatOf(message)) waiting.add(message);
  });
  Hooks.on("deleteChatMessage", (message) => void waiting.delete(message));
  Hooks.on("updateJournalEntry", floatSettled);
  fightViews.add(floatSettled);
}
