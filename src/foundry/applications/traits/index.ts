import { unlinkedActors } from "../../canvas/tokens.ts";
import { SYSTEM_ID } from "../../system.ts";
import { refreshViews } from "../refresh.ts";
import { TraitsWindow } from "./window.ts";

/** An actor's traits are worked out from the definitions as it is prepared. */
function prepareAgain(): void {
  for (const actor of [...game.actors, ...unlinkedActors()]) {
    actor.reset();
    actor.render();
  }
  refreshViews();
}

/** Call it during `init`. */
export function registerTraits(): void {
  game.settings.register(SYSTEM_ID, "traits", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: prepareAgain,
  });
  game.settings.registerMenu(SYSTEM_ID, "traits", {
    name: "PDA.traits.menu.name",
    label: "PDA.traits.menu.label",
    hint: "PDA.traits.menu.hint",
    icon: "fa-solid fa-list-ul",
    type: TraitsWindow,
    restricted: true,
  });
}
