import { canAct } from "../effects/borne.ts";
import { mayTurnTheFight } from "../effects/outlook.ts";
import { hasHarmfulPower } from "../powers/costs.ts";
import { isRunning, type Fight, type Fighter, type Shape } from "./fight.ts";
import type { Phase, RuleSet, Vitality } from "./rule-set.ts";

/** Named `sides.<id>`. */
export const SIDES = ["allies", "enemies", "third", "fourth"] as const;

export function isGrave(vitality: Vitality): boolean {
  return vitality === "dying" || vitality === "dead";
}

export function isActive<S extends Shape>(ruleSet: RuleSet<S>, fighter: Fighter<S>): boolean {
  return fighter.presence === "present" && ruleSet.vitality(fighter.character) === "standing";
}

export function phaseOf<S extends Shape>(ruleSet: RuleSet<S>, fight: Fight<S>): Phase<S> | undefined {
  return isRunning(fight) ? ruleSet.phases[fight.phase as S["phase"]] : undefined;
}

export function awaitedIn<S extends Shape>(ruleSet: RuleSet<S>, fight: Fight<S>): Fighter<S>[] {
  return phaseOf(ruleSet, fight)?.awaited(fight) ?? [];
}

/** The last side standing; null if none is; undefined while several are. */
export function winnerOf<S extends Shape>(ruleSet: RuleSet<S>, fight: Fight<S>): string | null | undefined {
  let winner: string | null = null;
  for (const fighter of fight.fighters) {
    if (fighter.side === winner || !isActive(ruleSet, fighter)) continue;
    if (winner !== null) return undefined;
    winner = fighter.side;
  }
  return winner;
}

/** Several sides stand, and none can hurt another, now or once an effect has had its way. */
export function isStalemate<S extends Shape>(ruleSet: RuleSet<S>, fight: Fight<S>): boolean {
  for (const attacker of fight.fighters) {
    if (!isActive(ruleSet, attacker)) continue;
    if (mayTurnTheFight(fight, attacker)) return false;
    if (!canAct(fight, attacker)) continue;
    if (hasHarmfulPower(ruleSet, attacker)) return false;
    for (const defender of fight.fighters) {
      const opposed = defender.side !== attacker.side && isActive(ruleSet, defender);
      if (opposed && ruleSet.canHarm(fight, attacker, defender)) return false;
    }
  }
  return winnerOf(ruleSet, fight) === undefined;
}
