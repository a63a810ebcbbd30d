import { warn } from "../../words.ts";
import { phrase } from "../../../engine/phrase.ts";
import { addTokenTool } from "../launchers.ts";
import { fightViews } from "../refresh.ts";
import { barRequests, requestsDue } from "../requests/on-bar.ts";
import { registerKeys } from "./keys.ts";
import { place, watchRoom } from "./placement.ts";
import { registerPreferences } from "./preferences.ts";
import { signalTurn } from "./signal.ts";
import { barFight, toggleHidden, TurnBar } from "./turn-bar.ts";

let bar: TurnBar | undefined;

const hasContent = (): boolean => !!(barFight() ?? barRequests());

function redraw(): void {
  const view = barFight();
  signalTurn(view, requestsDue());
  if (bar?.rendered || hasContent()) void bar?.render({ force: true });
}

export function registerTurnBar(): void {
  registerPreferences(redraw);
  registerKeys(() => bar);
  addTokenTool({
    name: "pdaTurnBar",
    title: "PDA.turnBar.keys.hide",
    icon: "fa-solid fa-hourglass-half",
    open: () => (hasContent() ? toggleHidden() : warn(phrase("turnBar.noFight"))),
  });
  Hooks.once("ready", () => {
    bar = new TurnBar({});
    fightViews.add(redraw);
    watchRoom(() => bar?.rendered && place(bar.element));
  });
}
