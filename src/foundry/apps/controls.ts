import type { Autoplay } from "../../engine/autoplay.ts";
import type { Command } from "../../engine/command.ts";
import { refusal } from "../../engine/phrase.ts";
import { applyHarm } from "../cards/apply-harm.ts";
import { write } from "../data/models.ts";
import type { CombatStage } from "../data/stage.ts";
import { openRecap } from "../recap/window.ts";
import { submit } from "../referee/client.ts";
import { SimulatorWindow } from "../simulator/window.ts";
import { pickedTargets } from "../views/choices-view.ts";
import { warn } from "../words.ts";
import { amendExchange } from "./amend.ts";
import { dataOf } from "./base.ts";
import { playCommand, prepareInFight, requireStage } from "./play.ts";
import { refreshViews } from "./refresh.ts";
import { askRewind, reviseFight, undoExchange } from "./revise.ts";
import { askForFighters } from "./roster.ts";
import { sameForOthers } from "./same-choice.ts";

/** What a `data-pda` button does, in the tracker, on a sheet or on a card. */
type Control = (button: HTMLElement, event: MouseEvent) => unknown;

export function onCombat(control: (combat: Combat, button: HTMLElement, event: MouseEvent) => unknown): Control {
  return (button, event) => {
    const combat = game.combats.get(dataOf(button, "combat"));
    return combat ? control(combat, button, event) : warn(refusal("noFight"));
  };
}

function onStage(control: (stage: CombatStage, button: HTMLElement, event: MouseEvent) => unknown): Control {
  return onCombat((combat, button, event) => {
    const stage = requireStage(combat);
    return stage && control(stage, button, event);
  });
}

function onCombatant(control: (combatant: Combatant) => unknown): Control {
  return onCombat((combat, button) => {
    const combatant = combat.combatants.get(dataOf(button, "combatant-id"));
    return combatant && control(combatant);
  });
}

const commandOf = (button: HTMLElement): Command => JSON.parse(dataOf(button, "command")) as Command;
const asks = (button: HTMLElement, event: MouseEvent): boolean => "asks" in button.dataset && !event.shiftKey;

/** The ticked `data-kept` boxes, by id. They belong to no document, so a redraw would clear them. */
const ticked = new Set<string>();

export function restoreTicks(root: HTMLElement): void {
  for (const box of root.querySelectorAll<HTMLInputElement>("[data-kept]")) box.checked = ticked.has(box.id);
}

export const CONTROLS: Record<string, Control> = {
  play: onStage(async (stage, button, event) => {
    const clicked = commandOf(button);
    const together = button.closest(".combatant")?.querySelector("[data-together]:checked");
    if (!together) return playCommand(stage.combat, clicked, asks(button, event));
    const command = await prepareInFight(stage, clicked, asks(button, event));
    if (command) ticked.delete(together.id);
    return command && submit(stage, { kind: "play", commands: [command, ...sameForOthers(stage, command, clicked)] });
  }),
  auto: onStage((stage, { dataset }) =>
    submit(stage, {
      kind: "auto",
      scope: (dataset.scope as Autoplay | undefined) ?? { fighter: dataset.fighter ?? "" },
    }),
  ),
  autoNpcs: onStage((stage) => submit(stage, { kind: "autoNpcs", enabled: !stage.autoNpcs })),
  confirm: onStage((stage, button) => submit(stage, { kind: "confirm", spare: "spare" in button.dataset })),
  end: onCombat((combat) => combat.endCombat()),

  undo: onCombat((combat) => reviseFight(combat, { kind: "undo" })),
  rewind: onStage(askRewind),
  undoCard: onStage((stage, button) => undoExchange(stage, dataOf(button, "exchange"))),
  amendCard: onStage((stage, button) => amendExchange(stage, dataOf(button, "exchange"))),
  applyHarm(button) {
    const message = game.messages.get(dataOf(button, "message"));
    return message && applyHarm(message, Number(button.dataset.index));
  },

  async create() {
    const combat = await Combat.create({});
    await combat?.activate();
    return combat && askForFighters(combat);
  },
  view: onCombat((combat) => combat.activate()),
  add: onCombat(askForFighters),
  simulate: (button) => void new SimulatorWindow(game.combats.get(dataOf(button, "combat"))).start(),
  recap: onCombat((combat) => openRecap(combat)),
  sheet: onCombatant(({ actor }) => actor?.sheet?.render(true)),
  hide: onCombatant((combatant) => write(combatant, { hidden: !combatant.hidden })),
  remove: onCombatant((combatant) => combatant.delete()),
};

export function bindControls(root: HTMLElement): void {
  root.addEventListener("click", async (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-pda]");
    if (!button || button.ariaBusy === "true") return;
    event.stopPropagation();
    button.ariaBusy = "true";
    try {
      await CONTROLS[button.dataset.pda ?? ""]?.(button, event);
    } finally {
      button.ariaBusy = null;
    }
  });
  // The last card's reasons would open below the fold.
  root.addEventListener("toggle", ({ target }) => (target as Element).scrollIntoView({ block: "nearest" }), {
    capture: true,
  });
  // Foundry's tracker opens the sheet on a double click anywhere in a row.
  root.addEventListener(
    "dblclick",
    (event) => {
      if ((event.target as Element).closest("button, select, label")) event.stopPropagation();
    },
    { capture: true },
  );
  // Captured, so that a sheet does not take it for one of its own fields.
  root.addEventListener(
    "change",
    (event) => {
      const { dataset, value, id, checked } = event.target as HTMLInputElement;
      if ("kept" in dataset) ticked[checked ? "add" : "delete"](id);
      if (!dataset.targetOf) return;
      event.stopPropagation();
      pickedTargets.set(dataset.targetOf, value);
      refreshViews();
    },
    { capture: true },
  );
}
