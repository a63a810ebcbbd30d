import { SECONDS } from "../../engine/clock.ts";
import type { ElhenCharacter } from "./character.ts";

export const MINUTE = SECONDS.minutes;
export const DAY = SECONDS.days;
export const CARE_DEADLINE = 60 * MINUTE;

export const STUN_REST = 5 * MINUTE;
const LIGHT_HEALING = 3 * DAY;
const SERIOUS_HEALING = 21 * DAY;
const YEAR = 365 * DAY;

/** Counts down a knock-out, or a coma under care. A coma without care runs toward its deadline instead. */
export function lieUnconscious({ wounds, recovery }: ElhenCharacter, seconds: number): void {
  if (wounds.coma && !recovery.treated) {
    recovery.neglected = Math.min(recovery.neglected + seconds, YEAR);
  } else if ((wounds.coma || wounds.knockedOut) && recovery.unconscious > 0) {
    recovery.unconscious = Math.max(recovery.unconscious - seconds, 0);
    if (recovery.unconscious > 0) return;
    wounds.coma = wounds.knockedOut = wounds.stunned = false;
    recovery.neglected = 0;
  }
}

/** Under care, wounds close one after the other, the serious one first. */
function mend({ wounds, recovery }: ElhenCharacter, seconds: number): void {
  recovery.mending += seconds;
  while (wounds.serious + wounds.light > 0) {
    const needed = wounds.serious > 0 ? SERIOUS_HEALING : LIGHT_HEALING;
    if (recovery.mending < needed) return;
    recovery.mending -= needed;
    wounds[wounds.serious > 0 ? "serious" : "light"]--;
  }
  recovery.mending = 0;
  recovery.treated = wounds.coma;
}

export function elapse(character: ElhenCharacter, seconds: number): void {
  const { wounds, recovery } = character;
  if (wounds.dead) return;
  wounds.dazed = false;
  if (wounds.stunned) {
    recovery.rested = Math.min(recovery.rested + seconds, STUN_REST);
    wounds.stunned = recovery.rested < STUN_REST;
  }
  if (!wounds.stunned) recovery.rested = 0;
  lieUnconscious(character, seconds);
  if (recovery.treated) mend(character, seconds);
}
