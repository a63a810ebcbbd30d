import type { Fight, Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { Approach } from "../map/approach.ts";
import type { Ground } from "../map/ground.ts";
import { isDueInVain } from "../moves/actions.ts";
import type { Command } from "../moves/command.ts";
import { bestPower } from "../powers/tactics.ts";
import { flightOf } from "../temperament/flight.ts";
import { picksOf } from "../temperament/targets.ts";

/** A sensible move for an awaited fighter, which may be flight, a power or, on a map, a walk. */
export function defaultChoiceOn(ruleSet: RuleSet, fight: Fight, fighter: Fighter, ground?: Ground): Command {
  if (isDueInVain(ruleSet, fight, fighter)) return { type: "pass" };
  const flight = flightOf(ruleSet, fight, fighter);
  if (flight) return flight;
  const usual = ruleSet.defaultChoice(fight, fighter, picksOf(ruleSet, fight, fighter));
  const power = bestPower(ruleSet, fight, fighter, usual, ground);
  if (power) return power;
  if (ground?.space(fighter) === undefined) return usual;
  const choice = new Approach(ruleSet, fight, fighter, ground).choice(usual);
  // A map that has failed in the meantime finds no way anywhere.
  return ground.space(fighter) === undefined ? usual : choice;
}
