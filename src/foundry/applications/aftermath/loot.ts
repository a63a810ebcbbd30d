// What the fallen carried, for the GM to hand out once the fight is over.
import * as v from "valibot";
import type { Item as OwnedItem } from "../../../engine/fight/fight.ts";
import { canBeGiven, quantityOf } from "../../../engine/giving/goods.ts";
import { priceOf } from "../../../engine/giving/sale.ts";
import { refusal } from "../../../engine/phrase.ts";
import { aliasOf } from "../../data/aliases.ts";
import { actorAt } from "../../data/characters.ts";
import { loadCombat, type LoadedCombat } from "../../data/loaded-fight.ts";
import { heroesOf } from "../../data/party.ts";
import { combatOf } from "../../data/seats.ts";
import { byName, narratorFor, text, warn } from "../../words.ts";
import { dataOf } from "../base.ts";
import { onCombat, type Control } from "../controls.ts";
import { askUntilValid } from "../dialogs/confirm.ts";
import { coinsName, purseOf } from "../giving/coins.ts";
import { askGift } from "../giving/dialog.ts";
import { give } from "../giving/give.ts";
import { award } from "../party/award.ts";
import { ActorList } from "./actor-list.ts";

export const takerList = new ActorList("taker");

/** Those who are down or have surrendered, but for the heroes. Whoever fled took their goods along. */
function fallenOf({ ruleSet, fight, actors }: LoadedCombat): Actor[] {
  const heroes = heroesOf(ruleSet);
  return fight.fighters.flatMap(({ id, presence, character }) => {
    const actor = actors.get(id);
    const isBeaten = presence === "present" ? ruleSet.vitality(character) !== "standing" : presence === "surrendered";
    return actor && isBeaten && !heroes.includes(actor) && !combatOf(actor) ? actor : [];
  });
}

/** The heroes, those who fought and are alive first. */
function takersOf({ ruleSet, actors }: LoadedCombat): { uuid: string; name: string; fought: boolean }[] {
  const fighters = new Set([...actors.values()].map((actor) => actor.id));
  return heroesOf(ruleSet)
    .map(({ id, uuid, name, system }) => ({
      uuid: uuid ?? "",
      name,
      fought: fighters.has(id) && system.vitality !== "dead",
    }))
    .sort((a, b) => Number(b.fought) - Number(a.fought));
}

const goodsOf = (actor: Actor): OwnedItem[] => actor.system.toCharacter().items.filter(canBeGiven).sort(byName());

const coinsOf = (fallen: Actor[]): number => fallen.reduce((sum, actor) => sum + purseOf(actor), 0);

/** Nothing if there is nothing to take, or nobody to take it. */
export function lootView(loaded: LoadedCombat): object | undefined {
  const narrator = narratorFor(loaded);
  const [fallen, takers] = [fallenOf(loaded), takersOf(loaded)];
  const bodies = fallen
    .map((actor) => ({
      uuid: actor.uuid,
      name: aliasOf(actor),
      img: actor.img,
      coins: purseOf(actor) > 0 && narrator.say(coinsName(purseOf(actor))),
      items: goodsOf(actor).map((item) => ({
        id: item.id,
        name: quantityOf(item) > 1 ? text("giving.stack", { name: item.name, count: quantityOf(item) }) : item.name,
        price: priceOf(item) > 0 && narrator.text("selling.worth", { coins: coinsName(priceOf(item)) }),
      })),
    }))
    .filter(({ coins, items }) => coins || items.length > 0)
    .sort(byName());
  if (!game.user.isGM || bodies.length === 0 || takers.length === 0) return undefined;
  return {
    bodies: bodies.map((body) => ({ ...body, several: body.items.length > 1 })),
    takers: takers.map((taker) => ({ ...taker, selected: taker.uuid === takerList.picked })),
    share: coinsOf(fallen) > 0 && narrator.text("loot.share", { coins: coinsName(coinsOf(fallen)) }),
  };
}

async function askShares(combat: Combat): Promise<unknown> {
  const loaded = loadCombat(combat);
  if (!loaded) return warn(refusal("noFight"));
  const { ruleSet } = loaded;
  const looted = fallenOf(loaded);
  const title = text("loot.share", { coins: coinsName(coinsOf(looted)) });
  const context = { game: ruleSet.id, takers: takersOf(loaded) };
  const question = { title, template: "aftermath/shares", context, yes: text("loot.shareYes") };
  return askUntilValid(question, v.object({}), (_answers, form) => {
    const heroes = form.getAll("hero").flatMap((uuid) => actorAt(String(uuid)) ?? []);
    return award({ ruleSet, heroes, looted });
  });
}

function onBody(control: (from: Actor, to: Actor, button: HTMLElement) => unknown): Control {
  return (button) => {
    const [from, to] = [actorAt(dataOf(button, "body")), takerList.actorFor(button)];
    return from && to ? control(from, to, button) : warn(refusal("actorGone"));
  };
}

export const LOOT_CONTROLS: Record<string, Control> = {
  loot: onBody((from, to, button) => askGift(from, dataOf(button, "item-id") || undefined, to, "loot")),
  lootAll: onBody(async (from, to) => {
    for (const { id } of goodsOf(from)) if (!(await give({ from, to, item: id }, "loot"))) return;
  }),
  shareLoot: onCombat(askShares),
};
