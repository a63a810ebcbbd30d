import type { FightEvent } from "../fight/events.ts";
import { isRunning, type Character, type Fight, type Fighter, type Item, type Shape } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { LIMITS } from "../limits.ts";
import type { RuleContext } from "../moves/context.ts";
import { definitionOf, effectName, isNamesake, leftOf, type Effect, type EffectDefinition } from "./effect.ts";
import { prepareTraits } from "./traits.ts";

/** How a start or an end is told. By default, as a line of the command's card. */
export type Telling = Pick<FightEvent, "exchange" | "role">;

/** FNV-1a, as eight hexadecimal digits. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return (value >>> 0).toString(16).padStart(8, "0");
}

/** It comes from the name, so that every replay finds the same one, and it has the form of a Foundry id. */
function idFor({ name, ready }: EffectDefinition, others: readonly Effect[]): string {
  let id = `pdEffect${hash(name.toLowerCase() || String(ready))}`;
  while (others.some((other) => other.id === id)) id = `pdEffect${hash(id)}`;
  return id;
}

/** A definition as it begins among `others`. It takes the id of the one that it renews. */
export function begin(definition: EffectDefinition, others: readonly Effect[] = [], fight?: Fight): Effect {
  const written = definitionOf(definition);
  const id = others.find((other) => isNamesake(other, written))?.id ?? idFor(written, others);
  const left = leftOf(written);
  const fresh = written.duration.unit === "rounds" && fight && isRunning(fight);
  return { ...written, id, ...(left && { left }), ...(fresh && { fresh }) };
}

/** A list with an effect in it, in the place of the one that it renews. */
export function withEffect<E extends Effect>(effects: readonly E[] = [], effect: E): E[] {
  const rank = effects.findIndex(({ id }) => id === effect.id);
  return rank < 0 ? [...effects, effect] : effects.with(rank, effect);
}

export function hasRoomFor({ effects = [] }: Character, definition: EffectDefinition): boolean {
  return effects.length < LIMITS.effects || effects.some((effect) => isNamesake(effect, definition));
}

/** Brings a character's traits, and what they bound, in line with its effects. */
export function refresh<S extends Shape>(ruleSet: RuleSet<S>, character: S["character"]): void {
  if (prepareTraits(ruleSet, character)) ruleSet.bound?.(character);
}

/** A character with no effect has no list. */
export function setEffects<S extends Shape>(ruleSet: RuleSet<S>, character: S["character"], effects: Effect[]): void {
  if (effects.length > 0) character.effects = effects;
  else delete character.effects;
  refresh(ruleSet, character);
}

/** The event `effect.<type>`, which players do not see if the effect is secret. */
export function effectEvent(type: string, effect: EffectDefinition, about: Partial<FightEvent>): FightEvent {
  return {
    ...about,
    type: `effect.${type}`,
    data: { effect: effectName(effect), ...about.data },
    ...(effect.secret && !about.unseen && { unseen: "event" }),
  };
}

/**
 * The one way in. It renews an effect of the same name, and gives nothing to a fighter who bears too many. Outside a
 * fight it may wait for its Apply button, as harm does.
 */
export function giveEffect<S extends Shape>(
  context: RuleContext<S>,
  fighter: Fighter<S>,
  definition: EffectDefinition,
  telling: Telling = {},
): Effect | undefined {
  const { id, character } = fighter;
  const { ruleSet, fight } = context;
  const tell = (type: string, about?: Partial<FightEvent>): undefined =>
    void context.record(effectEvent(type, definition, { ...telling, actor: id, ...about }));
  if (!hasRoomFor(character, definition)) return tell("tooMany", { data: { limit: LIMITS.effects } });
  const effect = begin(definition, character.effects, fight);
  // A renewal would give away the secret one that it replaces.
  const renews = character.effects?.some((other) => other.id === effect.id && other.secret === effect.secret);
  tell(renews ? "renewed" : "started");
  const pending = { type: "receiveEffect", args: { effect: definitionOf(definition) } };
  if (context.postpones(fighter, pending, effectName(definition), definition.secret)) return undefined;
  fight.effectless &&= false;
  setEffects(ruleSet, character, withEffect(character.effects, effect));
  return effect;
}

export function endEffect<S extends Shape>(
  context: RuleContext<S>,
  { id, character }: Fighter<S>,
  effect: Effect,
  telling: Telling = {},
): void {
  setEffects(context.ruleSet, character, character.effects?.filter((other) => other.id !== effect.id) ?? []);
  context.record(effectEvent("ended", effect, { ...telling, actor: id }));
}

/** Deals a weapon's harm, then gives what the weapon gives on a hit or a wound. A blow that the GM spares gives nothing. */
export function harmWith<S extends Shape>(
  context: RuleContext<S>,
  weapon: Item | undefined,
  target: Fighter<S>,
  found: S["harm"] | null,
  told: FightEvent,
): void {
  const dealt = context.harm(target, found, told);
  if (!weapon?.effects || (found && !dealt) || context.ruleSet.vitality(target.character) === "dead") return;
  for (const effect of weapon.effects) {
    const isGiven = effect.trigger === "hit" || (effect.trigger === "wound" && dealt);
    if (isGiven) giveEffect(context, target, effect, { exchange: told.exchange });
  }
}
