import type { FightEvent } from "../fight/events.ts";
import type { Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { partsOf, type Figure } from "../moves/figures.ts";
import { findMove } from "../moves/registry.ts";
import { layoutOf } from "../schema.ts";
import { inexactEntries } from "./format-1.ts";
import { isResult, type Journal, type Played } from "./journal.ts";

// A GM thinks in cards, and the journal holds commands: one may write on several cards, and several on one.

export function eventsOn(played: readonly Played[], card: string): FightEvent[] {
  return played.flatMap(({ events }) => events.filter(({ exchange, role }) => exchange === card && role !== "quiet"));
}

export function headlineOf(played: readonly Played[], card: string): FightEvent | undefined {
  return eventsOn(played, card).findLast(({ role }) => role === "lead" || role === "announce");
}

/** The card that a command's own move began or went on with. What the fight then did by itself is not its doing. */
export function ownCardOf({ command, events, exchange }: Played): string | undefined {
  if (!command.fighter) return undefined;
  const told = events.filter(({ type }) => type !== "words");
  const card = told[0]?.exchange;
  if (told.some((event) => event.exchange === exchange && event.role !== "quiet")) return exchange;
  return told.some((event) => event.exchange === card && isResult(event)) ? card : undefined;
}

/** The commands of the fighter whose card it is. Those of others are answers, which fall with it. */
export function openersOf(journal: Journal, card: string): Played[] {
  const played = journal.playedIn(card);
  const author = eventsOn(played, card)[0]?.actor;
  return played.filter((one) => ownCardOf(one) === card && (one.exchange === card || one.command.fighter === author));
}

/** The card of another fighter that a command answers. */
export function answeredBy(journal: Journal, played: Played): string | undefined {
  const card = played.events.find(isResult)?.exchange;
  const openers = card ? openersOf(journal, card) : [];
  return openers.length > 0 && openers.every(({ exchange }) => exchange !== played.exchange) ? card : undefined;
}

/** What the GM can set on a card, with the command that holds each figure. */
export function figuresOn(journal: Journal, card: string): [Played, Figure][] {
  return journal
    .playedIn(card)
    .flatMap((played) =>
      played.figures.flatMap((figure): [Played, Figure][] => (figure.card === card ? [[played, figure]] : [])),
    );
}

/** The command that chose a card's target. It may have only announced a blow, whose dice came with the answer. */
export function aimOn(ruleSet: RuleSet, journal: Journal, card: string): [Played, target: string] | undefined {
  for (const played of openersOf(journal, card)) {
    const { type, fighter } = played.command;
    const move = findMove(ruleSet, type);
    const own = eventsOn([played], card).find(({ actor, target }) => actor === fighter && target);
    const { target, targets } = (move && layoutOf(move.args).entries) ?? {};
    if (own?.target && target && !targets) return [played, own.target];
  }
  return undefined;
}

/** The same for a move that may have several targets, and tells them in an event `aimed`. */
export function targetsOn(journal: Journal, card: string): [Played, targets: string[]] | undefined {
  for (const played of openersOf(journal, card)) {
    const named = played.events.find(({ type }) => type === "aimed")?.data?.targets;
    if (!Array.isArray(named)) continue;
    return [played, named.flatMap((one) => (typeof one === "object" && "fighter" in one ? one.fighter : []))];
  }
  return undefined;
}

/** The card whose harm the GM is asked to confirm. */
export function heldCard({ held }: Journal): string | undefined {
  const asked = held?.figures.find(({ confirmed }) => confirmed === false);
  return asked?.card ?? (held?.events.findLast(({ role }) => role === "lead") ?? held)?.exchange;
}

/** Whose harm that is, if its card has several. */
export function heldTarget({ held }: Journal): string | undefined {
  const asked = held?.figures.find(({ confirmed }) => confirmed === false);
  const isOneOfSeveral = held?.figures.some((one) => one !== asked && one.kind === "harm" && one.card === asked?.card);
  return asked && isOneOfSeveral ? partsOf(asked).fighter : undefined;
}

/** Whether the last click alone wrote a card, so that undoing the card needs no replay. */
export function isLastCard(journal: Journal, card: string): boolean {
  const [last, ...others] = journal.live[journal.lastPlayed]?.played ?? [];
  const played = journal.playedIn(card);
  return others.length === 0 && played.length === 1 && played[0] === last;
}

/** Whether a card's result was played in format 1, which kept too little for its figures to be set. */
export function isReleased(journal: Journal, card: string): boolean {
  return journal.resultOf(card).some(({ dice }) => dice);
}

/** The commands whose events a card shows. What would only follow from a held blow, such as a victory, waits with it. */
export function shownOn(journal: Journal, card: string): Played[] {
  const isBlow = ({ exchange, figures, dice }: Played): boolean =>
    exchange === card || !!dice || figures.some((figure) => figure.card === card);
  return journal.playedIn(card).filter((played) => played !== journal.held || isBlow(played));
}

/** Why a card can no longer be corrected, as the key of a refusal. */
export function sealOn(journal: Journal, fight: Fight, card: string): "lostEntries" | "beforeUpgrade" | undefined {
  const inexact = inexactEntries(journal, fight);
  if (inexact === 0 && journal.sealed === 0) return undefined;
  const [first] = journal.resultOf(card);
  const index = journal.live.findIndex(({ played }) => played.some((one) => one === first));
  return index < 0 ? undefined : index < journal.sealed ? "lostEntries" : index < inexact ? "beforeUpgrade" : undefined;
}

/** What the fight did by itself, such as initiative or the end of a duel, goes only with what led to it. */
export function canUndo(journal: Journal, card: string): boolean {
  const isPart = figuresOn(journal, card).some(([, { kind }]) => kind === "stands");
  return isPart || openersOf(journal, card).length > 0;
}
