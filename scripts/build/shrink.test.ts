import { expect, it } from "vitest";
import { shrink } from "./shrink.ts";

const SOURCE = `
  export const early = describe({ combativity: 1 });
  function describe({ combativity, missing }) {
    return [combativity, missing?.combativity, \`combativity\`, \`combativity \${combativity}\`, typeof "combativity"];
  }
  function own() { return this.combativity; }
  function* count() { yield "combativity"; }
  async function later(fighter) { return fighter.combativity++ + fighter.combativity; }
  class StoredRoll { static combativity = 6; #combativity; constructor() { this.#combativity = 4; } get combativity() { return this.#combativity; } }
  const heir = { __proto__: { combativity: 5 }, get courage() { return Math.max(this.combativity, 2); } };
  export const builtIns = [heir.courage, Math.max(heir.courage, 6), Math.max(heir.courage, 7), [undefined, undefined, undefined, undefined]];
  export const heirs = [{ __proto__: heir }.courage, { __proto__: heir }.courage, { __proto__: heir }.courage];
  export const results = [own.call({ combativity: 2 }), [...count()], await later({ combativity: 3 }), new StoredRoll().combativity, StoredRoll.combativity, StoredRoll.name];
`;

const run = async (code) => ({
  ...(await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`)),
});

it("writes a repeated name once, and keeps behavior and class names", async () => {
  const shrunk = shrink(SOURCE);
  expect(shrunk).not.toMatch(/\.combativity|combativity:|Math\.max\(/);
  expect(await run(shrunk)).toEqual(await run(SOURCE));
});
