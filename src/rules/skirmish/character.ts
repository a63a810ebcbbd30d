import { findItem, type Owned } from "../../engine/fight/fight.ts";
import { improvisedWeapon, type Heft } from "../../engine/improvising/weapon.ts";
import { weaponRange } from "../../engine/map/map-rules.ts";
import { powerSchema } from "../../engine/powers/power.ts";
import {
  choiceField,
  equippedField,
  flagField,
  group,
  groupOf,
  numberField,
  quantityField,
  rangeField,
  textField,
  type Infer,
} from "../../engine/schema.ts";

export const STATS = ["strength", "agility", "eloquence"] as const;
const REACHES = ["melee", "short", "long"] as const;
export const MAX_STAT = 99;
export const MAX_PV = 9999;
export const MAX_WEAR = 99;

export const statField = numberField(0, MAX_STAT, 5);
export const malusField = numberField(0, 3);
export const wearFields = { chips: numberField(0, MAX_WEAR), cracks: numberField(0, MAX_WEAR) };

export const characterSchema = group({
  stats: groupOf(STATS, statField),
  pv: group({ value: numberField(0, MAX_PV, 20), max: numberField(1, MAX_PV, 20) }),
  dead: flagField(),
  /** Only a powerful enemy can be challenged, and its malus counts against the challenge. */
  powerful: flagField(),
  malus: malusField,
});

const spoils = { trophy: flagField(), sold: flagField() };

/** What an amount of harm can be of, the usual one first. */
export const HARM_KINDS = ["pv"] as const;

export const itemSchemas = {
  weapon: group({
    damage: textField("1d6+2"),
    reach: choiceField(REACHES, "melee"),
    range: rangeField,
    equipped: equippedField,
    ...spoils,
  }),
  armor: group({ absorption: numberField(0, 999, 2), ...wearFields, equipped: equippedField, ...spoils }),
  gear: group({ quantity: quantityField, ...spoils }),
  power: powerSchema(["health"], HARM_KINDS),
};

export type Weapon = Owned<typeof itemSchemas, "weapon">;
export type Armor = Owned<typeof itemSchemas, "armor">;
export type SkirmishCharacter = Infer<typeof characterSchema> & { items: Owned<typeof itemSchemas>[] };

/** A trophy never serves, whatever its other fields say. */
export function inUse(item: Weapon | Armor): boolean {
  return item.equipped && !item.trophy;
}

function improvised(heft: Heft, thrown: boolean): Omit<Weapon, "id" | "type" | "name" | "range"> {
  const damage = { light: "1d3", solid: "1d6", heavy: "1d6+1" }[heft];
  return { damage, reach: thrown ? "short" : "melee", equipped: true, trophy: false, sold: false };
}

export function findWeapon(character: SkirmishCharacter, id: string): Weapon | undefined {
  return findItem(character, "weapon", id) ?? improvisedWeapon(id, improvised);
}

export function weaponsOf({ items }: SkirmishCharacter): Weapon[] {
  return items.filter((item): item is Weapon => item.type === "weapon" && inUse(item));
}

export function rangeOf(weapon: Weapon): number {
  return weaponRange(weapon, weapon.reach !== "melee");
}

export function armorsOf({ items }: SkirmishCharacter): Armor[] {
  return items.filter((item): item is Armor => item.type === "armor" && inUse(item));
}

/** What is left of some armor. Wear multiplies, and only the sum is rounded, half up. */
export function absorptionOf(armors: readonly Pick<Armor, "absorption" | "chips" | "cracks">[]): number {
  let total = 0;
  for (const { absorption, chips, cracks } of armors) total += absorption * 0.9 ** chips * 0.5 ** cracks;
  // Powers of 0.9 can fall a hair short of an exact half.
  return Math.round(total + 1e-9);
}
