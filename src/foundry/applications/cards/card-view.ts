import type { FightEvent } from "../../../engine/fight/events.ts";
import { isRunning, type Fighter } from "../../../engine/fight/fight.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { awaitedIn } from "../../../engine/fight/standing.ts";
import { aimOn, canUndo, figuresOn, isReleased, sealOn, targetsOn } from "../../../engine/history/cards.ts";
import { exchangesOf } from "../../../engine/history/journal.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import type { Card } from "../../data/models/card.ts";
import { isRoll, testView } from "../../dice/test-view.ts";
import { readJournal } from "../../referee/journal-store.ts";
import { narratorFor, text } from "../../words.ts";
import { choicesOf, choiceView } from "../fight/choices-view.ts";
import { heldFor } from "../fight/held-for.ts";
import { harmButtons } from "./apply-harm.ts";
import { briefOf } from "./card-brief.ts";
import type { Reading } from "./reading.ts";
import { canReveal } from "./reveal.ts";

/** Those who are awaited, and those for whom a card leaves the GM something to do. */
function prompted({ ruleSet, fight }: LoadedCombat): Set<Fighter> {
  const asksGm = (fighter: Fighter): boolean =>
    ruleSet.offers(fight, fighter, undefined).some(({ type, exchange }) => exchange && ruleSet.moves[type]?.gmOnly);
  return new Set([
    ...awaitedIn(ruleSet, fight),
    ...(game.user.isGM && fight.round > 0 ? fight.fighters.filter(asksGm) : []),
  ]);
}

/** The buttons that this user's fighters have on each card, by exchange. */
const promptsByCombat = new WeakMap<LoadedCombat, Map<string | undefined, object[]>>();

export function promptsOf(loaded: LoadedCombat): Map<string | undefined, object[]> {
  let prompts = promptsByCombat.get(loaded);
  if (!prompts) {
    const narrator = narratorFor(loaded);
    const own = loaded.held ? [] : [...prompted(loaded)].filter(({ id }) => loaded.actors.get(id)?.isOwner);
    prompts = new Map();
    for (const fighter of own) {
      for (const choice of choicesOf(loaded, fighter).filter(({ exchange }) => exchange)) {
        prompts.set(choice.exchange, [
          ...(prompts.get(choice.exchange) ?? []),
          choiceView(loaded, narrator, fighter, choice),
        ]);
      }
    }
    promptsByCombat.set(loaded, prompts);
  }
  return prompts;
}

function rulesView(ruleSet: RuleSet, narrator: Narrator, events: FightEvent[]): object[] {
  return [...new Set(events.flatMap(({ rules = [] }) => rules))].map((rule) => {
    const origin = ruleSet.rules[rule] ?? "ruling";
    return { text: narrator.text(`rules.${rule}`), origin, originLabel: narrator.text(`origins.${origin}`) };
  });
}

/** The cards of the command that waits for the GM: all its blows land together. */
export function heldCards({ combat, held }: LoadedCombat): string[] {
  const played = held && readJournal(combat).held;
  return played ? exchangesOf(played) : [];
}

/** The GM's gavel and arrow, or why the card has none any more. */
function toolsView({ combat, ruleSet, fight }: LoadedCombat, card: string): object {
  const journal = readJournal(combat);
  const seal = sealOn(journal, fight, card);
  if (seal) return { seal: text(`refusals.${seal}`) };
  const hasFigures = figuresOn(journal, card).some(([, { kind }]) => kind !== "stands");
  const undoable = canUndo(journal, card);
  if (isReleased(journal, card)) return { undoable, seal: text(`refusals.${undoable ? "undoOnly" : "beforeUpgrade"}`) };
  return { undoable, amendable: hasFigures || !!(aimOn(ruleSet, journal, card) ?? targetsOn(journal, card)) };
}

/** What the card lets this user do while its fight lasts. */
function fightView(loaded: LoadedCombat, { exchange, events }: Card, isVeiled: boolean): object {
  const { isGM } = game.user;
  const said = events.every(({ type }) => type === "words") ? events[0] : undefined;
  return {
    prompts: promptsOf(loaded).get(exchange),
    // That a secret blow waits would tell that it is grave.
    held: !isVeiled && loaded.held === exchange && narratorFor(loaded).say(heldFor(loaded) ?? { key: "card.held" }),
    suspended: !isVeiled && loaded.held !== exchange && heldCards(loaded).includes(exchange),
    ...(isGM && toolsView(loaded, exchange)),
    narrate:
      isGM &&
      said &&
      isRunning(loaded.fight) &&
      JSON.stringify({ type: "narrate", fighter: said.actor, args: { exchange } }),
  };
}

export function cardView(message: ChatMessage, reading: Reading): object {
  const { card, ruleSet, events, shown, narrator, namer } = reading;
  const combat = game.combats.get(card.combat ?? "");
  const loaded = combat && cachedCombat(combat);
  const isVeiled = events.some(({ type }) => type === "secret");
  const { sentence, rows, lines, figures, workings } = briefOf(reading);
  const rolls = shown.filter(isRoll);
  return {
    message: message.id,
    combat: card.combat,
    exchange: card.exchange,
    isGM: game.user.isGM,
    sentence,
    rows,
    bareRows: rows.every(({ text }) => !text),
    lines,
    figures,
    quotes: shown.flatMap(({ type, data }) =>
      type === "words" ? [{ words: data?.words, teller: data?.teller && narrator.say(data.teller) }] : [],
    ),
    workings: workings.map((event) =>
      isRoll(event)
        ? {
            test: testView(namer, event, rolls[rolls.indexOf(event) - 1]?.test),
            // Rolls name their roller unless the sentence opens with it.
            obvious: event.actor === reading.lead?.actor,
          }
        : { text: narrator.tell(event) },
    ),
    rules: rulesView(ruleSet, narrator, shown),
    harms: harmButtons(message, card, events, narrator),
    revealable: canReveal(message, card),
    ...(loaded && fightView(loaded, card, isVeiled)),
  };
}
