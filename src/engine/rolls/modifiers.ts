import { effectModifiers } from "../effects/modifiers.ts";
import { nameTraitChanges } from "../effects/terms.ts";
import type { Fight } from "../fight/fight.ts";
import type { DiceRules, Modifier, RollSpec } from "./spec.ts";

/** Says what helps or hinders a roll, in any rule set. It is asked for every roll that is only weighed, too. */
export type ModifierSource = (fight: Fight, spec: RollSpec, rules: DiceRules) => readonly Modifier[];

/** The sources that all rule sets share. Each is pure, and reads nothing but the fight, so that a replay agrees. */
export const MODIFIER_SOURCES: ModifierSource[] = [effectModifiers];

export function addModifiers(rules: DiceRules, spec: RollSpec, modifiers: readonly Modifier[]): void {
  if (spec.category === "chance") return;
  for (const modifier of modifiers) if (modifier.help !== 0) rules.modify(spec, modifier);
}

/**
 * The gateway of every spec: whoever rolls it, weighs it or shows it gets it from here. `own` are the modifiers that
 * the rule set brings, such as wounds and the dialog's.
 */
export function withModifiers<R extends RollSpec>(
  rules: DiceRules,
  fight: Fight,
  spec: R,
  own: readonly Modifier[] = [],
): R {
  if (!fight.effectless) nameTraitChanges(rules, fight, spec);
  addModifiers(rules, spec, own);
  for (const source of MODIFIER_SOURCES) {
    const found = source(fight, spec, rules);
    if (found.length > 0) addModifiers(rules, spec, found);
  }
  return spec;
}
