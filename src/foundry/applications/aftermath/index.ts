import { findRuleSet } from "../../../rules/index.ts";
import { actorAt } from "../../data/characters.ts";
import { onFight } from "../../named-hooks.ts";
import { dataOf } from "../base.ts";
import { asks, commandOf, onCombat, registerControls } from "../controls.ts";
import { playSheetMove } from "../sheet-move.ts";
import { clearCopies } from "./copies.ts";
import { tendPatient } from "./healers.ts";
import { LOOT_CONTROLS } from "./loot.ts";
import { passTime } from "./time.ts";
import { openAftermath, type RecapOf } from "./window.ts";

const patientAt = (button: HTMLElement): Actor | undefined => actorAt(dataOf(button, "patient"));

export function registerAftermath(recapOf: RecapOf): void {
  const open = (combat?: Combat): Promise<void> => openAftermath(combat, recapOf);
  registerControls({
    aftermath: (button) => open(game.combats.get(dataOf(button, "combat"))),
    care(button, event) {
      const patient = patientAt(button);
      return patient && playSheetMove(patient, commandOf(button), asks(button, event));
    },
    tend(button, event) {
      const patient = patientAt(button);
      return patient && tendPatient(button, patient, asks(button, event));
    },
    patient: (button) => patientAt(button)?.sheet?.render(true),
    passTime(button) {
      const typed = button.parentElement?.querySelector("input")?.value;
      return passTime(typed, dataOf(button, "unit"), findRuleSet(dataOf(button, "rule-set")));
    },
    ...LOOT_CONTROLS,
    clearCopies: onCombat(clearCopies),
  });
  onFight("fightEnded", (combat) => game.user.isGM && open(combat));
}
