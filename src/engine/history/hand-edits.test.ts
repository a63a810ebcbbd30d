import { expect, it } from "vitest";
import { skirmish } from "../../rules/skirmish/index.ts";
import { createFight } from "../fight/roster.ts";
import { entrant, sketch } from "../testing.ts";
import { readAt } from "./changes.ts";
import { editAgain } from "./hand-edits.ts";

it.each([
  ["a loss comes off what is left", "pv.value", 10, 9, 6],
  ["a cure stops at the gauge's top", "pv.value", 2, 10, 10],
  ["a loss stops at the field's bound", "pv.value", 10, 0, 0],
  ["an item's number moves too", "items.armor.chips", 0, 1, 3],
  ["a tick is set", "dead", false, true, true],
])("made again on a sheet that has moved, %s", (_title, field, before, after, result) => {
  const character = sketch(skirmish, { pv: { value: 7, max: 10 } }, [{ type: "armor", chips: 2 }]);
  const fight = createFight(skirmish, [entrant("a", "allies", character)]);
  const path = ["fighters", "a", "character", ...field.split(".")];
  editAgain(skirmish, fight, [{ path, before, after }]);
  expect(readAt(fight, path)).toBe(result);
});

it("made again, a value that was raised with its maximum rises as far", () => {
  const character = sketch(skirmish, { pv: { value: 20, max: 20 } });
  const fight = createFight(skirmish, [entrant("a", "allies", character)]);
  const pv = ["fighters", "a", "character", "pv"];
  editAgain(skirmish, fight, [
    { path: [...pv, "value"], before: 16, after: 26 },
    { path: [...pv, "max"], before: 20, after: 30 },
  ]);
  expect(readAt(fight, pv)).toEqual({ value: 30, max: 30 });
});
