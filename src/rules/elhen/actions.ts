import type { ActionRules } from "../../engine/moves/actions.ts";
import { canFight } from "./health.ts";
import { owedDeed } from "./turn.ts";
import type { Elhen } from "./types.ts";

export const actions: ActionRules<Elhen> = {
  chooses: (fight, fighter) => fight.phase === "declare" && canFight(fighter),
  spend(_context, { state }) {
    state.acted = true;
  },
  declaration: {
    phase: "declare",
    declare(context, fighter, deed) {
      fighter.state.intent = { kind: "other", deed };
      context.record({ type: "declared", role: "quiet", actor: fighter.id });
    },
    due: (fight, fighter) => (fight.phase === "resolve" ? owedDeed(fight, fighter) : undefined),
  },
};
