import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES, readLanguage } from "../../../scripts/build/languages.ts";
import { choices } from "../../engine/moves/choices.ts";
import { seededDice } from "../../engine/rolls/dice.ts";
import { parse } from "../../engine/schema.ts";
import { winnerOf } from "../../engine/fight/standing.ts";
import { step } from "../../engine/moves/step.ts";
import { Bout, entrant, sketch, severityOf } from "../../engine/testing.ts";
import { dictionaryOf, Narrator } from "../../words/narrator.ts";
import { characterSchema, WAYS } from "./character.ts";
import { esteren } from "./index.ts";
import { HOUSE_RULES, type Esteren } from "./types.ts";

const between = (min: number, max: number) => fc.integer({ min, max });
const characters = fc
  .tuple(
    fc.record({
      ways: fc.record(Object.fromEntries(WAYS.map((way) => [way, between(1, 5)]))),
      domains: fc.record({ closeCombat: between(0, 5) }),
      health: fc.record({ wounds: between(0, 12) }),
      creature: fc.record({ direct: fc.boolean() }),
    }),
    between(1, 4),
    between(0, 4),
  )
  .map(([data, damage, protection]) =>
    sketch(esteren, data, [
      { type: "weapon", damage },
      { type: "armor", protection },
    ]),
  );
const bouts = fc
  .tuple(fc.array(characters, { minLength: 2, maxLength: 5 }), fc.subarray([...HOUSE_RULES]))
  .map(([all, rules]) => () => {
    const entrants = all.map((character, index) => entrant(`f${index}`, index % 2 ? "enemies" : "allies", character));
    return new Bout<Esteren>(esteren, entrants, rules);
  });
const narrators = LANGUAGES.map((lang) => new Narrator(dictionaryOf(lang, readLanguage(lang)), "esteren"));

describe("whole fights", () => {
  it("end under the default choices", () => {
    const property = fc.property(bouts, fc.nat(), (bout, seed) => bout().playOut(seed).fight.phase === "over");
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("stay valid, in order and sayable under random choices", () => {
    const property = fc.property(bouts, fc.nat(), (bout, seed) => {
      bout().playOut(seed, { random: true, limit: 80 }, (_before, _command, { fight, events }) => {
        expect(JSON.parse(JSON.stringify(fight))).toEqual(fight);
        const rows = fight.fighters.map((fighter) => {
          const { items: _items, ...stored } = fighter.character;
          parse(characterSchema, stored);
          return esteren.summary(fight, fighter);
        });
        // Whoever is brought back to their feet during a pass comes last in it.
        const isOrdered = (index) => fight.phase !== "actions" || fight.fighters[index].state.initiative;
        const ranks = rows.flatMap(({ rank }, index) => (rank && isOrdered(index) ? rank.value : []));
        expect(ranks).toEqual([...ranks].sort((a, b) => b - a));
        for (const narrator of narrators) {
          for (const { rank, intent, notes = [] } of rows) narrator.say([rank?.reason ?? "", intent ?? "", ...notes]);
          for (const event of events) {
            narrator.tell(event, event.test && `rolls.${event.type}`);
            const terms = [...(event.test?.terms ?? []), ...(event.test?.goal?.terms ?? [])];
            for (const { key } of terms) narrator.text(`terms.${key}`);
            for (const rule of event.rules ?? []) expect(esteren.rules[rule]).toBeDefined();
          }
        }
      });
    });
    fc.assert(property, { seed: 2, numRuns: 20 });
    for (const narrator of narrators)
      for (const rule in esteren.rules) expect(narrator.has(`rules.${rule}`)).toBe(true);
  });

  it("go to the default choices rather than to random ones", () => {
    let wins = 0;
    for (const [seed, character] of fc.sample(characters, { seed: 3, numRuns: 40 }).entries()) {
      const sides = ["allies", "enemies", "allies", "enemies"];
      const bout = new Bout(
        esteren,
        sides.map((side, index) => entrant(`f${index}`, side, structuredClone(character))),
      );
      const dice = seededDice(seed);
      for (let i = 0; i < 600 && bout.fight.phase !== "over"; i++) {
        const random = bout.nextCommand(dice);
        const fighter = random.fighter ? bout.fighter(random.fighter) : undefined;
        bout.play(
          fighter?.side === "allies" ? { ...esteren.defaultChoice(bout.fight, fighter), fighter: fighter.id } : random,
          dice,
        );
      }
      if (winnerOf(esteren, bout.fight) === "allies") wins++;
    }
    expect(wins).toBeGreaterThan(28);
  });
});

describe("odds", () => {
  it("match the engine, on every face and by sampling", () => {
    const property = fc.property(bouts, fc.nat(), (make, seed) => {
      const bout = make();
      const dice = seededDice(seed);
      while (bout.fight.phase !== "actions") bout.play(bout.nextCommand(dice), dice);
      const [attacker, target] = bout.fight.fighters;
      const [offer] = choices(esteren, bout.fight, bout.fighter(attacker?.id ?? ""), target).filter(
        ({ type }) => type === "attack",
      );
      fc.pre(offer?.odds !== undefined);
      const command = { type: "attack", fighter: attacker?.id, args: offer?.args };
      const { chance = NaN, outcomes = [] } = offer?.odds ?? {};
      const share = (tone: string) => outcomes.reduce((total, one) => total + (one.tone === tone ? one.chance : 0), 0);
      const faces = Array.from({ length: 10 }, (_, index) => step(esteren, bout.fight, command, () => [index + 1]));
      const sampled = Array.from({ length: 200 }, () => step(esteren, bout.fight, command, dice));
      for (const [runs, tolerance] of [
        [faces, 1e-9],
        [sampled, 0.12],
      ] as const) {
        const gap = (expected: number, test: (run: (typeof runs)[number]) => unknown) =>
          Math.abs(runs.filter(test).length / runs.length - expected);
        expect(gap(chance, ({ events }) => events[0]?.test?.success)).toBeLessThan(tolerance);
        expect(gap(share("none"), (result) => severityOf(result) === "none")).toBeLessThan(tolerance);
        expect(gap(share("good"), (result) => severityOf(result) === "wound")).toBeLessThan(tolerance);
        expect(gap(share("great"), (result) => severityOf(result) === "grave")).toBeLessThan(tolerance);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 15 });
  });
});
