import { parseArgs } from "node:util";
import { orRefusal } from "../engine/moves/judge.ts";
import { Refusal } from "../engine/phrase.ts";
import { rosterFight } from "../simulator/roster.ts";
import { DEFAULT_RUNS, finalTally, MAX_RUNS, MAX_SEED, simulate, type Tally } from "../simulator/simulate.ts";
import { lengthAt, marginOf } from "../simulator/statistics.ts";
import type { Narrator } from "../words/narrator.ts";
import { loadNarrator } from "./built.ts";
import { UsageError, type CliCommand } from "./command.ts";
import { readRosterFile, RULE_SET_IDS, ruleSetOption } from "./roster-file.ts";

const OPTIONS = {
  ruleset: { type: "string" },
  runs: { type: "string", default: String(DEFAULT_RUNS) },
  seed: { type: "string", default: "1" },
  "house-rule": { type: "string", multiple: true },
  json: { type: "boolean" },
} as const;

function wholeNumber(name: string, written: string, min: number, max: number): number {
  if (/^\d+$/.test(written) && Number(written) >= min && Number(written) <= max) return Number(written);
  throw new UsageError(`--${name} must be a whole number from ${min} to ${max}, not "${written}".`);
}

function describe(tally: Tally, narrator: Narrator): string {
  const { runs, wins, draws, stalemates, risks } = tally;
  const percent = (chance: number): string => `${(100 * chance).toFixed(1)}%`;
  const share = (count: number): string => `${percent(count / runs).padStart(6)} ± ${percent(marginOf(count, runs))}`;
  const outcomes = [...Object.entries(wins), ["Draw", draws - stalemates], ["Stalemate", stalemates]] as const;
  const width = Math.max(...[...outcomes, ...Object.entries(risks)].map(([name]) => name.length)) + 2;
  return [
    `${runs} ${runs === 1 ? "fight" : "fights"}, with 95% margins of error\n`,
    ...outcomes.map(([name, count]) => name.padEnd(width) + share(count)),
    `\n${"".padEnd(width)} ${"Falls".padEnd(16)}Dead or dying`,
    ...Object.entries(risks).map(([name, { fell, died }]) => name.padEnd(width) + share(fell).padEnd(16) + share(died)),
    `\n${narrator.text("simulator.typical", { median: lengthAt(tally, 0.5), most: lengthAt(tally, 0.95) })}`,
    narrator.text("tactics"),
    narrator.text("simulator.noMap"),
  ].join("\n");
}

export const simulateCommand: CliCommand = {
  summary: "play a roster's fight many times, and give each side's chances",
  help: `Usage: passe-darmes simulate FILE --ruleset ID [--runs N] [--seed S] [--house-rule ID]... [--json]

Plays the fight of a roster with everyone's default choices, and no map. The same seed gives the same result.

  FILE           a roster, as for "import", of 200 fighters at most; "-" reads standard input
  --ruleset      ${RULE_SET_IDS}
  --runs         how many fights, up to ${MAX_RUNS} (${DEFAULT_RUNS})
  --seed         a whole number up to ${MAX_SEED} (1)
  --house-rule   turns one on
  --json         prints runs, wins by side, draws (stalemates included), stalemates, risks and lengths

  passe-darmes simulate examples/vampire.csv --ruleset vampire`,

  async run(args) {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [path, surplus] = positionals;
    if (path === undefined || surplus !== undefined) throw new UsageError("simulate takes one FILE.");
    const ruleSet = ruleSetOption(values.ruleset);
    const runs = wholeNumber("runs", values.runs, 1, MAX_RUNS);
    const seed = wholeNumber("seed", values.seed, 0, MAX_SEED);
    const houseRules = values["house-rule"] ?? [];
    if (houseRules.some((rule) => !ruleSet.houseRules.includes(rule))) {
      throw new UsageError(`--house-rule must be one of: ${ruleSet.houseRules.join(", ")}.`);
    }
    const { fighters, sideNames } = await readRosterFile(path, ruleSet);
    const narrator = loadNarrator("en", ruleSet.id);
    const tally = orRefusal(() =>
      finalTally(simulate(ruleSet, { fight: rosterFight(ruleSet, fighters, houseRules), runs, seed })),
    );
    if (tally instanceof Refusal) throw new UsageError(narrator.say(tally.reason));
    const wins = Object.fromEntries(
      Object.entries(tally.wins).map(([side, count]) => [sideNames[side] ?? side, count]),
    );
    console.log(values.json ? JSON.stringify({ ...tally, wins }) : describe({ ...tally, wins }, narrator));
    return 0;
  },
};
