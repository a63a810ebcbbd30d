import { findFighter, type Fight, type Fighter } from "../fight/fight.ts";
import { mention, refusal, type Phrase } from "../phrase.ts";
import type { Distance, Survey } from "./ground.ts";
import { CONTACT, type Reach } from "./map-rules.ts";

/** Metres count to the tenth, as they are shown. */
export function rounded(metres: number): number {
  return Math.round(metres * 10) / 10;
}

export function isWithin({ metres, contact }: Distance, range: number): boolean {
  return contact || (range !== CONTACT && rounded(metres) <= range);
}

/** Why the first target that is too far cannot be reached. */
export function outOfReach(fight: Fight, fighter: Fighter, needs: Reach[], ground: Survey): Phrase | undefined {
  for (const { target: id, range, tooFar = "outOfRange" } of needs) {
    const target = findFighter(fight, id);
    const distance = target && ground.distance(fighter, target);
    if (!distance || isWithin(distance, range)) continue;
    const data = { target: mention(target), metres: rounded(distance.metres) };
    return range === CONTACT ? refusal("outOfContact", data) : refusal(tooFar, { ...data, range });
  }
  return undefined;
}
