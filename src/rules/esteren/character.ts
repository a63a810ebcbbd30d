import { findItem, type Owned } from "../../engine/fight/fight.ts";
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
  type Infer,
} from "../../engine/schema.ts";

export const WAYS = ["combativity", "creativity", "empathy", "reason", "ideal"] as const;
export type Way = (typeof WAYS)[number];

export const WAY_OF = {
  closeCombat: "combativity",
  shooting: "combativity",
  feats: "combativity",
  craft: "creativity",
  performance: "creativity",
  stealth: "empathy",
  nature: "empathy",
  mysteries: "empathy",
  relation: "empathy",
  travel: "empathy",
  erudition: "reason",
  magience: "reason",
  occultism: "reason",
  perception: "reason",
  science: "reason",
  prayer: "ideal",
} as const satisfies Record<string, Way>;
export type Domain = keyof typeof WAY_OF;
export const DOMAINS = Object.keys(WAY_OF) as Domain[];

/** A family ties a weapon to its domain, and to a discipline, whatever either is called. */
export const DOMAIN_OF = {
  unarmed: "closeCombat",
  shortBlades: "closeCombat",
  swords: "closeCombat",
  axes: "closeCombat",
  blunt: "closeCombat",
  polearms: "closeCombat",
  bows: "shooting",
  crossbows: "shooting",
  thrown: "shooting",
} as const satisfies Record<string, Domain>;
const FAMILIES = Object.keys(DOMAIN_OF) as (keyof typeof DOMAIN_OF)[];

export const SCORES = ["speed", "attack", "defense", "potential"] as const;
export const MAX_WOUNDS = 200;

export const characterSchema = group({
  ways: groupOf(WAYS, numberField(1, 5, 3)),
  domains: groupOf(DOMAINS, numberField(0, 5)),
  bonuses: groupOf(SCORES, numberField(-20, 20)),
  health: group({
    wounds: numberField(0, MAX_WOUNDS),
    dead: flagField(),
    /** Agony is one more box, after these. */
    boxes: group({
      good: numberField(1, 40, 5),
      okay: numberField(0, 40, 5),
      bad: numberField(0, 40, 4),
      critical: numberField(0, 40, 4),
    }),
  }),
  /** When `direct`, these stand in for the Ways, the domains and the bonuses. */
  creature: group({
    direct: flagField(),
    speed: numberField(0, 40, 6),
    attack: numberField(0, 40, 6),
    defense: numberField(0, 40, 11),
    potential: numberField(0, 10, 2),
    damage: numberField(0, 20, 1),
    armor: numberField(0, 20),
    tests: numberField(0, 40, 5),
  }),
});

/** What an amount of harm can be of, the usual one first. */
export const HARM_KINDS = ["wounds"] as const;

export const itemSchemas = {
  profession: group({ primary: choiceField(DOMAINS, "closeCombat"), secondary: choiceField(DOMAINS, "feats") }),
  discipline: group({
    domain: choiceField(DOMAINS, "closeCombat"),
    rating: numberField(6, 15, 6),
    /** The weapons with which it replaces the domain in an attack. */
    weapons: choiceField(["none", ...FAMILIES], "none"),
  }),
  weapon: group({ family: choiceField(FAMILIES, "swords"), damage: numberField(0, 10, 2), range: rangeField }),
  armor: group({ protection: numberField(0, 10, 1), shield: flagField(), equipped: equippedField }),
  gear: group({ quantity: quantityField }),
  power: powerSchema(["health"], HARM_KINDS),
};

export type Weapon = Infer<typeof itemSchemas.weapon>;
export type Discipline = Owned<typeof itemSchemas, "discipline">;
export type EsterenCharacter = Infer<typeof characterSchema> & { items: Owned<typeof itemSchemas>[] };
export type Health = EsterenCharacter["health"];

function improvised(heft: Heft, thrown: boolean): Omit<Weapon, "range"> {
  return { family: thrown ? "thrown" : "blunt", damage: { light: 1, solid: 2, heavy: 3 }[heft] };
}

/** No id is bare hands, or a creature's natural weapons. */
export function weaponOf(character: EsterenCharacter, id: string | undefined): Weapon {
  if (id !== undefined)
    return findItem(character, "weapon", id) ?? improvisedWeapon(id, improvised) ?? refuse("missingWeapon");
  return { family: "unarmed", damage: character.creature.direct ? character.creature.damage : 1, range: 0 };
}

export function rangeOf(weapon: Weapon): number {
  return weaponRange(weapon, DOMAIN_OF[weapon.family] === "shooting");
}

/** The best armor worn, and the best shield. */
export function armorOf({ items, creature }: EsterenCharacter): number {
  let body = creature.direct ? creature.armor : 0;
  let shield = 0;
  for (const item of items) {
    if (item.type !== "armor" || !item.equipped) continue;
    if (item.shield) shield = Math.max(shield, item.protection);
    else body = Math.max(body, item.protection);
  }
  return body + shield;
}
