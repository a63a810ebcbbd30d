// What an open mission copies from the chat, as it is posted or when a GM next arrives.
import type { FightEvent } from "../../../engine/fight/events.ts";
import type { CardPassage, RequestPassage } from "../../../recap/mission/passages.ts";
import { cardOf } from "../../data/card.ts";
import { inMissionsTurn, openMissions, storedMission, writeMission } from "../../data/missions.ts";
import { loadRequest } from "../../data/roll-requests.ts";
import { isScratch } from "../../data/scratch.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { openedCard } from "../cards/reveal.ts";

/** Deeds that are told though they take a roll. */
const ROLLED_DEEDS = /^(tend|treated|power|effect)\b/;

/** A roll from a sheet that nobody asked for, such as a try at an attack, is no part of the story. */
function isFreeRoll(events: readonly FightEvent[]): boolean {
  return events.some(({ test }) => test) && !events.some(({ type }) => ROLLED_DEEDS.test(type));
}

function passageOf(message: ChatMessage): CardPassage | RequestPassage | undefined {
  const common = { id: message.id ?? "", at: message.timestamp, whispered: message.whisper.length > 0 };
  const loaded = loadRequest(message);
  if (loaded) {
    const { ruleSet, request, answers, closed, revealed } = loaded;
    return { kind: "request", ...common, ruleSet: ruleSet.id, request, answers, closed, revealed };
  }
  const card = openedCard(message);
  if (!card || isFreeRoll(card.events)) return undefined;
  return { kind: "card", ...common, ruleSet: card.ruleSet, events: card.events, cast: card.cast };
}

/** What some messages would add to a mission, or change in it. */
export function newsFor(
  mission: JournalEntry,
  messages: readonly ChatMessage[],
): { notes: Record<string, string>; times: Record<string, Record<string, number>> } {
  const stored = storedMission(mission);
  const news: ReturnType<typeof newsFor> = { notes: {}, times: {} };
  for (const message of messages) {
    const { id, timestamp } = message;
    if (!id || timestamp < stored.from || isScratch(message)) continue;
    const combat = cardOf(message)?.combat ?? "";
    if (game.combats.has(combat) && !stored.times?.[combat]?.[id]) (news.times[combat] ??= {})[id] = timestamp;
    const passage = !combat && passageOf(message);
    const note = passage && JSON.stringify(passage);
    if (note && note !== stored.notes?.[id]) news.notes[id] = note;
  }
  return news;
}

/** The cards of one click share one write. */
const due = new Set<ChatMessage>();

export function noteMessages(messages: Iterable<ChatMessage>): void {
  if (!game.user.isActiveGM || isFromNewerRelease() || openMissions().length === 0) return;
  for (const message of messages) due.add(message);
  void inMissionsTurn(async () => {
    const batch = [...due];
    due.clear();
    for (const mission of openMissions()) {
      const news = newsFor(mission, batch);
      if (Object.keys({ ...news.notes, ...news.times }).length > 0) await writeMission(mission, news);
    }
  }).catch(console.warn);
}
