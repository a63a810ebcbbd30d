import { effectModifiers } from "../src/engine/effects/modifiers.ts";
import { begin } from "../src/engine/effects/give.ts";
import { readyEffect } from "../src/engine/effects/ready.ts";
import type { Fight } from "../src/engine/fight/fight.ts";
import type { RuleSet } from "../src/engine/fight/rule-set.ts";
import { MODIFIER_SOURCES } from "../src/engine/rolls/modifiers.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { mirrorFight } from "../src/simulator/fixtures.ts";
import type { Chooser } from "../src/simulator/play-out.ts";
import { finalTally, simulate, type Tally } from "../src/simulator/simulate.ts";
import { race, report, show, times } from "./measure.ts";

const RUNS = 100;
/** Many short turns, since the difference is small beside the noise. */
const TURNS = 31;

function play(ruleSet: RuleSet, fight: Fight, choose?: Chooser): Tally {
  return finalTally(simulate(ruleSet, { fight, runs: RUNS, seed: 1 }, { choose }));
}

/** One fighter bears an effect that does nothing, so the dice are the same, and every rule has to look. */
function withIdleEffect(ruleSet: RuleSet): Fight {
  const fight = mirrorFight(ruleSet);
  const idle = begin({ ...readyEffect(ruleSet, "darkness"), modifiers: [] });
  for (const { character } of fight.fighters.slice(0, 1)) character.effects = [idle];
  return fight;
}

/** How many times a fight asks an item for its effects, as any search of a fighter's does. */
function searchesIn(ruleSet: RuleSet, fight: Fight): number {
  let searches = 0;
  const choose: Chooser = (played, fighter) => {
    for (const item of played.fighters.flatMap(({ character }) => character.items)) {
      // A weapon is asked once more, when its blow lands.
      if (item.type === "weapon" || Object.hasOwn(item, "effects")) continue;
      Object.defineProperty(item, "effects", { get: () => void searches++ });
    }
    return ruleSet.defaultChoice(played, fighter);
  };
  play(ruleSet, fight, choose);
  return searches / RUNS;
}

function withoutSource(work: () => unknown): void {
  const rank = MODIFIER_SOURCES.indexOf(effectModifiers);
  MODIFIER_SOURCES.splice(rank, 1);
  work();
  MODIFIER_SOURCES.splice(rank, 0, effectModifiers);
}

const ratios: Record<string, string> = {};
for (const ruleSet of RULE_SETS) {
  const [plain, idle] = [mirrorFight(ruleSet), withIdleEffect(ruleSet)];
  const time = race(
    {
      plain: () => play(ruleSet, plain),
      bare: () => withoutSource(() => play(ruleSet, plain)),
      idle: () => play(ruleSet, idle),
    },
    TURNS,
  );
  ratios[`${ruleSet.id}: no effect / no source of modifiers`] = times(time.plain / time.bare);
  ratios[`${ruleSet.id}: one effect / no effect`] = times(time.idle / time.plain);
}
show("What effects cost a simulation", ratios);

const counts = RULE_SETS.map((ruleSet) => ({
  id: ruleSet.id,
  plain: searchesIn(ruleSet, mirrorFight(ruleSet)),
  idle: searchesIn(ruleSet, withIdleEffect(ruleSet)),
}));
report(
  "A simulation with no effect never searches for one",
  counts.every(({ plain, idle }) => plain === 0 && idle > 0),
  Object.fromEntries(
    counts.map(({ id, plain, idle }) => [
      `${id}: searches a fight, with none / with one`,
      `${plain} / ${Math.round(idle)}`,
    ]),
  ),
);
