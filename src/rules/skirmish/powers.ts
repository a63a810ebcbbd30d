import { findFighter, findItem } from "../../engine/fight/fight.ts";
import type { Aim } from "../../engine/moves/aim.ts";
import type { PowerRules } from "../../engine/powers/power.ts";
import { bite } from "./tactics.ts";
import { ACTIONS, type Skirmish } from "./types.ts";

export const powers: PowerRules<Skirmish> = {
  // Nobody pays with their last point.
  costs: { health: { left: ({ pv }) => pv.value - 1, spend: ({ pv }, points) => void (pv.value -= points) } },
  peril: 1 / 3,
  toll: ({ pv }, { loss = 0 }) => Math.min(loss / Math.max(pv.value, 1), 1),
  threat(fight, fighter, { type, args }, long) {
    // A duel is only sought where it should be won.
    if (type === "challenge") return 1;
    const { target, weapon: id }: Aim = args ?? {};
    const [defender, weapon] = [findFighter(fight, target), findItem(fighter.character, "weapon", id)];
    if (!defender || !weapon) return 0;
    const blows = (long ? ACTIONS : 1) / (weapon.reach === "long" ? ACTIONS : 1);
    return blows * Math.min(bite(fight, fighter, defender, weapon), 1);
  },
};
