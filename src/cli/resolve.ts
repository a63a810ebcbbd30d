import { LIMITS } from "../engine/limits.ts";
import { Refusal } from "../engine/phrase.ts";
import { Invalid } from "../engine/schema.ts";
import { resolve } from "../rules/resolve.ts";
import type { Narrator } from "../words/narrator.ts";
import { loadNarrator } from "./built.ts";
import { UsageError, type CliCommand } from "./command.ts";
import { readLines } from "./lines.ts";

function answer(line: string, narrator: Narrator): object {
  if (line.length > LIMITS.commandBytes) throw new UsageError("the line is longer than 64 KB.");
  let request: unknown;
  try {
    request = JSON.parse(line.trim());
  } catch (error) {
    throw new UsageError(`not JSON (${(error as Error).message}).`);
  }
  if (typeof request !== "object" || !request || Array.isArray(request)) throw new UsageError("not a JSON object.");
  try {
    return resolve(request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new UsageError((error instanceof Invalid ? "" : "“dice”: ") + narrator.say(error.reason));
  }
}

export const resolveCommand: CliCommand = {
  summary: "answer rule cases, one JSON line each",
  help: `Usage: passe-darmes resolve < CASES.jsonl

Reads one JSON case a line and prints one JSON answer for each, in order.

  {"test": "elhen.check", "input": {"threshold": 5, "stat": 1}, "dice": [6]}

  test      RULESET.TEST
  input     the test's numbers and flags
  options   house rules to turn on
  dice      faces in the order rolled; without it the answer is the exact {"chance": p}

A bad line gives {"error": "..."}, later lines still run, and the exit status is 1.`,

  async run(args) {
    if (args.length > 0) throw new UsageError("resolve takes no argument: it reads standard input.");
    const narrator = loadNarrator();
    let status = 0;
    let number = 0;
    for await (const line of readLines(process.stdin, LIMITS.commandBytes)) {
      number++;
      if (line.trim() === "") continue;
      try {
        console.log(JSON.stringify(answer(line, narrator)));
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        console.log(JSON.stringify({ error: `Line ${number}: ${error.message}` }));
        status = 1;
      }
    }
    return status;
  },
};
