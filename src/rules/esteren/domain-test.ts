import type { GoalSpec } from "../../engine/checks/check.ts";
import type { RollDetails } from "../../engine/moves/context.ts";
import { mentionItem, phrase } from "../../engine/phrase.ts";
import { chanceOf, type Odds } from "../../engine/rolls/odds.ts";
import type { RollResult } from "../../engine/rolls/spec.ts";
import { neededFor } from "../../engine/rolls/sums.ts";
import { DICE, SIDES } from "./checks.ts";
import type { TestArgs } from "./fields.ts";
import { testSpec, traitsOf } from "./rolls.ts";
import type { EsterenContext, EsterenFight, EsterenFighter } from "./types.ts";

/** Rolls a test, and shows the die that confirms a critical. */
export function rollScore(
  context: EsterenContext,
  spec: GoalSpec,
  { rules = [], ...details }: RollDetails,
): RollResult {
  const result = context.roll(spec, { ...details, rules: ["test", ...rules] });
  const [, second] = result.faces;
  if (second) {
    const test = { sides: SIDES, faces: [second], terms: [], total: second };
    context.record({ type: "confirmation", exchange: details.exchange, actor: spec.roller, test, rules: ["critical"] });
  }
  return result;
}

export function rollTest(context: EsterenContext, roller: EsterenFighter, args: TestArgs, rules: string[] = []): void {
  const { success, remark } = rollScore(context, testSpec(context.fight, roller, args), { rules });
  const actor = roller.id;
  const { discipline, domain, way } = traitsOf(roller.character, args);
  const subject = discipline ? mentionItem(roller, discipline) : phrase(`terms.${domain ?? way ?? "tests"}`);
  context.record({
    type: `tested.${remark ?? (success ? "success" : "failure")}`,
    role: "lead",
    actor,
    data: { subject },
  });
}

export function testOdds(fight: EsterenFight, roller: EsterenFighter, args: TestArgs): Odds {
  return scoreOdds(testSpec(fight, roller, args));
}

export function scoreOdds(spec: GoalSpec): Odds {
  const face = neededFor(spec.goal, spec.terms);
  const goal = face > SIDES ? "criticalOnly" : face > 1 ? "faceAtLeast" : "barringFumble";
  return {
    chance: chanceOf((dice) => DICE.roll(spec, dice).success === true),
    goal: phrase(`goals.${goal}`, goal === "faceAtLeast" ? { face } : undefined),
    terms: spec.terms,
  };
}
