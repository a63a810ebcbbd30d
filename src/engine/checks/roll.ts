import type { Fight, Fighter, Shape } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { RollDetails, RuleContext } from "../moves/context.ts";
import { enumerate, tidy, type Odds } from "../rolls/odds.ts";
import { marginOf, type RollResult } from "../rolls/spec.ts";
import type { Check, CheckArgs, CheckResult, GoalSpec, Opposition } from "./check.ts";

/** Someone who is about to make a check. */
export interface Attempt<S extends Shape = Shape> {
  roller: Fighter<S>;
  check: Check;
  args?: CheckArgs;
}

export function resultOf(
  { goal }: Pick<GoalSpec, "goal">,
  { total, success = false, remark }: RollResult,
): CheckResult {
  return { success, margin: marginOf(goal, total), ...(remark && { remark }) };
}

export function specOf<S extends Shape>(ruleSet: RuleSet<S>, fight: Fight<S>, attempt: Attempt<S>): GoalSpec {
  return ruleSet.checks.spec(fight, attempt.roller, attempt.check, attempt.args ?? {});
}

/** Records the roll. What it comes to is the caller's to tell. */
export function rollCheck<S extends Shape>(
  context: RuleContext<S>,
  attempt: Attempt<S>,
  details: RollDetails = {},
): CheckResult {
  const spec = specOf(context.ruleSet, context.fight, attempt);
  const rolled = context.ruleSet.checks.roll(context, attempt.roller, spec, details);
  return { ...resultOf(spec, rolled), ...(rolled.ruled && { ruled: true }) };
}

export function checkOdds<S extends Shape>(ruleSet: RuleSet<S>, fight: Fight<S>, attempt: Attempt<S>): Odds {
  return ruleSet.checks.odds(specOf(ruleSet, fight, attempt));
}

/** The exact chance of each result of a check. */
export function resultChances<S extends Shape>(
  ruleSet: RuleSet<S>,
  fight: Fight<S>,
  attempt: Attempt<S>,
): (CheckResult & { chance: number })[] {
  const spec = specOf(ruleSet, fight, attempt);
  if (ruleSet.checks.results) return ruleSet.checks.results(spec);
  const chances = enumerate((dice) => JSON.stringify(resultOf(spec, ruleSet.dice.roll(spec, dice))));
  return [...chances].map(([result, chance]) => ({ ...(JSON.parse(result) as CheckResult), chance }));
}

function beats(own: CheckResult, other: CheckResult): boolean {
  if (other.ruled && other.success) return false;
  return own.success === other.success ? own.margin > other.margin : own.success;
}

function oppositionOf<S extends Shape>({ checks }: RuleSet<S>): Opposition<S> {
  return (
    checks.opposition ?? {
      chance: (own, other) => Number(beats(own, other)),
      decide(context, { id }, own, other, { exchange, target }) {
        if (own.success === other.success && !other.ruled) {
          const data = { attack: own.margin, defense: other.margin };
          context.record({ type: "margins", exchange, actor: id, target, data, rules: ["opposed"] });
        }
        return beats(own, other);
      },
    }
  );
}

/** Whether a check that is rolled gets past one that resists it. It may take a die. */
export function prevails<S extends Shape>(
  context: RuleContext<S>,
  initiator: { id: string },
  own: CheckResult,
  resister: { id: string },
  other: CheckResult,
  exchange = context.exchange,
): boolean {
  return oppositionOf(context.ruleSet).decide(context, initiator, own, other, { exchange, target: resister.id });
}

function aimedAt<S extends Shape>(attempt: Attempt<S>, { roller }: Attempt<S>): Attempt<S> {
  return { ...attempt, args: { ...attempt.args, against: roller.id } };
}

/** Rolls both sides. `won` is the initiator's. */
export function rollOpposed<S extends Shape>(
  context: RuleContext<S>,
  initiator: Attempt<S>,
  resister: Attempt<S>,
  details: RollDetails = {},
): { won: boolean; own: CheckResult; other: CheckResult } {
  const own = rollCheck(context, aimedAt(initiator, resister), details);
  const other = rollCheck(context, resister, details);
  return { won: prevails(context, initiator.roller, own, resister.roller, other, details.exchange), own, other };
}

/** The chance to get one of these results, and to prevail with it. */
export function chanceAgainst<S extends Shape>(
  ruleSet: RuleSet<S>,
  fight: Fight<S>,
  results: (CheckResult & { chance: number })[],
  resister: Attempt<S>,
): number {
  const opposition = oppositionOf(ruleSet);
  const others = resultChances(ruleSet, fight, resister);
  let chance = 0;
  for (const own of results) {
    for (const other of others) chance += own.chance * other.chance * opposition.chance(own, other);
  }
  return chance;
}

/** The initiator's exact chance to prevail. */
export function opposedOdds<S extends Shape>(
  ruleSet: RuleSet<S>,
  fight: Fight<S>,
  initiator: Attempt<S>,
  resister: Attempt<S>,
): Odds {
  const aimed = aimedAt(initiator, resister);
  const chance = chanceAgainst(ruleSet, fight, resultChances(ruleSet, fight, aimed), resister);
  return { ...checkOdds(ruleSet, fight, aimed), chance: tidy(chance), against: [resister.roller.id] };
}
