import * as v from "valibot";
import { VISIBILITIES, type Visibility } from "../fight/events.ts";
import type { Move } from "../fight/rule-set.ts";
import { LIMITS } from "../limits.ts";
import type { DiceRecord } from "../rolls/dice.ts";
import { id, integer, shortText, type Schema } from "../schema.ts";

/** How the GM overrules one command. Faces and outcomes go by roll key. */
export interface Ruling {
  force?: boolean;
  faces?: DiceRecord;
  outcomes?: Record<string, boolean>;
  /** The command deals no harm. */
  spare?: boolean;
  /** The GM changed the target after the dice were rolled. */
  retargeted?: boolean;
}

/** A move and its arguments. By convention `args.target` is a fighter's id. */
export interface Command {
  type: string;
  args?: Record<string, unknown>;
  /** Left out of the commands about the whole fight: `start`, `next` and `end`. */
  fighter?: string;
  /** The player's own description. */
  words?: string;
  visibility?: Visibility;
  ruling?: Ruling;
}

const rulingSchema: Schema<Ruling> = v.strictObject({
  force: v.optional(v.boolean()),
  faces: v.optional(v.record(v.string(), v.pipe(v.array(integer(1, 1000)), v.maxLength(LIMITS.dice)))),
  outcomes: v.optional(v.record(v.string(), v.boolean())),
  spare: v.optional(v.boolean()),
  retargeted: v.optional(v.boolean()),
});

export const commandSchema: Schema<Command> = v.strictObject({
  type: id,
  fighter: v.optional(id),
  args: v.optional(v.record(v.string(), v.unknown())),
  words: v.optional(shortText(LIMITS.wordsLength)),
  visibility: v.optional(v.picklist(VISIBILITIES)),
  ruling: v.optional(rulingSchema),
});

/** The roll mode holds for a move that makes a test, or announces one. */
export function underRollMode(move: Move | undefined, command: Command, visibility?: Visibility): Command {
  return move?.odds && visibility ? { ...command, visibility } : command;
}
