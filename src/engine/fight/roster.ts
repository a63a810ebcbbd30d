import { LIMITS } from "../limits.ts";
import { refuse } from "../phrase.ts";
import type { Character, Fight } from "./fight.ts";
import type { RuleSet } from "./rule-set.ts";

export interface Entrant {
  id: string;
  npc: boolean;
  side: string;
  character: Character;
  lurks?: boolean;
}

export function join(ruleSet: RuleSet, fight: Fight, entrant: Entrant): void {
  if (fight.fighters.length >= LIMITS.fighters) refuse("tooManyFighters", { limit: LIMITS.fighters });
  const { id, npc, side, character, lurks } = entrant;
  const state = ruleSet.fighterState(fight);
  fight.fighters.push({ id, npc, side, character, presence: "present", state, ...(lurks && { lurks }) });
}

/** A fight that has not started. */
export function createFight(ruleSet: RuleSet, entrants: readonly Entrant[], houseRules: readonly string[] = []): Fight {
  const state = ruleSet.fightState();
  const fight: Fight = { ruleSet: ruleSet.id, houseRules, round: 0, phase: "setup", fighters: [], state };
  for (const entrant of entrants) join(ruleSet, fight, entrant);
  return fight;
}
