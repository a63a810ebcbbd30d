import type { Fight, Fighter } from "../fight/fight.ts";
import { canAct, effectsOn, isInUse } from "./borne.ts";
import type { Effect } from "./effect.ts";

function isPassing({ duration: { unit } }: Effect): boolean {
  return unit === "rounds" || unit === "minutes";
}

/** Whether an effect may yet break a deadlock: one that harms its bearer or will soon end, or a weapon's that harms. */
export function mayTurnTheFight(fight: Fight, fighter: Fighter): boolean {
  if (fight.effectless) return false;
  const { items, effects = [] } = fighter.character;
  const poisons = items.some(
    (item) => isInUse(item) && item.effects?.some(({ trigger, harm }) => trigger === "hit" && harm),
  );
  return (
    effects.some(isPassing) || effectsOn(fight, fighter).some(({ harm }) => harm) || (poisons && canAct(fight, fighter))
  );
}
