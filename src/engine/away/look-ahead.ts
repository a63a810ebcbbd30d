// Finds what a fighter will be asked next, so that its player can answer before her turn. It works on a copy in which
// everyone else passes and nobody is hurt: that decides which buttons she is shown, and nothing that is played.
import { findFighter, getFighter, isRunning, type Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { awaitedIn, phaseOf } from "../fight/standing.ts";
import { copyOf } from "../history/changes.ts";
import type { Survey } from "../map/ground.ts";
import type { Command } from "../moves/command.ts";
import { NO_OVERRIDES, RuleContext } from "../moves/context.ts";
import { isAllowed, judgeMove } from "../moves/judge.ts";
import { settle } from "../moves/step.ts";
import { seededDice, type Dice } from "../rolls/dice.ts";
import { compareMoments, isOffered, takesTurn, verdictOn, type Queued } from "./queued.ts";

/** Far more than the turns of one round. */
const TURN_LIMIT = 1000;

const HARMLESS = { ...NO_OVERRIDES, harm: () => null };

/** The fight as it would be at one of a fighter's turns. */
export interface Stage<Q extends Queued = Queued> {
  fight: Fight;
  /** What is already queued for that turn. */
  queued?: Q;
}

/** Tells what is asked of a fighter from what will be asked next. Nothing if it is not awaited. */
function actionAsked(ruleSet: RuleSet, fight: Fight, id: string): string | undefined {
  const fighter = awaitedIn(ruleSet, fight).find((one) => one.id === id);
  return fighter && (ruleSet.comingAction?.(fight, fighter).id ?? fight.phase);
}

/** A move stops at its first die, with its action and its price paid, since nobody knows what will come of it. */
function supposing(ruleSet: RuleSet, fight: Fight, command: Command, standIns: Dice, ground?: Survey): Fight {
  let atFirstDie: Fight | undefined;
  const dice: Dice = (...asked) => {
    atFirstDie ??= copyOf(played.fight);
    return standIns(...asked);
  };
  const played = new RuleContext(ruleSet, copyOf(fight), dice, { ground, overrides: HARMLESS });
  const { move, fighter, args } = judgeMove(ruleSet, played.fight, command, ground);
  move.apply(played, fighter, args);
  const after = atFirstDie ?? played.fight;
  if (!move.aside && command.type !== "walk") delete after.walk;
  const asked = atFirstDie && actionAsked(ruleSet, after, fighter.id);
  if (asked && asked === actionAsked(ruleSet, fight, fighter.id)) {
    const context = new RuleContext(ruleSet, after, standIns, { overrides: HARMLESS });
    ruleSet.spendAction(context, getFighter(after, fighter.id));
  }
  return after;
}

/**
 * A fighter's coming turns: those for which a command is queued, then the first for which none is. They end with this
 * round or, if it has nothing left to play, with the next.
 */
export function lookAhead<Q extends Queued>(
  ruleSet: RuleSet,
  now: Fight,
  id: string,
  queue: Q[],
  ground?: Survey,
): Stage<Q>[] {
  const lastRound = now.round + (awaitedIn(ruleSet, now).length > 0 ? 0 : 1);
  const standIns = seededDice(1);
  const left = queue.filter(({ command }) => takesTurn(ruleSet, command));
  const stages: Stage<Q>[] = [];
  let fight = copyOf(now);
  let { round, phase } = now;
  for (let i = 0; i < TURN_LIMIT && isRunning(fight) && findFighter(fight, id); i++) {
    const context = new RuleContext(ruleSet, fight, standIns, { overrides: HARMLESS });
    const awaited = settle(context);
    // A round that goes back to an earlier phase has begun again, as with Celerity.
    if (fight.round > lastRound || compareMoments(ruleSet, fight, { round, phase }) < 0) break;
    ({ round, phase } = fight);
    const due = left.findIndex((one) => verdictOn(ruleSet, fight, one, ground) === "play");
    const [queued] = due < 0 ? [] : left.splice(due, 1);
    if (queued) {
      stages.push({ fight, queued });
      fight = supposing(ruleSet, fight, queued.command, standIns, ground);
    } else if (awaited.some((one) => one.id === id)) return [...stages, { fight }];
    else if (awaited.length > 0) for (const other of awaited) ruleSet.forfeit(context, other);
    else phaseOf(ruleSet, fight)?.next(context);
  }
  return stages;
}

/** The turn that a new command is for: the last that asks for its kind. A token is dragged from where it really stands. */
export function stageFor<Q extends Queued>(
  ruleSet: RuleSet,
  stages: Stage<Q>[],
  command: Command,
): Stage<Q> | undefined {
  if (!takesTurn(ruleSet, command)) return undefined;
  const walked = command.type === "walk" && stages.find(({ queued }) => queued?.command.type === "walk");
  if (walked) return walked;
  return stages.findLast(({ fight }) => isOffered(ruleSet, fight, command) || isAllowed(ruleSet, fight, command));
}
