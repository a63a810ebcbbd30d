import type { FightEvent } from "../fight/events.ts";
import type { Item } from "../fight/fight.ts";
import type { Value } from "../phrase.ts";

/** A trophy is sold whole, and stays on the sheet as a keepsake of its duel. */
export function isTrophy(item: object): boolean {
  return "trophy" in item && item.trophy === true;
}

/** Of one. */
export function priceOf(item: Item): number {
  return item.price ?? 0;
}

/** With no `coins`, it fetched nothing. */
export function saleEvent(seller: { id: string }, item: Value, coins?: Value): FightEvent {
  return { type: coins ? "soldFor" : "sold", role: "lead", actor: seller.id, data: coins ? { item, coins } : { item } };
}
