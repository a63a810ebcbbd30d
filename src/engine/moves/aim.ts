import * as v from "valibot";
import { findFighter, type Fight, type Fighter, type Shape } from "../fight/fight.ts";
import type { Reach } from "../map/map-rules.ts";
import { mention, refusal, refuse, type Phrase } from "../phrase.ts";
import { id } from "../schema.ts";

/** The arguments of an attack. */
export const aimArgs = { target: v.optional(id), weapon: v.optional(id) };

export type Aim = Partial<Record<keyof typeof aimArgs, string>>;

/** Fits a move's `reach`, whether or not a target has been picked. */
export function reaching(target: string | undefined, range: number): Reach[] {
  return target ? [{ target, range }] : [];
}

/** Fits a move's `forbids`. */
export function forbidsSelf(_fight: unknown, fighter: Fighter, { target }: Aim): Phrase | undefined {
  return target === fighter.id ? refusal("selfTarget") : undefined;
}

/** Nobody attacks themselves, or someone who has fled. */
export function forbidsTarget(attacker: Fighter, target: Fighter): Phrase | undefined {
  if (target.id === attacker.id) return refusal("selfTarget");
  return target.presence === "fled" ? refusal("targetFled", { target: mention(target) }) : undefined;
}

/** Weighing every enemy would make a round quadratic in a large battle. */
export const TARGETS_WEIGHED = 6;

/** The enemies whom a default choice weighs. In a crowd, each fighter looks at different ones. */
export function fewOf<F extends Fighter>(enemies: F[], { fighters }: { fighters: F[] }, fighter: F): F[] {
  if (enemies.length <= TARGETS_WEIGHED) return enemies;
  const first = fighters.indexOf(fighter) % enemies.length;
  return [...enemies.slice(first), ...enemies].slice(0, TARGETS_WEIGHED);
}

export function getTarget<S extends Shape>(fight: Fight<S>, target: string | undefined): Fighter<S> {
  return findFighter(fight, target) ?? refuse("noTarget");
}
