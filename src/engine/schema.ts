import * as v from "valibot";
import { LIMITS } from "./limits.ts";
import { phrase, Refusal, type Phrase, type Value } from "./phrase.ts";

export type Schema<T = unknown> = v.GenericSchema<unknown, T>;
export type Infer<S extends Schema> = v.InferOutput<S>;

export function integer(min: number, max: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function shortText(maxLength = 200): Schema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

/** The id of a fighter, an item or an exchange. */
export const id = shortText(100);

// Stored fields. Each has an initial value, from which the data models and the importer take their defaults.

export function numberField(min: number, max: number, initial = 0): Schema<number> {
  return v.optional(integer(min, max), initial);
}

export function flagField(initial = false): Schema<boolean> {
  return v.optional(v.boolean(), initial);
}

export const equippedField = flagField(true);
export const quantityField = numberField(0, LIMITS.stack, 1);
/** A missile weapon's, in metres. 0 is no limit. */
export const rangeField = numberField(0, 9999);

export function textField(initial = ""): Schema<string> {
  return v.optional(shortText(), initial);
}

export function choiceField<const T extends string>(options: readonly T[], initial: T): Schema<T> {
  return v.optional(v.picklist(options), initial) as Schema<T>;
}

export function group<E extends Record<string, Schema>>(entries: E): Schema<{ [K in keyof E]: Infer<E[K]> }> {
  return v.optional(v.strictObject(entries) as Schema, {}) as Schema<{ [K in keyof E]: Infer<E[K]> }>;
}

/** The same field under each of several names. */
export function groupOf<const K extends string, T>(keys: readonly K[], field: Schema<T>): Schema<Record<K, T>> {
  return group(Object.fromEntries(keys.map((key) => [key, field]))) as Schema<Record<K, T>>;
}

/** What a schema is made of, for code that builds forms, data models or columns from it. */
export interface Layout {
  type: string;
  initial?: unknown;
  min?: number;
  max?: number;
  maxLength?: number;
  options?: readonly string[];
  entries?: Record<string, Schema>;
  /** What a record holds under any key. */
  value?: Schema;
}

interface Internals extends Pick<Layout, "type" | "options" | "entries" | "value"> {
  wrapped?: Schema;
  default?: unknown;
  pipe?: { type: string; requirement?: number }[];
}

/** A union is laid out as its first member. */
export function layoutOf(schema: Schema): Layout {
  const { type, wrapped, default: initial, pipe, options, entries, value } = schema as unknown as Internals;
  if (wrapped) return { ...layoutOf(wrapped), initial };
  if (type === "union") return layoutOf(options?.[0] as unknown as Schema);
  const bound = (name: string): number | undefined => pipe?.find((step) => step.type === name)?.requirement;
  const bounds = { min: bound("min_value"), max: bound("max_value"), maxLength: bound("max_length") };
  return { type, options, entries, value, ...bounds };
}

export function schemaAt(schema: Schema | undefined, path: string): Schema | undefined {
  return path.split(".").reduce((parent, key) => {
    const layout = parent && layoutOf(parent);
    return layout?.entries?.[key] ?? layout?.value;
  }, schema);
}

/** The whole number within a field's bounds that is nearest to `value`. */
export function nearestAllowed(field: Schema | undefined, value: number): number {
  const { min = -Infinity, max = Infinity } = field ? layoutOf(field) : {};
  return Math.min(Math.max(Math.round(value), min), max);
}

/** A value that does not fit its schema. */
export class Invalid extends Refusal {
  /** Dotted path of the field; empty for the value as a whole. */
  readonly field: string;

  constructor(readonly issue: v.BaseIssue<unknown>) {
    const field = v.getDotPath(issue) ?? "";
    super(describeIssue(issue, field));
    this.field = field;
  }

  /** The reason, with the field under the name that people know it by. */
  labeled(label: Value): Phrase {
    return describeIssue(this.issue, label);
  }
}

const ISSUE_KEYS: Record<string, string> = {
  number: "integer",
  integer: "integer",
  min_value: "min",
  max_value: "max",
  max_length: "length",
  picklist: "option",
};

function describeIssue(issue: v.BaseIssue<unknown>, field: Value): Phrase {
  const absent = issue.input === undefined ? "missing" : undefined;
  const unknown = issue.expected === "never" ? "unknown" : undefined;
  const limit = typeof issue.requirement === "number" ? issue.requirement : (issue.expected ?? "");
  // A check may give the key of its own reason.
  if (!absent && issue.message.startsWith("invalid.")) return phrase(issue.message, { field });
  return phrase(`invalid.${absent ?? unknown ?? ISSUE_KEYS[issue.type] ?? "other"}`, { field, limit });
}

export function parse<T>(schema: Schema<T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Invalid(result.issues[0]);
  return result.output;
}

/** The same for one value, which a refusal calls by its label. */
export function parseLabeled<T>(schema: Schema<T>, input: unknown, label: Value): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Refusal(describeIssue(result.issues[0], label));
  return result.output;
}
