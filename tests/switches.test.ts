import { expect, it } from "vitest";
import { parse } from "../src/engine/schema.ts";
import { RULE_SETS } from "../src/rules/index.ts";

const cases = RULE_SETS.flatMap((ruleSet) => Object.keys(ruleSet.switches).map((status) => ({ ruleSet, status })));

it.each(cases)("switches $status on and off in $ruleSet.id", ({ ruleSet, status }) => {
  const character = { ...parse(ruleSet.character, {}), items: [] };
  const shown = () => (ruleSet.vitality(character) === "dead" ? ["dead"] : ruleSet.statuses(character));
  ruleSet.switches[status](character, true);
  expect(shown()).toEqual([status]);
  ruleSet.switches[status](character, false);
  expect(shown()).not.toContain(status);
  expect(ruleSet.vitality(character)).toBe("standing");
});
