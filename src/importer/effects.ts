// Effects have too many parts to be columns, so a roster holds those of a character and of its items in one cell of JSON.
import * as v from "valibot";
import { LIMITS } from "../engine/limits.ts";
import { Refusal } from "../engine/phrase.ts";
import type { ActorSource, ItemSource } from "../rules/documents.ts";
import { EFFECT_TYPE, readEffect, toEffectSource, type EffectSource } from "../rules/effect-source.ts";
import { reject } from "./limits.ts";

/** Those that are switched off come on top of those that count. */
const MOST_EFFECTS = 2 * LIMITS.effects;

const cellSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.strictObject({
      /** The name of the item that bears them, if the character does not. `copy` tells namesakes apart. */
      item: v.optional(v.string()),
      copy: v.optional(v.number(), 1),
      effects: v.pipe(v.array(v.looseObject({ disabled: v.optional(v.boolean(), false) })), v.maxLength(MOST_EFFECTS)),
    }),
  ),
);

/** Nothing for a module's effect, or a damaged one. */
export function writeEffect({ type, system, disabled }: EffectSource): object | undefined {
  const effect = type === EFFECT_TYPE && readEffect(system?.effect);
  if (!effect || effect instanceof Refusal) return undefined;
  // These tie it to one fight.
  const { id: _id, scope: _scope, fresh: _fresh, ...own } = effect;
  return { ...own, ...(disabled && { disabled }) };
}

const effectsOf = (bearer?: ItemSource): object[] => bearer?.effects?.flatMap((one) => writeEffect(one) ?? []) ?? [];

/** `items` are in the roster's order. One is left out when its name brings its effects back, from `modelOf`. */
export function writeEffects(
  actor: ActorSource,
  items: ItemSource[],
  modelOf: (item: ItemSource) => ItemSource | undefined,
): string {
  const own = effectsOf(actor);
  const carried = items.flatMap((item) => {
    const effects = effectsOf(item);
    if (JSON.stringify(effects) === JSON.stringify(effectsOf(modelOf(item)))) return [];
    const copy = items.filter(({ name }) => name === item.name).indexOf(item) + 1;
    return { item: item.name, ...(copy > 1 && { copy }), effects };
  });
  const bearers = [...(own.length > 0 ? [{ effects: own }] : []), ...carried];
  return bearers.length > 0 ? JSON.stringify(bearers) : "";
}

/** Gives the character and its items the effects that a cell lists. */
export function readEffects(actor: ActorSource, text: string): void {
  const { success, output } = v.safeParse(cellSchema, text);
  if (!success) reject("notExported");
  for (const { item, copy, effects } of output) {
    const bearer = item === undefined ? actor : actor.items.filter(({ name }) => name === item)[copy - 1];
    if (!bearer) reject("noBearer", { name: item ?? "" });
    bearer.effects = effects.map(({ disabled, id: _id, ...written }) => {
      const effect = readEffect(JSON.stringify(written));
      if (effect instanceof Refusal) throw effect;
      return { ...toEffectSource(effect), disabled };
    });
  }
}
