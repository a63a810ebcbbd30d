import { findFighter, type Fight, type Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { awaitedIn, isActive } from "../fight/standing.ts";
import { LIMITS } from "../limits.ts";
import { surveyOf } from "../map/measure.ts";
import { RuleContext } from "../moves/context.ts";
import { judgeMove, orRefusal } from "../moves/judge.ts";
import { Refusal } from "../phrase.ts";
import { seededDice } from "../rolls/dice.ts";
import { copyOf } from "./changes.ts";
import type { Played } from "./journal.ts";

/** More actions than one phase has. */
const ACTION_LIMIT = 12 * LIMITS.fighters;

/** Whether a command is allowed now, would be once those before it had played, or is not to be played at all. */
export function turnOf(ruleSet: RuleSet, fight: Fight, { command, measure }: Played): "now" | "early" | "never" {
  const fighter = findFighter(fight, command.fighter);
  if (!fighter) return command.fighter ? "never" : "now";
  // The rules would refuse the GM's target, which nobody declared.
  if (command.ruling?.retargeted) {
    return isActive(ruleSet, fighter) || awaitedIn(ruleSet, fight).includes(fighter) ? "early" : "never";
  }
  let later = fight;
  for (let i = 0; i < ACTION_LIMIT; i++) {
    const judged = orRefusal(() => judgeMove(ruleSet, later, command, surveyOf(measure)));
    if (!(judged instanceof Refusal)) return i === 0 ? "now" : "early";
    if (judged.reason.key !== "refusals.notAwaited") break;
    if (i === 0) later = copyOf(fight);
    const [before] = awaitedIn(ruleSet, later);
    if (!before) break;
    ruleSet.spendAction(new RuleContext(ruleSet, later, seededDice(1)), before);
  }
  return "never";
}

/** The awaited fighter whom a card asks something, such as a defense. */
export function askedOn(ruleSet: RuleSet, fight: Fight, card: string): Fighter | undefined {
  return awaitedIn(ruleSet, fight).find((fighter) =>
    ruleSet.offers(fight, fighter, undefined).some(({ exchange }) => exchange === card),
  );
}
