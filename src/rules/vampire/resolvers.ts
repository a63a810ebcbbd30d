import * as v from "valibot";
import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/phrase.ts";
import { resolversOf } from "../../engine/rolls/resolver.ts";
import { sum, type RollCategory, type Term } from "../../engine/rolls/spec.ts";
import { flagField, group, integer, numberField } from "../../engine/schema.ts";
import { successChance } from "./chances.ts";
import { DAMAGE_TYPES, healthFields, type Nature } from "./character.ts";
import { DICE, DIFFICULTY, SIDES, splitPenalty, type PoolSpec } from "./checks.ts";
import { injure, levelsOf, marksOf, statusOf, woundPenalty } from "./health.ts";
import { harmPool, soakTerms, successTerm, testPool, type PoolParts } from "./rolls.ts";
import { trackLength } from "./track.ts";
import { MAX_ACTIONS, type Adjustments, type HouseRule, type Vampire } from "./types.ts";

const resolver = resolversOf<Vampire>();
const amount = numberField(0, LIMITS.dice);
const type = v.picklist(DAMAGE_TYPES);
const natures = { mortal: flagField(), ghoul: flagField() };

function natureOf({ mortal, ghoul }: { mortal: boolean; ghoul: boolean }): Nature {
  return ghoul ? "ghoul" : mortal ? "mortal" : "vampire";
}

/** A pool that no character stands behind. */
function partsOf(category: RollCategory, terms: Term[]): PoolParts {
  const count = sum(terms);
  if (count > LIMITS.dice) refuse("tooManyDice", { count, limit: LIMITS.dice });
  return { roller: "", purpose: category, category, terms };
}

function poolOf(input: Adjustments & { pool: number }, houseRules: readonly HouseRule[]): PoolSpec {
  return testPool(houseRules, partsOf("check", [{ key: "pool", value: input.pool }]), input);
}

export const resolvers = {
  split: resolver({
    input: v.strictObject({ pools: v.pipe(v.array(integer(0, LIMITS.dice)), v.maxLength(MAX_ACTIONS)) }),
    run: ({ pools }) => ({ pools: pools.map((pool, index) => Math.max(0, pool - splitPenalty(pools.length, index))) }),
  }),
  pool: resolver({
    input: v.strictObject({
      pool: amount,
      difficulty: numberField(2, SIDES, DIFFICULTY),
      specialty: flagField(),
      willpower: flagField(),
    }),
    run(input, dice, houseRules) {
      const { total, success, remark } = DICE.roll(poolOf(input, houseRules), dice);
      return { successes: total, success, botch: remark === "botch" };
    },
    chance: (input, houseRules) => successChance(poolOf(input, houseRules)),
  }),
  damage: resolver({
    input: v.strictObject({
      pool: amount,
      successes: amount,
      potence: amount,
      type,
      defender: group({ ...natures, stamina: amount, fortitude: amount, armor: amount }),
    }),
    run(input, dice, houseRules) {
      const body = { ...input.defender, nature: natureOf(input.defender) };
      const terms = [{ key: "weapon", value: input.pool }, successTerm(input.successes, houseRules)];
      const blow = harmPool(houseRules, partsOf("damage", terms));
      const soak = harmPool(houseRules, partsOf("soak", soakTerms(body, input.type)));
      const damage = DICE.roll(blow, dice).total + input.potence;
      const soaked = DICE.roll(soak, dice).total;
      return {
        damageDice: blow.count,
        soakDice: soak.count,
        damage,
        soaked,
        levels: levelsOf(damage, soaked, body.nature, input.type),
      };
    },
    chance: () => refuse("noChance", { test: "vampire.damage" }),
  }),
  injure: resolver({
    input: v.strictObject({ ...healthFields, ...natures, type, levels: amount }),
    run({ type, levels, mortal, ghoul, ...health }) {
      if (marksOf(health) > trackLength(health)) refuse("tooManyMarks", { levels: trackLength(health) });
      injure(health, natureOf({ mortal, ghoul }), type, levels);
      const { track: _track, ...marks } = health;
      return { ...marks, status: statusOf(health), penalty: woundPenalty(health) };
    },
  }),
};
