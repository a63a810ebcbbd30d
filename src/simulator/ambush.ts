import type { RuleSet } from "../engine/fight/rule-set.ts";
import { strikes } from "../engine/map/targets.ts";
import { isAllowed } from "../engine/moves/judge.ts";
import type { Chooser } from "./play-out.ts";

/** As automatic play at the table: a hero cannot aim at a fighter who lurks, until it has struck. */
export function withAmbush(ruleSet: RuleSet, choose: Chooser): Chooser {
  return (fight, fighter) => {
    const isBlind = !fighter.npc && fight.fighters.some(({ lurks }) => lurks);
    const seen = isBlind ? { ...fight, fighters: fight.fighters.filter(({ lurks }) => !lurks) } : fight;
    const command = { ...choose(seen, fighter), fighter: fighter.id };
    if (isBlind) return isAllowed(ruleSet, fight, command) ? command : { type: "pass" };
    if (fighter.lurks && strikes(ruleSet, fight, command)) fighter.lurks = false;
    return command;
  };
}
