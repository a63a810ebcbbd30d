import * as v from "valibot";
import { MAX_COINS } from "../../engine/fight/common-fields.ts";
import { findFighter, getFighter, type Character } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { coinsIn, currencySchema } from "../../engine/giving/currency.ts";
import { freeItemId, quantityOf } from "../../engine/giving/goods.ts";
import { priceOf, saleEvent } from "../../engine/giving/sale.ts";
import { itemOptions } from "../../engine/moves/form.ts";
import { mentionItem, phrase, refusal, refuse } from "../../engine/phrase.ts";
import { id } from "../../engine/schema.ts";
import type { Skirmish, SkirmishFighter } from "./types.ts";

type Spoil = Exclude<SkirmishFighter["character"]["items"][number], { type: "power" }>;

const move = movesOf<Skirmish>();

/** A power is no trophy. */
export function spoilsOf({ character }: SkirmishFighter): Spoil[] {
  return character.items.filter((item) => item.type !== "power");
}

export const trophies = move({
  /** Without `more`, as the first release sent it, this handing over is the last. */
  args: v.strictObject({ loser: id, items: v.optional(v.array(id)), more: v.optional(v.boolean()) }),
  phases: ["heroic", "initiative", "actions", "special", "over"],
  gmOnly: true,
  forbids: (fight, winner, { loser }) =>
    getFighter(fight, loser).state.beaten?.by === winner.id ? undefined : refusal("noSpoils"),
  form(fight, _winner, args) {
    const loser = findFighter(fight, args.loser);
    const options = loser ? itemOptions(loser, spoilsOf(loser)) : [];
    return [{ kind: "checks", name: "items", options, note: phrase("form.itemsNote") }];
  },
  apply(context, winner, args) {
    const { fight } = context;
    const loser = getFighter(fight, args.loser);
    const taken = [...new Set(args.items)].map(
      (wanted) => spoilsOf(loser).find((item) => item.id === wanted) ?? refuse("missingItem"),
    );
    if (taken.length === 0) refuse("noTrophy");
    loser.character.items = loser.character.items.filter((item) => !taken.some((one) => one === item));
    for (const item of taken) {
      // A fang that is cut off can be priced and given like anything else.
      const severed = "natural" in item && { natural: false };
      const trophy = { ...item, ...severed, id: freeItemId(winner.character, item.id), trophy: true, sold: false };
      winner.character.items.push(trophy.type === "gear" ? trophy : { ...trophy, equipped: false });
    }
    if (!args.more) delete loser.state.beaten;
    const data = { items: taken.map((item) => mentionItem(winner, item)) };
    context.record({ type: "trophies", role: "lead", actor: winner.id, target: loser.id, data, rules: ["trophy"] });
  },
});

function trophyForSale(owner: SkirmishFighter, wanted: string): Spoil {
  const item = spoilsOf(owner).find(({ id }) => id === wanted) ?? refuse("missingItem");
  if (!item.trophy || item.sold) refuse("notForSale", { item: mentionItem(owner, item) });
  return item;
}

export const sell = move({
  args: v.strictObject({ item: id, currency: v.optional(currencySchema) }),
  cost: {},
  sells: true,
  forbids: (_fight, owner, args) => void trophyForSale(owner, args.item),
  apply(context, owner, args) {
    const character: Character = owner.character;
    const item = trophyForSale(owner, args.item);
    const coins = priceOf(item) * quantityOf(item);
    item.sold = true;
    if (coins > 0) character.purse = Math.min((character.purse ?? 0) + coins, MAX_COINS);
    const fetched = coins > 0 ? coinsIn(args.currency, coins) : undefined;
    context.record({ ...saleEvent(owner, mentionItem(owner, item), fetched), rules: ["trophy"] });
  },
});
