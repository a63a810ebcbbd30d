// From fighters to their tokens, and back.
import { fightView, shownCombat, type FighterView, type FightView } from "../fight/fight-view.ts";

export function shownFight(): FightView | undefined {
  const loaded = shownCombat();
  return loaded && fightView(loaded);
}

/** Nothing for a fighter who is hidden from the reader, even if its token is not. */
export function shownTokenOf({ loaded, fighters }: FightView, id: string | undefined): TokenDocument | undefined {
  const one = fighters.find((fighter) => fighter.id === id);
  return (one && loaded.combat.combatants.get(one.id)?.token) ?? undefined;
}

export function fighterOf({ loaded, fighters }: FightView, { uuid }: Actor): FighterView | undefined {
  return fighters.find(({ id }) => loaded.actors.get(id)?.uuid === uuid);
}
