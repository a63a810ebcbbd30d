import { describeActions } from "./summary.ts";
import type { VampireContext, VampireFighter } from "./types.ts";

/** Adds what a fighter has just declared to the one card of its pass. */
export function tellIntention(context: VampireContext, fighter: VampireFighter): void {
  const { fight } = context;
  const { round } = fight;
  const { pass } = fight.state;
  const { actions } = fighter.state;
  context.record({
    type: pass > 0 ? "intendsInHaste" : "intends",
    role: "announce",
    listed: true,
    exchange: `turn${round}-intentions${pass}`,
    actor: fighter.id,
    data: { round, pass, intent: actions ? describeActions(fighter, actions) : [] },
    rules: ["intentions"],
  });
}
