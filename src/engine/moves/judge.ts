import { forbidsActing } from "../effects/borne.ts";
import { findFighter, getFighter, isRunning, type Fight, type Fighter } from "../fight/fight.ts";
import type { Move, RuleSet } from "../fight/rule-set.ts";
import { awaitedIn } from "../fight/standing.ts";
import type { Survey } from "../map/ground.ts";
import { outOfReach } from "../map/reach.ts";
import { mention, refusal, Refusal, refuse, type Phrase } from "../phrase.ts";
import { parse } from "../schema.ts";
import type { Command } from "./command.ts";
import { findSheetMove, getMove } from "./registry.ts";

export interface Judged {
  move: Move;
  fighter: Fighter;
  args: Record<string, unknown>;
  ground?: Survey;
}

function tooFar(fight: Fight, { move, fighter, args, ground }: Judged): Phrase | undefined {
  return ground && move.reach && outOfReach(fight, fighter, move.reach(fight, fighter, args), ground);
}

/** What is unwise in a move that is allowed. */
export function warningOf(fight: Fight, judged: Judged): Phrase | undefined {
  const { move, fighter, args, ground } = judged;
  return move.warns?.(fight, fighter, args, ground) ?? tooFar(fight, judged);
}

function judgeWith(
  fight: Fight,
  move: Move,
  command: Command,
  awaited: (fighter: Fighter) => boolean,
  ground?: Survey,
): Judged {
  const fighter = getFighter(fight, command.fighter);
  const args = parse(move.args, command.args ?? {});
  if (typeof args.target === "string" && !findFighter(fight, args.target)) refuse("missingTarget");
  if (command.ruling?.force) return { move, fighter, args, ground };
  const reason =
    move.whenAwaited && !awaited(fighter)
      ? refusal("notAwaited", { actor: mention(fighter) })
      : move.forbids?.(fight, fighter, args, ground);
  if (reason) throw new Refusal(reason, true);
  return { move, fighter, args, ground };
}

/** Checks a fighter's command against the present state. Throws a `Refusal`. */
export function judgeMove(ruleSet: RuleSet, fight: Fight, command: Command, ground?: Survey): Judged {
  const move = getMove(ruleSet, command.type);
  if (!(move.phases?.includes(fight.phase) ?? isRunning(fight))) refuse(isRunning(fight) ? "wrongPhase" : "notRunning");
  const isDeed = isRunning(fight) && !move.aside && !move.gmOnly && !command.ruling?.force;
  const stopped = isDeed && forbidsActing(fight, getFighter(fight, command.fighter));
  if (stopped) throw new Refusal(stopped, true);
  const judged = judgeWith(fight, move, command, (fighter) => awaitedIn(ruleSet, fight).includes(fighter), ground);
  const reason = ground?.binds && ruleSet.map.strict && !command.ruling?.force && tooFar(fight, judged);
  if (reason) throw new Refusal(reason, true);
  return judged;
}

/** The same for a sheet move, which knows no phase. */
export function judgeSheetMove(ruleSet: RuleSet, fight: Fight, command: Command): Judged {
  const action = findSheetMove(ruleSet, command.type);
  return judgeWith(fight, action ?? refuse("unknownCommand", { type: command.type }), command, () => true);
}

export function judgeFightCommand(ruleSet: RuleSet, fight: Fight, { type, ruling }: Command): void {
  if (type === "start") {
    if (fight.phase !== "setup") refuse("alreadyStarted");
    if (fight.fighters.length === 0) refuse("noFighters");
  } else if (!isRunning(fight)) refuse("notRunning");
  else if (type === "next" && !ruling?.force && awaitedIn(ruleSet, fight).length > 0) {
    throw new Refusal(refusal("stillAwaited"), true);
  }
}

/** What `attempt` returns, or the refusal that it throws. */
export function orRefusal<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function isAllowed(ruleSet: RuleSet, fight: Fight, command: Command, ground?: Survey): boolean {
  return !(orRefusal(() => judgeMove(ruleSet, fight, command, ground)) instanceof Refusal);
}
