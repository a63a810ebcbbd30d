import type { Fight, Fighter } from "../engine/fight/fight.ts";
import { isStalemate, winnerOf } from "../engine/fight/standing.ts";
import type { Command } from "../engine/moves/command.ts";
import type { RuleContext } from "../engine/moves/context.ts";
import { fightCommands } from "../engine/moves/shared-moves.ts";
import { applyCommand, settle } from "../engine/moves/step.ts";

/** A fight that lasts longer counts as a stalemate. */
export const ROUND_LIMIT = 100;
/** Far more than the longest round of the largest fight. */
const COMMANDS_PER_ROUND = 100_000;

/** Gives a command that is allowed: it is played without being judged. */
export type Chooser = (fight: Fight, fighter: Fighter) => Command;

export interface Ending {
  /** Null for a draw, undefined for a stalemate. */
  winner: string | null | undefined;
  /** The one under way included. */
  rounds: number;
}

/** Plays until the fight waits for the GM to begin the next round. */
function playRound(context: RuleContext, choose: Chooser): void {
  let [fighter] = settle(context);
  for (let commands = 0; fighter; commands++) {
    if (commands > COMMANDS_PER_ROUND) throw new Error(`The choices of ${context.ruleSet.id} go round in circles.`);
    [fighter] = applyCommand(context, fighter, choose(context.fight, fighter));
  }
}

/** Plays a fight to its end, in place, as a GM would who ends it with the first round that leaves one side standing. */
export function playOut(context: RuleContext, choose: Chooser): Ending {
  const { ruleSet, fight } = context;
  const before = Math.max(fight.round - 1, 0);
  if (fight.phase === "setup") fightCommands.start?.(context);
  for (;;) {
    playRound(context, choose);
    const rounds = fight.round - before;
    const winner = winnerOf(ruleSet, fight);
    if (winner !== undefined || fight.phase === "over") return { winner: winner ?? null, rounds };
    if (rounds >= ROUND_LIMIT || isStalemate(ruleSet, fight)) return { winner, rounds };
    fightCommands.next?.(context);
    // What an effect deals as the round closes may settle the fight.
    const survivor = fight.effectless ? undefined : winnerOf(ruleSet, fight);
    if (survivor !== undefined) return { winner: survivor, rounds };
  }
}
