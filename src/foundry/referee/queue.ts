// The referee's side of the moves that were left while no GM was there.
import { verdictOn, type Verdict } from "../../engine/away/queued.ts";
import type { Fight, Fighter } from "../../engine/fight/fight.ts";
import { isSame } from "../../engine/history/changes.ts";
import { LIMITS } from "../../engine/limits.ts";
import { orRefusal } from "../../engine/moves/judge.ts";
import { refusal, Refusal, refuse, type Phrase } from "../../engine/phrase.ts";
import { currentGround } from "../canvas/ground.ts";
import { loadCombat, type LoadedCombat } from "../data/loaded-fight.ts";
import { authorize } from "./authorize.ts";
import { readJournal } from "./journal-store.ts";
import type { Request } from "./protocol.ts";
import {
  commandIn,
  commandsAmong,
  fighterIn,
  queueOf,
  requestFor,
  waitingFor,
  type QueuedMove,
} from "./queue-store.ts";

/** A move that is to be played, or to go back, now. */
export interface DueMove {
  loaded: LoadedCombat;
  actor: Actor;
  move: QueuedMove;
  verdict: Exclude<Verdict, "wait">;
}

/** The name on a move is only its writer's word, so it never gives more than an owner's rights over that very actor. */
export function checkQueued(loaded: LoadedCombat, move: QueuedMove): { request: Request; user: User } {
  const user = game.users.get(move.user);
  const request = requestFor(loaded, move);
  const { instruction } = request;
  if (!user || user.isGM || fighterIn(instruction) !== move.fighter) refuse("notOwner");
  authorize(loaded, instruction, user);
  return { request, user };
}

function judge(loaded: LoadedCombat, fight: Fight, move: QueuedMove): Verdict {
  const checked = orRefusal(() => checkQueued(loaded, move));
  if (checked instanceof Refusal) return checked.reason;
  const command = commandIn(move.instruction);
  return command ? verdictOn(loaded.ruleSet, fight, { ...move, command }, currentGround()) : "play";
}

function dueIn(combat: Combat): DueMove | undefined {
  const isUsed = combat.combatants.some(({ actor }) => queueOf(actor ?? undefined).some(({ reason }) => !reason));
  const loaded = isUsed && loadCombat(combat);
  if (!loaded) return undefined;
  const all = [...loaded.actors].flatMap(([id, actor]) =>
    waitingFor(loaded, id).map((move, rank) => ({ loaded, actor, move, rank })),
  );
  const journal = readJournal(combat);
  for (const one of all.sort((a, b) => a.move.at - b.move.at)) {
    const { move, rank } = one;
    // The last referee was cut off before it could mark this one.
    if (journal.has(move.id)) return { ...one, verdict: "play" };
    if (rank >= LIMITS.queued) return { ...one, verdict: refusal("queueFull", { limit: LIMITS.queued }) };
    const verdict = loaded.held && move.instruction.kind !== "answer" ? "wait" : judge(loaded, loaded.fight, move);
    if (verdict !== "wait") return { ...one, verdict };
  }
  return undefined;
}

/** The oldest move that has nothing left to wait for. */
export function nextDue(): DueMove | undefined {
  for (const combat of game.combats) {
    const due = dueIn(combat);
    if (due) return due;
  }
  return undefined;
}

/** Whether its player has neither withdrawn nor changed it. */
export function isStillWanted({ actor, move }: DueMove): boolean {
  return queueOf(actor).some(({ stamp, reason }) => stamp === move.stamp && !reason);
}

/** Why a move that the referee has taken up is not in the journal, if it should be and is not. */
export function whyNotPlayed({ loaded, move }: DueMove): Phrase | undefined {
  const command = commandIn(move.instruction);
  if (!command) return undefined;
  const entries = readJournal(loaded.combat).entries.filter(({ request }) => request === move.id);
  if (entries.length === 0) return refusal("noMapToWalk");
  const isIt = entries.some(({ played }) => played.some((one) => isSame(one.command, command)));
  return isIt ? undefined : refusal("changedTooLate");
}

/** Tells those whose own move is ready, so that no default or standing answer is played in its place. */
export function spokenFor(loaded: LoadedCombat, playing: string): (fight: Fight, fighter: Fighter) => boolean {
  return (fight, { id }) =>
    commandsAmong(waitingFor(loaded, id)).some(
      (move) => move.turn && move.id !== playing && judge(loaded, fight, move) === "play",
    );
}
