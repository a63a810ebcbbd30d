// Carries parcels. Each step tells from the documents whether it is still due, so any client can take over at any point.
import type { FightEvent } from "../../../engine/fight/events.ts";
import type { Item as OwnedItem } from "../../../engine/fight/fight.ts";
import { asReceived, goodsName, quantityOf, stackFor } from "../../../engine/giving/goods.ts";
import { isTrophy, saleEvent } from "../../../engine/giving/sale.ts";
import { ruleSetOfType, toCharacter, toItemSource } from "../../../rules/documents.ts";
import { allActors } from "../../canvas/tokens.ts";
import { loadAlone, SELF } from "../../data/alone.ts";
import { actorAt } from "../../data/characters.ts";
import {
  hasReceipt,
  parcelsFrom,
  parcelUpdate,
  receiptUpdate,
  sourceOf,
  type Goods,
  type Parcel,
} from "../../data/parcels.ts";
import { BY_REFEREE, write } from "../../data/write.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { derivedId, SYSTEM_ID } from "../../system.ts";
import { createQueue } from "../../wait.ts";
import { postCard } from "../cards/post.ts";
import { coinsName, purseOf, withinPurse } from "./coins.ts";

/** A client gives and delivers one thing at a time, since each write holds a number that it has just read. */
export const inCouriersTurn = createQueue();

const openParcels = (): Parcel[] => allActors().flatMap(parcelsFrom);

export const isOnItsWay = (id: string): boolean => openParcels().some((parcel) => parcel.id === id);

/** The one user who writes an actor's parcels: a GM, or else the first of its owners who is online. */
export function courierOf(actor: Actor): User | undefined {
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return game.users.activeGM ?? owners.sort((a, b) => a.id.localeCompare(b.id))[0];
}

/** The giver's side is its sender's job, for as long as the sender is there. */
function sendsFor(giver: Actor, { user }: Parcel): boolean {
  const sender = game.users.get(user);
  return (sender?.active && giver.testUserPermission(sender, "OWNER") ? sender : courierOf(giver)) === game.user;
}

/** A parcel for someone who has been deleted goes back. */
const receiverOf = (giver: Actor, { to }: Parcel): Actor => actorAt(to) ?? giver;

/** The giver's item, while the parcel has not been taken from it. Coins leave in the write that records them. */
function untaken(giver: Actor, { id, goods }: Parcel): Item | undefined {
  const item = goods && giver.items.get(goods.source._id);
  return item && !hasReceipt(item, `${id}-out`) ? item : undefined;
}

const storedQuantity = (item: Item): number => quantityOf(item._source.system as OwnedItem);

async function take(giver: Actor, parcel: Parcel): Promise<void> {
  const item = untaken(giver, parcel);
  if (!item) return;
  const left = storedQuantity(item) - (parcel.goods?.count ?? 0);
  const receipt = receiptUpdate(item, `${parcel.id}-out`, isOnItsWay);
  if (parcel.kind === "sale" && isTrophy(item._source.system)) await write(item, { "system.sold": true, ...receipt });
  else if (left > 0) await write(item, { "system.quantity": left, ...receipt });
  else await item.delete();
}

async function unpack(receiver: Actor, id: string, { source, count }: Goods): Promise<void> {
  const ruleSet = ruleSetOfType(receiver.type);
  const [sent] = ruleSet ? toCharacter(ruleSet, { system: {}, items: [source] }).items : [];
  if (!ruleSet || !sent || receiver.items.some((item) => item.id === id || hasReceipt(item, id))) return;
  const received = asReceived(sent, count);
  const owned = toCharacter(ruleSet, { system: {}, items: receiver.items.map(sourceOf) });
  const stack = receiver.items.get(stackFor(owned, received)?.id ?? "");
  if (stack) {
    const changes = { "system.quantity": storedQuantity(stack) + count, ...receiptUpdate(stack, id, isOnItsWay) };
    await write(stack, changes, BY_REFEREE);
  } else {
    const data: object = { ...source, _id: id, system: toItemSource(ruleSet, received).system };
    await receiver.createEmbeddedDocuments("Item", [data as Item.CreateData], { keepId: true });
  }
}

/** As the referee's, these writes add up with an edit by hand that crosses them. Coins wait while the purse is full. */
async function deliver(receiver: Actor, { id, kind, coins, goods }: Parcel): Promise<void> {
  if (hasReceipt(receiver, id) || !withinPurse(receiver, coins)) return;
  if (goods && kind !== "sale") await unpack(receiver, id, goods);
  const purse = coins > 0 && { "system.purse": purseOf(receiver) + coins };
  await write(receiver, { ...purse, ...receiptUpdate(receiver, id, isOnItsWay) }, BY_REFEREE);
}

/** Loot does not name the fallen, who may never have been seen. */
function eventOf({ kind, coins, goods }: Parcel, receiver: string): FightEvent {
  const owner = { id: kind === "loot" ? receiver : SELF };
  const items = goods ? [goodsName(owner, goods.source, goods.count)] : [];
  const money = coins > 0 ? [coinsName(coins)] : [];
  if (kind === "sale") return saleEvent(owner, items, money[0]);
  const looted: FightEvent = { type: "looted", role: "lead", actor: owner.id, data: { gift: [...items, ...money] } };
  return kind === "loot" ? looted : { ...looted, type: "gave", target: receiver };
}

/** Posts the parcel's card, unless it is there. */
async function announce(giver: Actor, parcel: Parcel): Promise<void> {
  const { id, to } = parcel;
  const [ruleSet, receiver, message] = [ruleSetOfType(giver.type), actorAt(to), derivedId(SYSTEM_ID, "gift", id)];
  if (!ruleSet || !receiver || game.messages.has(message)) return;
  const loaded = loadAlone(ruleSet, giver, [receiver]);
  const event = eventOf(parcel, loaded.fight.fighters[1]?.id ?? "");
  await postCard(loaded, { exchange: id, events: [event], message }, []);
}

/** Does this client's share of what is due. A parcel is announced when it leaves, or failing that before it is cleared. */
export async function carry(parcel: Parcel, isNew = false): Promise<void> {
  const giver = actorAt(parcel.from);
  if (!giver || !parcelsFrom(giver).some(({ id }) => id === parcel.id)) return;
  const sends = sendsFor(giver, parcel);
  if (sends) await take(giver, parcel);
  if (untaken(giver, parcel)) return;
  if (isNew) await announce(giver, parcel);
  const receiver = receiverOf(giver, parcel);
  if (courierOf(receiver) === game.user) await deliver(receiver, parcel);
  if (!sends || !hasReceipt(receiver, parcel.id)) return;
  await announce(giver, parcel);
  await write(giver, parcelUpdate(parcel.id, null));
}

/** A step that fails, as when another tab has just made it, is looked at again at the next change. */
export async function carryAll(): Promise<void> {
  if (isFromNewerRelease()) return;
  for (const parcel of openParcels()) await carry(parcel).catch(console.warn);
}

export function watchParcels(): void {
  let isDue = false;
  const look = (): void => {
    if (isDue) return;
    isDue = true;
    void inCouriersTurn(() => {
      isDue = false;
      return carryAll();
    });
  };
  const concernsParcels = (changes: object): boolean =>
    ["system.purse", `flags.${SYSTEM_ID}.parcels`, `flags.${SYSTEM_ID}.receipts`].some(
      (path) => foundry.utils.getProperty(changes, path) !== undefined,
    );
  Hooks.on("updateActor", (_actor, changes) => void (concernsParcels(changes) && look()));
  Hooks.on("updateItem", (_item, changes) => void (concernsParcels(changes) && look()));
  for (const hook of ["deleteItem", "deleteActor", "deleteToken", "userConnected"] as const) Hooks.on(hook, look);
  look();
}
