// `passe-darmes/rules`. Whatever is exported here is a promise, and its types name nothing of the inside.
import * as v from "valibot";
import { Refusal } from "../engine/phrase.ts";
import { integer, parse } from "../engine/schema.ts";
import { readRoster } from "../importer/roster.ts";
import { findRuleSet, RULE_SETS } from "../rules/index.ts";
import { resolve as resolveCase } from "../rules/resolve.ts";
import { rosterFight } from "../simulator/roster.ts";
import { DEFAULT_RUNS, finalTally, MAX_RUNS, MAX_SEED, simulate as playMany } from "../simulator/simulate.ts";
import type { Narrator } from "../words/narrator.ts";
import { loadCatalog, loadNarrator } from "./built.ts";

export interface Case {
  /** `<rule set>.<test>`, such as `elhen.check`. */
  test: string;
  /** The test's numbers and flags. */
  input?: object;
  /** The house rules to turn on. */
  options?: readonly string[];
  /** The faces, in the order rolled. Without them, the answer is the exact `chance` of success. */
  dice?: readonly number[];
}

export interface Answer {
  chance?: number;
  success?: boolean;
  [detail: string]: unknown;
}

export interface Encounter {
  ruleSet: string;
  /** The text of a CSV roster or of stat blocks. */
  roster: string;
  /** 10,000 unless told. */
  runs?: number;
  /** 1 unless told. The same seed gives the same outcomes in one release. */
  seed?: number;
  houseRules?: readonly string[];
}

/** Counts of fights. */
export interface Outcomes {
  runs: number;
  /** By side, as the roster names it. */
  wins: Record<string, number>;
  draws: number;
  /** By fighter: in how many fights they fell and, among those, were dying or dead. */
  risks: Record<string, { fell: number; died: number }>;
}

/** Bad input. The message, in English, names the cause. */
export class RulesError extends Error {
  override name: string = "RulesError";
}

export const RULE_SET_IDS: readonly string[] = Object.freeze(RULE_SETS.map(({ id }) => id));

let english: Narrator | undefined;
const narrator = (): Narrator => (english ??= loadNarrator());

function explained<T>(compute: () => T): T {
  try {
    return compute();
  } catch (error) {
    throw error instanceof Refusal ? new RulesError(narrator().say(error.reason)) : error;
  }
}

/** Answers one test, through the rule functions that a fight uses. */
export function resolve(request: Case): Answer {
  return explained(() => resolveCase(request) as Answer);
}

/** Plays a roster's fight many times, with everyone's default choices. */
export function simulate(encounter: Encounter): Outcomes {
  return explained(() => {
    const ruleSet = findRuleSet(parse(v.object({ ruleSet: v.picklist(RULE_SET_IDS) }), encounter).ruleSet);
    if (!ruleSet) throw new RulesError("There is no such rule set.");
    const schema = v.object({
      roster: v.string(),
      runs: v.optional(integer(1, MAX_RUNS), DEFAULT_RUNS),
      seed: v.optional(integer(0, MAX_SEED), 1),
      houseRules: v.optional(v.array(v.picklist(ruleSet.houseRules)), []),
    });
    const { roster, runs, seed, houseRules } = parse(schema, encounter);
    const { fighters, sideNames, errors } = readRoster(roster, ruleSet, loadCatalog(ruleSet), "en");
    if (errors.length > 0) throw new RulesError(errors.map((error) => narrator().say(error)).join("\n"));
    const fight = rosterFight(ruleSet, fighters, houseRules);
    const { wins, draws, risks } = finalTally(playMany(ruleSet, { fight, runs, seed }));
    const named = Object.entries(wins).map(([side, count]) => [sideNames[side] ?? side, count] as const);
    return { runs, wins: Object.fromEntries(named), draws, risks };
  });
}
