import { careOffers } from "../care/tend.ts";
import type { Fight, Fighter } from "../fight/fight.ts";
import type { Offer, RuleSet } from "../fight/rule-set.ts";
import { powerOffers } from "../powers/offers.ts";
import { improvisedOffers } from "../improvising/improvise.ts";
import { dueOffers } from "./actions.ts";

/** The last of the main buttons is the one for doing nothing, or something else. */
function beforeTheLast(own: Offer[], added: Offer[]): Offer[] {
  return own.toSpliced(
    own.findLastIndex(({ minor }) => !minor),
    0,
    ...added,
  );
}

/** A fighter's buttons: those of its rule set, and those that every rule set has. */
export function offersTo(ruleSet: RuleSet, fight: Fight, fighter: Fighter, target: Fighter | undefined): Offer[] {
  return [
    ...dueOffers(ruleSet, fight, fighter),
    ...beforeTheLast(ruleSet.offers(fight, fighter, target), powerOffers(ruleSet, fight, fighter, target)),
    ...careOffers(ruleSet, fight, fighter),
    ...improvisedOffers(ruleSet, fight, fighter, target),
  ];
}
