import type { Command } from "../../../engine/moves/command.ts";
import { dataOf } from "../base.ts";
import { askForSheetRoll } from "../requests/asking.ts";

export interface DraggedRoll {
  actor: string;
  command: Command;
  name: string;
  img?: string | null;
}

/** Each roll of a sheet can be dragged to the hotbar, and the GM can ask the players for it with a right click. */
export function bindSheetRolls({ actor, element }: { actor: Actor; element: HTMLElement }): void {
  for (const button of element.querySelectorAll<HTMLElement>("[data-order]")) {
    const command = JSON.parse(dataOf(button, "order")) as Command;
    const item = actor.items.get(dataOf(button, "item-id"));
    const label = button.ariaLabel ?? item?.name ?? button.textContent.trim();
    const roll: DraggedRoll = {
      actor: actor.uuid,
      command,
      name: `${label} (${actor.name})`,
      img: (item ?? actor).img,
    };
    button.draggable = actor.isOwner;
    button.ondragstart = (event) => {
      event.stopPropagation();
      // Dropped anywhere else, an item's roll is still the item.
      const data = { type: item ? "Item" : "PasseDArmesRoll", uuid: item?.uuid, pdaRoll: roll };
      event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    };
    if (!game.user.isGM) continue;
    button.oncontextmenu = (event) => {
      event.preventDefault();
      void askForSheetRoll(actor, command, label);
    };
  }
}
