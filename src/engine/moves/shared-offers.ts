import { careOffers } from "../care/tend.ts";
import type { Fight, Fighter } from "../fight/fight.ts";
import type { Offer, RuleSet } from "../fight/rule-set.ts";
import { phrase, Refusal } from "../phrase.ts";
import { powerOffers } from "../powers/offers.ts";
import { improvisedOffers } from "../improvising/improvise.ts";
import { dueAction } from "./actions.ts";
import { judgeMove, orRefusal } from "./judge.ts";
import { findMove } from "./shared-moves.ts";

/** A declared action whose time has come: to play it, or to give it up. If it is now refused, its dialog can aim it anew. */
function dueOffers(ruleSet: RuleSet, fight: Fight, fighter: Fighter): Offer[] {
  const due = dueAction(ruleSet, fight, fighter);
  if (!due) return [];
  const { type, args } = due;
  const asks = orRefusal(() => judgeMove(ruleSet, fight, { type, args, fighter: fighter.id })) instanceof Refusal;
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
