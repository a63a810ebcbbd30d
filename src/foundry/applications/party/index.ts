import { actorAt } from "../../data/characters.ts";
import { storedText } from "../../settings.ts";
import { SYSTEM_ID } from "../../system.ts";
import { dataOf } from "../base.ts";
import { registerControls, type Control } from "../controls.ts";
import { registerLauncher } from "../launchers.ts";
import { refreshViews } from "../refresh.ts";
import { askExperience, strikeExperience } from "./experience.ts";
import { PartyScreen } from "./window.ts";

let screen: PartyScreen | undefined;

/** One window for the visit, so that it comes back where it was left. */
function openParty(): Promise<unknown> {
  screen ??= new PartyScreen();
  registerControls(screen.controls);
  return screen.render({ force: true });
}

function onHero(control: (hero: Actor, button: HTMLElement) => unknown): Control {
  return (button) => {
    const hero = actorAt(dataOf(button, "hero"));
    return hero && control(hero, button);
  };
}

/** Call it during `init`. */
export function registerParty(): void {
  game.settings.register(SYSTEM_ID, "partyColumns", { ...storedText("world"), onChange: refreshViews });
  registerControls({
    party: openParty,
    gainExperience: onHero((hero) => askExperience(hero, "gain")),
    spendExperience: onHero((hero) => askExperience(hero, "spend")),
    strikeExperience: onHero((hero, button) => strikeExperience(hero, dataOf(button, "key"))),
  });
  registerLauncher({ name: "pdaParty", title: "PDA.party.title", icon: "fa-solid fa-users", open: openParty });
}
