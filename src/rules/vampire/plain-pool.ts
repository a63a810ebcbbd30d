import * as v from "valibot";
import { countArg, countField } from "../../engine/checks/plain-dice.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import type { Infer } from "../../engine/schema.ts";
import type { PoolSpec } from "./checks.ts";
import { adjustmentArgs, diceLabel, difficultyField } from "./fields.ts";
import { poolOdds } from "./odds.ts";
import { testPool } from "./rolls.ts";
import { tellCheck } from "./trait-roll.ts";
import type { Vampire, VampireFight, VampireFighter } from "./types.ts";

const args = v.strictObject({ count: countArg, difficulty: adjustmentArgs.difficulty });

function spec({ houseRules }: VampireFight, { id }: VampireFighter, given: Infer<typeof args>): PoolSpec {
  const terms = [{ key: "dice", value: given.count ?? 1 }];
  return testPool(houseRules, { roller: id, purpose: "trait", category: "chance", terms }, given);
}

/** So many dice against a difficulty. No wound or effect touches them. */
export const plainPool = movesOf<Vampire>()({
  args,
  form: () => [countField, { ...difficultyField, row: countField.row }],
  spec,
  odds: (fight, roller, given) => poolOdds(spec(fight, roller, given)),
  apply(context, roller, given) {
    const pool = spec(context.fight, roller, given);
    tellCheck(context, roller, context.roll(pool), diceLabel(pool.count));
  },
});
