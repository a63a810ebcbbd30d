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
  class StoredRoll { #combativity = 4; get combativity() { return this.#combativity; } }
  export const results = [own.call({ combativity: 2 }), [...count()], await later({ combativity: 3 }), new StoredRoll().combativity, StoredRoll.name];
`;

const run = async (code) => ({
  ...(await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`)),
});

it("writes a repeated name once, and keeps behavior and class names", async () => {
  const shrunk = shrink(SOURCE);
  expect(shrunk).not.toMatch(/\.combativity/);
  expect(await run(shrunk)).toEqual(await run(SOURCE));
});
