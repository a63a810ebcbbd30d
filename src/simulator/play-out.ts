import type { Order } from "../engine/command.ts";
import type { Fight, Fighter } from "../engine/fight.ts";
import type { Play } from "../engine/play.ts";
import type { Rehearsal } from "../engine/rule-set.ts";
import { fightCommands } from "../engine/shared-moves.ts";
import { isStalemate, winnerOf } from "../engine/standing.ts";
import { applyOrder, settle } from "../engine/step.ts";
import { snapshot } from "./snapshot.ts";

/** A fight that lasts longer counts as a stalemate. */
export const ROUND_LIMIT = 100;
/** Far more than the longest round of the largest fight. */
const ORDERS_PER_ROUND = 100_000;

export type Chooser = (fight: Fight, fighter: Fighter) => Order;

export interface Ending {
  /** Null for a draw, undefined for a stalemate. */
  winner: string | null | undefined;
  /** The one under way included. */
  rounds: number;
}

/** Plays order by order, as the table does. It suits any rule set, any choices and any moment of a fight. */
export function byOrders(play: Play, choose: Chooser): Rehearsal {
  const { ruleSet, fight } = play;
  return {
    rewind: snapshot(fight),
    playRound() {
      let awaited = settle(play);
      for (let orders = 0, fighter; (fighter = awaited[0]); orders++) {
        if (orders > ORDERS_PER_ROUND) throw new Error(`The choices of ${ruleSet.id} go round in circles.`);
        awaited = applyOrder(play, fighter, choose(fight, fighter));
      }
    },
  };
}

/** Plays a fight to its end, in place, as a GM would who ends it with the first round that leaves one side standing. */
export function playOut(play: Play, rehearsal: Rehearsal): Ending {
  const { ruleSet, fight } = play;
  const before = Math.max(fight.round - 1, 0);
  if (fight.phase === "setup") fightCommands.start?.(play);
  for (;;) {
    rehearsal.playRound();
    const rounds = fight.round - before;
    const winner = winnerOf(ruleSet, fight);
    if (winner !== undefined || fight.phase === "over") return { winner: winner ?? null, rounds };
    if (rounds >= ROUND_LIMIT || isStalemate(ruleSet, fight)) return { winner, rounds };
    fightCommands.next?.(play);
  }
}
