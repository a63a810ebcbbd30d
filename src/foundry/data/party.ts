import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { ruleSetsInUse } from "../settings.ts";
import { byName } from "../words.ts";
import { isCopy } from "./copies.ts";
import { playersOf } from "./players.ts";

/** The party, by name: the players' characters that are no NPC. If the GM plays everyone, only the NPC box can tell. */
export function heroesOf(ruleSet: RuleSet): Actor[] {
  const characters = game.actors.filter(
    (actor) => ruleSetOfType(actor.type) === ruleSet && !actor.system.npc && !isCopy(actor),
  );
  const owned = characters.filter((actor) => playersOf(actor).length > 0);
  return (owned.length > 0 ? owned : characters).sort(byName());
}

/** The games in use that have heroes. Those that players play leave out the others. */
export function likelyRuleSets(): RuleSet[] {
  const played = ruleSetsInUse().filter((ruleSet) => heroesOf(ruleSet).length > 0);
  const attended = played.filter((ruleSet) => heroesOf(ruleSet).some((actor) => playersOf(actor).length > 0));
  return attended.length > 0 ? attended : played;
}

/** The players know one another's characters, even with no right to see their sheets. */
export function knowsActor(actor: Actor): boolean {
  return actor.visible || (!actor.system.npc && playersOf(actor).length > 0);
}
