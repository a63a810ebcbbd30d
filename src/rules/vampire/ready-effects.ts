import type { EffectRules } from "../../engine/effects/effect.ts";
import { readyWith } from "../../engine/effects/ready.ts";
import { ABILITIES, ATTRIBUTES, DISCIPLINES } from "./character.ts";

export const effects: EffectRules = {
  traits: [
    ...ATTRIBUTES.map((one) => `attributes.${one}`),
    ...ABILITIES.map((one) => `abilities.${one}`),
    ...DISCIPLINES.map((one) => `disciplines.${one}`),
  ],
  ready: readyWith({
    hindrance: 2,
    help: 1,
    difficulty: true,
    poison: { amount: "1", kind: "lethal" },
    fire: { amount: "1", kind: "aggravated" },
    regeneration: "1",
  }),
};
