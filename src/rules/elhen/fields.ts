import * as v from "valibot";
import { findItem, itemName, itemsOf } from "../../engine/fight/fight.ts";
import {
  itemOptions,
  modifierArgs,
  modifierFields,
  noOption,
  optionsFrom,
  type Field,
} from "../../engine/moves/form.ts";
import { phrase, type Value } from "../../engine/phrase.ts";
import { AVERAGE, specialtyBonus, type TradeArgs } from "./rolls.ts";
import { DIFFICULTIES, type Difficulty, type Skill } from "./character.ts";
import { trainingIn } from "./checks.ts";
import type { ElhenFighter } from "./types.ts";

export const adjustmentArgs = {
  ...modifierArgs,
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  specialty: v.optional(v.boolean()),
};

export const thresholdField: Field = {
  kind: "number",
  name: "threshold",
  min: -20,
  max: 20,
  value: AVERAGE,
  note: phrase("form.thresholdNote"),
};

export function difficultyField(value: Difficulty): Field {
  return { kind: "select", name: "difficulty", options: optionsFrom("difficulties", DIFFICULTIES), value };
}

export function skillFields({ character }: ElhenFighter, skill: Skill): Field[] {
  const specialty: Field[] = specialtyBonus(character, skill) > 0 ? [{ kind: "flag", name: "specialty" }] : [];
  const hugeTarget: Field[] = skill === "dodge" ? [] : [{ kind: "flag", name: "hugeTarget" }];
  return [difficultyField(trainingIn(character, skill).difficulty), ...specialty, ...hugeTarget, ...modifierFields];
}

export function weaponField(fighter: ElhenFighter, value: string | undefined): Field {
  const weapons = itemOptions(fighter, itemsOf(fighter.character, "weapon"));
  return { kind: "select", name: "weapon", options: [noOption("fists"), ...weapons], value };
}

export function tradeFields(roller: ElhenFighter, { profession }: TradeArgs): Field[] {
  const professions = itemOptions(roller, itemsOf(roller.character, "profession"));
  const mastered = findItem(roller.character, "profession", profession)?.level === 4;
  return [
    { kind: "select", name: "profession", options: [noOption("unqualified"), ...professions] },
    difficultyField("medium"),
    ...(mastered ? [{ kind: "flag", name: "specialty" } as const] : []),
    ...modifierFields,
  ];
}

export function weaponName(owner: ElhenFighter, id: string | undefined): Value {
  return itemName(owner, id, id === undefined ? "fists" : "lostWeapon");
}
