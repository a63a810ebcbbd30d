import * as v from "valibot";
import { aimArgs } from "../../engine/moves/aim.ts";
import { itemName, itemsOf } from "../../engine/fight/fight.ts";
import {
  itemOptions,
  modifierArgs,
  modifierFields,
  noOption,
  optionsFrom,
  type Field,
} from "../../engine/moves/form.ts";
import { phrase, type Value } from "../../engine/phrase.ts";
import { id, type Infer } from "../../engine/schema.ts";
import { DOMAINS, WAYS } from "./character.ts";
import { DIFFICULTIES, type Difficulty } from "./checks.ts";
import { weaponIds } from "./scores.ts";
import type { EsterenFighter } from "./types.ts";

export const attackArgs = v.strictObject({ ...modifierArgs, ...aimArgs });

export type AttackArgs = Infer<typeof attackArgs>;

export function attackFields(attacker: EsterenFighter, weapon: string | undefined, optional = false): Field[] {
  const options = weaponIds(attacker.character).map((id) => ({ value: id ?? "", label: weaponName(attacker, id) }));
  return [
    { kind: "target", name: "target", optional },
    { kind: "select", name: "weapon", options, value: weapon ?? "" },
    ...modifierFields,
  ];
}

export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

export const testArgs = v.strictObject({
  ...modifierArgs,
  domain: v.optional(v.picklist(DOMAINS)),
  /** By default, the domain's own. */
  way: v.optional(v.picklist(WAYS)),
  discipline: v.optional(id),
  difficulty: v.optional(v.picklist(DIFFICULTY_NAMES)),
});

export type TestArgs = Infer<typeof testArgs>;

export const difficultyField: Field = {
  kind: "select",
  name: "difficulty",
  options: DIFFICULTY_NAMES.map((value) => ({
    value,
    label: phrase("form.threshold", { name: phrase(`terms.difficulty.${value}`), value: DIFFICULTIES[value] }),
  })),
  value: "standard",
  row: "test",
};

export function testFields(roller: EsterenFighter, { domain, way, discipline }: TestArgs): Field[] {
  const fields: Field[] = [difficultyField];
  if (domain && !roller.character.creature.direct) {
    const ways = [noOption("form.usualWay"), ...optionsFrom("terms", WAYS)];
    fields.push({ kind: "select", name: "way", options: ways, value: way, row: "score" });
    const known = itemsOf(roller.character, "discipline").filter((item) => item.domain === domain);
    const options = [noOption("form.none"), ...itemOptions(roller, known)];
    if (known.length > 0) fields.push({ kind: "select", name: "discipline", options, value: discipline, row: "score" });
  }
  return [...fields, ...modifierFields];
}

export function weaponName(owner: EsterenFighter, id: string | undefined): Value {
  return itemName(owner, id, owner.character.creature.direct ? "naturalWeapons" : "fists");
}
