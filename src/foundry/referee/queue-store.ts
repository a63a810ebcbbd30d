// The moves that wait for a GM, in the flags of their fighter's actor, which only its owners can write. Players write
// `queued` and the referee `settled`, place by place, so that neither ever overwrites the other.
import * as v from "valibot";
import type { Queued } from "../../engine/away/queued.ts";
import type { Command } from "../../engine/moves/command.ts";
import { refusal, type Phrase, type Value } from "../../engine/phrase.ts";
import { id, shortText } from "../../engine/schema.ts";
import { parseStored } from "../data/json-text.ts";
import type { LoadedCombat } from "../data/loaded-fight.ts";
import { BY_REFEREE, write } from "../data/write.ts";
import { SYSTEM_ID } from "../system.ts";
import { instructionSchema, parseRequest, toPayload, type Instruction, type Request } from "./protocol.ts";
import { walkCommand } from "./walks.ts";

export interface StoredMove extends Omit<Queued, "command"> {
  /** Of the request that plays it. A move that replaces another keeps its id, so that only one of them can be played. */
  id: string;
  /** Tells it from whatever else has been in its place. */
  stamp: string;
  user: string;
  /** A uuid: a copy of an actor has its flags too. */
  actor: string;
  combat: string;
  fighter: string;
  /** Orders the moves of a fight. It is a count, since two players' clocks may be hours apart. */
  at: number;
  instruction: Instruction;
}

export interface QueuedMove extends StoredMove {
  place: string;
  /** Why it has come back. */
  reason?: Phrase;
}

const MOVE_FRAME = v.object({
  id,
  stamp: id,
  user: id,
  actor: v.string(),
  combat: id,
  fighter: id,
  at: v.number(),
  turn: v.optional(v.object({ round: v.number(), phase: shortText() })),
  givesUp: v.optional(id),
  warned: v.optional(v.string()),
  foes: v.optional(v.array(id)),
  instruction: instructionSchema,
});

const value: v.GenericSchema<Value> = v.lazy(() =>
  v.union([
    v.number(),
    v.string(),
    v.array(value),
    reason,
    v.object({ fighter: v.string() }),
    v.object({ item: v.string(), owner: v.string() }),
  ]),
);
const reason: v.GenericSchema<Phrase> = v.object({ key: v.string(), data: v.optional(v.record(v.string(), value)) });

const OUTCOME_FRAME = v.object({ stamp: v.string(), reason: v.optional(reason) });

/** An actor's moves that wait or have come back, oldest first. */
export function queueOf(actor: Actor | undefined): QueuedMove[] {
  const moves = Object.entries(actor?.getFlag(SYSTEM_ID, "queued") ?? {}).flatMap(([place, text]): QueuedMove[] => {
    const move = parseStored<StoredMove>(text, MOVE_FRAME);
    if (!move || move.actor !== actor?.uuid) return [];
    const settled = actor.getFlag(SYSTEM_ID, "settled")?.[place];
    const outcome = parseStored<Pick<QueuedMove, "stamp" | "reason">>(settled, OUTCOME_FRAME);
    if (outcome?.stamp === move.stamp) return outcome.reason ? [{ ...move, place, reason: outcome.reason }] : [];
    const isInFight = game.combats.get(move.combat)?.combatants.has(move.fighter);
    return [{ ...move, place, reason: isInFight ? undefined : refusal("fightLeft") }];
  });
  return moves.sort((a, b) => a.at - b.at);
}

/** Those of a fighter's moves that still wait. */
export function waitingFor({ combat, actors }: LoadedCombat, fighter: string): QueuedMove[] {
  return queueOf(actors.get(fighter)).filter(
    (move) => !move.reason && move.combat === combat.id && move.fighter === fighter,
  );
}

/** The `at` of a move that is left now: after all of this fight's, whoever has left them. */
export function nextRank({ actors }: LoadedCombat): number {
  return 1 + Math.max(0, ...[...actors.values()].flatMap(queueOf).map(({ at }) => at));
}

/** Nothing for a standing answer. */
export function commandIn(instruction: Instruction): Command | undefined {
  if (instruction.kind === "walk") return walkCommand(instruction.fighter, instruction.steps);
  return instruction.kind === "play" ? instruction.commands[0] : undefined;
}

export function fighterIn(instruction: Instruction): string | undefined {
  return "fighter" in instruction ? instruction.fighter : commandIn(instruction)?.fighter;
}

export type QueuedCommand = QueuedMove & Queued;

export function commandsAmong(moves: QueuedMove[]): QueuedCommand[] {
  return moves.flatMap((move) => {
    const command = commandIn(move.instruction);
    return command ? { ...move, command } : [];
  });
}

/** The request that plays a move on the fight as it stands, checked as if it had come over the socket. */
export function requestFor({ seq, fight }: LoadedCombat, { id, combat, instruction }: StoredMove): Request {
  const seen = { seq, round: fight.round, phase: fight.phase };
  return parseRequest(toPayload({ id, nonce: id, combat, seen, attempt: 0, instruction }));
}

/** Places are used again, since a flag's key cannot be removed in the same way in every version of Foundry. */
export function freePlace(actor: Actor): string {
  const taken = new Set(queueOf(actor).map(({ place }) => place));
  for (let i = 0; ; i++) if (!taken.has(`${game.user.id}-${i}`)) return `${game.user.id}-${i}`;
}

export function storeMove(actor: Actor, { place, ...move }: QueuedMove): Promise<boolean> {
  return write(actor, { [`flags.${SYSTEM_ID}.queued.${place}`]: JSON.stringify(move) });
}

export function emptyPlace(actor: Actor, place: string): Promise<boolean> {
  return write(actor, { [`flags.${SYSTEM_ID}.queued.${place}`]: null });
}

/** Marks a move as played or, with a reason, sends it back. */
export async function settleMove(actor: Actor, { place, stamp }: QueuedMove, why?: Phrase): Promise<void> {
  await write(actor, { [`flags.${SYSTEM_ID}.settled.${place}`]: JSON.stringify({ stamp, reason: why }) }, BY_REFEREE);
}
