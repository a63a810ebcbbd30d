import type { ActionRules } from "../../engine/moves/actions.ts";
import { dropDeclaration } from "./declaration.ts";
import { tellIntention } from "./intentions.ts";
import { phases, spendAction } from "./phases.ts";
import { mayAct, nextAction } from "./turn.ts";
import type { Vampire } from "./types.ts";

/** Only blows and defenses share a pool: anything else takes the whole action, whatever number was announced. */
export const actions: ActionRules<Vampire> = {
  chooses: (fight, fighter) => fight.phase === "declare" && phases.declare.awaited(fight).includes(fighter),
  spend: spendAction,
  declaration: {
    phase: "declare",
    declare(context, fighter, deed) {
      dropDeclaration(fighter);
      fighter.state.actions = [{ kind: "other", target: "", weapon: "", finishing: false, done: false, deed }];
      context.record({ type: "declared", role: "quiet", actor: fighter.id, rules: ["intentions"] });
      tellIntention(context, fighter);
    },
    due(fight, fighter) {
      const deed = nextAction(fighter.state)?.deed;
      return deed && mayAct(fight, fighter) ? deed : undefined;
    },
  },
};
