import { nonZero, sum, type Term } from "../../engine/events.ts";
import { itemsOf } from "../../engine/fight.ts";
import { DOMAIN_OF, weaponOf, type EsterenCharacter, type Way, type Weapon } from "./character.ts";

/** Where each stance puts the potential. */
export const SHIFTS = {
  standard: { speed: 0, attack: 0, defense: 0 },
  offensive: { speed: 0, attack: 1, defense: -1 },
  defensive: { speed: 0, attack: -1, defense: 1 },
  quick: { speed: 1, attack: 0, defense: -1 },
  movement: { speed: 0, attack: 0, defense: 1 },
} as const;
export type Stance = keyof typeof SHIFTS;
export const STANCES = Object.keys(SHIFTS) as Stance[];

export interface Scores {
  potential: number;
  speed: number;
  /** Null in the stance that allows no attack. */
  attack: number | null;
  defense: number;
}

export function potentialOf({ creature, ways, bonuses }: EsterenCharacter): number {
  if (creature.direct) return creature.potential;
  return Math.max((ways.creativity >= 5 ? 3 : ways.creativity >= 2 ? 2 : 1) + bonuses.potential, 0);
}

export function wayTerm({ ways }: EsterenCharacter, way: Way): Term {
  return { key: way, value: ways[way] };
}

function scoreTerms(
  character: EsterenCharacter,
  score: keyof typeof SHIFTS.quick,
  stance: Stance,
  own: Term[],
): Term[] {
  const { creature, bonuses } = character;
  const terms = creature.direct ? [] : own;
  terms.push(creature.direct ? { key: score, value: creature[score] } : { key: "bonus", value: bonuses[score] }, {
    key: stance,
    value: SHIFTS[stance][score] * potentialOf(character),
  });
  return nonZero(terms);
}

export function speedTerms(character: EsterenCharacter, stance: Stance = "standard"): Term[] {
  return scoreTerms(character, "speed", stance, [wayTerm(character, "combativity"), wayTerm(character, "empathy")]);
}

export function defenseTerms(character: EsterenCharacter, stance: Stance = "standard"): Term[] {
  const own = [wayTerm(character, "reason"), wayTerm(character, "empathy"), { key: "base", value: 5 }];
  return scoreTerms(character, "defense", stance, own);
}

/** The weapon's domain, or the best discipline in its family. */
function skillTerm(character: EsterenCharacter, { family }: Weapon): Term {
  let best: Term = { key: DOMAIN_OF[family], value: character.domains[DOMAIN_OF[family]] };
  for (const item of character.items) {
    if (item.type === "discipline" && item.weapons === family && item.rating > best.value) {
      best = { key: "discipline", value: item.rating };
    }
  }
  return best;
}

export function attackTerms(character: EsterenCharacter, weapon: Weapon, stance: Stance = "standard"): Term[] {
  return scoreTerms(character, "attack", stance, [wayTerm(character, "combativity"), skillTerm(character, weapon)]);
}

/** The ids of all that one can attack with, bare hands last. */
export function weaponIds(character: EsterenCharacter): (string | undefined)[] {
  return [...itemsOf(character, "weapon").map(({ id }) => id), undefined];
}

/** The weapon whose best blow is the heaviest: the one that a sheet's and a stance's scores speak of. */
export function mainWeapon(character: EsterenCharacter): Weapon {
  const heft = (weapon: Weapon): number => sum(attackTerms(character, weapon)) + weapon.damage;
  return weaponIds(character)
    .map((id) => weaponOf(character, id))
    .reduce((best, weapon) => (heft(weapon) > heft(best) ? weapon : best));
}

export function scoresOf(character: EsterenCharacter, stance: Stance, weapon = mainWeapon(character)): Scores {
  return {
    potential: potentialOf(character),
    speed: sum(speedTerms(character, stance)),
    attack: stance === "movement" ? null : sum(attackTerms(character, weapon, stance)),
    defense: sum(defenseTerms(character, stance)),
  };
}
