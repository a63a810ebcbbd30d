// `game.system.api.effects`.
import { effectsOf } from "../../engine/effects/borne.ts";
import { effectName, isNamesake, type EffectDefinition } from "../../engine/effects/effect.ts";
import type { Character } from "../../engine/fight/fight.ts";
import { refusal } from "../../engine/phrase.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { applyEffect, removeEffect } from "../applications/effects/apply.ts";
import { knowsEffect } from "../data/models/effect.ts";
import { offeredEffects } from "../data/saved-effects.ts";
import { decline, narratorFor } from "../words.ts";
import { actorOf } from "./actor-of.ts";

/** By a ready effect's id, or by its name as this user reads it. */
function findNamed<E extends EffectDefinition>(effects: E[], name: unknown): E | undefined {
  const wanted = { name: String(name) };
  return effects.find((one) => one.ready === name || isNamesake({ name: narratorFor().say(effectName(one)) }, wanted));
}

function characterOf(actor: Actor | undefined): Character {
  return actor && ruleSetOfType(actor.type) ? actor.system.toCharacter() : { items: [] };
}

export const effects = Object.freeze({
  async apply(who: Actor | string, effect: unknown, { scope }: { scope?: string } = {}): Promise<boolean> {
    const actor = actorOf(who);
    const ruleSet = ruleSetOfType(actor?.type);
    if (!actor) return false;
    if (typeof effect !== "string" || !ruleSet) return applyEffect(actor, effect, scope);
    const named = findNamed(offeredEffects(ruleSet), effect);
    return named ? applyEffect(actor, named, scope) : decline(refusal("unknownEffect", { name: effect }));
  },

  async remove(who: Actor | string, name: unknown, { alone = false } = {}): Promise<boolean> {
    const actor = actorOf(who);
    if (!actor) return false;
    const named = findNamed(characterOf(actor).effects?.filter(knowsEffect) ?? [], name);
    return named ? removeEffect(actor, named.id, alone) : decline(refusal("unknownEffect", { name: String(name) }));
  },

  /** Its items' too. A player is shown no secret one. */
  list(who: Actor | string): object[] {
    const all = effectsOf(characterOf(actorOf(who)));
    return all.filter(knowsEffect).map((effect) => ({ ...effect, name: narratorFor().say(effectName(effect)) }));
  },
});
