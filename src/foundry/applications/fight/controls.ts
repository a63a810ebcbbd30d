import type { Autoplay } from "../../../engine/autoplay/autoplay.ts";
import type { Acceptance } from "../../../engine/autoplay/proposals.ts";
import { hideFighter } from "../../canvas/roster.ts";
import { currentVisibility } from "../../compat.ts";
import { isHidden } from "../../data/combatants.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { submit } from "../../referee/client.ts";
import { switchAnswer } from "../away/queueing.ts";
import { dataOf } from "../base.ts";
import { applyHarm } from "../cards/apply-harm.ts";
import { asks, commandOf, onCombat, ticked, type Control } from "../controls.ts";
import { amendCard } from "../corrections/amend.ts";
import { askRewind, reviseFight } from "../corrections/revise.ts";
import { askForFighters } from "../dialogs/roster.ts";
import { playClicked, requireCombat } from "../play.ts";
import { sameForOthers } from "../tracker/same-choice.ts";

function onLoadedCombat(control: (loaded: LoadedCombat, button: HTMLElement, event: MouseEvent) => unknown): Control {
  return onCombat((combat, button, event) => {
    const loaded = requireCombat(combat);
    return loaded && control(loaded, button, event);
  });
}

function onCombatant(control: (combatant: Combatant) => unknown): Control {
  return onCombat((combat, button) => {
    const combatant = combat.combatants.get(dataOf(button, "combatant-id"));
    return combatant && control(combatant);
  });
}

/** The buttons that run a fight. */
export const FIGHT_CONTROLS: Record<string, Control> = {
  play: onLoadedCombat(async (loaded, button, event) => {
    const clicked = commandOf(button);
    const together = button.closest(".combatant")?.querySelector("[data-together]:checked");
    const played = await playClicked(loaded, clicked, asks(button, event), (command, now) => ({
      kind: "play",
      commands: [command, ...(together ? sameForOthers(now, command, clicked) : [])],
    }));
    if (played && together) ticked.delete(together.id);
  }),
  auto: onLoadedCombat((loaded, { dataset }) =>
    submit(loaded, {
      kind: "auto",
      scope: (dataset.scope as Autoplay | undefined) ?? { fighter: dataset.fighter ?? "" },
      visibility: currentVisibility(),
    }),
  ),
  accept: onLoadedCombat((loaded, button) => {
    const acceptance = JSON.parse(dataOf(button, "command")) as Acceptance;
    return submit(loaded, { kind: "accept", ...acceptance, visibility: currentVisibility() });
  }),
  answer: onLoadedCombat((loaded, button) => {
    const [fighter, answer] = [dataOf(button, "fighter"), dataOf(button, "answer")];
    return switchAnswer(loaded, fighter, answer, button.ariaPressed !== "true");
  }),
  autoNpcs: onLoadedCombat((loaded) => submit(loaded, { kind: "autoNpcs", enabled: !loaded.autoNpcs })),
  confirm: onLoadedCombat((loaded, button) => submit(loaded, { kind: "confirm", spare: "spare" in button.dataset })),
  confirmAndAccept: onLoadedCombat((loaded, button) => {
    const { commands } = JSON.parse(dataOf(button, "command")) as Acceptance;
    return submit(loaded, { kind: "confirm", commands, visibility: currentVisibility() });
  }),
  end: onCombat((combat) => combat.endCombat()),

  undo: onCombat((combat) => reviseFight(combat, { kind: "undo" })),
  redo: onCombat((combat) => reviseFight(combat, { kind: "redo" })),
  rewind: onLoadedCombat(askRewind),
  undoCard: onCombat((combat, button) => reviseFight(combat, { kind: "undoCard", card: dataOf(button, "exchange") })),
  amendCard: onLoadedCombat((loaded, button) => amendCard(loaded, dataOf(button, "exchange"))),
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
  sheet: onCombatant(({ actor }) => actor?.sheet?.render(true)),
  hide: onCombatant((combatant) => hideFighter(combatant, !isHidden(combatant))),
  remove: onCombatant((combatant) => combatant.delete()),
};
