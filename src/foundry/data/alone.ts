// A character outside any fight, as the rules read it.
import { createFight } from "../../engine/fight/roster.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { LIMITS } from "../../engine/limits.ts";
import { houseRulesOf } from "../settings.ts";
import { careOf } from "./care-settings.ts";
import { castMemberOf } from "./characters.ts";
import { entrantOf, type LoadedFight } from "./loaded-fight.ts";

export const SELF = "self";

/** The fight that a sheet move is played in: the actor, as `SELF`, and whoever it might aim at. */
export function loadAlone(ruleSet: RuleSet, actor: Actor, others: readonly Actor[] = []): LoadedFight {
  const actors = new Map([actor, ...others].slice(0, LIMITS.fighters).map((one, i) => [i ? `other${i}` : SELF, one]));
  const entrants = [...actors].map(([id, one]) => entrantOf(id, one));
  const cast = Object.fromEntries([...actors].map(([id, one]) => [id, { ...castMemberOf(one), uuid: one.uuid }]));
  return {
    ruleSet,
    fight: { ...createFight(ruleSet, entrants, houseRulesOf(ruleSet)), care: careOf(ruleSet) },
    cast,
    actors,
  };
}
