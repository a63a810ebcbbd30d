import type { Vitality } from "../../engine/fight/rule-set.ts";
import type { Term } from "../../engine/rolls/spec.ts";
import type { Form, WeaponPower, Wounds } from "./character.ts";
import type { ElhenFighter, HouseRule } from "./types.ts";

export const INJURIES = ["scratch", "dazed", "stunned", "light", "serious", "knockedOut", "coma", "death"] as const;
export type Injury = (typeof INJURIES)[number];

/** The most damage in each column of the tables. */
export const DAMAGE_CEILINGS = [3, 7, Infinity] as const;

/** By form and power. */
const DAMAGE_TABLES: Record<Form, Record<WeaponPower, [Injury[], Injury[], Injury[]]>> = {
  brawl: {
    low: [[], ["dazed"], ["stunned"]],
    medium: [["dazed"], ["stunned"], ["knockedOut"]],
    high: [["stunned"], ["knockedOut"], ["knockedOut", "light"]],
  },
  melee: {
    low: [[], ["scratch"], ["light"]],
    medium: [["scratch"], ["light"], ["serious"]],
    high: [["light"], ["serious"], ["coma"]],
  },
  ranged: {
    low: [[], ["light"], ["serious"]],
    medium: [["light"], ["serious"], ["coma"]],
    high: [["serious"], ["coma"], ["death"]],
  },
};

export function injuriesFor({ form, power }: { form: Form; power: WeaponPower }, damage: number): Injury[] {
  return DAMAGE_TABLES[form][power][damage <= DAMAGE_CEILINGS[0] ? 0 : damage <= DAMAGE_CEILINGS[1] ? 1 : 2];
}

export function damageTerms(
  form: Form,
  attacker: { strength: number; combativity: number },
  defender: { combativity: number; endurance: number; armor: number },
  houseRules: readonly HouseRule[],
): Term[] {
  const close = form !== "ranged";
  const shielded = close || !houseRules.includes("rangedIgnoresProtection");
  return [
    { key: "strength", value: close ? attacker.strength : 0 },
    { key: "combativity", value: attacker.combativity },
    { key: "combativity", value: shielded ? defender.combativity : 0, of: "target" },
    { key: "endurance", value: close ? -defender.endurance : 0, of: "target" },
    { key: "armor", value: shielded ? -defender.armor : 0, of: "target" },
  ];
}

export const LIGHT_PER_SERIOUS = 3;
/** Two serious wounds make a coma. */
export const LIGHT_TO_COMA = 2 * LIGHT_PER_SERIOUS;

/** Healing and the gauge count in light wounds. */
export function lightWoundsIn({ light, serious }: Wounds): number {
  return light + LIGHT_PER_SERIOUS * serious;
}

export function setLightWounds(wounds: Wounds, count: number): void {
  wounds.serious = Math.floor(count / LIGHT_PER_SERIOUS);
  wounds.light = count % LIGHT_PER_SERIOUS;
}

/** Marks an injury, and returns what it turned into, in order. */
export function injure(wounds: Wounds, injury: Injury): Injury[] {
  const becomes = (worse: Injury): Injury[] => [worse, ...injure(wounds, worse)];
  switch (injury) {
    case "scratch":
      wounds.scratches = Math.min(wounds.scratches + 1, 999);
      return [];
    case "stunned":
      if (wounds.stunned) return becomes("knockedOut");
      wounds.stunned = true;
      return [];
    case "light":
      wounds.light = (wounds.light + 1) % LIGHT_PER_SERIOUS;
      return wounds.light === 0 ? becomes("serious") : [];
    case "serious":
      wounds.serious = (wounds.serious + 1) % 2;
      return wounds.serious === 0 ? becomes("coma") : [];
    default:
      wounds[injury === "death" ? "dead" : injury] = true;
      return [];
  }
}

export function penaltyTerms({ dazed, stunned, light, serious }: Wounds): Term[] {
  return [
    { key: stunned ? "stunned" : "dazed", value: stunned || dazed ? 2 : 0 },
    { key: "light", value: light },
    { key: "serious", value: 2 * serious },
  ];
}

export function vitality({ wounds }: { wounds: Wounds }): Vitality {
  return wounds.dead ? "dead" : wounds.coma ? "dying" : wounds.knockedOut ? "down" : "standing";
}

export function canFight(fighter: ElhenFighter): boolean {
  return fighter.presence === "present" && vitality(fighter.character) === "standing";
}
