import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyChanges, compose, copyOf, diff, invert, isLasting, isSame, ORDER } from "./changes.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));
const listOf = (fields) =>
  fc.uniqueArray(fc.record({ id: fc.constantFrom("a", "b", "c"), ...fields }), { selector: ({ id }) => id });
const value = fc.oneof(fc.nat(3), fc.constant(null), fc.array(fc.nat(2)), fc.record({ deep: fc.boolean() }));
const state = fc.dictionary(fc.constantFrom("x", "y", "z"), value);
const fight = fc
  .record({ state, fighters: listOf({ state, character: fc.record({ items: listOf({ wear: fc.nat(2) }) }) }) })
  .map(stored);

const orc = (pv, items = []) => ({ fighters: [{ id: "orc", character: { pv, items } }] });
const PV = ["fighters", "orc", "character", "pv"];

describe("changes", () => {
  it("lead from any fight to any other and back, once stored as JSON, even applied twice", () => {
    const property = fc.property(fight, fight, (before, after) => {
      const changes = stored(diff(before, after));
      const draft = stored(before);
      for (let i = 0; i < 2; i++) expect([applyChanges(draft, changes), draft]).toEqual([[], after]);
      expect([applyChanges(draft, invert(changes)), draft]).toEqual([[], before]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("name a fighter or an item by its id, and hold only what differs", () => {
    const changes = diff(orc(4, [{ id: "mail", wear: 0 }]), orc(0, [{ id: "mail", wear: 1 }]));
    expect(changes).toEqual([
      { path: PV, before: 4, after: 0 },
      { path: ["fighters", "orc", "character", "items", "mail", "wear"], before: 0, after: 1 },
    ]);
    expect(changes.every(isLasting)).toBe(true);
  });

  it("report a field that holds neither end", () => {
    const changes = diff(orc(14), orc(9));
    expect(applyChanges(orc(12), changes)).toEqual(changes);
  });

  it("pass over a fighter who is gone, and leave a newcomer last", () => {
    const draft = { fighters: [{ id: "new" }, { id: "a" }, { id: "b" }] };
    const order = { path: ["fighters", ORDER], before: ["orc", "a", "b"], after: ["b", "orc", "a"] };
    expect(applyChanges(draft, [...diff(orc(14), orc(9)), order])).toEqual([]);
    expect(draft).toEqual({ fighters: [{ id: "b" }, { id: "a" }, { id: "new" }] });
  });

  it("compose into one a field", () => {
    expect(compose([...diff(orc(30), orc(25)), ...diff(orc(25), orc(18))])).toEqual([
      { path: PV, before: 30, after: 18 },
    ]);
  });
});

it("a copy is the same as its source, and shares nothing with it", () => {
  const source = { fighters: [{ id: "a", state: { marks: [1], target: null } }] };
  const copy = copyOf(source);
  expect([isSame(copy, source), isSame(copy, { ...source, round: undefined })]).toEqual([true, true]);
  expect(isSame(copy, { ...source, round: 1 })).toBe(false);
  copy.fighters[0].state.marks.push(2);
  expect(source.fighters[0].state.marks).toEqual([1]);
  expect(isSame(copy, source)).toBe(false);
});
