import type { Improvising } from "../../engine/improvising/improvise.ts";
import type { Skirmish } from "./types.ts";

export const improvising: Improvising<Skirmish> = {
  grip: { trait: "strength" },
  slip: { trait: "agility" },
  attack: (_fight, _fighter, aim) => ({ type: "attack", args: aim }),
};
