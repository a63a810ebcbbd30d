// A fight that the GM has prepared, to launch any number of times.
import * as v from "valibot";
import { effectSchema, type EffectDefinition } from "../engine/effects/effect.ts";
import { begin, hasRoomFor, setEffects, withEffect } from "../engine/effects/give.ts";
import { SCOPES } from "../engine/effects/moves.ts";
import { shareEffect } from "../engine/effects/shared.ts";
import type { Character, Fight } from "../engine/fight/fight.ts";
import { createFight, type Entrant } from "../engine/fight/roster.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import { SIDES } from "../engine/fight/standing.ts";
import { LIMITS } from "../engine/limits.ts";
import { RuleContext } from "../engine/moves/context.ts";
import { seededDice } from "../engine/rolls/dice.ts";
import {
  choiceField,
  flagField,
  id,
  numberField,
  shortText,
  textField,
  type Infer,
  type Schema,
} from "../engine/schema.ts";

export const PARTY = "allies";

function listOf<T>(entry: Schema<T>): Schema<T[]> {
  return v.optional(v.array(entry), () => []);
}

const spotSchema = v.object({
  /** The token that was last put there. */
  token: id,
  place: shortText(),
  /** That token has been sent into a fight. */
  used: flagField(),
});

const groupSchema = v.object({
  id: textField(),
  /** The id of an actor of the sidebar. */
  actor: id,
  /** The actor's, to tell the GM who is missing once it is deleted. */
  name: v.optional(v.string(), ""),
  count: numberField(1, LIMITS.fighters, 1),
  side: choiceField(SIDES, "enemies"),
  hidden: flagField(),
  effects: listOf(effectSchema),
  /** Where the first of them stand on the scene. */
  spots: listOf(spotSchema),
});

export const encounterSchema = v.object({
  /** In a world that uses several, the first group fixes it. */
  ruleSet: v.optional(id),
  groups: v.pipe(
    listOf(groupSchema),
    v.transform((groups) => groups.map((group, rank) => ({ ...group, id: group.id || String(rank) }))),
  ),
  /** By default, the whole party, as it stands on the day. */
  heroes: v.optional(v.array(id)),
  /** Those on a side, surprise among them, or on everyone. */
  effects: listOf(v.object({ effect: effectSchema, scope: v.picklist(SCOPES) })),
  scene: v.optional(v.object({ id, name: v.string() })),
  /** The name that it was made under, if the GM had given none. */
  placeholder: v.optional(v.string()),
  notes: v.optional(shortText(LIMITS.wordsLength), ""),
  launches: numberField(0, Number.MAX_SAFE_INTEGER),
});

export type Encounter = Infer<typeof encounterSchema>;
export type Group = Encounter["groups"][number];
export type Spot = Group["spots"][number];

/** Puts a group's effects on one of its members, who then enters the fight under them. */
export function putUnder(ruleSet: RuleSet, character: Character, effects: readonly EffectDefinition[]): void {
  for (const effect of effects) {
    if (hasRoomFor(character, effect))
      setEffects(ruleSet, character, withEffect(character.effects, begin(effect, character.effects)));
  }
}

export interface Member extends Entrant {
  effects?: readonly EffectDefinition[];
}

/** The fight as a launch would leave it, on copies of the sheets. */
export function encounterFight(
  ruleSet: RuleSet,
  members: readonly Member[],
  shared: Encounter["effects"],
  houseRules?: readonly string[],
): Fight {
  const entrants = members.map(({ effects = [], ...entrant }) => {
    const character = structuredClone(entrant.character);
    putUnder(ruleSet, character, effects);
    return { ...entrant, character };
  });
  const context = new RuleContext(ruleSet, createFight(ruleSet, entrants, houseRules), seededDice(1));
  for (const { effect, scope } of shared) shareEffect(context, effect, scope);
  return context.fight;
}
