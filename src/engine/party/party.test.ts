import { describe, expect, it } from "vitest";
import { EXPERIENCE_LIMITS, experienceTotals, judgeExperience } from "./experience.ts";
import { shareOut } from "./shares.ts";

describe("sharing coins", () => {
  it("gives the odd ones to the first", () => {
    expect(shareOut(11, 4)).toEqual([3, 3, 3, 2]);
    expect(shareOut(1, 3)).toEqual([1, 0, 0]);
  });

  it("makes and loses none, and favours nobody by more than one", () => {
    for (const total of [0, 1, 49, 50, 51, 997, 999_999_999]) {
      for (let count = 1; count <= 50; count++) {
        const shares = shareOut(total, count);
        expect(shares.reduce((sum, share) => sum + share)).toBe(total);
        expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      }
    }
  });
});

describe("an experience log", () => {
  const log = [{ points: 5 }, { points: -3 }, { points: 2 }];

  it("adds up what was gained and spent", () => {
    expect(experienceTotals(log)).toEqual({ gained: 7, spent: 3, left: 4 });
  });

  it("lets all that is left be spent, and no more", () => {
    expect(() => judgeExperience(log, -4, "Aude")).not.toThrow();
    expect(() => judgeExperience(log, -5, "Aude")).toThrow(/notEnoughExperience.*"points":4/);
  });

  it("takes a gain while in debt, but no line past its limit", () => {
    expect(() => judgeExperience([{ points: -3 }], 1, "Aude")).not.toThrow();
    const full = Array(EXPERIENCE_LIMITS.lines).fill({ points: 1 });
    expect(() => judgeExperience(full, 1, "Aude")).toThrow("experienceLogFull");
  });
});
