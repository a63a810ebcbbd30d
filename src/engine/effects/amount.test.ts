import { describe, expect, it } from "vitest";
import { Invalid, parse } from "../schema.ts";
import { amountSchema, readAmount, spreadOf } from "./amount.ts";

describe("an amount", () => {
  it("is a number or a small formula, stored as text", () => {
    expect([2, " 1d6+2 ", "d4", "2D6 − 1"].map((one) => parse(amountSchema, one))).toEqual([
      "2",
      "1d6+2",
      "d4",
      "2D6 − 1",
    ]);
  });

  it.each([
    ["beaucoup", "formula"],
    ["", "formula"],
    [1.5, "formula"],
    [-2, "formula"],
    [true, "formula"],
    ["21d6", "dice"],
    ["0d6", "dice"],
    ["1d1", "dice"],
    ["0", "nothing"],
    ["1d6-6", "nothing"],
  ])("refuses %j by its cause", (typed, cause) => {
    expect(() => parse(amountSchema, typed)).toThrow(Invalid);
    expect(() => parse(amountSchema, typed)).toThrow(`invalid.amount.${cause}`);
  });

  it("has an exact distribution", () => {
    expect(spreadOf(readAmount("3"))).toEqual([{ total: 3, chance: 1 }]);
    expect(spreadOf(readAmount("2d2+1"))).toEqual([
      { total: 3, chance: 0.25 },
      { total: 4, chance: 0.5 },
      { total: 5, chance: 0.25 },
    ]);
  });
});
