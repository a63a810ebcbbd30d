import type { Fight, Fighter } from "../fight/fight.ts";
import type { Offer, RuleSet } from "../fight/rule-set.ts";
import { dueOffers } from "./actions.ts";

/** A fighter's buttons: those of its rule set, and those that every rule set has. */
export function offersTo(ruleSet: RuleSet, fight: Fight, fighter: Fighter, target: Fighter | undefined): Offer[] {
  return [...dueOffers(ruleSet, fight, fighter), ...ruleSet.offers(fight, fighter, target)];
}
