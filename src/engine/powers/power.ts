// One kind of item for spells, disciplines' powers and consumables.
import * as v from "valibot";
import { checkEntries, type Check } from "../checks/check.ts";
import { amountSchema } from "../effects/amount.ts";
import type { Character, Fight, Fighter, Item, Shape } from "../fight/fight.ts";
import { LIMITS } from "../limits.ts";
import type { Command } from "../moves/command.ts";
import { refuse } from "../phrase.ts";
import {
  choiceField,
  flagField,
  group,
  groupOf,
  numberField,
  quantityField,
  rangeField,
  textField,
  type Schema,
} from "../schema.ts";

const KINDS = ["spell", "consumable"] as const;
const TARGETS = ["self", "one", "several", "allies", "enemies"] as const;

/** A `Check` as it is stored. With no trait, there is none. */
export type StoredCheck = Record<keyof Check, string>;

export interface PowerData {
  /** A consumable's quantity goes down. */
  kind: (typeof KINDS)[number];
  quantity: number;
  /** With a `max` of 0, there is no limit. */
  uses: { value: number; max: number };
  /** Points of each of the rule set's resources. */
  cost: Record<string, number>;
  /** Points of one of the table's gauges, by its path. */
  gauge: { trait: string; points: number };
  targets: (typeof TARGETS)[number];
  /** How many are picked, where no radius catches them. */
  most: number;
  contact: boolean;
  range: number;
  radius: number;
  test: StoredCheck;
  resistance: StoredCheck & { halves: boolean };
  harm: { amount: string; kind: string; armor: boolean };
  /** `user`: it heals whoever uses it, if it takes on any target. */
  healing: { amount: string; user: boolean };
}

/** It gives its targets the effects that its item carries. */
export type Power = Item & PowerData;

/** Something on a sheet that a power can cost, worded by `costs.<id>`. */
export interface Spendable<S extends Shape = Shape> {
  /** What may be spent. */
  left(character: S["character"]): number;
  spend(character: S["character"], points: number): void;
}

/** What a rule set makes of powers. Its `actions` say where one fits in a turn. */
export interface PowerRules<S extends Shape = Shape> {
  costs: Record<string, Spendable<S>>;
  /** With no more than this share of its gauge left, a fighter is about to fall. */
  peril: number;
  /** How far some harm goes towards felling a character, from 0 to 1. */
  toll(character: S["character"], harm: S["harm"]): number;
  /** The mean toll of a default choice, over the time that a power would take from it. */
  threat(fight: Fight<S>, fighter: Fighter<S>, usual: Command, long: boolean): number;
}

const MAX_POINTS = 999;
const blank = v.pipe(v.string(), v.trim());
const amountField = v.optional(
  v.lazy((typed) => (String(typed).trim() ? amountSchema : blank)),
  "",
);
const reference = v.optional(checkEntries.trait, "");
const checkFields = { trait: reference, with: reference, difficulty: textField() };

/** `costs` are the ids of the rule set's resources, and `harmKinds` its `harm.kinds`. */
export function powerSchema(costs: readonly string[], harmKinds: readonly string[]): Schema<PowerData> {
  return group({
    kind: choiceField(KINDS, "spell"),
    quantity: quantityField,
    uses: group({ value: numberField(0, MAX_POINTS), max: numberField(0, MAX_POINTS) }),
    cost: groupOf(costs, numberField(0, MAX_POINTS)),
    gauge: group({ trait: textField(), points: numberField(1, MAX_POINTS, 1) }),
    targets: choiceField(TARGETS, "one"),
    most: numberField(1, LIMITS.targets, 3),
    contact: flagField(),
    range: rangeField,
    radius: numberField(0, MAX_POINTS),
    test: group(checkFields),
    resistance: group({ ...checkFields, halves: flagField() }),
    harm: group({ amount: amountField, kind: choiceField(harmKinds, harmKinds[0] ?? ""), armor: flagField() }),
    healing: group({ amount: amountField, user: flagField() }),
  });
}

export function isPower(item: Item): item is Power {
  return item.type === "power";
}

export function powersOf({ items }: Character): Power[] {
  return items.filter(isPower);
}

export function powerOf({ character }: Fighter, id: string | undefined): Power {
  return powersOf(character).find((power) => power.id === id) ?? refuse("missingItem");
}

export function checkOf({ trait, with: other, difficulty }: StoredCheck): Check | undefined {
  if (!trait) return undefined;
  const level = /^-?\d+$/.test(difficulty) ? Number(difficulty) : difficulty;
  return { trait, ...(other && { with: other }), ...(level !== "" && { difficulty: level }) };
}
