// The moves that wait or have come back, for their fighter's owners alone.
import { describeCommand } from "../../../engine/autoplay/proposals.ts";
import { findFighter, getFighter } from "../../../engine/fight/fight.ts";
import { isActive } from "../../../engine/fight/standing.ts";
import { stepsOf } from "../../../engine/map/walk.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { isAllowed } from "../../../engine/moves/judge.ts";
import { findMove } from "../../../engine/moves/registry.ts";
import { phrase, type Value } from "../../../engine/phrase.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { groundInView, withoutUnseenDistance } from "../../canvas/ground-in-view.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { combatOf } from "../../data/seats.ts";
import { commandIn, queueOf, type QueuedMove } from "../../referee/queue-store.ts";
import { narratorFor, text } from "../../words.ts";
import { isGmAway, isLaterPhase, turnOnShow, turnsOf, type Turn } from "./plan.ts";

/** The fight that a move was left for, while its fighter is still in it. */
export function fightOf({ combat: id, fighter }: QueuedMove): LoadedCombat | undefined {
  const combat = game.combats.get(id);
  const loaded = combat && cachedCombat(combat);
  return loaded && findFighter(loaded.fight, fighter) ? loaded : undefined;
}

/** The turn at which a waiting move can be changed. Nothing while an earlier question has no answer. */
export function turnOf(loaded: LoadedCombat, move: QueuedMove, command: Command): Turn | undefined {
  if (!move.turn) return { fight: knownFight(loaded), queued: { ...move, command } };
  return turnsOf(loaded, move.fighter).find(({ queued }) => queued?.id === move.id);
}

function nameOf(loaded: LoadedCombat | undefined, move: QueuedMove): Value {
  const { instruction, reason } = move;
  if (instruction.kind === "answer")
    return phrase(instruction.enabled ? "away.answerOn" : "away.answerOff", {
      answer: phrase(`answers.${instruction.answer}.name`),
    });
  const command = commandIn(instruction) ?? { type: "pass" };
  const fight = loaded && !reason && turnOf(loaded, move, command)?.fight;
  // The rules can word only a command that they allow.
  if (fight && isAllowed(loaded.ruleSet, fight, command))
    return describeCommand(loaded.ruleSet, fight, command, groundInView(loaded));
  const fighter = loaded && getFighter(loaded.fight, move.fighter);
  const title = fighter && findMove(loaded.ruleSet, command.type)?.title?.(fighter, command.args ?? {});
  return title ?? phrase(`moves.${command.type}`);
}

function canStillAct({ ruleSet, fight }: LoadedCombat, id: string): boolean {
  return fight.phase !== "over" && isActive(ruleSet, getFighter(fight, id));
}

function lineOf(actor: Actor, move: QueuedMove, isNamed: boolean): object {
  const { reason, turn, stamp, fighter, instruction } = move;
  const [loaded, command, ruleSet] = [fightOf(move), commandIn(instruction), ruleSetOfType(actor.type)];
  const narrator = narratorFor(loaded ?? (ruleSet && { ruleSet }));
  const label = narrator.say(nameOf(loaded, move), { actor: { fighter } });
  const when = !reason && turn && narrator.text(`phases.${turn.phase}.name`);
  const isButton = loaded && command && !stepsOf(command) && findMove(loaded.ruleSet, command.type);
  return {
    stamp,
    actor: actor.uuid,
    name: isNamed && (loaded?.cast[fighter]?.name ?? actor.name),
    label,
    words: command?.words,
    when: when !== label && when,
    reason: reason && narrator.sentence(loaded ? withoutUnseenDistance(loaded, reason) : reason),
    isGivenBack: !!command?.words && !!combatOf(actor),
    isPlayers: !game.user.isGM,
    canChange: isButton && !reason && !!turnOf(loaded, move, command),
    canResend: isButton && !!reason && canStillAct(loaded, fighter),
  };
}

/** One that has gone back concerns the GM only while it can still be ruled on. */
function concernsUser(move: QueuedMove): boolean {
  return !game.user.isGM || !move.reason || (!!move.turn && move.turn.round === fightOf(move)?.fight.round);
}

/** The context of a `pda-queued`. */
export function queueView(actors: (Actor | undefined)[], isNamed = false): object | undefined {
  const lines = actors.flatMap((actor) =>
    actor?.isOwner
      ? queueOf(actor)
          .filter(concernsUser)
          .map((move) => lineOf(actor, move, isNamed))
      : [],
  );
  return lines.length > 0 ? { lines } : undefined;
}

/** Says what a fighter's buttons do, while no GM is there. */
export function awayNote(loaded: LoadedCombat, id: string): string | undefined {
  const turn = turnOnShow(loaded, id);
  if (!turn) return isGmAway() ? text("away.now") : undefined;
  if (turn.queued) return text("away.replaces");
  const { round, phase } = turn.fight;
  const narrator = narratorFor(loaded);
  if (!isLaterPhase(loaded, turn.fight)) return text("away.now");
  return narrator.text(round > loaded.fight.round ? "away.nextRound" : "away.later", {
    phase: phrase(`phases.${phase}.name`),
    round: phrase("round", { round }),
  });
}
