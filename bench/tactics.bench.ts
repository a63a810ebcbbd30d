import { RULE_SETS } from "../src/rules/index.ts";
import { againstRandom } from "../src/simulator/fixtures.ts";
import { marginOf } from "../src/simulator/statistics.ts";
import { report } from "./measure.ts";

const RUNS = 2000;

const results = RULE_SETS.map((ruleSet) => {
  const wins = ["allies", "enemies"].reduce(
    (sum, side) => sum + (againstRandom(ruleSet, side, RUNS / 2).wins[side] ?? 0),
    0,
  );
  return { id: ruleSet.id, share: wins / RUNS, margin: marginOf(wins, RUNS) };
});

report(
  "The default choices beat random ones, between identical sides",
  results.every(({ share, margin }) => share - margin > 0.5),
  Object.fromEntries(
    results.map(({ id, share, margin }) => [
      `${id}: share of ${RUNS} fights won`,
      `${(100 * share).toFixed(1)} ± ${(100 * margin).toFixed(1)} %`,
    ]),
  ),
);
