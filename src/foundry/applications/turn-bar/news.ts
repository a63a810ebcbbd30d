// What the bar tells of the chat and of the other fighters, for a user who sees neither.
import { exchangesOf, type Entry, type Played } from "../../../engine/history/journal.ts";
import { partsOf } from "../../../engine/moves/figures.ts";
import { cardId } from "../../data/card.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { cardBrief, type CardBrief } from "../cards/card-brief.ts";
import { heldCards } from "../cards/card-view.ts";
import { isRolling } from "../cards/news.ts";
import { readCard } from "../cards/reading.ts";
import type { FighterView, FightView } from "../fight/fight-view.ts";

const THREATS_LISTED = 3;
/** Two fighters may strike each other in one command. */
const RESULTS_LISTED = 2;
/** One click of the GM's may deal many blows: so many that hurt are told besides. */
const WOUNDS_LISTED = 3;
/** A power may have twenty targets, and two lines for each. */
const LINES_LISTED = 4;
/** How far back the last result is looked for. */
const ENTRIES_READ = 100;

/** A card, in a line. */
export interface News {
  exchange: string;
  text: string;
  figures?: string;
  /** The GM may yet spare its victim, or undo it. */
  held?: boolean;
}

function latestEntries({ loaded }: FightView): Entry[] {
  return readJournal(loaded.combat).live.slice(-ENTRIES_READ).reverse();
}

function messageOf({ loaded }: FightView, exchange: string): ChatMessage | undefined {
  return game.messages.get(cardId(loaded.combat, exchange));
}

/** Who is about to strike one of these fighters. */
export function threatsTo({ fighters, narrator }: FightView, exposed: FighterView[]): object[] {
  const ids = new Set(exposed.filter(({ out }) => !out).map(({ id }) => id));
  const all = fighters
    .filter(({ targets }) => targets.some((id) => ids.has(id)))
    .map(({ name, intent }) => ({ name, intent }));
  const more = all.length - THREATS_LISTED;
  return more > 1 ? [...all.slice(0, THREATS_LISTED), { intent: narrator.text("turnBar.more", { more }) }] : all;
}

/** Of too many, those about a player's own fighters come first, and the rest is left to the chat. */
function linesOf({ fighters, narrator }: FightView, { lines }: CardBrief): string[] {
  if (lines.length <= LINES_LISTED + 1) return lines.map(({ text }) => text);
  const own = lines.filter(({ about }) => fighters.some(({ id, owned, npc }) => id === about && owned && !npc));
  const listed = [...new Set([...own, ...lines])].slice(0, LINES_LISTED);
  return [...listed.map(({ text }) => text), narrator.text("turnBar.restInChat")];
}

/** What the cards of these exchanges tell this user, among those that are `wanted`. */
export function newsOf(view: FightView, exchanges: string[], wanted?: (brief: CardBrief) => boolean): News[] {
  return [...new Set(exchanges)].flatMap((exchange): News[] => {
    const message = messageOf(view, exchange);
    const brief = message && cardBrief(message);
    if (!message || !brief || wanted?.(brief) === false) return [];
    if (isRolling(message)) return [{ exchange, text: view.narrator.text("turnBar.rolling") }];
    const text = [brief.sentence, ...linesOf(view, brief)].join(" ");
    const held = !brief.isSecret && heldCards(view.loaded).includes(exchange);
    return [{ exchange, text, figures: brief.figures[0]?.text, held }];
  });
}

/** The cards that wait for an answer from this user: a blow to parry, or one to confirm. */
export function pendingCards({ loaded }: FightView, one: FighterView | undefined): string[] {
  if (loaded.held) return game.user.isGM ? heldCards(loaded) : [];
  const offers = one?.awaited ? loaded.ruleSet.offers(loaded.fight, one.fighter, undefined) : [];
  return offers.flatMap(({ exchange }) => exchange ?? []);
}

/** The last few, and before them those that hurt one of a player's fighters: misses must not hide a wound. */
function worthTelling(news: News[], played: Played[], own: Set<string>): News[] {
  const harm = game.user.isGM ? [] : played.flatMap(({ figures }) => figures).filter(({ severity }) => severity);
  const hurting = new Set(harm.filter((figure) => own.has(partsOf(figure).fighter)).map(({ card }) => card));
  const wounds = news.slice(0, -RESULTS_LISTED).filter(({ exchange }) => hurting.has(exchange));
  return [...wounds.slice(-WOUNDS_LISTED), ...news.slice(-RESULTS_LISTED)];
}

/** The last result that concerns one of the user's fighters. Everything concerns the GM. */
export function lastResult(view: FightView): News[] {
  const own = new Set(view.fighters.filter(({ owned }) => owned).map(({ id }) => id));
  const concerns = ({ isResult, fighters }: CardBrief): boolean => isResult && fighters.some((id) => own.has(id));
  // Cards are filled in place, so the chat's order is not that of the results.
  for (const click of Map.groupBy(latestEntries(view), ({ request }) => request).values()) {
    const played = click.toReversed().flatMap((entry) => entry.played);
    const theirs = played.filter(({ events }) =>
      events.some(({ actor = "", target = "" }) => own.has(actor) || own.has(target)),
    );
    const news = newsOf(view, theirs.flatMap(exchangesOf), concerns);
    if (news.length > 0) return worthTelling(news, theirs, own);
  }
  return [];
}

/** This round's descriptions by the user's fighters, where neither a narration nor another move has followed. */
export function unsettledWords(view: FightView): object[] {
  const thisRound = latestEntries(view)
    .flatMap(({ played }) => played.toReversed())
    .filter(({ round }) => round === view.fight.round);
  return [...Map.groupBy(thisRound, ({ command }) => command.fighter)].flatMap(([fighter, [last]]) => {
    const one = last?.command.type === "describe" && view.fighters.find(({ id, owned }) => owned && id === fighter);
    if (!one) return [];
    const { exchange } = last;
    const message = messageOf(view, exchange);
    const words = message && readCard(message)?.shown.find(({ type }) => type === "words")?.data?.words;
    const narrate = game.user.isGM && JSON.stringify({ type: "narrate", fighter, args: { exchange } });
    return words ? [{ id: one.id, name: one.name, words, narrate }] : [];
  });
}
