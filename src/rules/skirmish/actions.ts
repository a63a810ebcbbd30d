import type { ActionRules } from "../../engine/moves/actions.ts";
import { phases } from "./phases.ts";
import { forbidsAction, forbidsReach, spend } from "./turn.ts";
import type { Skirmish } from "./types.ts";

export const actions: ActionRules<Skirmish> = {
  chooses: (fight, fighter) => fight.phase === "actions" && phases.actions.awaited(fight).includes(fighter),
  forbids: (fighter, { long }) => forbidsAction(fighter, { long }),
  shields: forbidsReach,
  spend: (_context, fighter, { long }) => spend(fighter, long),
};
