import type { EffectRules } from "../../engine/effects/effect.ts";
import { readyWith } from "../../engine/effects/ready.ts";
import { STATS } from "./character.ts";

export const effects: EffectRules = {
  traits: [...STATS.map((stat) => `stats.${stat}`), "pv.max"],
  ready: readyWith({ hindrance: 2, help: 1, poison: { amount: "2" }, fire: { amount: "1d6" }, regeneration: "2" }),
};
