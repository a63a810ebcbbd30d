import { canMove } from "../effects/borne.ts";
import type { Fight, Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { isActive, winnerOf } from "../fight/standing.ts";
import type { Command } from "../moves/command.ts";

function hasHadEnough(ruleSet: RuleSet, { fighters }: Fight, { character, side }: Fighter): boolean {
  if (character.flees === "routed") {
    const band = fighters.filter((one) => one.side === side);
    return 2 * band.filter((one) => isActive(ruleSet, one)).length <= band.length;
  }
  const { left, of } = ruleSet.gauge(character, true);
  return character.flees === "half" ? 2 * left <= of : left < of;
}

/** A fighter who has had enough leaves in place of its next action, unless it is held or its side has won. */
export function flightOf(ruleSet: RuleSet, fight: Fight, fighter: Fighter): Command | undefined {
  const { flees = "never" } = fighter.character;
  if (flees === "never" || !hasHadEnough(ruleSet, fight, fighter)) return undefined;
  const isFree = ruleSet.actions.chooses(fight, fighter) && canMove(fight, fighter);
  const leaves = isFree && winnerOf(ruleSet, fight) === undefined;
  return leaves ? { type: "setPresence", args: { presence: "fled" } } : undefined;
}
