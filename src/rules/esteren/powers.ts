import type { PowerRules } from "../../engine/powers/power.ts";
import { boxesLeft } from "./health.ts";
import { meanWounds, prospectOf } from "./odds.ts";
import { attackBy } from "./rolls.ts";
import type { Esteren } from "./types.ts";

export const powers: PowerRules<Esteren> = {
  costs: {
    // Nobody pays with Agony's box.
    health: {
      left: ({ health }) => boxesLeft(health) - 1,
      spend: ({ health }, points) => void (health.wounds += points),
    },
  },
  peril: 1 / 3,
  toll: ({ health }, { wounds }) => Math.min(wounds / Math.max(boxesLeft(health), 1), 1),
  threat(fight, fighter, { type, args = {} }) {
    if (type !== "attack") return 0;
    const { attacker, defender, weapon } = attackBy(fight, fighter, args);
    const left = defender ? boxesLeft(defender.character.health) : 0;
    return defender && left > 0 ? meanWounds(prospectOf(fight, { attacker, defender, weapon }), left) / left : 0;
  },
};
