import type { Improvising } from "../../engine/improvising/improvise.ts";
import type { Esteren } from "./types.ts";

export const improvising: Improvising<Esteren> = {
  grip: { trait: "closeCombat" },
  slip: { trait: "feats" },
  attack: (_fight, _fighter, aim) => ({ type: "attack", args: aim }),
};
