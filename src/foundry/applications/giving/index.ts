import { actorAt } from "../../data/characters.ts";
import { listed } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";
import { dataOf } from "../base.ts";
import { registerControls } from "../controls.ts";
import { refreshViews } from "../refresh.ts";
import { askGift } from "./dialog.ts";
import { askSale } from "./selling.ts";

function onCurrencyNamed(): void {
  for (const actor of game.actors) actor.render();
  refreshViews();
}

/** Call it during `init`. */
export function registerGiving(): void {
  game.settings.register(SYSTEM_ID, "currency", {
    ...listed("currency", "world"),
    type: String,
    default: "",
    onChange: onCurrencyNamed,
  });
  registerControls({
    give(button) {
      const giver = actorAt(dataOf(button, "giver"));
      return giver && askGift(giver, dataOf(button, "item-id") || undefined);
    },
    sell(button) {
      const seller = actorAt(dataOf(button, "giver"));
      return seller && askSale(seller, dataOf(button, "item-id"));
    },
  });
}
