import { careOffers } from "../care/tend.ts";
import type { Fight, Fighter } from "../fight/fight.ts";
import type { Offer, RuleSet } from "../fight/rule-set.ts";
import { improvisedOffers } from "../improvising/improvise.ts";
import { phrase } from "../phrase.ts";
import { powerOffers } from "../powers/offers.ts";
import { dueAction, isDueInVain } from "./actions.ts";
import { findMove } from "./registry.ts";

/** A declared action whose time has come: to play it, or to give it up. If it is now refused, its dialog can aim it anew. */
function dueOffers(ruleSet: RuleSet, fight: Fight, fighter: Fighter): Offer[] {
  const due = dueAction(ruleSet, fight, fighter);
  if (!due) return [];
  const { type, args } = due;
  const asks = isDueInVain(ruleSet, fight, fighter);
  return [
    { type, args, asks, label: findMove(ruleSet, type)?.title?.(fighter, args), icon: "play" },
    { type: "pass", label: phrase("moves.renounce"), icon: "xmark" },
  ];
}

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
