import type { Improvising } from "../../engine/improvising/improvise.ts";
import type { Elhen } from "./types.ts";

export const improvising: Improvising<Elhen> = {
  grip: { trait: "strength" },
  slip: { trait: "agility" },
  attack: (_fight, _fighter, aim) => ({ type: "declare", args: { kind: "attack", ...aim } }),
};
