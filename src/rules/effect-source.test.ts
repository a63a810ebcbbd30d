import { expect, it } from "vitest";
import { begin } from "../engine/effects/give.ts";
import { readyEffect } from "../engine/effects/ready.ts";
import { parse } from "../engine/schema.ts";
import { toCharacter, toItemSource } from "./documents.ts";
import { toEffectSource } from "./effect-source.ts";
import { skirmish } from "./skirmish/index.ts";

const poison = readyEffect(skirmish, "poisoned");
const system = parse(skirmish.character, {}) as Record<string, unknown>;

it("reads back an actor's effect and a weapon's, and leaves the stored trait alone", () => {
  const borne = { ...begin({ ...poison, traits: [{ path: "stats.agility", amount: -9 }] }), fresh: true, scope: "all" };
  const dagger = {
    id: "dagger",
    type: "weapon",
    name: "Dague",
    effects: [{ ...poison, id: "venom", trigger: "wound" as const }],
  };
  const character = toCharacter(skirmish, {
    system,
    items: [toItemSource(skirmish, dagger)],
    effects: [toEffectSource(borne)],
  });
  expect(character.effects).toEqual([borne]);
  expect(character).toMatchObject({ items: [dagger], stats: { agility: 0 }, shifts: { "stats.agility": -5 } });
  expect(system.stats).toMatchObject({ agility: 5 });
});

it.each([
  ["switched off", { disabled: true }],
  ["of another type", { type: "base" }],
  ["that is no JSON", { system: { effect: "{" } }],
  ["that makes no sense", { system: { effect: JSON.stringify({ ...poison, healing: "x" }) } }],
])("leaves out an effect %s", (_case, flaw) => {
  const effects = [{ ...toEffectSource(poison), ...flaw }];
  expect(toCharacter(skirmish, { system, items: [], effects })).not.toHaveProperty("effects");
});
