import { describe, expect, it } from "vitest";
import { Bout, entrant, sketch } from "../../engine/testing.ts";
import type { VampireCharacter } from "./character.ts";
import { injure, statusOf, woundPenalty } from "./health.ts";
import { vampire } from "./index.ts";
import { namedLevel, penaltiesOf } from "./track.ts";

const BEAR = "0 0 0 1 1 1 3 3 5";
const beast = (health: object) => sketch(vampire, { nature: "mortal", health }) as VampireCharacter;

describe("a health track of its own", () => {
  it.each([
    ["", [0, 1, 1, 2, 2, 5]],
    ["0/1/3", [0, 1, 3]],
    ["OK, OK, -1, −5, Invalidité", [0, 0, 1, 5]],
    ["X", []],
  ])("reads %j", (track, penalties) => {
    expect(penaltiesOf(beast({ track }).health)).toEqual(penalties);
  });

  it.each(["ours", "0 1.5", "0 21", "X 1", ",", "0 ".repeat(50)])("refuses %j", (track) => {
    expect(() => beast({ track })).toThrow("invalid.track");
  });

  it("costs its own dice, falls at its own end, and dies beyond it", () => {
    const { health } = beast({ track: BEAR });
    const seen = Array.from({ length: 11 }, () => {
      injure(health, "mortal", "lethal", 1);
      return statusOf(health) === "standing" ? woundPenalty(health) : statusOf(health);
    });
    expect(seen).toEqual([0, 0, 0, 1, 1, 1, 3, 3, 5, "incapacitated", "dead"]);
    expect(health.lethal).toBe(10);
  });

  it("borrows the usual names in proportion", () => {
    const names = (track: string, length: number) => Array.from({ length }, (_, i) => namedLevel({ track }, i + 1));
    expect(names("", 7)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(names(BEAR, 10)).toEqual([1, 2, 2, 3, 4, 4, 5, 6, 6, 7]);
    expect(names("X", 1)).toEqual([7]);
  });

  it("gives its length to its owners only, and follows a token's bar", () => {
    const bear = beast({ track: BEAR });
    vampire.setGauge(bear, 2);
    expect(bear.health.lethal).toBe(8);
    expect([vampire.gauge(bear, true), vampire.gauge(bear, false)]).toEqual([
      { left: 2, of: 10 },
      { left: 1, of: 7 },
    ]);
  });

  it("is followed by the odds of a blow", () => {
    const fates = (track: string) => {
      const hero = sketch(vampire, { attributes: { strength: 1, dexterity: 1 } }, [{ type: "weapon" }]);
      const { fight } = new Bout(vampire, [entrant("a", "allies", hero), entrant("b", "enemies", beast({ track }))]);
      const odds = vampire.sheetMoves.strike.odds(fight, fight.fighters[0], { target: "b", weapon: "weapon" });
      return odds.outcomes.map(({ label }) => label.key);
    };
    expect(fates("0")).toContain("outcomes.dead");
    expect(fates(BEAR)).not.toContain("outcomes.incapacitated");
  });
});
