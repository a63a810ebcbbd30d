import { findFighter, itemsOf } from "../../engine/fight/fight.ts";
import { mayTarget, mayWield, type Picks } from "../../engine/map/map-rules.ts";
import { fewOf } from "../../engine/moves/aim.ts";
import type { Command } from "../../engine/moves/command.ts";
import { findWeapon, FISTS } from "./character.ts";
import { canFight } from "./health.ts";
import { threatOf, worthsOf } from "./odds.ts";
import { owedDeed, owesAttack } from "./turn.ts";
import type { ElhenFight, ElhenFighter, Intent } from "./types.ts";

/** Below this mean worth, an attack is a poorer use of the turn than a dodge. */
const FEEBLE = 0.03;
/** Blows land together, so each one already aimed at an enemy makes the next likelier to be wasted. */
const CROWDING = 0.7;
/** One more like wound takes out an enemy who is stunned or seriously hurt. */
const NEARLY_OUT = 1.4;

/** How much a blow on this enemy counts for the fighter's side. */
function urgency({ fighters }: ElhenFight, { side }: ElhenFighter, enemy: ElhenFighter): number {
  const { serious, stunned } = enemy.character.wounds;
  let weight = serious > 0 || stunned ? NEARLY_OUT : 1;
  for (const ally of fighters) if (ally.side === side && ally.state.intent?.target === enemy.id) weight *= CROWDING;
  return weight;
}

function bestIntent(fight: ElhenFight, fighter: ElhenFighter, picks?: Picks): Intent {
  const enemies = fight.fighters.filter((other) => other.side !== fighter.side && canFight(other));
  const targets = picks ? enemies.filter((enemy) => mayTarget(picks, enemy)) : enemies;
  const weighed = fewOf(targets, fight, fighter).map((enemy) => ({ enemy, weight: urgency(fight, fighter, enemy) }));
  let best: Intent = { kind: "dodge" };
  let bestWorth = 0;
  for (const weapon of [...itemsOf(fighter.character, "weapon"), undefined]) {
    if (!mayWield(picks, weapon?.id)) continue;
    const owed = weapon ? (fighter.state.reloading[weapon.id] ?? 0) : 0;
    const worths = worthsOf(weapon ?? FISTS);
    for (const { enemy, weight } of weighed) {
      const threat = threatOf(fight, { attacker: fighter, defender: enemy, weapon: weapon ?? FISTS }, worths);
      const worth = (weight * threat) / (1 + owed);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      best = owed ? { kind: "reload", weapon: weapon?.id } : { kind: "attack", target: enemy.id, weapon: weapon?.id };
    }
  }
  const hunted = enemies.some(({ state }) => state.intent?.kind === "attack" && state.intent.target === fighter.id);
  return bestWorth < FEEBLE && hunted ? { kind: "dodge" } : best;
}

export function defaultChoice(fight: ElhenFight, fighter: ElhenFighter, picks?: Picks): Command {
  if (fight.phase === "declare") return { type: "declare", args: bestIntent(fight, fighter, picks) };
  const deed = owedDeed(fight, fighter);
  if (deed) return { type: deed.type, args: deed.args };
  const { intent, reloading } = fighter.state;
  if (!intent || !owesAttack(fight, fighter)) return { type: "dodge" };
  const armed = !intent.weapon || (findWeapon(fighter.character, intent.weapon) && !reloading[intent.weapon]);
  const target = findFighter(fight, intent.target);
  return { type: armed && target && target.presence !== "fled" ? "attack" : "pass" };
}
