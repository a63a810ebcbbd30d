import type { ActionRules } from "../../engine/moves/actions.ts";
import { refusal } from "../../engine/phrase.ts";
import { phases, spendAction } from "./phases.ts";
import type { Esteren } from "./types.ts";

export const actions: ActionRules<Esteren> = {
  chooses: (fight, fighter) =>
    fight.phase === "actions" && !!fighter.state.stance && phases.actions.awaited(fight).includes(fighter),
  forbids: ({ state }, { hostile }) =>
    hostile && state.stance === "movement" ? refusal("noAttackInMovement") : undefined,
  spend: spendAction,
};
