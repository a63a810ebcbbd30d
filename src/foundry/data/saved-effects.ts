// The GM's own effects.
import { effectSchema, isNamesake, READY_EFFECTS, type EffectDefinition } from "../../engine/effects/effect.ts";
import { readyEffects } from "../../engine/effects/ready.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { refusal } from "../../engine/phrase.ts";
import { decline, text } from "../words.ts";
import { listFor, saveByRuleSet } from "./by-rule-set.ts";

const MAX_SAVED_EFFECTS = 50;

export function savedEffects(ruleSet: RuleSet): EffectDefinition[] {
  return listFor("effects", ruleSet, effectSchema).slice(0, MAX_SAVED_EFFECTS);
}

/** The GM's own, then the ready ones. A ready one that the GM has changed keeps its place. */
export function offeredEffects(ruleSet: RuleSet): EffectDefinition[] {
  const saved = savedEffects(ruleSet);
  const ready = readyEffects(ruleSet).map((effect) => saved.find((own) => isNamesake(own, effect)) ?? effect);
  return [...saved.filter((own) => !ready.includes(own)), ...ready];
}

/** Under a ready one's name, as this user reads it, an effect is that one in every language: the two do not stack. */
export function asReady(effect: EffectDefinition): EffectDefinition {
  const ready = READY_EFFECTS.find((id) => isNamesake({ name: text(`terms.ready.${id}`) }, effect));
  return ready ? { ...effect, name: "", ready } : effect;
}

/** An assistant cannot write the world's settings. */
export function canSaveEffects(): boolean {
  return game.user.can("SETTINGS_MODIFY");
}

/** Takes one out of the list, puts one in, or both. Resolves to whether there was room. */
export async function replaceSaved(
  ruleSet: RuleSet,
  old?: EffectDefinition,
  added?: EffectDefinition,
): Promise<boolean> {
  const isGone = (own: EffectDefinition): boolean => [old, added].some((one) => one && isNamesake(own, one));
  const list = [...savedEffects(ruleSet).filter((own) => !isGone(own)), ...(added ? [added] : [])];
  if (list.length > MAX_SAVED_EFFECTS) return decline(refusal("tooManySavedEffects", { limit: MAX_SAVED_EFFECTS }));
  await saveByRuleSet("effects", { [ruleSet.id]: list });
  return true;
}
