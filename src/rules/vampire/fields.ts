import * as v from "valibot";
import { itemName, itemsOf } from "../../engine/fight/fight.ts";
import { itemOptions, modifierArgs, modifierFields, type Field } from "../../engine/moves/form.ts";
import { phrase, refusal, refuse, type Phrase, type Value } from "../../engine/phrase.ts";
import { integer } from "../../engine/schema.ts";
import { findWeapon, FISTS, type Ability, type VampireCharacter } from "./character.ts";
import { DIFFICULTY, SIDES } from "./checks.ts";
import type { Adjustments, VampireFighter } from "./types.ts";

export const adjustmentArgs = {
  ...modifierArgs,
  difficulty: v.optional(integer(2, SIDES)),
  specialty: v.optional(v.boolean()),
  willpower: v.optional(v.boolean()),
};

export function forbidsWillpower({ character, state }: VampireFighter, { willpower }: Adjustments): Phrase | undefined {
  if (!willpower) return undefined;
  if (character.willpower.value === 0) refuse("noWillpower");
  return state.willpowerSpent ? refusal("willpowerSpent") : undefined;
}

export const difficultyField: Field = {
  kind: "number",
  name: "difficulty",
  min: 2,
  max: SIDES,
  value: DIFFICULTY,
  row: "modifier",
};

/** `specialties` are those of the traits rolled: the GM says whether one applies. */
export function adjustmentFields({ willpower }: VampireCharacter, specialties: string[]): Field[] {
  const names = specialties.filter(Boolean);
  const specialty: Field[] =
    names.length > 0 ? [{ kind: "flag", name: "specialty", label: phrase("form.specialty", { names }) }] : [];
  return [
    difficultyField,
    ...modifierFields,
    ...specialty,
    { kind: "flag", name: "willpower", label: phrase("form.willpower", { points: willpower.value }) },
  ];
}

export function combatFields(character: VampireCharacter, ability: Ability): Field[] {
  return adjustmentFields(character, [character.specialties.dexterity, character.specialties[ability]]);
}

export function weaponField(fighter: VampireFighter, id: string | undefined, name = "weapon", row?: string): Field {
  const weapons = itemOptions(fighter, itemsOf(fighter.character, "weapon"));
  const { id: value } = findWeapon(fighter.character, id) ?? FISTS;
  return { kind: "select", name, options: [...weapons, { value: FISTS.id, label: phrase("fists") }], value, row };
}

export function weaponName(owner: VampireFighter, id: string): Value {
  return itemName(owner, id, id === FISTS.id ? "fists" : "lostWeapon");
}

export function diceLabel(size: number): Phrase {
  return phrase("dice", { dice: Math.max(size, 0) });
}
