import * as v from "valibot";
import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/phrase.ts";
import { GOAL_KINDS, ROLL_CATEGORIES, type Goal, type RollSpec } from "../../engine/rolls/spec.ts";
import { id, integer, parse, shortText, type Schema } from "../../engine/schema.ts";
import type { Narrator } from "../../words/narrator.ts";

/** What one Roll class asks of a spec, beyond or in place of what they all do. */
export type SpecFields = Record<string, Schema>;

const amount = integer(-9999, 9999);

/** A macro writes `label`, as it does in the hooks; the rules' own specs have `key` or `text`. */
const term = v.pipe(
  v.strictObject({
    key: v.optional(id, "modifier"),
    value: amount,
    of: v.optional(v.literal("target")),
    text: v.optional(shortText()),
    label: v.optional(shortText()),
    changes: v.optional(v.array(v.strictObject({ key: id, value: amount, text: v.optional(shortText()) }))),
    secret: v.optional(v.strictObject({ key: id, text: v.optional(shortText()) })),
  }),
  v.transform(({ label, ...rest }) => (label ? { ...rest, text: label } : rest)),
);

export function goalSchema(kinds: readonly Goal["kind"][], value: Schema<number>): Schema<Goal> {
  return v.strictObject({ kind: v.picklist(kinds), value, terms: v.optional(v.array(term)) });
}

const SHARED_FIELDS = {
  roller: id,
  target: v.optional(id),
  purpose: id,
  category: v.picklist(ROLL_CATEGORIES),
  count: integer(1, LIMITS.dice),
  sides: integer(2, 1000),
  terms: v.array(term),
  goal: v.optional(
    goalSchema(
      GOAL_KINDS.filter((kind) => kind !== "each"),
      amount,
    ),
  ),
};

/** Checks a spec as a macro writes it. One that could not be worded would break the chat of whoever reads its roll. */
export function parseSpec(narrator: Narrator, given: object, own: SpecFields): RollSpec {
  const spec: RollSpec = parse(v.strictObject({ ...SHARED_FIELDS, ...own }), given);
  const unnamed = [...spec.terms, ...(spec.goal?.terms ?? [])].filter(({ text }) => text === undefined);
  const keys = [`rolls.${spec.purpose}`, ...unnamed.map(({ key }) => `terms.${key}`)];
  const unknown = keys.find((key) => !narrator.has(key));
  return unknown ? refuse("noLabel", { key: unknown }) : spec;
}
