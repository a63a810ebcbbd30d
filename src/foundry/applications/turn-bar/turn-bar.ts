import { loadPartials, templatePath } from "../../system.ts";
import { notify, text } from "../../words.ts";
import { asContext, dataOf, TemplateApp } from "../base.ts";
import { bindControls } from "../controls.ts";
import { fightView, shownCombat, type FightView } from "../fight/fight-view.ts";
import { barRequests } from "../requests/on-bar.ts";
import { barView, concernsUser } from "./bar-view.ts";
import { pick, toggleProposal } from "./fighters.ts";
import { makeMovable, place } from "./placement.ts";
import { display, setDisplay, toggleSound } from "./preferences.ts";

/** The fight on the bar, if this user has a part in one. */
export function barFight(): FightView | undefined {
  const loaded = shownCombat();
  const view = loaded && fightView(loaded);
  return view && concernsUser(view) ? view : undefined;
}

function pickFighter(_event: Event, button: HTMLElement): void {
  const view = barFight();
  if (view) pick(view, dataOf(button, "fighter"));
}

/** A proposal's own button takes its NPC in hand. The bar must also unfold it. */
function noteChange({ target }: Event): void {
  const button = (target as Element).closest("[data-pda=take]");
  const view = button && barFight();
  if (button && view) toggleProposal(view, dataOf(button, "fighter"));
}

export function toggleFolded(): Promise<void> {
  return setDisplay(display() === "open" ? "folded" : "open");
}

export function toggleHidden(): Promise<void> {
  if (display() === "hidden") return setDisplay("open");
  notify("info", text("turnBar.hiddenHint"));
  return setDisplay("hidden");
}

/** It lives in the page's body: Foundry scales its own regions, and modules hide what is in them. */
export class TurnBar extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-turn-bar",
    tag: "section",
    classes: ["pda"],
    window: { frame: false, positioned: false },
    actions: { pick: pickFighter, fold: toggleFolded, hide: toggleHidden, sound: toggleSound },
  };

  static PARTS = { bar: { template: templatePath("turn-bar/bar") } };

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const view = display() === "hidden" ? undefined : barFight();
    // A player is asked for a roll even if she plays her fights without the bar.
    const requests = display() === "hidden" && game.user.isGM ? undefined : barRequests();
    return asContext({ scope: this.id, bar: view && barView(view), requests });
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof TemplateApp>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    element.ariaLabel = text("turnBar.name");
    bindControls(element);
    element.addEventListener("click", noteChange);
    makeMovable(element);
    // Foundry's own keys are deaf while the focus is here.
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      (event.target as HTMLElement).blur();
    });
  }

  protected override async _onRender(
    ...args: Parameters<InstanceType<typeof TemplateApp>["_onRender"]>
  ): Promise<void> {
    await super._onRender(...args);
    this.element.hidden = !this.element.querySelector(".pda-turn-head");
    place(this.element);
  }
}
