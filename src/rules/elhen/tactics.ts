import type { Order } from "../../engine/command.ts";
import { findFighter, findItem, itemsOf } from "../../engine/fight.ts";
import { FISTS } from "./character.ts";
import { canFight } from "./health.ts";
import { threat } from "./odds.ts";
import { owesAttack } from "./turn.ts";
import type { ElhenFight, ElhenFighter, Intent } from "./types.ts";

/** Weighing every enemy would make a turn quadratic in a large battle. */
const TARGETS_WEIGHED = 6;
/** Below this mean worth, an attack is a poorer use of the turn than a dodge. */
const FEEBLE = 0.03;
/** Blows land together, so each one already aimed at an enemy makes the next likelier to be wasted. */
const CROWDING = 0.7;

function bestIntent(fight: ElhenFight, fighter: ElhenFighter): Intent {
  const enemies = fight.fighters.filter((other) => other.side !== fighter.side && canFight(other));
  const first = enemies.length > TARGETS_WEIGHED ? fight.fighters.indexOf(fighter) % enemies.length : 0;
  const weighed = [...enemies.slice(first), ...enemies].slice(0, Math.min(enemies.length, TARGETS_WEIGHED));
  const aims = fight.fighters.map(({ side, state }) => (side === fighter.side ? state.intent?.target : undefined));
  let best: Intent = { kind: "dodge" };
  let bestWorth = 0;
  for (const weapon of [...itemsOf(fighter.character, "weapon"), undefined]) {
    const owed = weapon ? (fighter.state.reloading[weapon.id] ?? 0) : 0;
    for (const enemy of weighed) {
      const { serious, stunned } = enemy.character.wounds;
      const nearlyOut = serious > 0 || stunned ? 1.4 : 1;
      const crowding = CROWDING ** aims.filter((target) => target === enemy.id).length;
      const worth = (nearlyOut * crowding * threat(fight, fighter, enemy, weapon ?? FISTS)) / (1 + owed);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      best = owed ? { kind: "reload", weapon: weapon?.id } : { kind: "attack", target: enemy.id, weapon: weapon?.id };
    }
  }
  const hunted = enemies.some(({ state }) => state.intent?.kind === "attack" && state.intent.target === fighter.id);
  return bestWorth < FEEBLE && hunted ? { kind: "dodge" } : best;
}

export function defaultChoice(fight: ElhenFight, fighter: ElhenFighter): Order {
  if (fight.phase === "declare") return { type: "declare", args: { ...bestIntent(fight, fighter) } };
  const { intent, reloading } = fighter.state;
  if (!intent || !owesAttack(fight, fighter)) return { type: "dodge" };
  const armed = !intent.weapon || (findItem(fighter.character, "weapon", intent.weapon) && !reloading[intent.weapon]);
  return { type: armed && findFighter(fight, intent.target) ? "attack" : "pass" };
}
