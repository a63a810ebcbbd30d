import { CardModel } from "../../data/models/card.ts";
import { registerDiceSoNice } from "../../dice/dice-so-nice.ts";
import { dataOf } from "../base.ts";
import { registerControls } from "../controls.ts";
import { registerFolds } from "./folds.ts";
import { drawMessage } from "./message.ts";
import { reveal } from "./reveal.ts";

export function registerCards(): void {
  CardModel.draw = drawMessage;
  registerFolds();
  registerDiceSoNice();
  registerControls({
    revealCard(button) {
      const message = game.messages.get(dataOf(button, "message"));
      return message && reveal(message);
    },
  });
}
