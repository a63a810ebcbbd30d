import { isRunning, type Fight, type Fighter } from "../fight/fight.ts";
import type { Offer, RuleSet } from "../fight/rule-set.ts";
import type { Survey } from "../map/ground.ts";
import { Refusal, type Phrase } from "../phrase.ts";
import type { Odds } from "../rolls/odds.ts";
import { nonZero } from "../rolls/spec.ts";
import type { Command } from "./command.ts";
import { judgeMove, orRefusal, warningOf, type Judged } from "./judge.ts";
import { findMove } from "./registry.ts";
import { offersTo } from "./shared-offers.ts";

export interface Forecast {
  refusal?: Refusal;
  warning?: Phrase;
  odds?: Odds;
}

export interface Choice extends Offer, Forecast {
  gmOnly: boolean;
  hasForm: boolean;
}

/** What would come of a command, without playing it. */
export function forecast(fight: Fight, judge: () => Judged): Forecast {
  const result = orRefusal(() => {
    const judged = judge();
    const { move, fighter, args, ground } = judged;
    const warning = warningOf(fight, judged);
    const odds = move.odds?.(fight, fighter, args, ground);
    return { warning, odds: odds?.terms ? { ...odds, terms: nonZero(odds.terms) } : odds };
  });
  return result instanceof Refusal ? { refusal: result } : result;
}

/** What a fighter may do now, with the reason for whatever is not allowed. */
export function choices(ruleSet: RuleSet, fight: Fight, fighter: Fighter, target?: Fighter, ground?: Survey): Choice[] {
  if (fight.phase === "setup") return [];
  return offersTo(ruleSet, fight, fighter, target).flatMap((offer) => {
    const move = findMove(ruleSet, offer.type);
    if (!move || !(isRunning(fight) || move.phases?.includes(fight.phase))) return [];
    const command: Command = { type: offer.type, args: offer.args, fighter: fighter.id };
    const traits = { gmOnly: move.gmOnly ?? false, hasForm: move.form !== undefined };
    return [{ ...offer, ...traits, ...forecast(fight, () => judgeMove(ruleSet, fight, command, ground)) }];
  });
}
