import { describe, expect, it } from "vitest";
import { Bout, entrant } from "../../engine/testing.ts";
import { boutOf, mara } from "./fixtures.ts";
import { vampire } from "./index.ts";

const play = (bout, fighter, type, args = {}) => bout.play({ type, fighter, args });

function started(character, houseRules = []) {
  const bout = new Bout(vampire, [entrant("a", "allies", character), entrant("b", "enemies", mara())], houseRules);
  bout.play({ type: "start" });
  return bout;
}

describe("blood", () => {
  it("boosts for the scene and heals, lethal first, without touching the stored attribute", () => {
    const bout = started(mara({ generation: 8, health: { bashing: 1, lethal: 1 }, disciplines: { celerity: 2 } }));
    play(bout, "a", "prepare", { strength: 2, heal: 1, celerity: 2 });
    expect(bout.fighter("a").character).toMatchObject({
      blood: 5,
      attributes: { strength: 2 },
      boosts: { strength: 2 },
      health: { bashing: 1, lethal: 0 },
    });
    bout.play({ type: "end" });
    expect(bout.fighter("a").character).toMatchObject({ blood: 5, boosts: { strength: 0 } });
  });

  it.each([
    ["bloodPerTurn", {}, { strength: 1, stamina: 1 }],
    ["notEnoughBlood", { blood: 1, disciplines: { celerity: 2 } }, { celerity: 2 }],
    ["celerityRating", { disciplines: { celerity: 1 } }, { celerity: 2 }],
    ["traitMax", { generation: 8 }, { dexterity: 3 }],
    ["nothingToHeal", { health: { aggravated: 2 } }, { heal: 1 }],
    ["bloodless", { nature: "mortal" }, { strength: 1 }],
    ["bloodPerTurn", { nature: "ghoul", generation: 4 }, { strength: 2 }],
    ["healsOnly", { health: { lethal: 7 } }, { strength: 1 }],
  ])("refuses with %s", (reason, data, args) => {
    expect(() => play(started(mara(data)), "a", "prepare", args)).toThrow(reason);
  });

  it("counts Celerity toward the limit only under the house rule", () => {
    const swift = mara({ disciplines: { celerity: 1 } });
    const args = { strength: 1, celerity: 1 };
    expect(play(started(swift), "a", "prepare", args).fight.fighters[0].character.blood).toBe(8);
    expect(() => play(started(swift, ["celerityWithinLimit"]), "a", "prepare", args)).toThrow("bloodPerTurn");
  });

  it("lets the GM force a limit, but not blood that is not there", () => {
    const forced = (strength) =>
      started(mara({ blood: 2 })).play({ type: "prepare", fighter: "a", args: { strength }, ruling: { force: true } });
    expect(forced(2).fight.fighters[0].character.blood).toBe(0);
    expect(() => forced(3)).toThrow("notEnoughBlood");
  });

  it("brings an incapacitated vampire back into the turn", () => {
    const bout = boutOf({ a: mara({ health: { lethal: 7 } }), b: mara() }, { a: { heal: 1 } });
    play(bout, "b", "pass");
    expect(bout.awaited).toEqual(["a"]);
  });
});
