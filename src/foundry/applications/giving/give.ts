import { canBeGiven, quantityOf } from "../../../engine/giving/goods.ts";
import { phrase, Refusal, refuse } from "../../../engine/phrase.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { integer, parseLabeled } from "../../../engine/schema.ts";
import { aliasOf } from "../../data/aliases.ts";
import { hasReceipt, parcelsFrom, parcelUpdate, sourceOf, type Parcel } from "../../data/parcels.ts";
import { write } from "../../data/write.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { derivedId } from "../../system.ts";
import { decline } from "../../words.ts";
import { coinsName, purseOf, withinPurse } from "./coins.ts";
import { carry, carryAll, inCouriersTurn } from "./courier.ts";

export interface Gift {
  from: Actor;
  to: Actor;
  /** The id of one of the giver's items. */
  item?: string;
  /** How many of it: by default, all. */
  count?: number;
  coins?: number;
  /** Two gifts of one giver under the same key count once. */
  key?: string;
}

function wholeNumber(value: unknown, min: number, label: string): number {
  return parseLabeled(integer(min, Number.MAX_SAFE_INTEGER), value, phrase(label));
}

function goodsOf({ from, item: id, count: asked }: Omit<Gift, "to">): Parcel["goods"] {
  if (id === undefined) return undefined;
  const item = from.system.toCharacter().items.find((one) => one.id === id) ?? refuse("missingItem");
  if (!canBeGiven(item)) refuse("notGoods", { name: item.name });
  const count = wholeNumber(asked ?? quantityOf(item), 1, "fields.quantity");
  if (count > quantityOf(item)) refuse("notEnoughGoods", { name: item.name, count: quantityOf(item) });
  return { source: sourceOf(from.items.get(id) ?? refuse("missingItem")), count };
}

type Contents = Pick<Parcel, "kind" | "coins" | "goods">;

/** Throws a `Refusal`. */
function giftOf(gift: Gift): Contents {
  const { from, to } = gift;
  if (from.uuid === to.uuid) refuse("giftToSelf");
  if (from.type !== to.type) refuse("foreignReceiver", { name: aliasOf(to) });
  const goods = goodsOf(gift);
  const coins = wholeNumber(gift.coins ?? 0, goods ? 0 : 1, "giving.amount");
  if (coins > purseOf(from)) refuse("notEnoughCoins", { coins: coinsName(purseOf(from)) });
  return { coins, goods };
}

/** `pack` judges what is sent only when its turn comes. */
function send({ from, to, key = foundry.utils.randomID() }: Gift, pack: () => Contents): Promise<boolean> {
  const id = derivedId(from.uuid, key);
  const parcelOf = (): Parcel => {
    if (isFromNewerRelease()) refuse("newerFormat");
    if (!from.isOwner) refuse("notOwner");
    const contents = pack();
    if (!withinPurse(to, contents.coins)) refuse("purseFull", { name: aliasOf(to) });
    return { id, from: from.uuid, to: to.uuid, user: game.user.id, ...contents };
  };
  return inCouriersTurn(async () => {
    // What an interrupted gift has still to take is not there to be given again.
    await carryAll();
    if (hasReceipt(to, id) || parcelsFrom(from).some((one) => one.id === id)) return true;
    const parcel = orRefusal(parcelOf);
    if (parcel instanceof Refusal) return decline(parcel.reason);
    const purse = parcel.coins > 0 && parcel.kind !== "sale" && { "system.purse": purseOf(from) - parcel.coins };
    if (!(await write(from, { ...purse, ...parcelUpdate(id, parcel) }))) return false;
    await carry(parcel, true);
    return true;
  });
}

/** Moves an item or coins, whoever owns the receiver. Resolves to whether they have left; if not, the user has been told why. */
export function give(gift: Gift, kind?: "loot"): Promise<boolean> {
  return send(gift, () => ({ ...giftOf(gift), kind }));
}

/** Trades an item for coins, at so much for each. */
export function sell({ price, ...sale }: Pick<Gift, "from" | "item" | "count"> & { price: number }): Promise<boolean> {
  return send({ ...sale, to: sale.from }, () => {
    const goods = goodsOf(sale) ?? refuse("missingItem");
    return { kind: "sale", goods, coins: price * goods.count };
  });
}
