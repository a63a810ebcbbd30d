// What a player can choose ahead of the fight, while no GM is there to move it on.
import { lookAhead, stageFor, type Stage } from "../../../engine/away/look-ahead.ts";
import type { Moment } from "../../../engine/away/queued.ts";
import { findFighter, type Fight } from "../../../engine/fight/fight.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { judgeMove, type Judged } from "../../../engine/moves/judge.ts";
import { groundInView } from "../../canvas/ground-in-view.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { commandsAmong, waitingFor, type QueuedCommand } from "../../referee/queue-store.ts";

export type Turn = Stage<QueuedCommand>;

export const isGmAway = (): boolean => !game.users.activeGM;

const plans = new WeakMap<LoadedCombat, Map<string, Turn[]>>();

function planOf(loaded: LoadedCombat, id: string): Turn[] {
  const { ruleSet } = loaded;
  const known = plans.get(loaded) ?? new Map<string, Turn[]>();
  const turns =
    known.get(id) ??
    lookAhead(ruleSet, knownFight(loaded), id, commandsAmong(waitingFor(loaded, id)), groundInView(loaded));
  plans.set(loaded, known.set(id, turns));
  return turns;
}

/** The coming turns of a fighter of this user's. */
export function turnsOf(loaded: LoadedCombat, id: string): Turn[] {
  return loaded.actors.get(id)?.isOwner && findFighter(loaded.fight, id) ? planOf(loaded, id) : [];
}

/** The turn whose buttons are on show in place of the present one's. */
export function turnOnShow(loaded: LoadedCombat, id: string): Turn | undefined {
  return isGmAway() && !loaded.held ? turnsOf(loaded, id).at(-1) : undefined;
}

/** The turn that a command would be queued for. Nothing if it is to be played as soon as a GM is back. */
export function turnFor(loaded: LoadedCombat, command: Command): Turn | undefined {
  return stageFor(loaded.ruleSet, turnsOf(loaded, command.fighter ?? ""), command);
}

/** Odds in a later phase would rest on choices that are still secret, or not yet made. */
export function isLaterPhase({ fight: now }: LoadedCombat, { round, phase }: Moment): boolean {
  return round !== now.round || phase !== now.phase;
}

/** With no GM, the rules still await a fighter whose player has answered. Anyone may know that she has, but not how. */
export function hasAnswered(loaded: LoadedCombat, id: string): boolean {
  const turn = isGmAway() && !loaded.held && waitingFor(loaded, id).length > 0 && planOf(loaded, id).at(-1);
  return !!turn && (!!turn.queued || isLaterPhase(loaded, turn.fight));
}

export function judgeAt(loaded: LoadedCombat, fight: Fight, command: Command): Judged {
  const judged = judgeMove(loaded.ruleSet, fight, command, groundInView(loaded));
  return isLaterPhase(loaded, fight) ? { ...judged, move: { ...judged.move, odds: undefined } } : judged;
}
