import type { Command } from "../../engine/moves/command.ts";
import { refusal } from "../../engine/phrase.ts";
import { warn } from "../words.ts";
import { dataOf } from "./base.ts";
import { pickTarget } from "./fight/aim.ts";
import { bindDrafts } from "./fight/drafts.ts";
import { absorbSecondClick } from "./pointer.ts";
import { refreshViews } from "./refresh.ts";

/** What a `data-pda` button does, in the tracker, on a sheet or on a card. */
export type Control = (button: HTMLElement, event: MouseEvent) => unknown;

const controls = new Map<string, Control>();

/** Each part of the interface brings its own, so that any window can show any of them. */
export function registerControls(named: Record<string, Control>): void {
  for (const [name, control] of Object.entries(named)) controls.set(name, control);
}

export function onCombat(control: (combat: Combat, button: HTMLElement, event: MouseEvent) => unknown): Control {
  return (button, event) => {
    const combat = game.combats.get(dataOf(button, "combat"));
    return combat ? control(combat, button, event) : warn(refusal("noFight"));
  };
}

export const commandOf = (button: HTMLElement): Command => JSON.parse(dataOf(button, "command")) as Command;

/** Whether a click opens the dialog of its move: Shift skips it. */
export const asks = (button: HTMLElement, event: MouseEvent): boolean => "asks" in button.dataset && !event.shiftKey;

/** Aims a fighter's buttons, in every window. */
export function aimAt(fighter: string, target: string): void {
  pickTarget(fighter, target);
  refreshViews();
}

/** The ticked `data-kept` boxes, by id. They belong to no document, so a redraw would clear them. */
export const ticked = new Set<string>();

export function restoreTicks(root: HTMLElement): void {
  for (const box of root.querySelectorAll<HTMLInputElement>("[data-kept]")) box.checked = ticked.has(box.id);
}

const lastClicks = new WeakMap<HTMLElement, MouseEvent>();

/** A button is busy until its last click is answered. It takes no other until then, or until a redraw drops `clicked`. */
async function press(button: HTMLElement, event: MouseEvent): Promise<void> {
  lastClicks.set(button, event);
  button.ariaBusy = "true";
  button.dataset.clicked = "";
  try {
    await controls.get(button.dataset.pda ?? "")?.(button, event);
  } finally {
    if (lastClicks.get(button) === event) {
      button.ariaBusy = null;
      delete button.dataset.clicked;
    }
  }
}

/** The buttons that play something, or roll: a sheet's are its own actions. */
const ACTING = "[data-pda], [data-order]";

export function bindControls(root: HTMLElement): void {
  bindDrafts(root);
  root.addEventListener("click", (event) => (event.target as Element).closest(ACTING) && absorbSecondClick(event), {
    capture: true,
  });
  // A key held down would press the next action's button as soon as it is drawn.
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && (event.target as Element).matches(ACTING)) event.preventDefault();
  });
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-pda]");
    if (!button || "clicked" in button.dataset) return;
    event.stopPropagation();
    void press(button, event);
  });
  // The last card's reasons would open below the fold.
  root.addEventListener("toggle", ({ target }) => (target as Element).scrollIntoView({ block: "nearest" }), {
    capture: true,
  });
  // Foundry's tracker opens the sheet on a double click anywhere in a row.
  root.addEventListener(
    "dblclick",
    (event) => {
      if ((event.target as Element).closest("button, select, textarea, label")) event.stopPropagation();
    },
    { capture: true },
  );
  // Captured, so that a sheet does not take it for one of its own fields.
  root.addEventListener(
    "change",
    (event) => {
      const { dataset, value, id, checked } = event.target as HTMLInputElement;
      if ("kept" in dataset) {
        if (checked) ticked.add(id);
        else ticked.delete(id);
      }
      if (dataset.targetOf ?? dataset.wordsOf) event.stopPropagation();
      if (dataset.targetOf) aimAt(dataset.targetOf, value);
    },
    { capture: true },
  );
}
