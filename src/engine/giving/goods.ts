import { isGoods } from "../fight/common-fields.ts";
import type { Character, Item } from "../fight/fight.ts";
import { isSame } from "../history/changes.ts";
import { LIMITS } from "../limits.ts";
import { mentionItem, phrase, type Value } from "../phrase.ts";
import { isPower } from "../powers/power.ts";
import { isTrophy } from "./sale.ts";

export function quantityOf(item: Item): number {
  return "quantity" in item ? Number(item.quantity) : 1;
}

export function canBeGiven(item: Item): boolean {
  const isSpell = isPower(item) && item.kind === "spell";
  const isGone = quantityOf(item) <= 0 || ("sold" in item && item.sold);
  return isGoods(item.type) && !isSpell && !item.natural && !isGone;
}

/** So many of an item, as they reach someone else: a weapon in hand, and anything to wear still to be put on. */
export function asReceived(item: Item, count: number): Item {
  return {
    ...item,
    ...("quantity" in item && { quantity: count }),
    ...("equipped" in item && { equipped: item.type === "weapon" && !isTrophy(item) }),
  };
}

/** The stack that an item joins: the same in all but its quantity. */
export function stackFor({ items }: Character, item: Item): Item | undefined {
  if (!("quantity" in item)) return undefined;
  const natureOf = (one: Item): object => ({ ...one, id: "", quantity: 0 });
  return items.find(
    (one) => isSame(natureOf(one), natureOf(item)) && quantityOf(one) + quantityOf(item) <= LIMITS.stack,
  );
}

/** Copies of one character have the same item ids. A changed id keeps its length. */
export function freeItemId({ items }: Character, wanted: string): string {
  let free = wanted;
  for (let n = 0; items.some((item) => item.id === free); n++) free = wanted.slice(0, -`${n}`.length) + n;
  return free;
}

export function goodsName(owner: { id: string }, item: { name: string }, count: number): Value {
  const name = mentionItem(owner, item);
  return count > 1 ? phrase("giving.stack", { name, count }) : name;
}
