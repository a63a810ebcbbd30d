// A gift on its way. Nobody need be able to write both actors: the giver holds the parcel, and the receiver the receipt.
import * as v from "valibot";
import { LIMITS } from "../../engine/limits.ts";
import { integer } from "../../engine/schema.ts";
import { SYSTEM_ID } from "../system.ts";
import { parseStored } from "./json-text.ts";

const parcelSchema = v.object({
  /** Also the id of the item that it becomes. */
  id: v.string(),
  /** Actors' uuids. */
  from: v.string(),
  to: v.string(),
  user: v.string(),
  /** With none, a gift. In a sale, the goods go to nobody, and the coins come to the seller. */
  kind: v.optional(v.picklist(["loot", "sale"])),
  coins: v.pipe(v.number(), v.integer(), v.minValue(0)),
  goods: v.optional(
    v.object({
      /** The giver's item, whole, as Foundry stores it. */
      source: v.looseObject({ _id: v.string(), name: v.string(), type: v.string(), system: v.looseObject({}) }),
      count: integer(1, LIMITS.stack),
    }),
  ),
});

export type Parcel = v.InferOutput<typeof parcelSchema>;

export type Goods = NonNullable<Parcel["goods"]>;

/** The types do not let a model's source pass for a plain object. */
export const sourceOf = (item: Item): Goods["source"] => item.toObject() as Goods["source"];

const RECEIPTS_KEPT = 200;

/** A copy of an actor, or a token's, has its flags too, but sent none of its parcels. */
export function parcelsFrom(giver: Actor): Parcel[] {
  const parcels = Object.values(giver.getFlag(SYSTEM_ID, "parcels") ?? {}).flatMap(
    (text) => parseStored<Parcel>(text, parcelSchema) ?? [],
  );
  return parcels.filter(({ from }) => from === giver.uuid);
}

/** The update that records a parcel, or clears it. Each has a key of its own, so that no write touches another. */
export function parcelUpdate(id: string, parcel: Parcel | null): object {
  return { [`flags.${SYSTEM_ID}.parcels.${id}`]: parcel && JSON.stringify(parcel) };
}

const receiptsOf = (document: Actor | Item): string[] =>
  (document instanceof Actor ? document.getFlag(SYSTEM_ID, "receipts") : document.getFlag(SYSTEM_ID, "receipts")) ?? [];

/** Whether an actor has received a parcel, or a stack has been counted for it. */
export function hasReceipt(document: Actor | Item, id: string): boolean {
  return receiptsOf(document).includes(id);
}

/** Goes in the same write as the number that it vouches for. `isOpen` tells the receipts that are still needed. */
export function receiptUpdate(document: Actor | Item, id: string, isOpen: (id: string) => boolean): object {
  const all = [...receiptsOf(document), id];
  const kept = all.filter((one, index) => index >= all.length - RECEIPTS_KEPT || isOpen(one));
  return { [`flags.${SYSTEM_ID}.receipts`]: kept };
}
