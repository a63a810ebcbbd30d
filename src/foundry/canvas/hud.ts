import { onMap } from "./guard.ts";

/** Adds a panel to a token's HUD each time that it is drawn. A hook leaves the HUD's class to modules. */
export function addToHud(panelFor: (actor: Actor) => HTMLElement): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    onMap(() => {
      const { actor } = hud.document;
      if (actor) element.append(panelFor(actor));
    });
  });
}

interface HudButton {
  icon: string;
  label: string;
  onClick(): void;
}

/** Adds a button among the HUD's own. */
export function addHudButton(buttonFor: (actor: Actor) => HudButton | undefined): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    onMap(() => {
      const { actor } = hud.document;
      const { icon, label, onClick } = (actor && buttonFor(actor)) ?? {};
      if (!onClick) return;
      const button = document.createElement("button");
      Object.assign(button, { type: "button", className: "control-icon", ariaLabel: label, onclick: onClick });
      button.dataset.tooltipText = label;
      button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
      (element.querySelector(".col.left") ?? element).append(button);
    });
  });
}
