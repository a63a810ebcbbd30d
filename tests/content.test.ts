import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readContent } from "../scripts/build/catalog.ts";
import { LANGUAGES, readLanguage } from "../scripts/build/languages.ts";
import { judgeCheck } from "../src/engine/checks/form.ts";
import { createFight } from "../src/engine/fight/roster.ts";
import { checkOf, powersOf } from "../src/engine/powers/power.ts";
import { importerOf } from "../src/importer/fixtures.ts";
import { toCharacter } from "../src/rules/documents.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { finalTally, simulate } from "../src/simulator/simulate.ts";

const RUNS = 400;

const oneByOne = (entries) => entries.flatMap((entry) => Array.from({ length: entry.count }, () => entry));

describe.each(RULE_SETS)("the content of $id", (ruleSet) => {
  const { catalog, characters } = readContent(ruleSet);

  it("has twelve weapons and armors, four player characters and six NPCs or more", () => {
    expect(catalog.items.filter(({ kind }) => kind === "weapon" || kind === "armor").length).toBeGreaterThanOrEqual(12);
    const npcs = [...characters.values()].filter(({ fr }) => fr.system.npc);
    expect([characters.size - npcs.length, npcs.length]).toEqual([4, ruleSet.id === "skirmish" ? 8 : 6]);
  });

  it("has powers whose rolls are its own", () => {
    const sources = catalog.items.filter(({ kind }) => kind === "power").map(({ source }) => source.fr);
    const powers = powersOf(toCharacter(ruleSet, { system: {}, items: sources }));
    expect(powers.length).toBeGreaterThanOrEqual(3);
    for (const check of powers.flatMap(({ test, resistance }) =>
      [test, resistance].flatMap((one) => checkOf(one) ?? []),
    ))
      expect(() => judgeCheck(ruleSet, check)).not.toThrow();
  });

  it("has a demo fight that each side wins at least a quarter of the time", () => {
    const entrants = oneByOne(catalog.demo.fr.fighters).map(({ source, side }, rank) => ({
      id: `f${rank}`,
      side,
      npc: source.system.npc,
      character: toCharacter(ruleSet, structuredClone(source)),
    }));
    const { wins } = finalTally(simulate(ruleSet, { fight: createFight(ruleSet, entrants), runs: RUNS, seed: 1 }));
    expect(Math.min(wins.allies, wins.enemies)).toBeGreaterThanOrEqual(RUNS / 4);
  });

  it("gives each fighter of the demo a free space on its scene", () => {
    const { map, fighters } = catalog.demo.fr;
    const spots = fighters.flatMap((fighter) => fighter.spots);
    const isIn = ([x, y], [left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height;
    const isFree = (spot) => isIn(spot, [0, 0, ...map.size]) && !map.obstacles.some((box) => isIn(spot, box));
    expect(new Set(spots.filter(isFree).map(String)).size).toBe(oneByOne(fighters).length);
  });

  it("turns any value of its health gauge back into wounds, from any other", () => {
    const character = toCharacter(ruleSet, structuredClone(catalog.demo.fr.fighters[0].source));
    const steps = Array.from({ length: ruleSet.gauge(character, true).of + 1 }, (_, left) => left);
    const typed = steps.flatMap((first) => steps.flatMap((second) => [first, second]));
    const read = typed.map((left) => {
      ruleSet.setGauge(character, left);
      return ruleSet.gauge(character, true).left;
    });
    expect(read).toEqual(typed);
  });

  it.each(LANGUAGES)("shows in the import window a stat block that it reads (%s)", (lang) => {
    const { fighters, warnings, errors } = importerOf(ruleSet.id).read(
      readLanguage(lang).PDA[ruleSet.id].importExample,
    );
    expect([...warnings, ...errors]).toEqual([]);
    expect(fighters.map(({ source }) => source.items.length)).toEqual([1]);
  });

  it("has an example roster of four against six", () => {
    const { fighters, warnings } = importerOf(ruleSet.id).read(readFileSync(`examples/${ruleSet.id}.csv`));
    expect(warnings).toEqual([]);
    expect(oneByOne(fighters).map(({ side }) => side)).toEqual([
      ...Array(4).fill("allies"),
      ...Array(6).fill("enemies"),
    ]);
  });
});
