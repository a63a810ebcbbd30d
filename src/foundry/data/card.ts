import type { FightEvent, Visibility } from "../../engine/fight/events.ts";
import type { Account, CastMember } from "../../engine/fight/visibility.ts";
import { derivedId } from "../system.ts";
import { text } from "../words.ts";
import { CardModel, type Card } from "./models/card.ts";

export function cardOf({ system }: ChatMessage): Card | undefined {
  return system instanceof CardModel ? system.parsed : undefined;
}

/** A card as it is stored. Its events are all of its own exchange, and only those who act may need their portrait. */
export function compactCard(card: Card): Card {
  const events = card.events.map(({ exchange: _exchange, ...event }) => event);
  const cast = Object.entries(card.cast).map(([id, { img, feminine, hidden, ...member }]): [string, CastMember] => {
    const acts = events.some(({ actor }) => actor === id);
    return [id, { ...member, ...(acts && { img }), ...(feminine && { feminine }), ...(hidden && { hidden }) }];
  });
  return { ...card, events, cast: Object.fromEntries(cast) };
}

export function cardId(combat: Pick<Combat, "id">, exchange: string): string {
  return derivedId(combat.id, "card", exchange);
}

export function isShown({ role }: FightEvent): boolean {
  return role !== "quiet";
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map(({ id }) => id);
}

/** The `whisper` of this user's message. */
export function whisperFor(visibility: Visibility): string[] {
  return visibility === "public" ? [] : visibility === "self" ? [game.user.id] : gmIds();
}

/** The one fighter who acts on a card. A list has none. */
export function speakingIn({ events: [first], cast }: Account): CastMember | undefined {
  return first?.listed ? undefined : cast[first?.actor ?? ""];
}

/** The header names that fighter, unless hidden. */
export function speakerOf(card: Card): { alias: string } {
  const member = speakingIn(card);
  return { alias: member && !member.hidden ? member.name : text("card.speaker") };
}
