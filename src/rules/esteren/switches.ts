import type { Switches } from "../../engine/fight/rule-set.ts";
import type { EsterenCharacter } from "./character.ts";
import { LEVELS } from "./health.ts";

/** Ticks as far as the first box of the level that has so many before it, or clears back to just before that box. */
function levelAfter(count: number): Switches<EsterenCharacter>[string] {
  return ({ health }, on) => {
    health.wounds = LEVELS.slice(0, count).reduce((boxes, level) => boxes + health.boxes[level], Number(on));
  };
}

export const switches: Switches<EsterenCharacter> = {
  okay: levelAfter(1),
  bad: levelAfter(2),
  critical: levelAfter(3),
  agony: levelAfter(4),
  dead: ({ health }, on) => (health.dead = on),
};
