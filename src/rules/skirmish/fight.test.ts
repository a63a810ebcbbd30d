import { describe, expect, it } from "vitest";
import { readAmount } from "../../engine/effects/amount.ts";
import { severityOf } from "../../engine/testing.ts";
import { choices } from "../../engine/moves/choices.ts";
import { listedDice } from "../../engine/rolls/dice.ts";
import { createFight, join } from "../../engine/fight/roster.ts";
import { isStalemate } from "../../engine/fight/standing.ts";
import { stepSheetMove } from "../../engine/moves/step.ts";
import { absorptionOf } from "./character.ts";
import { attack, begin, fighter, item, pv, reasonOf, skipTurn } from "./fixtures.ts";
import { skirmish } from "./index.ts";

const pair = (hero = {}, orc = {}, houseRules = []) =>
  begin([fighter("hero", "allies", hero), fighter("orc", "enemies", orc)], houseRules);
const ranged = (reach) => ({ items: [{ type: "weapon", damage: "8", reach }] });

describe("damage and armor", () => {
  it.each([
    ["8", { count: 0, bonus: 8 }],
    [" 2D6 + 1 ", { count: 2, sides: 6, bonus: 1 }],
    ["d8−2", { count: 1, sides: 8, bonus: -2 }],
  ])("reads %s", (text, amount) => expect(readAmount(text)).toMatchObject(amount));

  it.each(["", "lots", "1d", "0d6", "21d6", "1d1", "1d101", "1d6+", "1d6*2", "-3"])("cannot read %j", (text) =>
    expect(readAmount(text)).toBeNull(),
  );

  it("multiplies wear, and rounds only the sum", () => {
    expect(absorptionOf([{ absorption: 10, chips: 1, cracks: 1 }])).toBe(5);
    expect(absorptionOf([1, 1].map((absorption) => ({ absorption, chips: 0, cracks: 1 })))).toBe(1);
  });
});

describe("initiative", () => {
  it("goes highest first, re-rolls ties among the tied, and is rolled anew each turn", () => {
    const bout = begin([fighter("a", "allies"), fighter("b", "enemies"), fighter("c", "enemies")]);
    skipTurn(bout, [3, 3, 5, 2, 2, 1, 4]);
    expect(bout.fight.fighters.map(({ id }) => id)).toEqual(["c", "b", "a"]);
    expect(skirmish.summary(bout.fight, bout.fighter("b")).rank).toEqual({
      value: 3,
      reason: { key: "ranks.tie", data: { die: 3, ties: [2, 4] } },
    });
  });

  it("lets a latecomer act last, without disturbing whoever acts", () => {
    const bout = pair();
    bout.play({ type: "move", fighter: "hero" });
    join(skirmish, bout.fight, fighter("late", "enemies"));
    expect(bout.awaited).toEqual(["hero"]);
    for (const id of ["hero", "orc"]) bout.play({ type: "pass", fighter: id });
    expect(bout.awaited).toEqual(["late"]);
  });
});

describe("an attack", () => {
  it("adds the attacker's Agility and the modifier, and subtracts the defender's Agility", () => {
    const { events } = pair({ agility: 7 }, { agility: 4 }).play(attack("hero", "orc", { modifier: 1 }), [1, 2, 1]);
    expect(events[0].test).toMatchObject({
      total: 7,
      success: true,
      terms: [{ value: 7 }, { value: -4 }, { value: 1 }],
    });
  });

  it("rolls damage dice, and wears the armor from the next blow on", () => {
    const bout = pair({ items: [{ type: "weapon", damage: "1d6+2" }] }, { absorption: 4 });
    bout.play(attack("hero", "orc"), [6, 6, 5, 5]);
    expect([pv(bout, "orc"), item(bout, "orc", "armor").cracks]).toEqual([17, 1]);
    bout.play(attack("hero", "orc"), [6, 6, 5, 6]);
    expect([pv(bout, "orc"), bout.awaited]).toEqual([7, ["orc"]]);
  });

  it("puts a fighter out at 0 pv, alive, until healed", () => {
    const bout = pair({}, { pv: 4 });
    expect(severityOf(bout.play(attack("hero", "orc"), [6, 6, 1]))).toBe("wound");
    expect(skirmish.vitality(bout.fighter("orc").character)).toBe("down");
    bout.play({ type: "event", fighter: "orc", args: { healing: "2d6" } }, [6, 6]);
    expect([pv(bout, "orc"), bout.awaited]).toEqual([4, ["hero"]]);
  });

  it("draws a riposte that never draws another, and does no harm without a melee weapon", () => {
    const bout = pair();
    bout.play(attack("hero", "orc"), [1, 1, 1, 6]);
    expect(pv(bout, "hero")).toBe(8);
    const archer = pair({}, ranged("long"));
    expect(archer.play(attack("hero", "orc"), [1, 1, 1]).events.at(-1).type).toBe("riposte.unarmed");
  });

  it("makes a prone fighter stand, and a pushed one move", () => {
    const bout = pair();
    bout.play(attack("hero", "orc"), [1, 1, 2]);
    expect(reasonOf(bout, { type: "move", fighter: "hero" })).toBe("prone");
    bout.play({ type: "stand", fighter: "hero" });
    bout.play(attack("orc", "hero"), [1, 1, 4]);
    expect(reasonOf(bout, attack("orc", "hero"))).toBe("pushed");
    bout.play({ type: "jump", fighter: "orc" });
    expect(bout.fighter("orc").state.pushed).toBeUndefined();
  });

  it("gives no d6 against a missed shot, unless the house rule says so", () => {
    expect(pair(ranged("short")).play(attack("hero", "orc"), [1, 1]).events.at(-1).type).toBe("missed");
    const bout = pair(ranged("short"), {}, ["counterAtRange"]);
    bout.play(attack("hero", "orc"), [1, 1, 2]);
    expect(bout.fighter("hero").state.prone).toBe(true);
  });

  it("spends the whole turn on a long action, and refuses one after a simple action", () => {
    const bout = pair(ranged("long"), ranged("long"));
    bout.play(attack("hero", "orc"), [1, 1]);
    bout.play({ type: "move", fighter: "orc" });
    expect(reasonOf(bout, attack("orc", "hero"))).toBe("longAction");
    expect(reasonOf(bout, { type: "spell", fighter: "orc" })).toBe("longAction");
    expect(reasonOf(bout, attack("hero", "orc"))).toBe("notAwaited");
  });

  it("refuses an unreadable weapon or a trophy before any die, even when forced", () => {
    const items = [
      { type: "weapon", damage: "sharp" },
      { type: "weapon", id: "prize", trophy: true },
    ];
    const bout = pair({ items });
    const ruling = { force: true };
    expect(reasonOf(bout, { ...attack("hero", "orc"), ruling })).toBe("unreadable");
    expect(reasonOf(bout, { ...attack("hero", "orc", { weapon: "prize" }), ruling })).toBe("trophy");
    const offered = choices(skirmish, bout.fight, bout.fighter("hero"), bout.fighter("orc"));
    expect(offered.filter(({ type }) => type === "attack").map(({ refusal }) => refusal.reason.key)).toEqual([
      "refusals.unreadable",
    ]);
    expect(isStalemate(skirmish, pair({ items }, { items }).fight)).toBe(true);
  });

  it("lets a spell harm through armor", () => {
    const bout = pair();
    const spell = (args) => ({ type: "spell", fighter: "hero", args });
    expect(reasonOf(bout, spell({ damage: "3" }))).toBe("noTarget");
    expect(reasonOf(bout, spell({ damage: "hot", target: "orc" }))).toBe("unreadable");
    bout.play(spell({ damage: "1d6+1", target: "orc" }), [4]);
    expect([pv(bout, "orc"), bout.awaited]).toEqual([15, ["orc"]]);
  });
});

describe("a heroic action", () => {
  const band = (houseRules) =>
    begin(
      [fighter("orc", "enemies", { strength: 6 }), ...["a", "b"].map((id) => fighter(id, "allies", { eloquence: 8 }))],
      houseRules,
    );
  const inspired = (benefit, initiative = [6, 5, 4]) => {
    const bout = band();
    bout.play({ type: "heroic", fighter: "a" }, [4]);
    expect(bout.awaited).toEqual(["a"]);
    bout.play({ type: "inspire", fighter: "a", args: { benefit } }, initiative);
    return bout;
  };

  it.each([
    [[], [[], ["b"], ["a", "b"]]],
    [["groupHeroicCooldown"], [[], [], ["a", "b"]]],
  ])("makes the character and the group wait (%j)", (houseRules, expected) => {
    const bout = band(houseRules);
    bout.play({ type: "heroic", fighter: "a" }, [3, 6, 5, 4]);
    const mayTry = expected.map(() => {
      skipTurn(bout);
      return bout.fight.phase === "heroic" ? bout.awaited : [];
    });
    expect(mayTry).toEqual(expected);
  });

  it("puts the group first, for one turn", () => {
    const bout = inspired("first", [1, 2, 6]);
    expect(bout.fight.fighters.map(({ id }) => id)).toEqual(["b", "a", "orc"]);
    skipTurn(bout, [1, 2, 6]);
    expect(bout.awaited).toEqual(["orc"]);
  });

  it("counters even a hit, on the weaker row, while the defender stands", () => {
    const bout = inspired("riposte");
    bout.play(attack("orc", "b"), [6, 6, 1, 2, 1]);
    expect([pv(bout, "b"), pv(bout, "orc")]).toEqual([14, 14]);
    bout.fighter("b").character.pv.value = 1;
    expect(bout.play(attack("orc", "b"), [6, 6, 1]).events.at(-1).type).toBe("fell");
  });

  it("compares Force +25 % unrounded", () => {
    const bout = inspired("strength");
    expect(bout.play(attack("orc", "b"), [1, 1, 6]).events[2].rules).toEqual(["counter.weaker", "benefit.strength"]);
  });
});

describe("sheet moves", () => {
  const act = (hero, type, args, faces = []) => {
    const scene = createFight(skirmish, [hero, fighter("orc", "enemies")]);
    return stepSheetMove(skirmish, scene, { type, fighter: "hero", args }, listedDice(faces));
  };

  it("leave an attack's harm to be applied", () => {
    const { events, fight } = act(fighter("hero", "allies"), "strike", { target: "orc" }, [6, 6, 3]);
    expect(events.at(-1)).toMatchObject({ target: "orc", harm: { loss: 6, wear: "chipped" } });
    expect(fight.fighters[1].character.pv.value).toBe(20);
  });

  it("heal, repair and sell", () => {
    const hero = fighter("hero", "allies", { items: [{ type: "armor", chips: 2, cracks: 1, trophy: true }] });
    hero.character.pv.value = 3;
    const after = (...command) => act(hero, ...command).fight.fighters[0].character;
    expect([after("treat", {}).pv.value, after("treat", { healing: "d6" }, [4]).pv.value]).toEqual([20, 7]);
    expect(after("repair", { item: "armor" }).items[0]).toMatchObject({ chips: 0, cracks: 0 });
    expect(after("sell", { item: "armor" }).items[0].sold).toBe(true);
    Object.assign(hero.character, { purse: 5 }).items[0].price = 30;
    expect(after("sell", { item: "armor" }).purse).toBe(35);
    const { events } = act(hero, "sell", { item: "armor", currency: { one: "écu", many: "écus" } });
    expect(events[0].data.coins.data).toEqual({ count: 30, unit: "écus", many: "écus" });
  });
});
