// Which of the user's fighters the bar plays.
import { attendedFighters } from "../../data/players.ts";
import { byName } from "../../words.ts";
import type { FighterView, FightView } from "../fight/fight-view.ts";
import { inHand, playable, takeInHand } from "../fight/hand.ts";
import { refreshViews } from "../refresh.ts";

/** The GM's bar leaves the rest of a crowd to the tracker. */
const GM_FIGHTERS = 6;

export interface BarHand {
  /** Those between whom the user can change. */
  fighters: FighterView[];
  due: FighterView[];
  current?: FighterView;
}

/**
 * One that the bar would not show unasked: a player's fighter with nothing to play, or an NPC whose proposal the GM is
 * changing. It lapses when something else is asked of the user.
 */
let lookedAt: { id: string; asked: string } | undefined;

function askedOf({ fight }: FightView, due: FighterView[]): string {
  return [fight.round, fight.phase, ...due.map(({ id }) => id)].join();
}

/** The GM owns everyone, but plays only those who have no player at the table. */
function isMine({ loaded }: FightView, one: FighterView): boolean {
  return one.owned && !(game.user.isGM && attendedFighters(loaded)(one));
}

/** There are heroes in the fight, and none has a player at the table. */
export function playsAlone(view: FightView): boolean {
  return view.fighters.some(({ npc }) => !npc) && view.fighters.every((one) => isMine(view, one));
}

/** Nobody can play while a blow waits for the GM. */
export function isPaused({ loaded }: FightView): boolean {
  return !!loaded.held;
}

/** Those for whom the fight waits on this user. */
export function dueIn(view: FightView): FighterView[] {
  return isPaused(view) ? [] : view.toPlay.filter((one) => isMine(view, one));
}

/** Awaited NPCs are among the proposals. The GM's tabs are for absent players' characters, and NPCs who may step in. */
function gmsHand(view: FightView, due: FighterView[]): BarHand {
  const held = inHand(view);
  const all = playable(view).filter((one) => one.awaited !== one.npc && isMine(view, one));
  const changed = lookedAt && due.find((one) => one === held);
  const fighters = all.filter((one, place) => place < GM_FIGHTERS || one === held);
  // One thing at a time, to leave room for the map: while the NPCs are proposed, a hero's moves wait behind its tab.
  const unasked = due.some(({ npc }) => npc) ? undefined : fighters[0];
  return { fighters, due, current: changed ?? fighters.find((one) => one === held) ?? unasked };
}

export function barHandOf(view: FightView): BarHand {
  const due = dueIn(view);
  if (lookedAt?.asked !== askedOf(view, due)) lookedAt = undefined;
  if (game.user.isGM) return gmsHand(view, due);
  // By name, so that the tabs keep their places as the order changes.
  const fighters = view.fighters.filter(({ owned }) => owned).sort(byName());
  const current = fighters.find(({ id }) => id === lookedAt?.id) ?? inHand(view) ?? fighters.find(({ out }) => !out);
  return { fighters, due, current: current ?? fighters[0] };
}

export function pick(view: FightView, id: string): void {
  const one = playable(view).find((other) => other.id === id);
  lookedAt = one && !game.user.isGM ? undefined : { id, asked: askedOf(view, dueIn(view)) };
  if (one) takeInHand(one);
  else refreshViews();
}

/** Shows the moves of an NPC in place of its proposal, or puts them away again. */
export function toggleProposal(view: FightView, id: string): void {
  if (barHandOf(view).current?.id === id) lookedAt = undefined;
  else pick(view, id);
}

export function pickNext(view: FightView): void {
  const { fighters, due, current } = barHandOf(view);
  const all = [...new Set([...fighters, ...due])];
  const next = all[(all.findIndex((one) => one === current) + 1) % all.length];
  if (next) pick(view, next.id);
}
