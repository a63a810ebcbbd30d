import { expect, it } from "vitest";
import { readyEffects } from "../../../engine/effects/ready.ts";
import { RULE_SETS } from "../../../rules/index.ts";
import { effectDraftOf, newLine, readDraft } from "./draft.ts";

const [elhen] = RULE_SETS;

it.each(RULE_SETS)("gives back each ready effect of $id as it was opened", (ruleSet) => {
  for (const { ready, ...definition } of readyEffects(ruleSet)) {
    const effect = { ...definition, name: ready };
    expect(readDraft(ruleSet, effectDraftOf(effect))).toEqual({ effect, faults: {} });
  }
});

it.each([
  ["modifier", { amount: "-2" }, "invalid.min"],
  ["modifier", { amount: "" }, "invalid.integer"],
  ["modifier", { rolls: ["defense"], whose: "against" }, "invalid.effect.noRolls"],
  ["trait", { amount: "1.5" }, "invalid.integer"],
  ["trait", { amount: "21" }, "invalid.max"],
  ["harm", { amount: "beaucoup" }, "invalid.amount.formula"],
  ["healing", { amount: "1d4-4" }, "invalid.amount.nothing"],
] as const)("refuses a %s of %o on its own line, and keeps the others", (kind, typed, key) => {
  const bad = newLine(kind, typed as object);
  const sound = newLine("trait", { subject: "stats.agility", amount: "2" });
  const { effect, faults } = readDraft(elhen, { ...effectDraftOf({ name: "Entorse" }), lines: [bad, sound] });
  expect(faults).toEqual({ [bad.key]: expect.objectContaining({ key }) });
  expect(effect).toMatchObject({ name: "Entorse", modifiers: [], traits: [{ path: "stats.agility", amount: -2 }] });
});

it("asks for a name, and for a count only where the duration has one", () => {
  const draft = { ...effectDraftOf(), name: "  ", count: "0" };
  expect(Object.keys(readDraft(elhen, draft).faults)).toEqual(["name", "duration"]);
  expect(Object.keys(readDraft(elhen, { ...draft, unit: "fight" }).faults)).toEqual(["name"]);
});
