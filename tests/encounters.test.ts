import { describe, expect, it } from "vitest";
import { readContent } from "../scripts/build/catalog.ts";
import { readyEffect } from "../src/engine/effects/ready.ts";
import { parse } from "../src/engine/schema.ts";
import { toCharacter } from "../src/rules/documents.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { difficultyOf, MAX_SUGGESTED, suggestCounts, victoryIn } from "../src/simulator/difficulty.ts";
import { encounterFight, encounterSchema } from "../src/simulator/encounter.ts";
import { finalTally, simulate } from "../src/simulator/simulate.ts";

describe.each(RULE_SETS)("an encounter in $id", (ruleSet) => {
  const { fighters } = readContent(ruleSet).catalog.demo.fr;
  const heroes = fighters
    .filter(({ source }) => !source.system.npc)
    .map(({ source }) => ({ id: source.name, npc: false, side: "allies", character: toCharacter(ruleSet, source) }));
  const character = toCharacter(ruleSet, fighters.toSorted((a, b) => b.count - a.count)[0].source);
  const fightOf = (count: number, { effects = [], shared = [] } = {}) => {
    const foes = Array.from({ length: count }, (_, i) => ({ id: `npc${i}`, npc: true, side: "enemies", character }));
    return encounterFight(ruleSet, [...heroes, ...foes.map((foe) => ({ ...foe, effects }))], shared);
  };
  const victory = (fight) => victoryIn(finalTally(simulate(ruleSet, { fight, runs: 40, seed: 1 })));

  it("counts its effects and its surprise in the odds, and leaves the sheets alone", () => {
    const before = JSON.stringify([heroes, character]);
    const stupor = { ...readyEffect(ruleSet, "surprised"), duration: { unit: "rounds", count: 20 } };
    expect(victory(fightOf(2))).toBeGreaterThan(0.8);
    expect(victory(fightOf(2, { shared: [{ effect: stupor, scope: "allies" }] }))).toBeLessThan(0.5);
    const { fighters } = fightOf(2, { effects: [readyEffect(ruleSet, "cover")] });
    expect(fighters.filter((one) => one.character.effects?.some(({ ready }) => ready === "cover"))).toMatchObject([
      { id: "npc0" },
      { id: "npc1" },
    ]);
    expect(JSON.stringify([heroes, character])).toBe(before);
  });
});

describe("the suggested counts", () => {
  const countsFor = async (curve: (count: number) => number, most = MAX_SUGGESTED) => {
    const tried: number[] = [];
    const found = await suggestCounts(async (count) => (tried.push(count), curve(count)), most);
    return { tried, counts: [found.easy?.count, found.even?.count, found.deadly?.count] };
  };

  it("are those that trying every count would give, for a few simulations", async () => {
    for (let middle = 1; middle <= 60; middle++) {
      const curve = (count: number) => 1 / (1 + (count / middle) ** 6);
      const all = Array.from({ length: MAX_SUGGESTED }, (_, i) => i + 1);
      const of = (difficulty: string) => all.filter((count) => difficultyOf(curve(count)) === difficulty);
      const even = of("even").sort((a, b) => Math.abs(curve(a) - 0.55) - Math.abs(curve(b) - 0.55));
      const { counts, tried } = await countsFor(curve);
      expect(counts).toEqual([of("easy").at(-1), even[0], of("deadly")[0]]);
      expect(new Set(tried).size).toBe(tried.length);
      expect(tried.length).toBeLessThan(20);
    }
  });

  it("leave out a difficulty that no count gives, and never go past the room that is left", async () => {
    expect((await countsFor(() => 0)).counts).toEqual([undefined, undefined, 1]);
    expect((await countsFor((count) => Number(count < 3))).counts).toEqual([2, undefined, 3]);
    expect(await countsFor(() => 1, 5)).toEqual({ counts: [5, undefined, undefined], tried: [1, 2, 4, 5] });
  });
});

it("an encounter needs only its groups' actors, and tells its groups apart", () => {
  const { groups } = parse(encounterSchema, { groups: [{ actor: "a" }, { actor: "a", count: 3 }] });
  expect(groups).toMatchObject([
    { id: "0", count: 1, side: "enemies" },
    { id: "1", count: 3, side: "enemies" },
  ]);
});
