import { describe, expect, it } from "vitest";
import { tableTrait } from "../src/engine/checks/traits.ts";
import { judgeSheetMove } from "../src/engine/moves/judge.ts";
import { sum } from "../src/engine/rolls/spec.ts";
import { parse } from "../src/engine/schema.ts";
import { Bout, entrant } from "../src/engine/testing.ts";
import { BLANK_TRAIT, definitionsOf } from "../src/engine/traits/drafts.ts";
import { toCharacter } from "../src/rules/documents.ts";
import { RULE_SETS } from "../src/rules/index.ts";

const traits = [{ label: "Courage" }, { label: "Foi", kind: "gauge", initial: 2 }, { label: "Clan", kind: "text" }];
const definitions = definitionsOf([{ name: "", traits: traits.map((one) => ({ ...BLANK_TRAIT, ...one }) as never) }]);
const named = (name: string) => tableTrait({ id: name.toLowerCase(), name });

describe.each(RULE_SETS)("a trait of the table's, in $id", (ruleSet) => {
  const system = { ...parse(ruleSet.character, {}), traits: { courage: 3, gone: 4 } };
  const { fight } = new Bout(ruleSet, [
    entrant("a", "allies", toCharacter(ruleSet, { system, items: [] }, definitions)),
  ]);
  const worth = (args) => {
    const judged = judgeSheetMove(ruleSet, fight, { type: "check", args, fighter: "a" });
    return Math.abs(sum(judged.move.spec(fight, judged.fighter, judged.args).terms));
  };

  it("is rolled alone, or with one that was never set", () => {
    expect(worth({ trait: named("Courage") })).toBe(3);
    expect(worth({ trait: named("Courage"), with: named("Foi") })).toBe(5);
  });

  it.each(["Gone", "Clan"])("is refused by name once it is no number: %s", (name) => {
    expect(() => worth({ trait: named("Courage"), with: named(name) })).toThrow(`traits.lost {"label":"${name}"}`);
  });
});
