// Which effects count for a fighter.
import type { Character, Fight, Fighter, Item } from "../fight/fight.ts";
import { mention, refusal, type Phrase } from "../phrase.ts";
import { effectName, isNamesake, isSurprise, type Effect, type SharedEffect } from "./effect.ts";

type Bearer = Pick<Fighter, "id" | "character"> & { side?: string };

const NONE: readonly Effect[] = [];

/** An item that cannot be equipped serves while it is carried. A power's effects are for its targets. */
export function isInUse(item: Item & { equipped?: boolean; trophy?: boolean; quantity?: number }): boolean {
  return item.type !== "power" && item.equipped !== false && !item.trophy && item.quantity !== 0;
}

function withoutNamesakes(effects: Effect[]): Effect[] {
  return effects.filter((effect, rank) => effects.findLastIndex((other) => isNamesake(effect, other)) <= rank);
}

/** Those of a character's items in use, then its own. Of several of one name, the last. */
export function effectsOf({ items, effects = [] }: Character): Effect[] {
  const worn: Effect[] = [];
  for (const item of items) {
    if (item.effects && isInUse(item)) worn.push(...item.effects.filter(({ trigger }) => trigger === "worn"));
  }
  return worn.length + effects.length > 0 ? withoutNamesakes([...worn, ...effects]) : worn;
}

export function isInScope({ scope }: Pick<SharedEffect, "scope">, { side }: Bearer): boolean {
  return scope === "all" || scope === side;
}

export const isUnsprung = (shared: SharedEffect): boolean => isSurprise(shared) && shared.reached.length === 0;

/** A side's surprise reaches nobody before the fight starts, since that would give the ambush away. */
export function awaitsStart({ round }: Fight, shared: SharedEffect): boolean {
  return round === 0 && isUnsprung(shared);
}

/** Nobody is under it any more: it was taken from each of its bearers, or they have all left. */
export function isSpent({ fighters }: Fight, shared: SharedEffect): boolean {
  const bears = (one: Fighter): boolean =>
    isInScope(shared, one) && !!one.character.effects?.some((effect) => isNamesake(effect, shared));
  return shared.reached.length > 0 && !fighters.some(bears);
}

/** A fighter's effects in a fight, where a latecomer is under its side's effects even before the next command gives them. */
export function effectsOn(fight: Fight, bearer: Bearer): readonly Effect[] {
  if (fight.effectless) return NONE;
  const own = effectsOf(bearer.character);
  const isDue = (shared: SharedEffect): boolean =>
    isInScope(shared, bearer) && !shared.reached.includes(bearer.id) && !isSpent(fight, shared);
  const due = fight.effects?.filter((shared) => isDue(shared) && !awaitsStart(fight, shared));
  return due?.length ? withoutNamesakes([...own, ...due]) : own;
}

/** Whether anything in a fight bears an effect, or has one to give on a blow. */
export function hasEffects({ effects, fighters }: Fight): boolean {
  const holds = (holder: { effects?: unknown[] }): boolean => !!holder.effects?.length;
  return (
    holds({ effects }) ||
    fighters.some(({ character }) => holds(character) || character.items.filter(isInUse).some(holds))
  );
}

const stopsActing = (effect: Effect): boolean => effect.stopsActing;
const stopsMoving = (effect: Effect): boolean => effect.stopsActing || effect.stopsMoving;

/** One who cannot is not awaited, and has no active defense. */
export function canAct(fight: Fight, fighter: Bearer): boolean {
  return fight.effectless === true || !effectsOn(fight, fighter).some(stopsActing);
}

/** One who cannot act cannot move either. */
export function canMove(fight: Fight, fighter: Bearer): boolean {
  return fight.effectless === true || !effectsOn(fight, fighter).some(stopsMoving);
}

function because(key: string, fighter: Bearer, effects: Effect[]): Phrase | undefined {
  if (effects.length === 0) return undefined;
  const named = effects.filter(({ secret }) => !secret).map(effectName);
  return refusal(`${key}.${named.length > 0 ? "named" : "secret"}`, { actor: mention(fighter), effects: named });
}

export function forbidsActing(fight: Fight, fighter: Bearer): Phrase | undefined {
  return because("cannotAct", fighter, effectsOn(fight, fighter).filter(stopsActing));
}

/** Fits a move's `forbids`. */
export function forbidsMoving(fight: Fight, fighter: Bearer): Phrase | undefined {
  return because("cannotMove", fighter, effectsOn(fight, fighter).filter(stopsMoving));
}
