// An effect as Foundry stores it: an Active Effect of our type, on an actor or on an item.
import * as v from "valibot";
import {
  definitionOf,
  effectSchema,
  TRIGGERS,
  type Effect,
  type EffectDefinition,
  type ItemEffect,
} from "../engine/effects/effect.ts";
import { orRefusal } from "../engine/moves/judge.ts";
import { Refusal } from "../engine/phrase.ts";
import { integer, parse, shortText } from "../engine/schema.ts";

export const EFFECT_TYPE = "effect";

/** Foundry's source data for an Active Effect, as far as the rules care. */
export interface EffectSource {
  _id?: string | null;
  name: string;
  type?: string;
  disabled?: boolean;
  transfer?: boolean;
  system?: { effect?: unknown };
}

/** A definition, with what is left of it on an actor, or with its trigger on an item. */
export type StoredEffect = EffectDefinition & Partial<Effect & ItemEffect>;

const frame = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    left: v.optional(integer(0, Number.MAX_SAFE_INTEGER)),
    fresh: v.optional(v.boolean()),
    scope: v.optional(shortText()),
    trigger: v.optional(v.picklist(TRIGGERS)),
  }),
);

/** Reads the JSON text in `system.effect`, or says what is wrong with it. */
export function readEffect(text: unknown): StoredEffect | Refusal {
  return orRefusal(() => {
    const stored = parse(frame, text) as StoredEffect;
    return { ...stored, ...parse(effectSchema, definitionOf(stored)) };
  });
}

/** Those of ours that are switched on and can be read. One with no id is known by its rank. */
function readAll(sources: readonly EffectSource[]): (StoredEffect & Effect)[] {
  return sources.flatMap(({ _id, type, disabled, system }, rank) => {
    const effect = type === EFFECT_TYPE && !disabled && readEffect(system?.effect);
    return !effect || effect instanceof Refusal ? [] : [{ ...effect, id: _id ?? `effect${rank}` }];
  });
}

/** As a part of a character, which has no list while it has no effect. */
export function borneEffects(sources: readonly EffectSource[] = []): { effects?: Effect[] } {
  const effects = readAll(sources).map(({ trigger: _trigger, ...effect }) => effect);
  return effects.length > 0 ? { effects } : {};
}

/** The same for an item. */
export function itemEffects(sources: readonly EffectSource[] = []): { effects?: ItemEffect[] } {
  const effects = readAll(sources).map((one) => ({ ...definitionOf(one), id: one.id, trigger: one.trigger ?? "worn" }));
  return effects.length > 0 ? { effects } : {};
}

/** The document takes its picture, and a ready effect's name, as it is prepared. */
export function toEffectSource({ id, ...effect }: StoredEffect): EffectSource {
  return {
    ...(id && { _id: id }),
    name: effect.name || (effect.ready ?? ""),
    type: EFFECT_TYPE,
    disabled: false,
    transfer: effect.trigger === "worn",
    system: { effect: JSON.stringify(effect) },
  };
}
