// A trait's term already holds what effects have made of it. Here it learns their names.
import { findFighter, type Character, type Fight } from "../fight/fight.ts";
import type { DiceRules, RollSpec, Term } from "../rolls/spec.ts";
import { numericTrait } from "../traits/values.ts";
import { effectsOf } from "./borne.ts";
import { effectLabel } from "./effect.ts";

/** Those that anyone may know of, each as a term with the path of its trait. */
function namedChanges(character: Character): [path: string, change: Term][] {
  const outside = character.outside?.map(({ name, ...change }) => ({ name, traits: [change] })) ?? [];
  return [...outside, ...effectsOf(character).filter(({ secret }) => !secret)].flatMap((effect) =>
    effect.traits.map(({ path, amount }): [string, Term] => [path, { ...effectLabel(effect), value: amount }]),
  );
}

/** Whether a term of a roll's goal comes from an effect, or holds one. */
export function isOfEffect({ key, changes }: Term): boolean {
  return key === "effect" || key.startsWith("ready.") || !!changes;
}

/** A goal's terms are the target's. */
export function nameTraitChanges(rules: DiceRules, fight: Fight, spec: RollSpec): void {
  const name = (terms: Term[], id: string | undefined, isGoal = false): void => {
    const character = findFighter(fight, id)?.character;
    if (!character || !(character.shifts ?? character.outside)) return;
    const all = namedChanges(character);
    for (const term of terms) {
      const known = rules.traitOf?.(spec, term, isGoal);
      const isRead = (path: string): boolean =>
        known
          ? path === known
          : term.text
            ? numericTrait(character, path)?.label === term.text
            : path.endsWith(`.${term.key}`);
      const changes = all.flatMap(([path, change]) => (isRead(path) ? change : []));
      // It is shown even at 0, which must not be stored as -0.
      if (changes.length > 0) Object.assign(term, { changes, value: term.value || 0 });
    }
  };
  name(
    spec.terms.filter(({ of }) => !of),
    spec.roller,
  );
  name(
    spec.terms.filter(({ of }) => of),
    spec.target,
  );
  name(spec.goal?.terms ?? [], spec.target, true);
}
