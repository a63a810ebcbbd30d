// Foundry announces a new message, but never a changed one, and a blow often lands on a card that is already there.
import { isResult } from "../../../engine/history/journal.ts";
import { diceSoNice, untilDiceLand } from "../../dice/dice-so-nice.ts";
import { refreshViews } from "../refresh.ts";
import { announceCard } from "./chat-log.ts";
import { readCard } from "./reading.ts";

/** What each card last held for this user. */
const known = new WeakMap<ChatMessage, { results: string; rolls: number }>();
const rolling = new WeakMap<ChatMessage, Promise<void>>();

/** Whether Dice So Nice still animates a card's latest dice, whose result nothing should give away. */
export function isRolling(message: ChatMessage): boolean {
  return rolling.has(message);
}

async function followDice(message: ChatMessage): Promise<void> {
  const landing = untilDiceLand(message);
  rolling.set(message, landing);
  await landing;
  if (rolling.get(message) === landing) rolling.delete(message);
  refreshViews();
}

/** Whether a card that has just been written has new results for this user, once its dice have landed. */
export async function noteCard(message: ChatMessage): Promise<boolean> {
  const before = known.get(message);
  const results = readCard(message)?.shown.filter(isResult) ?? [];
  const now = { results: JSON.stringify(results), rolls: message.rolls.length };
  known.set(message, now);
  if (diceSoNice() && now.rolls > (before?.rolls ?? 0)) await followDice(message);
  return results.length > 0 && now.results !== before?.results;
}

export async function announceResults(message: ChatMessage): Promise<void> {
  if ((await noteCard(message)) && message.visible) announceCard(message);
}
