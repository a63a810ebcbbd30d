import type { Switches } from "../../engine/fight/rule-set.ts";
import type { SkirmishCharacter } from "./character.ts";

export const switches: Switches<SkirmishCharacter> = {
  down: ({ pv }, on) => (pv.value = on ? 0 : 1),
  dead: (character, on) => (character.dead = on),
};
