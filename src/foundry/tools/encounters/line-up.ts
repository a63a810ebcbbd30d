// An encounter against the world as it stands: who would really fight, and what is missing.
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { phrase, type Phrase } from "../../../engine/phrase.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { findRuleSet } from "../../../rules/index.ts";
import { encounterFight, PARTY, type Encounter, type Group, type Spot } from "../../../simulator/encounter.ts";
import { findScene } from "../../canvas/scenes.ts";
import { linkedToken } from "../../canvas/tokens.ts";
import { entrantOf, isOver } from "../../data/loaded-fight.ts";
import { heroesOf } from "../../data/party.ts";
import { houseRulesOf } from "../../settings.ts";
import type { NamedFight } from "../simulator/matchup.ts";

/** A group whose actor is still in the world. */
export interface Troop {
  group: Group;
  actor: Actor;
  /** For each of its members, the token that waits on the scene, if any. */
  tokens: (TokenDocument | undefined)[];
}

export interface LineUp {
  encounter: Encounter;
  ruleSet: RuleSet;
  /** All who could take part, and those who do. */
  party: Actor[];
  heroes: Actor[];
  troops: Troop[];
  scene?: Scene;
}

/** It fights in person, where any other sends copies. */
export const isUnique = ({ prototypeToken }: Actor): boolean => prototypeToken.actorLink;

export function healthOf(ruleSet: RuleSet, { system }: Actor): number {
  const { left, of } = ruleSet.gauge(system.toCharacter(), true);
  return left / of;
}

/** A spot's token, unless it is fighting, has fallen, or bears the wounds of an earlier launch. */
function waitingToken(
  ruleSet: RuleSet,
  scene: Scene | undefined,
  model: Actor,
  spot?: Spot,
): TokenDocument | undefined {
  const token = spot && scene?.tokens.get(spot.token);
  if (token?.actor?.system.vitality !== "standing" || token.actorLink) return undefined;
  if (game.combats.some((combat) => combat.combatants.some((one) => one.token === token) && !isOver(combat)))
    return undefined;
  return spot?.used && healthOf(ruleSet, token.actor) < healthOf(ruleSet, model) ? undefined : token;
}

/** Nothing until the encounter has a rule set. */
export function lineUp(encounter: Encounter): LineUp | undefined {
  const ruleSet = findRuleSet(encounter.ruleSet ?? "");
  if (!ruleSet) return undefined;
  const scene = findScene(encounter.scene?.id);
  const troops: Troop[] = [];
  const isTaken = (actor: Actor): boolean => isUnique(actor) && troops.some((troop) => troop.actor === actor);
  for (const group of encounter.groups) {
    const actor = game.actors.get(group.actor);
    if (!actor || ruleSetOfType(actor.type) !== ruleSet || isTaken(actor)) continue;
    const tokens = isUnique(actor)
      ? [linkedToken(scene, actor)]
      : Array.from({ length: group.count }, (_, rank) => waitingToken(ruleSet, scene, actor, group.spots[rank]));
    troops.push({ group, actor, tokens });
  }
  const party = heroesOf(ruleSet).filter((hero) => hero.system.vitality !== "dead" && !isTaken(hero));
  const heroes = party.filter(({ id }) => encounter.heroes?.includes(id ?? "") ?? true);
  return { encounter, ruleSet, party, heroes, troops, scene };
}

export function sizeOf({ heroes, troops }: LineUp): number {
  return troops.reduce((total, { tokens }) => total + tokens.length, heroes.length);
}

/** What would not be as the GM prepared it. */
export function warningsOf({ encounter, troops, scene }: LineUp): Phrase[] {
  const gone = encounter.groups.filter(({ actor }) => !game.actors.has(actor));
  const fallen = troops.filter(({ actor }) => actor.system.vitality !== "standing");
  return [
    ...gone.map(({ name }) => phrase("encounters.actorGone", { name: name || phrase("encounters.unknown") })),
    ...fallen.map(({ actor: { name } }) => phrase("encounters.actorFallen", { name })),
    ...(encounter.scene && !scene ? [phrase("encounters.sceneGone", { name: encounter.scene.name })] : []),
  ];
}

/** The fight that a launch would give. A hero's id in it is its actor's. */
export function plannedFight({ encounter, ruleSet, heroes, troops }: LineUp): NamedFight {
  const members = [
    ...heroes.map((hero) => ({ ...entrantOf(hero.id ?? "", hero, PARTY), name: hero.name })),
    ...troops.flatMap(({ group: { id, side, hidden, effects }, actor, tokens }) =>
      tokens.map((token, rank) => ({
        ...entrantOf(`${id}-${rank}`, token?.actor ?? actor, side),
        name: actor.name,
        lurks: hidden,
        effects,
      })),
    ),
  ];
  const fight = encounterFight(ruleSet, members, encounter.effects, houseRulesOf(ruleSet));
  return { ruleSet, fight, nameOf: (id) => members.find((member) => member.id === id)?.name };
}
