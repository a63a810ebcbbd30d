import type { PowerRules } from "../../engine/powers/power.ts";
import { injure, vitality } from "./health.ts";
import { threatOf, worthOf, worthsOf } from "./odds.ts";
import { attackOf } from "./turn.ts";
import type { Elhen } from "./types.ts";

/** Several wounds that fell nobody are worth no more than this. */
const SHORT_OF_A_FALL = 0.9;

export const powers: PowerRules<Elhen> = {
  costs: {},
  // One more serious wound is a coma.
  peril: 1 / 2,
  toll(character, { injuries }) {
    const wounds = { ...character.wounds };
    for (const injury of injuries) injure(wounds, injury);
    return vitality({ wounds }) === "standing" ? Math.min(worthOf(injuries), SHORT_OF_A_FALL) : 1;
  },
  threat(fight, fighter, { args }) {
    if (args?.kind !== "attack") return 0;
    const attack = attackOf(fight, fighter, args);
    return threatOf(fight, attack, worthsOf(attack.weapon));
  },
};
