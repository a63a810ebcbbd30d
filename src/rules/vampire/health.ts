import type { Vitality } from "../../engine/fight/rule-set.ts";
import type { DamageType, Health, Nature, VampireCharacter } from "./character.ts";
import { penaltiesOf, trackLength } from "./track.ts";
import type { VampireFighter } from "./types.ts";

export type Status = "standing" | "incapacitated" | "torpor" | "dead";

const VITALITIES = { standing: "standing", incapacitated: "down", torpor: "dying", dead: "dead" } as const;

export function marksOf({ bashing, lethal, aggravated }: Health): number {
  return bashing + lethal + aggravated;
}

export function levelsLeft(health: Health): number {
  return Math.max(trackLength(health) - marksOf(health), 0);
}

export function woundPenalty(health: Health): number {
  const penalties = penaltiesOf(health);
  const level = Math.min(marksOf(health), penalties.length);
  return level > 0 ? (penalties[level - 1] as number) : 0;
}

export function statusOf(health: Health): Status {
  if (health.dead) return "dead";
  if (health.torpor) return "torpor";
  return levelsLeft(health) > 0 ? "standing" : "incapacitated";
}

export function vitality({ health }: VampireCharacter): Vitality {
  return VITALITIES[statusOf(health)];
}

/** What is left of some damage once it is soaked, and halved where it is bashing to a vampire. */
export function levelsOf(damage: number, soaked: number, nature: Nature, type: DamageType): number {
  const unsoaked = Math.max(damage - soaked, 0);
  return nature === "vampire" && type === "bashing" ? Math.floor(unsoaked / 2) : unsoaked;
}

/** Marks the track, and returns how many bashing marks turned lethal. */
export function injure(health: Health, nature: Nature, type: DamageType, levels: number): number {
  health[type] += levels;
  const surplus = marksOf(health) - trackLength(health);
  if (surplus <= 0 || levels === 0) return 0;
  const worsened = type === "bashing" ? Math.max(0, Math.min(surplus, health.bashing - surplus)) : 0;
  if (worsened < surplus) {
    if (nature === "vampire" && type !== "aggravated") health.torpor = true;
    else health.dead = true;
  }
  if (health.dead) health.torpor = false;
  fitTrack(health);
  health.bashing -= worsened;
  health.lethal += worsened;
  return worsened;
}

/** The lightest marks leave the track first. */
export function fitTrack(health: Health): void {
  for (const type of ["bashing", "lethal", "aggravated"] as const) {
    health[type] -= Math.min(Math.max(marksOf(health) - trackLength(health), 0), health[type]);
  }
}

/** The levels that blood could mend. */
export function healable(health: Health): number {
  return health.dead || health.torpor ? 0 : health.bashing + health.lethal;
}

export function heal(health: Health, levels: number): void {
  const lethal = Math.min(levels, health.lethal);
  health.lethal -= lethal;
  health.bashing -= levels - lethal;
}

export function canFight({ presence, character }: VampireFighter): boolean {
  return presence === "present" && statusOf(character.health) === "standing";
}
