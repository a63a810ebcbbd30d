import type { PowerRules } from "../../engine/powers/power.ts";
import { bloodOf } from "./blood.ts";
import { successChances } from "./chances.ts";
import type { VampireCharacter } from "./character.ts";
import { actionsOf, attackBy, partSpec } from "./declaration.ts";
import { levelChances } from "./odds.ts";
import { gauge } from "./summary.ts";
import type { Vampire } from "./types.ts";

function tollOf(character: VampireCharacter, levels: number): number {
  return Math.min(levels / Math.max(gauge(character, true).left, 1), 1);
}

export const powers: PowerRules<Vampire> = {
  costs: {
    blood: { left: bloodOf, spend: (character, points) => void (character.blood = bloodOf(character) - points) },
    willpower: {
      left: ({ willpower }) => willpower.value,
      spend: ({ willpower }, points) => void (willpower.value -= points),
    },
  },
  peril: 1 / 2,
  toll: (character, { levels }) => tollOf(character, levels),
  threat(fight, fighter, { type, args = {} }) {
    const actions = type === "declare" ? actionsOf(fight, fighter, args) : [];
    let toll = 0;
    actions.forEach((action, index) => {
      const [attack, pool] = [attackBy(fight, fighter, action), partSpec(fight, fighter, actions, index)];
      if (!attack.defender || !pool) return;
      for (const [levels, chance = 0] of levelChances(fight, attack, successChances(pool)).entries())
        toll += chance * tollOf(attack.defender.character, levels);
    });
    return Math.min(toll, 1);
  },
};
