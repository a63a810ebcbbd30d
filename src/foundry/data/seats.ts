// Which fight an actor is in.
import { flawOf, isOver } from "./loaded-fight.ts";

/** It has started, and has not been ended. */
function isUnderWay(combat: Combat): boolean {
  return combat.round > 0 && !isOver(combat);
}

/** An actor's fight, and its id in it. */
export interface Seat {
  combat: Combat;
  id: string;
}

/** The sound fights that an actor is in, running or not, and its id in each. */
function seatsOf({ uuid }: Actor): Seat[] {
  return game.combats.contents.flatMap((combat) => {
    const id = combat.combatants.find(({ actor }) => actor?.uuid === uuid)?.id;
    return id && !flawOf(combat) ? { combat, id } : [];
  });
}

export function isFighting(actor: Actor): boolean {
  return seatsOf(actor).some(({ combat }) => isUnderWay(combat));
}

/** The running fight that an actor's sheet plays in: the active one or, with none, the only one. Any other has been left behind. */
export function combatOf(actor: Actor): Seat | undefined {
  const running = game.combats.filter(isUnderWay);
  const played = game.combats.active ?? (running.length === 1 ? running[0] : undefined);
  return seatsOf(actor).find(({ combat }) => combat === played && isUnderWay(combat));
}
