import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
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
