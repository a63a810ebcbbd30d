import { canAct } from "../../engine/effects/borne.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import type { Declared } from "../../engine/moves/actions.ts";
import type { Aim } from "../../engine/moves/aim.ts";
import type { AttackOnCard } from "./attack.ts";
import { findWeapon, FISTS } from "./character.ts";
import { canFight } from "./health.ts";
import type { ElhenFight, ElhenFighter } from "./types.ts";

/** A fighter makes one attack a turn, so its card is known before any die. */
export function exchangeId(fight: ElhenFight, attacker: ElhenFighter): string {
  return `turn${fight.round}-${attacker.id}`;
}

/** A weapon deleted after its attack was rolled strikes like a fist. */
export function attackOf(fight: ElhenFight, attacker: ElhenFighter, aim: Aim): AttackOnCard {
  return {
    exchange: exchangeId(fight, attacker),
    attacker,
    defender: findFighter(fight, aim.target),
    weapon: findWeapon(attacker.character, aim.weapon) ?? FISTS,
    weaponId: aim.weapon,
  };
}

/** In a simultaneous turn, a fighter felled since the declaration still acts. */
function hasYetToAct(fight: ElhenFight, fighter: ElhenFighter): boolean {
  if (fighter.state.acted || !canAct(fight, fighter)) return false;
  return fight.houseRules.includes("sequentialTurn") ? canFight(fighter) : fighter.presence === "present";
}

export function owesAttack(fight: ElhenFight, fighter: ElhenFighter): boolean {
  return fighter.state.intent?.kind === "attack" && hasYetToAct(fight, fighter);
}

export function owedDeed(fight: ElhenFight, fighter: ElhenFighter): Declared | undefined {
  const deed = fighter.state.intent?.deed;
  return deed && hasYetToAct(fight, fighter) ? deed : undefined;
}

export function blowsAgainst(fight: ElhenFight, defender: ElhenFighter): ElhenFighter[] {
  return fight.fighters.filter((attacker) => attacker.state.blow?.target === defender.id);
}
