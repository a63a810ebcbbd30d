import { expect, it } from "vitest";
import { rollOff } from "./roll-off.ts";

it("puts the highest die first, and has only the tied roll again", () => {
  const faces: Record<string, number[]> = { a: [3, 2, 1], b: [6], c: [3, 2, 5], d: [3, 4] };
  expect(rollOff(Object.keys(faces), (id) => faces[id].shift())).toEqual(["b", "d", "c", "a"]);
  expect(Object.values(faces).flat()).toEqual([]);
});

it("gives up on dice that always tie", () => {
  expect(rollOff(["a", "b"], () => 4)).toEqual(["a", "b"]);
});
