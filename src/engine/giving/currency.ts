import * as v from "valibot";
import { phrase, type Phrase, type Value } from "../phrase.ts";

export const currencySchema = v.strictObject({ one: v.string(), many: v.string() });

export type Currency = v.InferOutput<typeof currencySchema>;

/** With no currency, plain coins. Languages disagree on whether 0 is singular. */
export function coinsIn(currency: Currency | undefined, count: number, isSingular = count === 1): Phrase {
  if (!currency) return phrase("giving.coins", { count });
  return phrase("giving.money", { count, unit: isSingular ? currency.one : currency.many, many: currency.many });
}

/** Two sums as one. Nothing unless both are coins, under one name. */
export function addCoins(one: Value, other: Value): Phrase | undefined {
  const [first, second] = [one, other].map((sum) =>
    typeof sum === "object" && "key" in sum && /^giving\.(coins|money)$/.test(sum.key) ? sum.data : undefined,
  );
  if (!first || !second || first.many !== second.many) return undefined;
  const { many } = first;
  return coinsIn(
    typeof many === "string" ? { one: many, many } : undefined,
    Number(first.count) + Number(second.count),
  );
}
