import { actorAt } from "../../data/characters.ts";
import { dataOf } from "../base.ts";
import { registerControls } from "../controls.ts";
import { askGift } from "./dialog.ts";

export function registerGiving(): void {
  registerControls({
    give(button) {
      const giver = actorAt(dataOf(button, "giver"));
      return giver && askGift(giver, dataOf(button, "item-id") || undefined);
    },
  });
}
