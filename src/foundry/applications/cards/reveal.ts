import { BYSTANDER, visibleTo } from "../../../engine/fight/visibility.ts";
import { cardOf, isShown } from "../../data/card.ts";
import type { Card } from "../../data/models/card.ts";
import { write } from "../../data/write.ts";
import { SYSTEM_ID } from "../../system.ts";

const hasSecrets = ({ events }: Card): boolean => events.some(({ secret }) => secret);
/** Whether a fight posts this card as a whisper. */
export const isUnseen = (card: Card): boolean => !visibleTo(card, BYSTANDER).events.some(isShown);

/**
 * Foundry's "Reveal to Everyone" only empties `whisper`, which shows on a card that we post as a whisper. A secret roll
 * in a fight is posted openly, under a veil, so it needs our button and its flag.
 */
function isRevealed(message: ChatMessage, card: Card): boolean {
  if (message.whisper.length > 0) return false;
  return message.getFlag(SYSTEM_ID, "revealed") === true || (card.combat ? isUnseen(card) : hasSecrets(card));
}

/** A message's card, less what has been revealed. Hidden fighters and secret effects stay so, unless there is nothing else to show. */
export function openedCard(message: ChatMessage): Card | undefined {
  const card = cardOf(message);
  if (!card || !isRevealed(message, card)) return card;
  for (const event of card.events) delete event.secret;
  if (isUnseen(card)) for (const member of Object.values(card.cast)) delete member.hidden;
  if (isUnseen(card)) for (const event of card.events) delete event.unseen;
  return card;
}

export function canReveal(message: ChatMessage, opened: Card): boolean {
  return game.user.isGM && (message.whisper.length > 0 || hasSecrets(opened));
}

export function reveal(message: ChatMessage): Promise<unknown> {
  return write(message, { whisper: [], blind: false, [`flags.${SYSTEM_ID}.revealed`]: true });
}
