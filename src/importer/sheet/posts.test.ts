import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { RULE_SETS } from "../../rules/index.ts";
import { importerOf } from "../fixtures.ts";
import { summaryOf } from "./fixtures.ts";

describe.each(RULE_SETS)("a post for $id", ({ id }) => {
  const importer = importerOf(id);

  it.each(parse(readFileSync(`tests/fixtures/sheets/${id}.yml`, "utf8")))("with $shape", ({ shape, text, ...read }) => {
    expect(summaryOf(importer, id, text)).toEqual(read);
  });
});
