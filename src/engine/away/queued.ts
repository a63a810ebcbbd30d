// A command that was chosen while no GM was there, and when it is to be played.
import { findFighter, getFighter, isRunning, type Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { awaitedIn, isActive } from "../fight/standing.ts";
import type { Survey } from "../map/ground.ts";
import { dueAction } from "../moves/actions.ts";
import { forecast } from "../moves/choices.ts";
import type { Command } from "../moves/command.ts";
import { judgeMove, warningOf, type Judged } from "../moves/judge.ts";
import { findMove } from "../moves/registry.ts";
import { offersTo } from "../moves/shared-offers.ts";
import { mention, phrase, refusal, type Phrase } from "../phrase.ts";

export type Moment = Pick<Fight, "round" | "phase">;

export interface Queued {
  command: Command;
  /** The turn of its fighter's that it is for. With none, it is played at once. */
  turn?: Moment;
  /** For a pass, the kind of move that it gives up: it must not stand for a defense that is asked for meanwhile. */
  givesUp?: string;
  /** The key of the warning that its player has accepted. */
  warned?: string;
  /** The enemies that it names, and who stood when it was chosen. */
  foes?: string[];
}

/** A phrase says why it can no longer be played. */
export type Verdict = "play" | "wait" | Phrase;

/** Negative if `a` comes before `b`. */
export function compareMoments({ phases }: RuleSet, a: Moment, b: Moment): number {
  const order = Object.keys(phases);
  return a.round - b.round || order.indexOf(a.phase) - order.indexOf(b.phase);
}

/** Whether a fighter is being asked for this kind of move. A walk has no button. */
export function isOffered(ruleSet: RuleSet, fight: Fight, { type, fighter: id }: Command): boolean {
  const fighter = findFighter(fight, id);
  return (
    !!fighter && (type === "walk" || offersTo(ruleSet, fight, fighter, undefined).some((one) => one.type === type))
  );
}

/** What a fighter is being asked, as the kind of its first main button. */
function questionTo(ruleSet: RuleSet, fight: Fight, { fighter }: Command): string | undefined {
  return offersTo(ruleSet, fight, getFighter(fight, fighter), undefined).find(({ minor }) => !minor)?.type;
}

/** Words and the like take no turn. */
export function takesTurn(ruleSet: RuleSet, { type }: Command): boolean {
  return !findMove(ruleSet, type)?.aside;
}

function valuesIn(args: unknown): unknown[] {
  return args && typeof args === "object" ? Object.values(args).flatMap(valuesIn) : [args];
}

function foesIn(ruleSet: RuleSet, fight: Fight, { fighter, args }: Judged): string[] {
  const named = valuesIn(args);
  return fight.fighters
    .filter((one) => named.includes(one.id) && one.side !== fighter.side && isActive(ruleSet, one))
    .map(({ id }) => id);
}

/** Some games let one strike the fallen, but that is not what its player chose. */
function forbidsFallenFoes(ruleSet: RuleSet, fight: Fight, { command, foes = [] }: Queued): Phrase | undefined {
  // What has been declared can no longer be aimed elsewhere.
  if (dueAction(ruleSet, fight, getFighter(fight, command.fighter))?.type === command.type) return undefined;
  const aimedAt = foes.flatMap((id) => findFighter(fight, id) ?? []);
  const [first] = aimedAt;
  if (!first || aimedAt.some((one) => isActive(ruleSet, one))) return undefined;
  return refusal("outOfFight", { actor: mention(first) });
}

/** A command as it is queued for the turn that `fight` stands at. Throws a `Refusal`. */
export function queuedAt(ruleSet: RuleSet, fight: Fight, command: Command, ground?: Survey): Queued {
  const judged = judgeMove(ruleSet, fight, command, ground);
  const { round, phase } = fight;
  const hasTurn = takesTurn(ruleSet, command) && awaitedIn(ruleSet, fight).includes(judged.fighter);
  return {
    command,
    turn: hasTurn ? { round, phase } : undefined,
    givesUp: command.type === "pass" ? questionTo(ruleSet, fight, command) : undefined,
    warned: warningOf(fight, judged)?.key,
    foes: foesIn(ruleSet, fight, judged),
  };
}

/** Nothing once the turn has come. */
function beforeItsTurn(ruleSet: RuleSet, fight: Fight, { fighter: id }: Command, turn: Moment): Verdict | undefined {
  const fighter = findFighter(fight, id);
  if (!fighter) return refusal("missingFighter");
  if (fight.phase === "over") return refusal("fightEnded");
  const late = isRunning(fight) ? compareMoments(ruleSet, fight, turn) : -1;
  if (late === 0 && awaitedIn(ruleSet, fight).includes(fighter)) return undefined;
  if (late <= 0) return "wait";
  if (!isActive(ruleSet, fighter)) return refusal("outBeforeTurn", { actor: mention(fighter) });
  return refusal("turnPassed", {
    round: phrase("round", { round: turn.round }),
    phase: phrase(`phases.${turn.phase}.name`),
  });
}

/** A warning that its player has not seen sends it back too: she would have been asked first. */
export function verdictOn(ruleSet: RuleSet, fight: Fight, queued: Queued, ground?: Survey): Verdict {
  const { command, turn, givesUp, warned } = queued;
  const early = turn && beforeItsTurn(ruleSet, fight, command, turn);
  if (early) return early;
  if (turn && givesUp && givesUp !== questionTo(ruleSet, fight, command)) return "wait";
  const { refusal: refused, warning } = forecast(fight, () => judgeMove(ruleSet, fight, command, ground));
  // The fighter must first answer something else, such as a blow.
  if (refused?.forceable && turn && !isOffered(ruleSet, fight, command)) return "wait";
  const unseen = warning?.key === warned ? undefined : warning;
  return refused?.reason ?? unseen ?? forbidsFallenFoes(ruleSet, fight, queued) ?? "play";
}

const TURN_GONE = ["turnPassed", "outBeforeTurn", "fightEnded"].map((key) => refusal(key).key);

/** A pass with no words has done what it was for, once its turn can no longer come. */
export function hasLapsed(command: Command | undefined, why: Phrase): boolean {
  return command?.type === "pass" && !command.words && TURN_GONE.includes(why.key);
}
