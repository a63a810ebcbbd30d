import type { FightEvent } from "../../engine/events.ts";
import { isRunning, type Fighter } from "../../engine/fight.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { awaitedIn } from "../../engine/standing.ts";
import { visibleTo } from "../../engine/visibility.ts";
import { findRuleSet } from "../../rules/index.ts";
import type { Narrator } from "../../words/narrator.ts";
import type { CombatStage } from "../data/stage.ts";
import { stageOnView } from "../data/stage-cache.ts";
import { readJournal } from "../referee/journal-store.ts";
import { choicesOf, choiceView } from "../views/choices-view.ts";
import { testView } from "../views/test-view.ts";
import { narratorFor, viewer } from "../words.ts";
import { harmButtons } from "./apply-harm.ts";
import { isShown, type Card } from "./card.ts";

const isLead = ({ role }: FightEvent): boolean => role === "lead" || role === "announce";

/** Those who are awaited, and those for whom a card leaves the GM something to do. */
function prompted({ ruleSet, fight }: CombatStage): Set<Fighter> {
  const asksGm = (fighter: Fighter): boolean =>
    ruleSet.offers(fight, fighter, undefined).some(({ type, exchange }) => exchange && ruleSet.moves[type]?.gmOnly);
  return new Set([
    ...awaitedIn(ruleSet, fight),
    ...(game.user.isGM && fight.round > 0 ? fight.fighters.filter(asksGm) : []),
  ]);
}

/** The buttons that this user's fighters have on each card, by exchange. */
const promptsByStage = new WeakMap<CombatStage, Map<string | undefined, object[]>>();

export function promptsOf(stage: CombatStage): Map<string | undefined, object[]> {
  let prompts = promptsByStage.get(stage);
  if (!prompts) {
    const narrator = narratorFor(stage);
    const own = stage.held ? [] : [...prompted(stage)].filter(({ id }) => stage.actors.get(id)?.isOwner);
    prompts = new Map();
    for (const fighter of own) {
      for (const choice of choicesOf(stage, fighter).filter(({ exchange }) => exchange)) {
        prompts.set(choice.exchange, [
          ...(prompts.get(choice.exchange) ?? []),
          choiceView(stage, narrator, fighter, choice),
        ]);
      }
    }
    promptsByStage.set(stage, prompts);
  }
  return prompts;
}

function rulesView(ruleSet: RuleSet, narrator: Narrator, events: FightEvent[]): object[] {
  return [...new Set(events.flatMap(({ rules = [] }) => rules))].map((rule) => {
    const origin = ruleSet.rules[rule] ?? "ruling";
    return { text: narrator.text(`rules.${rule}`), origin, originLabel: narrator.text(`origins.${origin}`) };
  });
}

/** What the card lets this user do while its fight lasts. */
function fightView(stage: CombatStage, { exchange, events }: Card): object {
  const { isGM } = game.user;
  const said = events.every(({ type }) => type === "words") ? events[0] : undefined;
  return {
    prompts: promptsOf(stage).get(exchange),
    held: stage.held === exchange,
    revisable: isGM && readJournal(stage.combat).resultOf(exchange).length > 0,
    narrate:
      isGM &&
      said &&
      isRunning(stage.fight) &&
      JSON.stringify({ type: "narrate", fighter: said.actor, args: { exchange } }),
  };
}

export function cardView(message: ChatMessage, card: Card): object {
  const ruleSet = findRuleSet(card.ruleSet);
  if (!ruleSet) return {};
  const { events, cast } = visibleTo(card, viewer());
  const narrator = narratorFor({ ruleSet, cast });
  const shown = events.filter(isShown);
  const lead = shown.findLast(isLead) ?? shown.find(({ test }) => !test);
  const combat = game.combats.get(card.combat ?? "");
  const stage = combat && stageOnView(combat);
  // An earlier lead that only announced or threatened has been overtaken by the last.
  const lines = shown.filter((event) => event !== lead && !isLead(event) && event.type !== "words");
  return {
    message: message.id,
    combat: card.combat,
    exchange: card.exchange,
    isGM: game.user.isGM,
    lead: lead && narrator.tell(lead),
    // Rolls name their roller unless the lead has.
    author: cast[lead?.actor ?? ""]?.name,
    amendable: events.some(({ test, target }) => test ?? target),
    portrait: cast[lead?.actor ?? ""]?.img,
    quotes: shown.flatMap(({ type, data }) =>
      type === "words" ? [{ words: data?.words, teller: data?.teller && narrator.say(data.teller) }] : [],
    ),
    lines: lines.map((event) =>
      event.test
        ? { test: testView(narrator, event) }
        : { text: narrator.tell(event), ruling: event.type === "ruling" },
    ),
    rules: rulesView(ruleSet, narrator, shown),
    harms: harmButtons(message, card, events, narrator),
    ...(stage && fightView(stage, card)),
  };
}
