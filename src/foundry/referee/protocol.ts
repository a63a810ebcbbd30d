import * as v from "valibot";
import type { Autoplay } from "../../engine/autoplay/autoplay.ts";
import type { Acceptance } from "../../engine/autoplay/proposals.ts";
import { VISIBILITIES, type Visibility } from "../../engine/fight/events.ts";
import { isPlacement } from "../../engine/history/changes.ts";
import type { Draft } from "../../engine/history/journal.ts";
import type { Revision } from "../../engine/history/revision.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Place } from "../../engine/map/ground.ts";
import { commandSchema, type Command } from "../../engine/moves/command.ts";
import { refuse, type Phrase } from "../../engine/phrase.ts";
import type { Rolled } from "../../engine/rolls/real-dice.ts";
import { id, integer, parse, shortText, type Schema } from "../../engine/schema.ts";
import { derivedId, SYSTEM_ID } from "../system.ts";

export const CHANNEL = `system.${SYSTEM_ID}`;

export type Instruction =
  /** `scripted` by a macro or a module, rather than clicked. */
  | { kind: "play"; commands: Command[]; scripted?: boolean }
  /** A token is on its way along these steps. Once the walk is played, its sender lands it. */
  | { kind: "walk"; fighter: string; from: Place; steps: Place[] }
  /** The same for Ctrl+Z, which takes back the last walk. */
  | { kind: "walkBack"; fighter: string; from: Place; to: Place }
  /** `visibility` is the sender's roll mode. */
  | { kind: "auto"; scope: Autoplay; visibility?: Visibility }
  /** Plays the NPCs' proposals as the GM was shown them. */
  | ({ kind: "accept"; visibility?: Visibility } & Acceptance)
  | { kind: "autoNpcs"; enabled: boolean }
  /** Gives a standing answer, or takes it back. */
  | { kind: "answer"; fighter: string; answer: string; enabled: boolean }
  /** The Combat is about to be deleted: a held blow is taken back, and nothing more is played. */
  | { kind: "close" }
  /** Lets the held command through, with or without its harm, then plays the NPCs' proposals that were shown with it. */
  | { kind: "confirm"; spare?: boolean; commands?: Command[]; visibility?: Visibility }
  /** With the dice that its preview rolled, and the digest of what that showed. */
  | { kind: "revise"; revision: Revision; rolled?: Rolled[]; expects?: string };

export interface Request {
  /** The same for the same instruction on the same state, so a double click or a click after a reload counts once. */
  id: string;
  /** Differs for each click. */
  nonce: string;
  combat: string;
  /** What the sender was looking at. */
  seen: { seq: number; round: number; phase: string };
  /** How many times it has been sent with no answer. */
  attempt: number;
  /** The server time after which the referee must not play it. */
  deadline?: number;
  instruction: Instruction;
}

/** A request on the socket, where its instruction keeps the key that it was released under. */
export type Payload = Omit<Request, "instruction"> & { errand: Instruction };

export interface Reply {
  reply: string;
  refusal?: Phrase;
}

const count = integer(0, Number.MAX_SAFE_INTEGER);
const flag = v.optional(v.boolean());

const commands = v.pipe(v.array(commandSchema), v.maxLength(LIMITS.fighters));
const visibility = v.optional(v.picklist(VISIBILITIES));

const faces = v.array(integer(1, 1000));

const place = { command: id, key: id };

const figure = v.variant("kind", [
  v.strictObject({ ...place, kind: v.literal("faces"), ruled: v.optional(faces) }),
  v.strictObject({ ...place, kind: v.literal("verdict"), ruled: flag }),
  v.strictObject({ ...place, kind: v.literal("count"), ruled: v.optional(integer(0, LIMITS.dice)) }),
  v.strictObject({ ...place, kind: v.literal("harm"), ruled: v.nullish(v.looseObject({})) }),
]);

const modifier = v.strictObject({ key: id, help: v.number(), text: v.optional(shortText()) });
const rolled = v.strictObject({ card: id, key: id, sides: count, faces, modifiers: v.optional(v.array(modifier)) });

const revision = v.variant("kind", [
  v.strictObject({ kind: v.picklist(["undo", "redo"]) }),
  v.strictObject({ kind: v.literal("undoCard"), card: id }),
  v.strictObject({
    kind: v.literal("amend"),
    card: id,
    target: v.optional(id),
    targets: v.optional(v.array(id)),
    figures: v.array(figure),
  }),
  v.strictObject({ kind: v.literal("rewind"), round: count }),
  v.strictObject({ kind: v.literal("edit"), edits: v.record(v.string(), v.nullable(commandSchema)) }),
]);

export const instructionSchema: Schema<Instruction> = v.variant("kind", [
  v.strictObject({ kind: v.literal("play"), commands, scripted: flag }),
  v.strictObject({ kind: v.literal("walk"), fighter: id, from: shortText(), steps: v.array(shortText()) }),
  v.strictObject({ kind: v.literal("walkBack"), fighter: id, from: shortText(), to: shortText() }),
  v.strictObject({
    kind: v.literal("auto"),
    scope: v.union([v.picklist(["npcs", "repeat", "all", "absent", "phase"]), v.strictObject({ fighter: id })]),
    visibility,
  }),
  v.strictObject({ kind: v.literal("accept"), commands, others: flag, visibility }),
  v.strictObject({ kind: v.literal("answer"), fighter: id, answer: id, enabled: v.boolean() }),
  v.strictObject({ kind: v.literal("autoNpcs"), enabled: v.boolean() }),
  v.strictObject({ kind: v.literal("close") }),
  v.strictObject({ kind: v.literal("confirm"), spare: flag, commands: v.optional(commands), visibility }),
  // The first release also sent `overwrite`, which no longer means anything.
  v.object({ kind: v.literal("revise"), revision, rolled: v.optional(v.array(rolled)), expects: v.optional(id) }),
]);

const payloadSchema: Schema<Payload> = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^\w{1,32}$/)),
  nonce: id,
  combat: id,
  seen: v.strictObject({ seq: count, round: count, phase: shortText() }),
  attempt: count,
  deadline: v.optional(v.number()),
  errand: instructionSchema,
});

/** Stands for what a revision does, so that the referee can tell whether it is still what the GM was shown. */
export function digestOf(drafts: readonly Draft[]): string {
  // A token may be placed while the preview is open, and then stays where it is.
  const changes = drafts[0]?.changes.filter((change) => !isPlacement(change));
  return derivedId(JSON.stringify([changes, drafts.flatMap(({ played }) => played.map(({ figures }) => figures))]));
}

export function toPayload({ instruction, ...rest }: Request): Payload {
  return { ...rest, errand: instruction };
}

export function parseRequest(payload: unknown): Request {
  const json = JSON.stringify(payload);
  if (new TextEncoder().encode(json).length > LIMITS.commandBytes)
    refuse("tooLarge", { limit: LIMITS.commandBytes / 1024 });
  // Read back from JSON, a GM's own request is exactly what it would be over the wire.
  const { errand, ...rest } = parse(payloadSchema, JSON.parse(json));
  return { ...rest, instruction: errand };
}
