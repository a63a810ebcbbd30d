import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { begin } from "../src/engine/effects/give.ts";
import { readyEffect } from "../src/engine/effects/ready.ts";
import type { Fight } from "../src/engine/fight/fight.ts";
import type { RuleSet } from "../src/engine/fight/rule-set.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { mirrorFight } from "../src/simulator/fixtures.ts";
import { finalTally, simulate, type Tally } from "../src/simulator/simulate.ts";
import { race, report, show, times } from "./measure.ts";
import { buildRelease, loadRelease, type Simulator } from "./release.ts";

const RUNS = 100;
/** Many short turns, since the difference is small beside the noise. */
const TURNS = 31;
/** A tenth more, and as much as the figure moves from one run to the next. */
const TARGET = 1.15;

const TODAY: Simulator = { RULE_SETS, mirrorFight, simulate, finalTally };

interface Measure {
  againstRelease: number;
  playsTheSame: boolean;
  withOneEffect: number;
}

/** One fighter bears an effect that does nothing, so the dice are the same, and every rule has to look. */
function addIdleEffect(ruleSet: RuleSet, fight: Fight): void {
  const idle = begin({ ...readyEffect(ruleSet, "darkness"), modifiers: [] });
  for (const { character } of fight.fighters.slice(0, 1)) character.effects = [idle];
}

function player(code: Simulator, rank: number, prepare?: typeof addIdleEffect): () => Tally {
  const ruleSet = code.RULE_SETS[rank] as RuleSet;
  const fight = code.mirrorFight(ruleSet);
  prepare?.(ruleSet, fight);
  return () => code.finalTally(code.simulate(ruleSet, { fight, runs: RUNS, seed: 1 }));
}

async function measure(rank: number): Promise<Measure> {
  const [release, today] = [player(await loadRelease(), rank), player(TODAY, rank)];
  const plain = race({ release, today }, TURNS);
  // Afterwards, since code that has met an effect is compiled for it.
  const idle = race({ today, idle: player(TODAY, rank, addIdleEffect) });
  return {
    againstRelease: plain.today / plain.release,
    playsTheSame: isDeepStrictEqual(today(), release()),
    withOneEffect: idle.idle / idle.today,
  };
}

/** Each rule set gets a thread of its own, as a simulation does. */
async function measureAll(): Promise<void> {
  await buildRelease();
  const all: (Measure & { id: string })[] = [];
  for (const [rank, { id }] of RULE_SETS.entries()) {
    const [result] = (await once(new Worker(new URL(import.meta.url), { workerData: rank }), "message")) as [Measure];
    all.push({ ...result, id });
  }
  const figures = (say: (one: Measure) => string): Record<string, string> =>
    Object.fromEntries(all.map((one) => [one.id, say(one)]));
  report(
    "With no effect or power, the same seed gives the same tally as the release",
    all.every(({ playsTheSame }) => playsTheSame),
    figures(({ playsTheSame }) => (playsTheSame ? "same" : "differs")),
  );
  report(
    "Such a simulation costs about a tenth more than the release's at most",
    all.every(({ againstRelease }) => againstRelease <= TARGET),
    figures(({ againstRelease }) => times(againstRelease)),
  );
  show(
    "A simulation with one effect, against one with none",
    figures(({ withOneEffect }) => times(withOneEffect)),
  );
}

if (parentPort) parentPort.postMessage(await measure(workerData as number));
else await measureAll();
