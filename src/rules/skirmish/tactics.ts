import { canMove } from "../../engine/effects/borne.ts";
import { mayTarget, mayWield, type Picks } from "../../engine/map/map-rules.ts";
import { TARGETS_WEIGHED } from "../../engine/moves/aim.ts";
import type { Command } from "../../engine/moves/command.ts";
import { sum } from "../../engine/rolls/spec.ts";
import { weaponsOf, type Weapon } from "./character.ts";
import { chanceOf } from "./checks.ts";
import { duelWeapon, riposteWeapon } from "./damage.ts";
import { mayRally } from "./heroics.ts";
import { threat } from "./odds.ts";
import { challengeSpec, heroicSpec } from "./rolls.ts";
import { duelists, inBattle, strengthOf } from "./turn.ts";
import { ACTIONS, type Benefit, type SkirmishFight, type SkirmishFighter } from "./types.ts";

/** A refusal costs a turn and all heroic actions, and a lost duel costs a life. */
const DUEL = { leastChance: 0.5, leastEdge: 1.2 };

function enemiesOf(fight: SkirmishFight, { side }: SkirmishFighter): SkirmishFighter[] {
  return fight.fighters.filter((other) => other.side !== side && inBattle(fight, other));
}

/** Ripostes against a melee line; Force where it turns the tables; otherwise the first blow. */
function bestBenefit(fight: SkirmishFight, fighter: SkirmishFighter): Benefit {
  const enemies = enemiesOf(fight, fighter);
  if (2 * enemies.filter(({ character }) => riposteWeapon(character)).length >= enemies.length) return "riposte";
  const own = strengthOf(fighter);
  const outmatched = enemies.some((enemy) => strengthOf(enemy) >= own && strengthOf(enemy) < own * 1.25);
  return outmatched && riposteWeapon(fighter.character) ? "strength" : "first";
}

function heroicChoice(fight: SkirmishFight, fighter: SkirmishFighter): Command {
  if (fighter.state.heroic === "choosing") return { type: "inspire", args: { benefit: bestBenefit(fight, fighter) } };
  const bonusOf = (hero: SkirmishFighter): number => sum(heroicSpec(fight, hero).terms);
  const own = bonusOf(fighter);
  const outshone = fight.fighters.some(
    (ally) => ally.side === fighter.side && mayRally(fight, ally) && bonusOf(ally) > own,
  );
  return { type: outshone ? "pass" : "heroic" };
}

/** The share of the defender's pv that one attack takes. */
export function bite(
  fight: SkirmishFight,
  attacker: SkirmishFighter,
  defender: SkirmishFighter,
  weapon: Weapon | undefined,
): number {
  return threat(fight, attacker, defender, weapon) / defender.character.pv.value;
}

function isWorthDueling(fight: SkirmishFight, fighter: SkirmishFighter, foe: SkirmishFighter): boolean {
  if (!foe.character.powerful || chanceOf(challengeSpec(fight, fighter, { target: foe.id })) < DUEL.leastChance)
    return false;
  const dealt = bite(fight, fighter, foe, duelWeapon(fighter.character));
  return dealt > DUEL.leastEdge * bite(fight, foe, fighter, duelWeapon(foe.character));
}

function bestAction(fight: SkirmishFight, fighter: SkirmishFighter, picks?: Picks): Command {
  const { actions, prone, challenged } = fighter.state;
  // On a map, contact comes from the map.
  const pushed = (!picks || picks.mapless) && fighter.state.pushed;
  if (prone) return { type: "stand" };
  const enemies = enemiesOf(fight, fighter).filter((enemy) => mayTarget(picks, enemy));
  const fresh = actions === ACTIONS;
  if (fresh && !pushed && !picks?.far && !challenged && !duelists(fight)) {
    const foe = enemies.find((enemy) => isWorthDueling(fight, fighter, enemy));
    if (foe) return { type: "challenge", args: { target: foe.id } };
  }
  const weapons = weaponsOf(fighter.character).filter(
    ({ id, reach }) => (fresh || reach !== "long") && mayWield(picks, id),
  );
  let best: Command = { type: "pass" };
  let bestWorth = 0;
  let weighed = 0;
  for (const enemy of enemies) {
    if (bestWorth > 0 && weighed++ >= TARGETS_WEIGHED) break;
    for (const weapon of weapons) {
      const far = pushed && weapon.reach === "melee";
      if (far && !canMove(fight, fighter)) continue;
      const worth = bite(fight, fighter, enemy, weapon) / (far || weapon.reach === "long" ? 2 : 1);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      best = far ? { type: "move" } : { type: "attack", args: { target: enemy.id, weapon: weapon.id } };
    }
  }
  return best;
}

export function defaultChoice(fight: SkirmishFight, fighter: SkirmishFighter, picks?: Picks): Command {
  if (fight.phase === "heroic") return heroicChoice(fight, fighter);
  return fight.phase === "actions" ? bestAction(fight, fighter, picks) : { type: "clash" };
}
