import type { EffectRules } from "../../engine/effects/effect.ts";
import { readyWith } from "../../engine/effects/ready.ts";
import { DOMAINS, SCORES, WAYS } from "./character.ts";

export const effects: EffectRules = {
  traits: [
    ...WAYS.map((way) => `ways.${way}`),
    ...DOMAINS.map((domain) => `domains.${domain}`),
    ...SCORES.map((score) => `bonuses.${score}`),
  ],
  ready: readyWith({ hindrance: 3, help: 2, poison: { amount: "1" }, fire: { amount: "2" }, regeneration: "1" }),
};
