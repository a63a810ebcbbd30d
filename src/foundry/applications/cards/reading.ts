import type { FightEvent } from "../../../engine/fight/events.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { visibleTo, type Account } from "../../../engine/fight/visibility.ts";
import { findRuleSet } from "../../../rules/index.ts";
import { withArticles } from "../../../words/articles.ts";
import type { Narrator } from "../../../words/narrator.ts";
import { isShown } from "../../data/card.ts";
import type { Card } from "../../data/models/card.ts";
import { narratorFor, viewer } from "../../words.ts";
import { openedCard } from "./reveal.ts";

/** This user's share of a card. */
export interface Reading extends Account {
  card: Card;
  ruleSet: RuleSet;
  /** Its events, less the quiet ones. */
  shown: FightEvent[];
  /** The event of its one sentence. */
  lead?: FightEvent;
  /** For sentences: "le molosse". */
  narrator: Narrator;
  /** For labels, which name people as the tracker does. */
  namer: Narrator;
}

export const isLead = ({ role }: FightEvent): boolean => role === "lead" || role === "announce";

/** Nothing if the message is not a card, is not for this user, or cannot be read. */
export function readCard(message: ChatMessage): Reading | undefined {
  const card = message.isContentVisible ? openedCard(message) : undefined;
  const ruleSet = findRuleSet(card?.ruleSet);
  if (!card || !ruleSet) return undefined;
  const { events, cast } = visibleTo(card, viewer());
  const shown = events.filter(isShown);
  const lead = shown.findLast(isLead) ?? shown.find(({ test, type }) => !test && type !== "ruling");
  const namer = narratorFor({ ruleSet, cast });
  return { card, ruleSet, events, cast, shown, lead, namer, narrator: withArticles(namer, cast) };
}
