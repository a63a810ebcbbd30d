import { SECONDS } from "../../engine/clock.ts";
import { findItem, itemsOf, type Owned } from "../../engine/fight/fight.ts";
import { improvisedWeapon, type Heft } from "../../engine/improvising/weapon.ts";
import { weaponRange } from "../../engine/map/map-rules.ts";
import { refuse } from "../../engine/phrase.ts";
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

export const STATS = [
  "strength",
  "agility",
  "dexterity",
  "endurance",
  "perception",
  "charisma",
  "beauty",
  "willpower",
  "combativity",
] as const;
export const FORMS = ["brawl", "melee", "ranged"] as const;
export const WEAPON_POWERS = ["low", "medium", "high"] as const;
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export const KINDS = ["trade", "hobby"] as const;
export const SKILLS = [...FORMS, "dodge"] as const;

export type Stat = (typeof STATS)[number];
export type Form = (typeof FORMS)[number];
export type WeaponPower = (typeof WEAPON_POWERS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Skill = (typeof SKILLS)[number];

const TEN_YEARS = 10 * 365 * SECONDS.days;

export const statField = numberField(-20, 20);

export const woundFields = {
  dazed: flagField(),
  stunned: flagField(),
  knockedOut: flagField(),
  scratches: numberField(0, 999),
  light: numberField(0, 2),
  serious: numberField(0, 1),
  coma: flagField(),
  dead: flagField(),
};

export const characterSchema = group({
  stats: groupOf(STATS, statField),
  wounds: group(woundFields),
  /** In seconds. */
  recovery: group({
    treated: flagField(),
    /** Since the last blow. */
    rested: numberField(0, TEN_YEARS),
    /** Left before a knocked-out or comatose character wakes; 0 when the GM decides. */
    unconscious: numberField(0, TEN_YEARS),
    /** Spent in a coma without care. */
    neglected: numberField(0, TEN_YEARS),
    /** Spent under care toward the healing of the next wound. */
    mending: numberField(0, TEN_YEARS),
  }),
});

/** What an amount of harm can be of, the usual one first. */
export const HARM_KINDS = ["light", "scratch", "dazed", "stunned", "serious"] as const;

export const itemSchemas = {
  profession: group({
    kind: choiceField(KINDS, "trade"),
    level: numberField(1, 4, 1),
    specialty: textField(),
    specialtyBonus: numberField(0, 10),
    /** The difficulty at which it lets one fight in each form, and dodge. */
    covers: groupOf(SKILLS, choiceField(["none", ...DIFFICULTIES], "none")),
  }),
  weapon: group({
    form: choiceField(FORMS, "melee"),
    power: choiceField(WEAPON_POWERS, "medium"),
    reload: numberField(0, 20),
    range: rangeField,
  }),
  armor: group({ protection: numberField(0, 20, 1), equipped: equippedField }),
  gear: group({ quantity: quantityField }),
  power: powerSchema([], HARM_KINDS),
};

export type Profession = Owned<typeof itemSchemas, "profession">;
export type Weapon = Infer<typeof itemSchemas.weapon>;
export type ElhenCharacter = Infer<typeof characterSchema> & {
  items: Owned<typeof itemSchemas>[];
};
export type Wounds = ElhenCharacter["wounds"];

export const FISTS: Weapon = { form: "brawl", power: "low", reload: 0, range: 0 };

/** In the hand it stuns as a fist does. Thrown, it wounds as a sling's stone does. */
function improvised(heft: Heft, thrown: boolean): Omit<Weapon, "range"> {
  if (thrown) return { form: "ranged", power: heft === "heavy" ? "medium" : "low", reload: 0 };
  return { form: "brawl", power: ({ light: "low", solid: "medium", heavy: "high" } as const)[heft], reload: 0 };
}

export function findWeapon(
  character: ElhenCharacter,
  id: string | undefined,
): Owned<typeof itemSchemas, "weapon"> | undefined {
  return findItem(character, "weapon", id) ?? improvisedWeapon(id, improvised);
}

/** No id is bare hands. */
export function weaponOf(character: ElhenCharacter, id: string | undefined): Weapon {
  return id === undefined ? FISTS : (findWeapon(character, id) ?? refuse("missingWeapon"));
}

export function rangeOf(weapon: Weapon): number {
  return weaponRange(weapon, weapon.form === "ranged");
}

export function armorOf(character: ElhenCharacter): number {
  return itemsOf(character, "armor").reduce((total, armor) => total + (armor.equipped ? armor.protection : 0), 0);
}
