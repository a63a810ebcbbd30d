// A player's side of the moves that wait for a GM: leaving one, and taking it back.
import { queuedAt, type Queued } from "../../../engine/away/queued.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { refusal, Refusal, refuse } from "../../../engine/phrase.ts";
import { groundInView } from "../../canvas/ground-in-view.ts";
import { knownFight } from "../../data/fight-in-view.ts";
import { loadCombat, type LoadedCombat } from "../../data/loaded-fight.ts";
import { authorize } from "../../referee/authorize.ts";
import { askReferee } from "../../referee/client.ts";
import { readJournal } from "../../referee/journal-store.ts";
import type { Instruction } from "../../referee/protocol.ts";
import {
  commandIn,
  emptyPlace,
  fighterIn,
  freePlace,
  nextRank,
  queueOf,
  requestFor,
  storeMove,
  waitingFor,
  type QueuedMove,
  type StoredMove,
} from "../../referee/queue-store.ts";
import { createQueue } from "../../wait.ts";
import { decline, narratorFor, notify, text, warn } from "../../words.ts";
import { restoreDraft } from "../fight/drafts.ts";
import { display } from "../turn-bar/preferences.ts";
import { isGmAway, turnFor, turnsOf, type Turn } from "./plan.ts";

/** Whether a move was played, unless it waits for a GM. */
export type Outcome = boolean | "queued";

/** Each write looks for a free place, so it must see the one before. */
const inTurn = createQueue();

/** The fights of the moves that this tab has withdrawn, by the moves' ids. */
const withdrawn = new Map<string, string>();

function timingOf(loaded: LoadedCombat, command: Command, queue: QueuedMove[], turn?: Turn): Omit<Queued, "command"> {
  const fight = turn?.fight ?? knownFight(loaded);
  const { command: _command, ...queued } = queuedAt(loaded.ruleSet, fight, command, groundInView(loaded));
  // The referee may warn of what this user cannot see. She has read it on the move that came back.
  const returned = queue.findLast(({ reason, instruction }) => reason && commandIn(instruction)?.type === command.type);
  return { ...queued, warned: queued.warned ?? returned?.reason?.key };
}

/** A new move, or one in the place of that which has its id. Throws a `Refusal`. */
function moveFor(
  loaded: LoadedCombat,
  actor: Actor,
  { fighter, instruction, id }: Pick<StoredMove, "fighter" | "instruction" | "id">,
  turn?: Turn,
): QueuedMove {
  const [queue, command] = [queueOf(actor), commandIn(instruction)];
  const replaced = queue.find((one) => one.id === id);
  if (!replaced && queue.length >= LIMITS.queued) refuse("queueFull", { limit: LIMITS.queued });
  // A slip of the mouse must not cost a move that was written with care.
  if (instruction.kind === "walk" && replaced && replaced.instruction.kind !== "walk") refuse("turnTaken");
  authorize(loaded, instruction, game.user);
  const move = {
    id,
    stamp: foundry.utils.randomID(),
    place: replaced?.place ?? freePlace(actor),
    user: game.user.id,
    actor: actor.uuid,
    combat: loaded.combat.id ?? "",
    fighter,
    at: replaced?.at ?? nextRank(loaded),
    instruction,
    ...(command && timingOf(loaded, command, queue, turn)),
  };
  requestFor(loaded, move);
  return move;
}

/** The moves of a fighter's that will be played if all goes as its player plans, and the journal's head at that time. */
function planOf(combat: Combat, fighter: string): { seq?: number; moves: QueuedMove[] } {
  const loaded = loadCombat(combat);
  return { seq: loaded?.seq, moves: loaded ? turnsOf(loaded, fighter).flatMap(({ queued }) => queued ?? []) : [] };
}

/**
 * Stores an instruction for a turn, in the place of what was there. The moves that no longer follow from it are
 * withdrawn, as an attack's roll is when its declaration becomes a dodge. `id` is that of a request that got no answer.
 */
export async function enqueue(
  loaded: LoadedCombat,
  instruction: Instruction,
  turn?: Turn,
  id = turn?.queued?.id ?? foundry.utils.randomID(),
): Promise<Outcome> {
  const fighter = fighterIn(instruction) ?? "";
  const actor = loaded.actors.get(fighter);
  if (!actor) return decline(refusal("missingFighter"));
  const before = planOf(loaded.combat, fighter);
  const isStored = await inTurn(async () => {
    const move = orRefusal(() => moveFor(loaded, actor, { fighter, instruction, id }, turn));
    if (move instanceof Refusal) return decline(move.reason, narratorFor(loaded));
    withdrawn.delete(id);
    // A module may cancel the write.
    return (await storeMove(actor, move)) || decline(refusal("noGm"));
  });
  if (!isStored) return false;
  const after = planOf(loaded.combat, fighter);
  const stranded = before.moves.filter((move) => !after.moves.some((one) => one.id === move.id));
  if (after.seq === before.seq) for (const move of stranded) await withdraw(actor, move);
  if (display() !== "open") notify("info", text("away.queued"));
  return "queued";
}

/** Asks the referee. A player's move that no GM takes up is queued under the same id, so it still counts once. */
export async function sendOrQueue(loaded: LoadedCombat, instruction: Instruction): Promise<Outcome> {
  const command = commandIn(instruction);
  const turn = (): Turn | undefined => command && turnFor(loaded, command);
  if (isGmAway()) return enqueue(loaded, instruction, turn());
  const answer = await askReferee(loaded, instruction, !game.user.isGM);
  return typeof answer === "boolean" ? answer : enqueue(loaded, instruction, turn(), answer.unanswered);
}

/** The referee may have been writing a move down as it was withdrawn. Its player must then be told. */
export function tellLateWithdrawals(): void {
  for (const [id, fight] of withdrawn) {
    const combat = game.combats.get(fight);
    if (!combat || !readJournal(combat).has(id)) continue;
    withdrawn.delete(id);
    warn(refusal("withdrawnTooLate"));
  }
}

export function discard(actor: Actor, { place, stamp }: QueuedMove): Promise<unknown> {
  return inTurn(async () => queueOf(actor).some((one) => one.stamp === stamp) && emptyPlace(actor, place));
}

/** Its words go back to the description field of `fighter`. */
export async function withdraw(actor: Actor, move: QueuedMove, fighter = move.fighter): Promise<void> {
  if (!queueOf(actor).some(({ stamp }) => stamp === move.stamp)) return;
  restoreDraft(fighter, commandIn(move.instruction)?.words);
  if (!move.reason) withdrawn.set(move.id, move.combat);
  await discard(actor, move);
  tellLateWithdrawals();
}

/** A second click on a standing answer that still waits takes the first back. */
export function switchAnswer(
  loaded: LoadedCombat,
  fighter: string,
  answer: string,
  enabled: boolean,
): Promise<unknown> {
  const actor = loaded.actors.get(fighter);
  const waiting = waitingFor(loaded, fighter).find(
    ({ instruction }) => instruction.kind === "answer" && instruction.answer === answer,
  );
  return actor && waiting ? discard(actor, waiting) : sendOrQueue(loaded, { kind: "answer", fighter, answer, enabled });
}
