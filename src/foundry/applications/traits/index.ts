import { allActors } from "../../canvas/tokens.ts";
import { registerMenu, storedText } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";
import { refreshViews } from "../refresh.ts";
import { TraitsWindow } from "./window.ts";

/** An actor's traits are worked out from the definitions as it is prepared. */
function prepareAgain(): void {
  for (const actor of allActors()) {
    actor.reset();
    actor.render();
  }
  refreshViews();
}

/** Call it during `init`. */
export function registerTraits(): void {
  game.settings.register(SYSTEM_ID, "traits", { ...storedText("world"), onChange: prepareAgain });
  registerMenu("traits", "traits.menu", "fa-solid fa-list-ul", TraitsWindow);
}
