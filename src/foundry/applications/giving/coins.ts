import { MAX_COINS } from "../../../engine/fight/common-fields.ts";
import { coinsIn, type Currency } from "../../../engine/giving/currency.ts";
import type { Phrase } from "../../../engine/phrase.ts";
import { SYSTEM_ID } from "../../system.ts";

/** As it is stored: what an effect adds cannot be given away. */
export function purseOf(actor: Actor): number {
  return Number(foundry.utils.getProperty(actor._source.system, "purse") ?? 0);
}

export function withinPurse(actor: Actor, coins: number): boolean {
  return purseOf(actor) + coins <= MAX_COINS;
}

/** The GM writes "écu / écus", or one word for both. */
export function currency(): Currency | undefined {
  const [one, many] = game.settings
    .get(SYSTEM_ID, "currency")
    .split(/[/,]/)
    .flatMap((word) => word.trim() || []);
  return one ? { one, many: many ?? one } : undefined;
}

/** In the plural. Nothing until the GM has named it. */
export function currencyName(): string | undefined {
  return currency()?.many;
}

/** A card keeps the name that the money had then. */
export function coinsName(count: number): Phrase {
  return coinsIn(currency(), count, new Intl.PluralRules(game.i18n.lang).select(count) === "one");
}
