import * as v from "valibot";
import { MAX_COINS } from "../../../engine/fight/common-fields.ts";
import { quantityOf } from "../../../engine/giving/goods.ts";
import { isTrophy, priceOf } from "../../../engine/giving/sale.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { refusal } from "../../../engine/phrase.ts";
import { integer } from "../../../engine/schema.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { decline, text } from "../../words.ts";
import { askUntilValid } from "../dialogs/confirm.ts";
import { currencyName } from "./coins.ts";
import { sell } from "./give.ts";

const answers = v.object({ price: integer(0, MAX_COINS), count: v.optional(integer(1, LIMITS.stack)) });

/** Sells an item. If it `asks`, the seller says how many, and what was agreed for each; if not, all go at their price. */
export async function askSale(from: Actor, id: string, asks = true): Promise<boolean> {
  const item = from.system.toCharacter().items.find((one) => one.id === id);
  if (!item) return decline(refusal("missingItem"));
  const [price, most] = [priceOf(item), quantityOf(item)];
  if (!asks) return sell({ from, item: id, price });
  const context = {
    game: ruleSetOfType(from.type)?.id,
    price,
    isStack: most > 1,
    most: most > 1 && !isTrophy(item) && most,
    maxCoins: MAX_COINS,
    currency: currencyName(),
  };
  const title = text("selling.title", { name: item.name });
  const question = { title, template: "dialogs/sell", context, yes: text("selling.sell") };
  return askUntilValid(question, answers, (sale) => sell({ from, item: id, ...sale }));
}
