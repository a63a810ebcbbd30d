import type { CheckArgs } from "../checks/check.ts";
import { chanceAgainst, checkOdds, resultChances, type Attempt } from "../checks/roll.ts";
import { amountOf, spreadOf } from "../effects/amount.ts";
import { spreadThrough } from "../effects/harm.ts";
import type { Fighter } from "../fight/fight.ts";
import { phrase } from "../phrase.ts";
import { tidy, type Odds, type Outcome } from "../rolls/odds.ts";
import type { RollSpec } from "../rolls/spec.ts";
import { checkOf } from "./power.ts";
import { amountSpecOf, halved, powerAttempt, resistanceOf } from "./resolve.ts";
import type { Casting } from "./targets.ts";

/** The exact chances of a power on one target. */
export interface Prospect {
  failed: number;
  resisted: number;
  takes: number;
  /** For a power that harms: each toll with its chance, when it takes and when a resistance halves it. */
  tolls: { toll: number; chance: number; isHalved: boolean }[];
}

function chanceToTake(casting: Casting, target: Fighter, test: Attempt | undefined, passes: number): number {
  const { ruleSet, fight } = casting;
  const check = resistanceOf(casting, target);
  if (!check) return passes;
  if (!test) return 1 - checkOdds(ruleSet, fight, { roller: target, check }).chance;
  const successes = resultChances(ruleSet, fight, test).filter(({ success }) => success);
  return chanceAgainst(ruleSet, fight, successes, { roller: target, check });
}

function tollsOn(
  casting: Casting,
  target: Fighter,
  spec: RollSpec,
  share: number,
  isHalved: boolean,
): Prospect["tolls"] {
  const { ruleSet, fight, power } = casting;
  const rolled = spreadOf(amountOf(spec)).map(({ total, chance }) => ({
    total: isHalved ? halved(total) : total,
    chance,
  }));
  return spreadThrough(ruleSet, fight, target, rolled, power.harm).map(({ total, chance }) => {
    const harm = total > 0 && ruleSet.harm.of(target.character, total, power.harm.kind);
    return { toll: harm ? ruleSet.powers.toll(target.character, harm) : -1, chance: chance * share, isHalved };
  });
}

/** `targets` are all those of the same use. A toll of −1 is no harm at all. */
export function prospectOn(casting: Casting, target: Fighter, targets: Fighter[], args: CheckArgs = {}): Prospect {
  const { ruleSet, fight, power } = casting;
  const test = powerAttempt(casting, targets, args);
  const passes = test ? checkOdds(ruleSet, fight, test).chance : 1;
  const takes = chanceToTake(casting, target, test, passes);
  const resisted = passes - takes;
  const spec = amountSpecOf(casting, "damage", targets);
  const tolls = spec ? tollsOn(casting, target, spec, takes, false) : [];
  if (spec && power.resistance.halves) tolls.push(...tollsOn(casting, target, spec, resisted, true));
  return { failed: 1 - passes, resisted, takes, tolls };
}

const TONES = {
  failed: "none",
  resisted: "none",
  harmless: "none",
  halved: "good",
  takes: "good",
  hurt: "good",
  felled: "great",
} as const;

function outcomesOf({ power }: Casting, prospects: Prospect[]): Outcome[] {
  const chances = new Map<string, number>();
  const add = (key: keyof typeof TONES, chance: number): unknown =>
    chances.set(key, (chances.get(key) ?? 0) + chance / prospects.length);
  for (const { failed, resisted, takes, tolls } of prospects) {
    add("failed", failed);
    if (tolls.length === 0) add("takes", takes);
    if (tolls.length === 0 || !power.resistance.halves) add("resisted", resisted);
    for (const { toll, chance, isHalved } of tolls)
      add(toll < 0 ? "harmless" : toll >= 1 ? "felled" : isHalved ? "halved" : "hurt", chance);
  }
  return Object.entries(TONES)
    .map(([key, tone]) => ({ label: phrase(`outcomes.power.${key}`), chance: tidy(chances.get(key) ?? 0), tone }))
    .filter(({ chance }) => chance > Number.EPSILON);
}

/** For several targets, the mean of their chances. Nothing for a power that cannot fail and does no harm. */
export function powerOdds(casting: Casting, targets: Fighter[], args: CheckArgs): Odds | undefined {
  const { ruleSet, fight, user, power } = casting;
  const test = powerAttempt(casting, targets, args);
  const own = test && checkOdds(ruleSet, fight, test);
  if (targets.length === 0 || !(checkOf(power.resistance) ?? power.harm.amount)) return own;
  const prospects = targets.map((target) => prospectOn(casting, target, targets, args));
  return {
    ...own,
    chance: tidy(prospects.reduce((sum, { takes }) => sum + takes, 0) / targets.length),
    ...(targets.length > 1 && { subject: phrase("odds.perTarget") }),
    outcomes: outcomesOf(casting, prospects),
    ...(!checkOf(power.resistance) && { own }),
    against: targets.flatMap(({ id }) => (id === user.id ? [] : id)),
  };
}
