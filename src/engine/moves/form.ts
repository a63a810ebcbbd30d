import * as v from "valibot";
import type { Fighter } from "../fight/fight.ts";
import { mentionItem, phrase, type Phrase, type Value } from "../phrase.ts";
import type { Modifier } from "../rolls/spec.ts";
import { integer, shortText } from "../schema.ts";

export interface Option {
  /** The empty string leaves the argument out. */
  value: string;
  label: Value;
}

/** One question in a move's dialog. The form is asked for again after each answer, so it may depend on the others. */
export type Field = {
  /** Dotted path in the move's arguments; a number in it indexes a list. */
  name: string;
  /** By default, `form.<last part of the name>`. */
  label?: Phrase;
  /** Shown under the field: a pool as it changes, a warning. */
  note?: Phrase;
  /** Neighbors with the same `row` share a line. */
  row?: string;
  /** Only the GM is asked. */
  gmOnly?: boolean;
} & (
  | { kind: "target"; optional?: boolean; value?: string; /** The fighter is in the list too. */ self?: boolean }
  /** Any number of fighters, as a list. */
  | { kind: "targets"; value?: string[]; self?: boolean }
  /** `numeric` options give their value as a number. */
  | { kind: "select"; options: Option[]; value?: string; numeric?: boolean }
  /** Any number of the options, as a list. */
  | { kind: "checks"; options: Option[] }
  | { kind: "number"; min: number; max: number; value?: number }
  | { kind: "flag" }
  | { kind: "text" }
);

/** Options labelled `<prefix>.<value>`. */
export function optionsFrom(prefix: string, values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: phrase(`${prefix}.${value}`) }));
}

export function itemOptions(owner: Fighter, items: readonly { id: string; name: string }[]): Option[] {
  return items.map((item) => ({ value: item.id, label: mentionItem(owner, item) }));
}

/** The option that leaves the argument out, labelled `key`. */
export function noOption(key: string): Option {
  return { value: "", label: phrase(key) };
}

export const targetField: Field = { kind: "target", name: "target" };
export const optionalTargetField: Field = { ...targetField, optional: true };

const MODIFIER_BOUND = 20;

/** The dialog's modifier, with its reason. */
export interface ModifierArgs {
  modifier?: number;
  reason?: string;
}

export const modifierValue = integer(-MODIFIER_BOUND, MODIFIER_BOUND);

export const modifierArgs = {
  modifier: v.optional(modifierValue),
  reason: v.optional(shortText()),
};

export const modifierFields: Field[] = [
  { kind: "number", name: "modifier", min: -MODIFIER_BOUND, max: MODIFIER_BOUND, row: "modifier" },
  { kind: "text", name: "reason", row: "modifier" },
];

export function dialogModifier({ modifier = 0, reason }: ModifierArgs): Modifier {
  return { key: "modifier", help: modifier, text: reason };
}
