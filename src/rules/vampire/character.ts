import type { Owned } from "../../engine/fight/fight.ts";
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
import { MAX_LEVELS, trackField } from "./track.ts";

export const ATTRIBUTE_GROUPS = {
  physical: ["strength", "dexterity", "stamina"],
  social: ["charisma", "manipulation", "appearance"],
  mental: ["perception", "intelligence", "wits"],
} as const;

export const ABILITY_GROUPS = {
  talents: [
    "alertness",
    "athletics",
    "brawl",
    "dodge",
    "empathy",
    "expression",
    "intimidation",
    "leadership",
    "subterfuge",
    "legerdemain",
  ],
  skills: [
    "animals",
    "archery",
    "crafts",
    "commerce",
    "ride",
    "etiquette",
    "stealth",
    "melee",
    "performance",
    "survival",
  ],
  knowledges: [
    "law",
    "academics",
    "folklore",
    "investigation",
    "linguistics",
    "medicine",
    "occult",
    "politics",
    "seneschal",
    "theology",
  ],
} as const;

export const PHYSICAL = ATTRIBUTE_GROUPS.physical;
export const ATTRIBUTES = Object.values(ATTRIBUTE_GROUPS).flat();
export const ABILITIES = Object.values(ABILITY_GROUPS).flat();
export const DISCIPLINES = ["celerity", "potence", "fortitude"] as const;
const NATURES = ["vampire", "ghoul", "mortal"] as const;
/** Lightest first. */
export const DAMAGE_TYPES = ["bashing", "lethal", "aggravated"] as const;
/** A thrown weapon goes by athletics. */
const WEAPON_ABILITIES = ["brawl", "melee", "archery", "athletics"] as const;
export const MAX_RATING = 10;

export type Physical = (typeof PHYSICAL)[number];
export type Attribute = (typeof ATTRIBUTES)[number];
export type Ability = (typeof ABILITIES)[number];
export type Nature = (typeof NATURES)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];

const ratingField = numberField(0, MAX_RATING);
const marksField = numberField(0, MAX_LEVELS);

export const healthFields = {
  bashing: marksField,
  lethal: marksField,
  aggravated: marksField,
  torpor: flagField(),
  dead: flagField(),
  track: trackField,
};

export const characterSchema = group({
  nature: choiceField(NATURES, "vampire"),
  generation: numberField(4, 13, 12),
  attributes: groupOf(ATTRIBUTES, numberField(0, MAX_RATING, 1)),
  abilities: groupOf(ABILITIES, ratingField),
  specialties: groupOf([...ATTRIBUTES, ...ABILITIES], textField()),
  disciplines: groupOf(DISCIPLINES, ratingField),
  /** `max` is the permanent rating, `value` the points left to spend. */
  willpower: group({ max: numberField(0, MAX_RATING, 3), value: numberField(0, MAX_RATING, 3) }),
  blood: numberField(0, 50, 10),
  /** Bought with blood, until the scene ends. */
  boosts: groupOf(PHYSICAL, ratingField),
  health: group(healthFields),
});

/** What an amount of harm can be of, the usual one first. */
export const HARM_KINDS = ["lethal", "bashing", "aggravated"] as const;

export const itemSchemas = {
  weapon: group({
    ability: choiceField(WEAPON_ABILITIES, "melee"),
    /** Dice added to strength, or the whole pool of a bow. */
    damage: numberField(0, 20, 1),
    damageType: choiceField(DAMAGE_TYPES, "lethal"),
    /** A sword: it allows a passive defense. */
    guards: flagField(),
    range: rangeField,
    equipped: equippedField,
  }),
  armor: group({ protection: numberField(1, 5, 1), equipped: equippedField }),
  shield: group({ equipped: equippedField }),
  /** One of the table's own. */
  ability: group({ rating: numberField(0, MAX_RATING, 1), specialty: textField() }),
  discipline: group({ rating: numberField(0, MAX_RATING, 1) }),
  gear: group({ quantity: quantityField }),
  power: powerSchema(["blood", "willpower"], HARM_KINDS),
};

export type Weapon = Owned<typeof itemSchemas, "weapon">;
export type VampireCharacter = Infer<typeof characterSchema> & { items: Owned<typeof itemSchemas>[] };
export type Health = VampireCharacter["health"];

export const FISTS: Weapon = {
  id: "fists",
  type: "weapon",
  name: "",
  ability: "brawl",
  damage: 0,
  damageType: "bashing",
  guards: false,
  range: 0,
  equipped: true,
};

function improvised(heft: Heft, thrown: boolean): Weapon {
  return { ...FISTS, ability: thrown ? "athletics" : "melee", damage: { light: 1, solid: 2, heavy: 3 }[heft] };
}

/** With no id, the first weapon in hand. Undefined if the weapon has left the sheet. */
export function findWeapon({ items }: VampireCharacter, id: string | undefined): Weapon | undefined {
  for (const item of items) {
    if (item.type === "weapon" && (id === undefined ? item.equipped : item.id === id)) return item;
  }
  return id === undefined || id === FISTS.id ? FISTS : improvisedWeapon(id, improvised);
}

export function isMissile({ ability }: Weapon): boolean {
  return ability === "archery" || ability === "athletics";
}

export function rangeOf(weapon: Weapon): number {
  return weaponRange(weapon, isMissile(weapon));
}

/** Only the best armor worn counts. */
export function armorOf({ items }: VampireCharacter): number {
  let best = 0;
  for (const item of items)
    if (item.type === "armor" && item.equipped && item.protection > best) best = item.protection;
  return best;
}

const ARMOR_PENALTIES = [0, 0, 1, 1, 2, 3];

/** The dice that an armor takes from dexterity pools. */
export function armorPenalty(protection: number): number {
  return ARMOR_PENALTIES[protection] ?? 0;
}

export function canGuard({ items }: VampireCharacter): boolean {
  return items.some((item) => (item.type === "shield" || (item.type === "weapon" && item.guards)) && item.equipped);
}

/** A passive defense ends once the fighter has nothing left to guard with. */
export function staysPassive(character: VampireCharacter, state?: { passive: boolean; barehanded?: boolean }): boolean {
  return !!state?.passive && (!!state.barehanded || canGuard(character));
}

export function canParry({ items }: VampireCharacter): boolean {
  return items.some(
    (item) => (item.type === "shield" || (item.type === "weapon" && item.ability === "melee")) && item.equipped,
  );
}
