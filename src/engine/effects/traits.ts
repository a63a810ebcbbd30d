// Rules read a trait with its effects in it. `Character.shifts` says by how much, so that the stored value is never lost.
import { characterField } from "../fight/common-fields.ts";
import type { Character } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { isSame, readAt, writeAt } from "../history/changes.ts";
import { nearestAllowed } from "../schema.ts";
import { numericTrait } from "../traits/values.ts";
import { effectsOf } from "./borne.ts";

type Rules = Pick<RuleSet, "character" | "effects">;

function valueAt(character: Character, path: string): number {
  return readAt(character, path.split(".")) as number;
}

/** What a character's effects add to each trait, before any bound. */
function traitChanges({ effects }: Rules, character: Character): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { traits } of effectsOf(character)) {
    for (const { path, amount } of traits) {
      if (effects.traits.includes(path) || numericTrait(character, path))
        totals.set(path, (totals.get(path) ?? 0) + amount);
    }
  }
  return totals;
}

/** Takes the effects out of a character's traits, in place. */
export function liftTraits(character: Character): void {
  if (!character.shifts) return;
  for (const [path, shift] of Object.entries(character.shifts)) {
    writeAt(character, path.split("."), valueAt(character, path) - shift);
  }
  delete character.shifts;
}

/** Makes a character's traits agree with its effects, in place, and says whether any has moved. It can be repeated. */
export function prepareTraits(ruleSet: Rules, character: Character): boolean {
  const before = character.shifts;
  liftTraits(character);
  for (const [path, amount] of traitChanges(ruleSet, character)) {
    const stored = valueAt(character, path);
    const value = nearestAllowed(characterField(ruleSet, path), stored + amount);
    if (value === stored) continue;
    writeAt(character, path.split("."), value);
    character.shifts = { ...character.shifts, [path]: value - stored };
  }
  return !isSame(before, character.shifts);
}

/** A copy with no effect in its traits: what is to be saved. */
export function storedCharacter<C extends Character>(character: C): C {
  const copy = structuredClone(character);
  liftTraits(copy);
  return copy;
}
