import * as v from "valibot";
import { SECONDS } from "../clock.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { phrase, type Value } from "../phrase.ts";
import type { Term } from "../rolls/spec.ts";
import {
  choiceField,
  flagField,
  group,
  integer,
  numberField,
  shortText,
  textField,
  type Infer,
  type Schema,
} from "../schema.ts";
import { amountSchema } from "./amount.ts";

/** Named `terms.ready.<id>`. */
export const READY_EFFECTS = [
  "darkness",
  "cover",
  "surprised",
  "held",
  "poisoned",
  "burning",
  "regeneration",
  "inspired",
] as const;
export type ReadyEffect = (typeof READY_EFFECTS)[number];

/** The rolls that an effect can help or hinder, named `effects.rolls.<category>`. */
export const EFFECT_ROLLS = ["attack", "defense", "damage", "soak", "check", "healing", "initiative"] as const;
export type EffectRoll = (typeof EFFECT_ROLLS)[number];
/** Those that are made against someone. */
export const AIMED_ROLLS: readonly EffectRoll[] = ["attack", "damage", "check", "healing"];
export const DURATION_UNITS = ["rounds", "fight", "minutes", "hours", "days", "removed"] as const;

export const MAX_CHANGE = 20;
const MAX_DURATION = 999;
/** How many modifiers, and how many trait changes, one effect holds. */
export const MAX_PARTS = 10;

const change = v.pipe(
  integer(-MAX_CHANGE, MAX_CHANGE),
  v.check((value) => value !== 0, "invalid.effect.zero"),
);

const modifierSchema = v.pipe(
  v.strictObject({
    /** Below 0, it hinders. */
    help: change,
    rolls: v.pipe(v.array(v.picklist(EFFECT_ROLLS)), v.minLength(1, "invalid.effect.noRolls")),
    /** It touches the rolls made against the bearer, rather than the bearer's own. */
    against: flagField(),
    /** Where dice have a difficulty, it moves that rather than their number. */
    difficulty: flagField(),
  }),
  v.forward(
    v.check(
      ({ against, rolls }) => !against || rolls.every((one) => AIMED_ROLLS.includes(one)),
      "invalid.effect.aimed",
    ),
    ["rolls"],
  ),
);

function listOf<T>(entry: Schema<T>): Schema<T[]> {
  return v.optional(v.pipe(v.array(entry), v.maxLength(MAX_PARTS)), () => []);
}

function traitsAmong(path: Schema<string>): Schema<{ path: string; amount: number }[]> {
  return listOf(v.strictObject({ path, amount: change }));
}

function harmAmong(kind: Schema<string>): v.OptionalSchema<Schema<{ amount: string; kind?: string }>, undefined> {
  return v.optional(v.strictObject({ amount: amountSchema, kind: v.optional(kind) }));
}

const written = v.strictObject({
  /** Empty for a ready effect under its own name, which each reader gets in their language. */
  name: v.optional(v.pipe(shortText(100), v.trim()), ""),
  ready: v.optional(v.picklist(READY_EFFECTS)),
  icon: textField(),
  secret: flagField(),
  modifiers: listOf(modifierSchema),
  traits: traitsAmong(shortText()),
  /** At the close of each round. */
  harm: harmAmong(shortText()),
  healing: v.optional(amountSchema),
  stopsActing: flagField(),
  stopsMoving: flagField(),
  /** `count` means nothing for the fight, or until removed. */
  duration: group({ unit: choiceField(DURATION_UNITS, "fight"), count: numberField(1, MAX_DURATION, 1) }),
});

/** An effect as the GM writes it. */
export type EffectDefinition = Infer<typeof written>;
export type EffectModifier = EffectDefinition["modifiers"][number];

function definitionSchema(path: Schema<string>, kind: Schema<string>): Schema<EffectDefinition> {
  return v.pipe(
    v.strictObject({ ...written.entries, traits: traitsAmong(path), harm: harmAmong(kind) }),
    v.forward(
      v.check(({ name, ready }) => !!name || !!ready, "invalid.missing"),
      ["name"],
    ),
  );
}

/** For any rule set. A trait or a kind of harm that the bearer's does not have is then ignored. */
export const effectSchema = definitionSchema(shortText(), shortText());

/** The same, refusing the traits and the kinds of harm of other games. */
export function effectSchemaFor({ effects, harm }: RuleSet): Schema<EffectDefinition> {
  return definitionSchema(
    v.pipe(
      shortText(),
      v.check((path) => effects.traits.includes(path) || /^traits\.\w+$/.test(path), "invalid.effect.trait"),
    ),
    v.picklist(harm.kinds, "invalid.effect.kind"),
  );
}

/** An effect that someone bears. */
export interface Effect extends EffectDefinition {
  id: string;
  /** Rounds or seconds. By default, its whole duration. */
  left?: number;
  /** It began during this round, which is no whole one. */
  fresh?: boolean;
  /** It was put on a side, or on `all`. */
  scope?: string;
}

/** An effect on a side or on the whole fight, of which each fighter gets a copy. */
export interface SharedEffect extends Effect {
  scope: string;
  /** The fighters who have been given theirs. */
  reached: string[];
}

export const TRIGGERS = ["worn", "hit", "wound"] as const;

/** An item's: `worn` counts for its owner while the item is in use; a weapon gives the others to its target. */
export interface ItemEffect extends EffectDefinition {
  id: string;
  trigger: (typeof TRIGGERS)[number];
}

/** What a rule set makes of effects. */
export interface EffectRules {
  /** The paths of the numbers that an effect can change, beside the table's own traits. */
  traits: readonly string[];
  ready: Record<ReadyEffect, Partial<EffectDefinition>>;
}

type Named = Pick<EffectDefinition, "name" | "ready">;

export function effectName({ name, ready }: Named): Value {
  return name || phrase(`terms.ready.${ready}`);
}

/** The same, as the label of a term. */
export function effectLabel({ name, ready }: Named): Pick<Term, "key" | "text"> {
  return name ? { key: "effect", text: name } : { key: `ready.${ready}` };
}

/** Effects of one name do not stack. */
export function isNamesake(a: Named, b: Named): boolean {
  return a.name && b.name ? a.name.toLowerCase() === b.name.toLowerCase() : !!a.ready && a.ready === b.ready;
}

/** Only what the GM wrote, as a copy. */
export function definitionOf(effect: EffectDefinition & Partial<SharedEffect & ItemEffect>): EffectDefinition {
  const { id: _id, left: _left, fresh: _fresh, scope: _scope, reached: _reached, trigger: _trigger, ...rest } = effect;
  return structuredClone(rest);
}

/** What is left of an effect, in rounds or in seconds. Nothing for one that does not run out. */
export function leftOf({ duration: { unit, count }, left }: EffectDefinition & { left?: number }): number | undefined {
  if (unit === "fight" || unit === "removed") return undefined;
  return left ?? (unit === "rounds" ? count : count * SECONDS[unit]);
}

export const isSurprise = ({ ready }: EffectDefinition): boolean => ready === "surprised";
