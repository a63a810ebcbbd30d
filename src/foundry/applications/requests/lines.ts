import { createFight } from "../../../engine/fight/roster.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Cast } from "../../../engine/fight/visibility.ts";
import { entrantOf, type LoadedFight } from "../../data/loaded-fight.ts";
import { houseRulesOf } from "../../settings.ts";

/** Some of a request's characters as the rules read them, each under the id of its line. */
export function loadLines(
  { ruleSet, actors }: { ruleSet: RuleSet; actors: Map<string, Actor> },
  lines: string[],
  cast: Cast = {},
): LoadedFight {
  const present = new Map([...actors].filter(([id]) => lines.includes(id)));
  const entrants = [...present].map(([id, actor]) => entrantOf(id, actor));
  return { ruleSet, fight: createFight(ruleSet, entrants, houseRulesOf(ruleSet)), cast, actors: present };
}
