import type { LoadedCombat, LoadedFight } from "../data/loaded-fight.ts";
import { onMap } from "./guard.ts";

/** The actor of the first token that this user has selected. */
export function selectedActor(): Actor | undefined {
  return (canvas?.ready && canvas.tokens?.controlled[0]?.actor) || undefined;
}

export function selectedActors(): Actor[] {
  return [...new Set(canvas?.ready ? canvas.tokens?.controlled.flatMap(({ actor }) => actor ?? []) : [])];
}

/** The actors of the active scene's tokens, but for those hidden from this user. */
export function actorsOnScene(): Actor[] {
  const tokens = game.scenes.active?.tokens.contents ?? [];
  return tokens.flatMap(({ actor, hidden }) => (actor && (game.user.isGM || !hidden) ? [actor] : []));
}

/** The sidebar's actors, then those that exist only as a token, on any scene. */
export function allActors(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [...game.actors, ...tokens.flatMap(({ actor, actorLink }) => (actor && !actorLink ? [actor] : []))];
}

export function linkedToken(scene: Scene | null | undefined, { id }: Actor): TokenDocument | undefined {
  return scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === id);
}

/** A fighter's token: its combatant's or, outside a fight, the one that its actor has on the active scene. */
export function tokenOf(loaded: LoadedFight | LoadedCombat, id: string): TokenDocument | undefined {
  if ("combat" in loaded) return loaded.combat.combatants.get(id)?.token ?? undefined;
  const actor = loaded.actors.get(id);
  return game.scenes.active?.tokens.find((token) => token.actor === actor);
}

/** The actor of the topmost token at a point of the map. */
export function actorAtPoint({ x, y }: { x: number; y: number }): Actor | undefined {
  const covers = ({ visible, center, w, h }: Token): boolean =>
    visible && Math.abs(x - center.x) <= w / 2 && Math.abs(y - center.y) <= h / 2;
  return onMap(() => canvas?.tokens?.placeables.findLast(covers)?.actor ?? undefined);
}
