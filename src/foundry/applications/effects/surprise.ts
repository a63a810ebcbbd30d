// While a fight is being prepared, a tick makes a whole side surprised.
import { isSurprise, type SharedEffect } from "../../../engine/effects/effect.ts";
import { SIDES } from "../../../engine/fight/standing.ts";
import { loadCombat, type LoadedCombat } from "../../data/loaded-fight.ts";
import { offeredEffects } from "../../data/saved-effects.ts";
import { narratorFor } from "../../words.ts";
import { playCommand } from "../play.ts";

function surpriseOf({ fight }: LoadedCombat, side: string): SharedEffect | undefined {
  return fight.effects?.find((effect) => isSurprise(effect) && [side, "all"].includes(effect.scope));
}

export function surpriseView(loaded: LoadedCombat): object[] | undefined {
  const { phase, fighters } = loaded.fight;
  if (phase !== "setup") return undefined;
  return SIDES.filter((side) => fighters.some((fighter) => fighter.side === side)).map((side) => ({
    side,
    label: narratorFor(loaded).text(`sides.${side}`),
    ticked: !!surpriseOf(loaded, side),
  }));
}

export async function toggleSurprise(combat: Combat, side: string): Promise<boolean> {
  const loaded = loadCombat(combat);
  const fighter = loaded?.fight.fighters[0]?.id;
  if (!loaded || !fighter) return false;
  const present = surpriseOf(loaded, side);
  if (present) return playCommand(combat, { type: "removeEffect", fighter, args: { effect: present.id } });
  const effect = offeredEffects(loaded.ruleSet).find(isSurprise);
  return playCommand(combat, { type: "applyEffect", fighter, args: { effect, scope: side } });
}
