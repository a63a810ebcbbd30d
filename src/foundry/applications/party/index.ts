import { actorAt } from "../../data/characters.ts";
import { render, SYSTEM_ID } from "../../system.ts";
import { dataOf } from "../base.ts";
import { registerControls, type Control } from "../controls.ts";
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

async function addDirectoryButton(directory: HTMLElement): Promise<void> {
  const html = await render("party/directory-button", {});
  const actions = directory.querySelector(".header-actions");
  if (!actions || directory.querySelector(".pda-open-party")) return;
  actions.insertAdjacentHTML("afterend", html);
  actions.nextElementSibling?.addEventListener("click", openParty);
}

/** Call it during `init`. */
export function registerParty(): void {
  game.settings.register(SYSTEM_ID, "partyColumns", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: refreshViews,
  });
  registerControls({
    party: openParty,
    gainExperience: onHero((hero) => askExperience(hero, "gain")),
    spendExperience: onHero((hero) => askExperience(hero, "spend")),
    strikeExperience: onHero((hero, button) => strikeExperience(hero, dataOf(button, "key"))),
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.pdaParty = {
      name: "pdaParty",
      title: "PDA.party.title",
      icon: "fa-solid fa-users",
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: true,
      onChange: () => void openParty(),
    };
  });
  Hooks.on("renderActorDirectory", (_app, directory) => void addDirectoryButton(directory));
}
