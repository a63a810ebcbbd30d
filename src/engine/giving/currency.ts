import * as v from "valibot";
import { phrase, type Phrase } from "../phrase.ts";

export const currencySchema = v.strictObject({ one: v.string(), many: v.string() });

export type Currency = v.InferOutput<typeof currencySchema>;

/** With no currency, plain coins. Languages disagree on whether 0 is singular. */
export function coinsIn(currency: Currency | undefined, count: number, isSingular = count === 1): Phrase {
  if (!currency) return phrase("giving.coins", { count });
  return phrase("giving.money", { count, unit: isSingular ? currency.one : currency.many });
}
