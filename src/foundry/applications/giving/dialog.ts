import { canBeGiven, quantityOf } from "../../../engine/giving/goods.ts";
import { refusal } from "../../../engine/phrase.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { aliasOf } from "../../data/aliases.ts";
import { actorAt } from "../../data/characters.ts";
import { isCopy, listedName } from "../../data/copies.ts";
import { playersOf } from "../../data/players.ts";
import { combatOf } from "../../data/seats.ts";
import { decline, notify, text } from "../../words.ts";
import { ask } from "../dialogs/confirm.ts";
import { playClicked, requireCombat } from "../play.ts";
import { possibleTargets } from "../sheet-move.ts";
import { purseOf } from "./coins.ts";
import { courierOf } from "./courier.ts";
import { give, type Gift } from "./give.ts";

/** The gifts being asked about or sent: a second click or drop opens no second dialog. */
const underWay = new Set<string>();

/** The players' characters first. */
function receiversOf(from: Actor, chosen?: Actor): object[] {
  const ruleSet = ruleSetOfType(from.type);
  const known = chosen ? [chosen] : ruleSet ? possibleTargets(ruleSet, from) : [];
  const isPlayed = (actor: Actor): number => Number(playersOf(actor).length > 0);
  return known
    .toSorted((a, b) => isPlayed(b) - isPlayed(a))
    .map((actor) => ({ uuid: actor.uuid, name: isCopy(actor) ? listedName(actor) : aliasOf(actor) }));
}

async function send(gift: Gift, kind?: "loot"): Promise<boolean> {
  const { from, to, item, count } = gift;
  const [giver, receiver] = [combatOf(from), combatOf(to)];
  // Between two fighters it takes an action, and the journal keeps it.
  if (item && giver && receiver) {
    const loaded = requireCombat(giver.combat);
    const command = { type: "handOver", fighter: giver.id, args: { target: receiver.id, item, count } };
    return !!loaded && !!(await playClicked(loaded, command, false));
  }
  const sent = await give(gift, kind);
  if (sent && !courierOf(to)) notify("info", text("giving.waits", { name: aliasOf(to) }));
  return sent;
}

async function askAndSend(from: Actor, id?: string, chosen?: Actor, kind?: "loot"): Promise<boolean> {
  const item = from.system.toCharacter().items.find((one) => one.id === id);
  if (id && !item) return decline(refusal("missingItem"));
  const most = item ? quantityOf(item) : purseOf(from);
  if (chosen && most === 1) return send({ from, to: chosen, ...(item ? { item: id } : { coins: 1 }) }, kind);
  const receivers = receiversOf(from, chosen);
  if (most === 0) return decline(refusal("emptyPurse"));
  if (receivers.length === 0) return decline(refusal("noReceiver"));
  const answer = await ask({
    title: item ? text("giving.itemTitle", { name: item.name }) : text("giving.coinsTitle"),
    template: "dialogs/give",
    context: {
      game: ruleSetOfType(from.type)?.id,
      receivers,
      count: (!item || most > 1) && {
        most,
        value: kind ? most : 1,
        label: text(item ? "fields.quantity" : "giving.amount"),
      },
      hint: text("giving.most", { name: aliasOf(from), count: most }),
    },
    yes: text("giving.give"),
  });
  if (!answer) return false;
  const to = actorAt(String(answer.get("to")));
  const count = Number(answer.get("count") ?? 1);
  return to
    ? send({ from, to, ...(item ? { item: id, count } : { coins: count }) }, kind)
    : decline(refusal("actorGone"));
}

/** "Give to…", for an item or, with none, for coins. It asks only what it does not know. */
export async function askGift(from: Actor, item?: string, to?: Actor, kind?: "loot"): Promise<boolean> {
  const key = `${from.uuid} ${item}`;
  if (underWay.has(key)) return false;
  underWay.add(key);
  return askAndSend(from, item, to, kind).finally(() => underWay.delete(key));
}

const isInWorld = (actor: Actor): boolean => actor.isToken || game.actors.get(actor.id ?? "") === actor;

/** Who gives an item that is dropped on a sheet. Nobody if it is to be copied: with Ctrl or Alt, or from a compendium. */
export function giverOf(event: DragEvent, item: Item, to: Actor): Actor | undefined {
  const { actor } = item;
  if (!actor?.isOwner || ![actor, to].every(isInWorld) || actor.uuid === to.uuid || event.ctrlKey || event.altKey)
    return undefined;
  return actor.system.toCharacter().items.some((one) => one.id === item.id && canBeGiven(one)) ? actor : undefined;
}

function draggedItem({ dataTransfer }: DragEvent): Item | undefined {
  try {
    const { uuid } = JSON.parse(dataTransfer?.getData("text/plain") ?? "") as { uuid: string };
    const found: unknown = fromUuidSync(uuid);
    return found instanceof Item ? found : undefined;
  } catch {
    return undefined;
  }
}

/** Foundry takes no drop on a sheet that the user cannot edit, such as another player's. */
export function bindGiftDrops(sheet: { element: HTMLElement; actor: Actor; isEditable: boolean }): void {
  sheet.element.addEventListener("dragover", (event) => event.preventDefault());
  sheet.element.addEventListener("drop", (event) => {
    const item = sheet.isEditable ? undefined : draggedItem(event);
    const from = item && giverOf(event, item, sheet.actor);
    if (!from) return;
    event.preventDefault();
    void askGift(from, item.id ?? "", sheet.actor);
  });
}
