import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../src/rules/index.ts";
import { resolve } from "../src/rules/resolve.ts";

describe.each(RULE_SETS.map(({ id }) => id))("%s vectors", (id) => {
  const lines = readFileSync(new URL(`vectors/${id}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");

  it.each(lines.map((line) => JSON.parse(line)))("$test: $about", (vector) => {
    const { chance, ...exact } = vector.expect;
    const answer = JSON.parse(JSON.stringify(resolve(vector)));
    expect(answer).toMatchObject(exact);
    if (chance !== undefined) expect(answer.chance).toBeCloseTo(chance, 12);
  });
});
