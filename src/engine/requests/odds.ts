import { resultChances } from "../checks/roll.ts";
import type { Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { tidy } from "../rolls/odds.ts";
import { attemptOf } from "./answer.ts";
import { gainOf, successesNeeded } from "./outcome.ts";
import type { RollRequest } from "./roll-request.ts";

/** The exact chance that a group test is passed, or an extended one's goal reached. Nothing for the other kinds. */
export function verdictChance(ruleSet: RuleSet, fight: Fight, request: RollRequest): number | undefined {
  const { kind, rollers, tries } = request;
  if (kind === "each" || kind === "opposed") return undefined;
  const goal = kind === "extended" ? (request.goal ?? 1) : successesNeeded(kind, rollers.length);
  // The chance of each total that falls short.
  let short = [1];
  for (const line of rollers) {
    const gains = resultChances(ruleSet, fight, attemptOf(request, fight, line)).map((result) => ({
      gain: kind === "extended" ? gainOf({ result }) : Number(result.success),
      chance: result.chance,
    }));
    for (let roll = 0; roll < tries; roll++) {
      const before = short;
      short = Array.from({ length: goal }, (_, total) =>
        gains.reduce((sum, { gain, chance }) => sum + (gain > total ? 0 : chance * (before[total - gain] ?? 0)), 0),
      );
    }
  }
  return tidy(1 - short.reduce((sum, chance) => sum + chance, 0));
}
