import { expect, it } from "vitest";
import { Hooks } from "./hooks.ts";
import { strict, strictInstances } from "./strict.ts";

it("throws on an unknown member, but not on one that is known to be undefined", () => {
  const game = strict("game", { dice3d: undefined });
  expect(game.dice3d).toBeUndefined();
  expect(() => game.tours).toThrow("does not offer game.tours");
});

it("guards the instances of subclasses too", () => {
  class Base {
    known = 1;
  }
  strictInstances(Base);
  class Hero extends Base {}
  expect(new Hero().known).toBe(1);
  expect(() => new Hero().unknown).toThrow("does not offer Hero.unknown");
});

it("cancels a hook on a literal false only", () => {
  Hooks.on("hotbarDrop", async () => false);
  expect(Hooks.call("hotbarDrop")).toBe(true);
  Hooks.once("hotbarDrop", () => false);
  expect([Hooks.call("hotbarDrop"), Hooks.call("hotbarDrop")]).toEqual([false, true]);
});
