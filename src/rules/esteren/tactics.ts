import { canMove } from "../../engine/effects/borne.ts";
import { mayTarget, mayWield, type Picks } from "../../engine/map/map-rules.ts";
import { fewOf } from "../../engine/moves/aim.ts";
import type { Command } from "../../engine/moves/command.ts";
import { hasHarmfulPower } from "../../engine/powers/costs.ts";
import { weaponOf } from "./character.ts";
import { boxesLeft, canFight } from "./health.ts";
import { rankOf } from "./initiative.ts";
import { meanWounds, prospectOf, woundsOn, type Prospect } from "./odds.ts";
import { powers } from "./powers.ts";
import { postureOf, type Posture } from "./rolls.ts";
import { mainWeapon, potentialOf, usefulWeapons, weaponIds, type Stance } from "./scores.ts";
import type { EsterenFight, EsterenFighter } from "./types.ts";

/** Added to the wounds risked, so that a trifling risk is not worth a guard. */
const TRIFLE = 0.3;
/** How much a wound risked weighs against a wound dealt. Enemies go for the weakest of a side, who must guard. */
const EXPOSURE = { sheltered: 0.3, even: 1, hunted: 2 };
/** A blow is likely to fell its target if it does so from this face up. */
const LIKELY_FACE = 6;

interface Plan {
  foe: EsterenFighter;
  weapon: string | undefined;
  prospect: Prospect;
  /** The share of the foe's remaining boxes that the blow takes, on average. */
  worth: number;
}

/** Uses only what the whole table knows: until the reveal, a foe is expected to keep its last stance. */
function expected({ id, character, state }: EsterenFighter): Posture {
  return { id, character, stance: state.stance ?? state.previous };
}

/** Going for whoever is nearest to falling also makes allies strike the same foe. */
function bestPlan(
  fight: EsterenFight,
  fighter: EsterenFighter,
  enemies: EsterenFighter[],
  picks?: Picks,
): Plan | undefined {
  const attacker = postureOf(fighter);
  const targets = fewOf(picks ? enemies.filter((enemy) => mayTarget(picks, enemy)) : enemies, fight, fighter);
  const weapons = picks && weaponIds(fighter.character).filter((id) => mayWield(picks, id));
  let best: Plan | undefined;
  for (const { id, weapon } of usefulWeapons(attacker.character, weapons)) {
    for (const foe of targets) {
      const prospect = prospectOf(fight, { attacker, defender: expected(foe), weapon });
      const left = boxesLeft(foe.character.health);
      // Among blows that cannot hurt, the nearest to hurting.
      const worth = meanWounds(prospect, left) / left || prospect.surplus / 1e3 - 1;
      if (!best || worth > best.worth) best = { foe, weapon: id, prospect, worth };
    }
  }
  return best;
}

function bestStance(fight: EsterenFight, fighter: EsterenFighter, plan: Plan, exposure: number): Stance {
  const { id, character } = fighter;
  const { foe } = plan;
  const left = boxesLeft(foe.character.health);
  if (woundsOn(plan.prospect, LIKELY_FACE) >= left && fight.phase === "stances") {
    const lead = rankOf(fight, fighter) - rankOf(fight, foe);
    if (lead <= 0 && lead + potentialOf(character) > 0) return "quick";
  }

  const other = expected(foe);
  const [weapon, foeWeapon] = [weaponOf(character, plan.weapon), mainWeapon(foe.character)];
  const dealt = (stance: Stance): number =>
    meanWounds(prospectOf(fight, { attacker: { id, character, stance }, defender: other, weapon }), left);
  const taken = (stance: Stance): number =>
    meanWounds(
      prospectOf(fight, { attacker: other, defender: { id, character, stance }, weapon: foeWeapon }),
      Infinity,
    );
  let best: Stance | undefined;
  let bestWorth = 0;
  for (const stance of ["standard", "offensive", "defensive"] as const) {
    const wounds = stance === "standard" ? meanWounds(plan.prospect, left) : dealt(stance);
    const worth = wounds && wounds / (taken(stance) + TRIFLE) ** exposure;
    if (worth > bestWorth) [best, bestWorth] = [stance, worth];
  }
  // With no blow to land, keep out of harm's way, unless nothing threatens.
  return best ?? (taken("standard") > 0 && !hasHarmfulPower({ powers }, fighter) ? "movement" : "offensive");
}

function attackBy(plan: Plan | undefined): Command {
  return plan ? { type: "attack", args: { target: plan.foe.id, weapon: plan.weapon } } : { type: "pass" };
}

/** The blow that the fighter would strike if it could, whatever its stance. */
export function intendedAttack(fight: EsterenFight, fighter: EsterenFighter, picks?: Picks): Command {
  const enemies = fight.fighters.filter((other) => other.side !== fighter.side && canFight(other));
  return attackBy(bestPlan(fight, fighter, enemies, picks));
}

export function defaultChoice(fight: EsterenFight, fighter: EsterenFighter, picks?: Picks): Command {
  const { stance } = fighter.state;
  if (!stance && picks?.far && canMove(fight, fighter)) return { type: "stance", args: { stance: "movement" } };
  if (stance === "movement")
    return canMove(fight, fighter) ? { type: "travel", args: { pace: "run" } } : { type: "pass" };
  const enemies: EsterenFighter[] = [];
  const left = boxesLeft(fighter.character.health);
  let weakest = true;
  for (const other of fight.fighters) {
    if (!canFight(other)) continue;
    if (other.side !== fighter.side) enemies.push(other);
    else if (boxesLeft(other.character.health) < left) weakest = false;
  }
  const exposure = EXPOSURE[!weakest ? "sheltered" : enemies.length > 1 ? "hunted" : "even"];
  const plan = bestPlan(fight, fighter, enemies, picks);
  if (!stance)
    return { type: "stance", args: { stance: plan ? bestStance(fight, fighter, plan, exposure) : "standard" } };
  return attackBy(plan);
}
