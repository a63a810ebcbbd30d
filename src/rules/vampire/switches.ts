import type { Switches } from "../../engine/fight/rule-set.ts";
import type { VampireCharacter } from "./character.ts";
import { setGauge } from "./summary.ts";

export const switches: Switches<VampireCharacter> = {
  incapacitated: (character, on) => setGauge(character, on ? 0 : 1),
  torpor: ({ health }, on) => (health.torpor = on),
  dead: ({ health }, on) => (health.dead = on),
};
