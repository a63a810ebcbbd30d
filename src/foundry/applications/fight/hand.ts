// The fighter whose buttons are on show: the same one on the turn bar, the board and the tracker.
import { cachedCombat } from "../../data/combat-cache.ts";
import { dataOf } from "../base.ts";
import { onCombat, type Control } from "../controls.ts";
import { refreshViews } from "../refresh.ts";
import { fightView, type FighterView, type FightView } from "./fight-view.ts";

let taken: Pick<FighterView, "id" | "awaited"> | undefined;

/** Those whom the reader may take in hand: the awaited, then those who may step in. */
export function playable({ toPlay, fighters }: FightView): FighterView[] {
  return [...toPlay, ...fighters.filter(({ owned, awaited, mayStepIn }) => owned && !awaited && mayStepIn)];
}

/** The one that the user has taken, for as long as it can play, or else the most pressing. */
export function inHand(view: FightView): FighterView | undefined {
  const all = playable(view);
  const chosen = all.find(({ id }) => id === taken?.id);
  // One who has just played makes way for the next.
  if (chosen?.awaited === taken?.awaited) return chosen ?? all[0];
  taken = undefined;
  return all[0];
}

export function takeInHand({ id, awaited }: FighterView): void {
  taken = { id, awaited };
  refreshViews();
}

export const HAND_CONTROLS: Record<string, Control> = {
  take: onCombat((combat, button) => {
    const loaded = cachedCombat(combat);
    const one = loaded && fightView(loaded).fighters.find(({ id }) => id === dataOf(button, "fighter"));
    if (one) takeInHand(one);
  }),
};
