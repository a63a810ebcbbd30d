// What the GM does to an encounter. Each changes it in place, or refuses.
import { isNamesake, isSurprise, type EffectDefinition } from "../../../engine/effects/effect.ts";
import { SCOPES } from "../../../engine/effects/moves.ts";
import { SIDES } from "../../../engine/fight/standing.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { phrase, refuse } from "../../../engine/phrase.ts";
import { integer, parseLabeled } from "../../../engine/schema.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import type { Encounter, Group } from "../../../simulator/encounter.ts";
import { findScene } from "../../canvas/scenes.ts";
import { sideOfToken } from "../../data/combatants.ts";
import { placeOf } from "../../data/places.ts";
import type { Recruit } from "../../data/roster.ts";
import { offeredEffects } from "../../data/saved-effects.ts";
import { isUnique, lineUp } from "./line-up.ts";

export function groupIn({ groups }: Encounter, id: string): Group {
  return groups.find((group) => group.id === id) ?? refuse("missingFighter");
}

/** The places of one scene mean nothing on another. */
function setScene(encounter: Encounter, scene: Scene | null | undefined): void {
  if (scene?.id !== encounter.scene?.id) for (const group of encounter.groups) group.spots = [];
  encounter.scene = scene?.id ? { id: scene.id, name: scene.name } : undefined;
}

/** Those who are alike join one group. A token brings its scene, and keeps its place there. */
export function addRecruit(encounter: Encounter, recruit: Recruit): void {
  const { token, count = 1 } = recruit;
  const actor = game.actors.get(token?.actorId ?? recruit.actor.id ?? "") ?? refuse("noActor");
  const { name } = actor;
  const ruleSet = ruleSetOfType(actor.type) ?? refuse("noActor");
  encounter.ruleSet ??= ruleSet.id;
  if (encounter.ruleSet !== ruleSet.id) refuse("mixedRuleSets", { name, ruleSet: phrase(`${encounter.ruleSet}.name`) });
  const kin = encounter.groups.filter((group) => group.actor === actor.id);
  if (isUnique(actor) && kin.length > 0) refuse("encounterHas", { name });
  const wanted = recruit.side || (token && sideOfToken(token));
  const side = SIDES.find((one) => one === wanted) ?? "enemies";
  const hidden = !!recruit.hidden || !!token?.hidden;
  let group = kin.find((one) => one.side === side && one.hidden === hidden);
  if (!group) {
    group = { id: foundry.utils.randomID(), actor: actor.id, name, side, hidden, count: 0, effects: [], spots: [] };
    encounter.groups.push(group);
  }
  if (token?.id) {
    setScene(encounter, token.parent);
    group.spots = [...group.spots.slice(0, group.count), { token: token.id, place: placeOf(token), used: false }];
  }
  group.count += count;
}

export function removeGroup(encounter: Encounter, id: string): void {
  encounter.groups = encounter.groups.filter((group) => group.id !== id);
}

export function setCount(group: Group, typed: number): void {
  group.count = parseLabeled(integer(1, LIMITS.fighters), typed, phrase("roster.count", { name: group.name }));
}

/** A group's id, a side, or `all`. */
export type Bearer = string;

export function removeEffect(encounter: Encounter, bearer: Bearer, effect: EffectDefinition): void {
  const group = encounter.groups.find(({ id }) => id === bearer);
  if (group) group.effects = group.effects.filter((one) => !isNamesake(one, effect));
  else encounter.effects = encounter.effects.filter((one) => one.scope !== bearer || !isNamesake(one.effect, effect));
}

export function effectsOn({ groups, effects }: Encounter, bearer: Bearer): EffectDefinition[] {
  const own = groups.find(({ id }) => id === bearer)?.effects;
  return own ?? effects.filter(({ scope }) => scope === bearer).map(({ effect }) => effect);
}

/** It takes the place of one of its name. */
export function addEffect(encounter: Encounter, bearer: Bearer, effect: EffectDefinition): void {
  removeEffect(encounter, bearer, effect);
  if (effectsOn(encounter, bearer).length >= LIMITS.effects) refuse("encounterEffects", { limit: LIMITS.effects });
  const scope = SCOPES.find((one) => one === bearer);
  if (scope) encounter.effects.push({ effect, scope });
  else groupIn(encounter, bearer).effects.push(effect);
}

interface Answer {
  value: string;
  checked: boolean;
  /** The id of the group whose row holds the field. */
  group: string;
}

/** By the name of their field. */
export const FIELDS: Record<string, (encounter: Encounter, answer: Answer) => unknown> = {
  notes: (encounter, { value }) => (encounter.notes = value),
  scene: (encounter, { value }) => setScene(encounter, findScene(value)),
  count: (encounter, { group, value }) => setCount(groupIn(encounter, group), Number(value)),
  side: (encounter, { group, value }) => Object.assign(groupIn(encounter, group), { side: value }),
  hidden: (encounter, { group, checked }) => (groupIn(encounter, group).hidden = checked),
  party: (encounter, { checked }) => (encounter.heroes = checked ? undefined : []),
  hero(encounter, { value, checked }) {
    const { party = [], heroes = [] } = lineUp(encounter) ?? {};
    const chosen = party.filter((hero) => (hero.id === value ? checked : heroes.includes(hero)));
    encounter.heroes = chosen.length < party.length ? chosen.map(({ id }) => id ?? "") : undefined;
  },
  surprised(encounter, { value, checked }) {
    const ruleSet = lineUp(encounter)?.ruleSet;
    const surprise = ruleSet && offeredEffects(ruleSet).find(isSurprise);
    if (surprise) (checked ? addEffect : removeEffect)(encounter, value, surprise);
  },
};
