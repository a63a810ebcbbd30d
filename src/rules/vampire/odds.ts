import { isOfEffect } from "../../engine/effects/terms.ts";
import { itemsOf } from "../../engine/fight/fight.ts";
import { phrase } from "../../engine/phrase.ts";
import { tidy, type Odds, type Outcome } from "../../engine/rolls/odds.ts";
import { bloodOf, roomToBoost } from "./blood.ts";
import { addChance, combine, successChance, successChances, type Distribution } from "./chances.ts";
import { FISTS, type VampireCharacter, type Weapon } from "./character.ts";
import type { PoolSpec } from "./checks.ts";
import { healable, injure, levelsOf, statusOf, woundPenalty } from "./health.ts";
import { attackSpec, damageSpec, potenceOf, soakSpec } from "./rolls.ts";
import type { Attack, VampireFight, VampireFighter } from "./types.ts";

export function poolOdds(pool: PoolSpec): Odds {
  const { count: dice, goal, terms } = pool;
  const attack = dice > 0 ? phrase("goals.pool", { dice, difficulty: goal.value }) : phrase("goals.noDice");
  const effects = goal.terms?.filter(isOfEffect).map(({ key, text }) => text ?? phrase(`terms.${key}`)) ?? [];
  const said = effects.length > 0 ? phrase("effects.within", { label: attack, effects }) : attack;
  return { chance: successChance(pool), goal: said, terms };
}

/** The health levels lost to the attacks that keep a success. The chances add up to that of such an attack. */
export function levelChances(fight: VampireFight, attack: Attack, net: Distribution): Distribution {
  const { attacker, defender, weapon } = attack;
  const potence = potenceOf(attacker.character, weapon);
  const damage = [0];
  net.forEach((reached, successes) => {
    if (successes === 0) return;
    const rolled = successChances(damageSpec(fight, attack, successes));
    rolled.forEach((chance, count) => addChance(damage, count + potence, reached * chance));
  });
  if (!defender) return damage;
  const soak = successChances(soakSpec(fight, defender, weapon.damageType));
  return combine(damage, soak, (dealt, soaked) =>
    levelsOf(dealt, soaked, defender.character.nature, weapon.damageType),
  );
}

/** The key under `outcomes` of a blow that costs so many levels. */
function outcomeOf({ defender, weapon }: Attack, levels: number): string {
  if (levels === 0) return "harmless";
  if (defender) {
    const health = { ...defender.character.health };
    injure(health, defender.character.nature, weapon.damageType, levels);
    if (statusOf(health) !== "standing") return statusOf(health);
  }
  return levels < 3 ? "light" : levels < 5 ? "heavy" : "crippling";
}

const TONES: Record<string, Outcome["tone"]> = {
  light: "good",
  heavy: "good",
  crippling: "good",
  incapacitated: "great",
  torpor: "great",
  dead: "great",
};

/** Every way that an attack can end, given the chances of its successes and the pool that defends. */
export function outcomesOf(fight: VampireFight, attack: Attack, rolled: Distribution, defense?: PoolSpec): Outcome[] {
  const net = defense ? combine(rolled, successChances(defense), (hits, stops) => Math.max(hits - stops, 0)) : rolled;
  const [missed = 0] = rolled;
  const chances = new Map([
    ["miss", missed],
    ["stopped", (net[0] as number) - missed],
  ]);
  levelChances(fight, attack, net).forEach((chance, levels) => {
    const key = outcomeOf(attack, levels);
    chances.set(key, (chances.get(key) ?? 0) + chance);
  });
  return [...chances]
    .map(([key, chance]): Outcome => ({
      label: phrase(`outcomes.${key}`),
      chance: tidy(chance),
      tone: TONES[key] ?? "none",
    }))
    .filter(({ chance }) => chance > 0);
}

export function attackOdds(fight: VampireFight, attack: Attack, pool: PoolSpec, defense?: PoolSpec): Odds {
  const outcomes = outcomesOf(fight, attack, successChances(pool), defense);
  return { ...poolOdds(pool), outcomes, against: attack.defender && [attack.defender.id] };
}

/** The most dice that blood could still add to an attack, by healing and by raising dexterity. */
function bloodReserve(character: VampireCharacter): number {
  const blood = bloodOf(character);
  const healed = blood > 0 && healable(character.health) > 0 ? woundPenalty(character.health) : 0;
  return healed + Math.min(blood, roomToBoost(character, "dexterity"));
}

export function canHarm(fight: VampireFight, attacker: VampireFighter, defender: VampireFighter): boolean {
  const { character } = attacker;
  const hurts = (weapon: Weapon): boolean => {
    const attack = { attacker, defender, weapon };
    const dice = attackSpec(fight, attack).count + bloodReserve(character);
    if (dice <= 0) return false;
    const boost = Math.min(bloodOf(character), roomToBoost(character, "strength"));
    const most = Math.max(damageSpec(fight, attack, dice).count + boost, 0) + potenceOf(character, weapon);
    return levelsOf(most, 0, defender.character.nature, weapon.damageType) > 0;
  };
  return hurts(FISTS) || itemsOf(character, "weapon").some((weapon) => weapon.equipped && hurts(weapon));
}
