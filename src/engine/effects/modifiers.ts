import { findFighter, type Fight } from "../fight/fight.ts";
import type { DiceRules, Modifier, RollCategory, RollSpec } from "../rolls/spec.ts";
import { effectsOn } from "./borne.ts";
import { effectLabel, type Effect, type EffectModifier } from "./effect.ts";

const NONE: readonly Modifier[] = [];

/** The roll with which a target answers another. */
const ANSWERS: Partial<Record<RollCategory, RollCategory>> = { attack: "defense", damage: "soak" };

function touches({ rolls }: EffectModifier, category: RollCategory | undefined): boolean {
  return rolls.some((one) => one === category);
}

function modifierOf(effect: Effect, { difficulty }: EffectModifier, help: number, of?: "target"): Modifier {
  const label = effect.secret ? { key: "effect", secret: effectLabel(effect) } : effectLabel(effect);
  return { ...label, help, ...(of && { of }), ...(difficulty && { difficulty }) };
}

function effectsOnId(fight: Fight, id: string | undefined): readonly Effect[] {
  const fighter = findFighter(fight, id);
  return fighter ? effectsOn(fight, fighter) : [];
}

/** Where a game has no roll for a defense or a soak, what would help that roll hinders the one that it answers. */
function modifiersOn(fight: Fight, spec: RollSpec, rules: DiceRules): Modifier[] {
  const { category } = spec;
  const modifiers: Modifier[] = [];
  for (const effect of effectsOnId(fight, spec.roller)) {
    for (const one of effect.modifiers) {
      if (!one.against && touches(one, category)) modifiers.push(modifierOf(effect, one, one.help));
    }
  }
  const unrolled = rules.unrolled?.find((answer) => answer === ANSWERS[category]);
  for (const effect of effectsOnId(fight, spec.target)) {
    for (const one of effect.modifiers) {
      if (!touches(one, one.against ? category : unrolled)) continue;
      modifiers.push(modifierOf(effect, one, one.against ? one.help : -one.help, "target"));
    }
  }
  return modifiers;
}

export function effectModifiers(fight: Fight, spec: RollSpec, rules: DiceRules): readonly Modifier[] {
  return fight.effectless ? NONE : modifiersOn(fight, spec, rules);
}
