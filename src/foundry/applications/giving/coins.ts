import { MAX_COINS } from "../../../engine/fight/common-fields.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";

/** As it is stored: what an effect adds cannot be given away. */
export function purseOf(actor: Actor): number {
  return Number(foundry.utils.getProperty(actor._source.system, "purse") ?? 0);
}

export function withinPurse(actor: Actor, coins: number): boolean {
  return purseOf(actor) + coins <= MAX_COINS;
}

export function coinsName(count: number): Phrase {
  return phrase("giving.coins", { count });
}
