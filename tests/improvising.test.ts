import { describe, expect, it } from "vitest";
import { createFight } from "../src/engine/fight/roster.ts";
import { heldEffectOf } from "../src/engine/improvising/holds.ts";
import { choices } from "../src/engine/moves/choices.ts";
import { stepPending, stepSheetMove } from "../src/engine/moves/step.ts";
import { seededDice } from "../src/engine/rolls/dice.ts";
import { entrant, sketch } from "../src/engine/testing.ts";
import { esteren } from "../src/rules/esteren/index.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { skirmish } from "../src/rules/skirmish/index.ts";
import { vampire } from "../src/rules/vampire/index.ts";
import { act, boutOf, leadOf, passUntil, untilChoosing, wordsOf } from "./support/actions.ts";

const improvise = (args) => ({ type: "improvise", fighter: "hero", args });
const asleep = { type: "applyEffect", args: { effect: { name: "Sommeil", stopsActing: true } } };
const seize = improvise({ how: "seize", target: "foe" });

describe.each(RULE_SETS)("improvising in $id", (ruleSet) => {
  const isHeld = (bout) => !!heldEffectOf(bout.fighter("foe"));

  it("is one minor button", () => {
    const bout = untilChoosing(boutOf(ruleSet));
    const offered = choices(ruleSet, bout.fight, bout.fighter("hero"), bout.fighter("foe"));
    const own = offered.filter(({ type }) => ["improvise", "seize", "handOver", "feed", "breakFree"].includes(type));
    expect(own.map(({ type, minor, refusal }) => [type, minor, refusal])).toEqual([["improvise", true, undefined]]);
  });

  it.each(["Chaise", ""])("throws what is at hand (%s) as the game's own attack, and leaves no item", (name) => {
    const told = [1, 2, 3, 4, 5].flatMap((seed) => {
      const stats = ruleSet.id === "elhen" ? { stats: { dexterity: 9 } } : {};
      const bout = untilChoosing(boutOf(ruleSet, { hero: sketch(ruleSet, stats) }));
      const dice = seededDice(seed);
      bout.play(improvise({ name, thrown: true, target: "foe" }), dice);
      if (ruleSet.actions.declaration) {
        passUntil(bout, () => bout.fight.phase === "resolve" && bout.awaited.includes("hero"));
        bout.play({ type: "attack", fighter: "hero" }, dice);
      }
      expect(bout.fighter("hero").character.items).toEqual([]);
      return wordsOf(ruleSet, bout);
    });
    expect(told.join(" ")).toContain(name || "arme de fortune");
  });

  it("hands over a weapon, and part of a stack to a like one", () => {
    const torches = (quantity) => ({ type: "gear", quantity });
    const hero = sketch(ruleSet, {}, [{ type: "weapon" }, torches(5)]);
    const bout = boutOf(ruleSet, { hero, friend: sketch(ruleSet, {}, [torches(1)]) });
    const hand = (item, count?) => act(bout, improvise({ how: "handOver", target: "friend", item, count }));
    expect(() => hand("gear", 6)).toThrow("notEnoughGoods");
    expect(wordsOf(ruleSet, hand("gear", 2))[0]).toContain("gear × 2");
    hand("weapon");
    expect(bout.fighter("hero").character.items).toMatchObject([{ quantity: 3 }]);
    expect(bout.fighter("friend").character.items).toMatchObject([{ quantity: 3 }, { type: "weapon" }]);
  });

  it("seizes by an opposed test, and the one held breaks free by another", () => {
    const bout = boutOf(ruleSet);
    expect(leadOf(act(bout, seize, [false, true])).type).toBe("seize.lost");
    expect(isHeld(bout)).toBe(false);
    expect(wordsOf(ruleSet, act(bout, seize, [true, false]))[0]).toBe("hero empoigne foe, et le tient.");
    const breakFree = { type: "breakFree", fighter: "foe" };
    expect(leadOf(act(bout, breakFree, [false, true])).type).toBe("breakFree.grip.lost");
    expect(isHeld(bout)).toBe(true);
    act(bout, breakFree, [true, false]);
    expect([isHeld(bout), bout.fight.holds]).toEqual([false, undefined]);
  });

  it("meets no resistance from one who cannot act", () => {
    const bout = boutOf(ruleSet);
    bout.play({ ...asleep, fighter: "foe" });
    const { events } = act(bout, seize, [true]);
    expect([isHeld(bout), events.filter(({ test }) => test?.goal).map(({ actor }) => actor)]).toEqual([true, ["hero"]]);
  });

  it.each([{ type: "letGo" }, { type: "setPresence", args: { presence: "fled" } }, asleep])(
    "ends a hold on $type",
    (command) => {
      const bout = boutOf(ruleSet);
      act(bout, seize, [true, false]);
      bout.play({ ...command, fighter: "hero" }, seededDice(1));
      expect([isHeld(bout), bout.fight.holds]).toEqual([false, undefined]);
    },
  );
});

it.each([skirmish, vampire, esteren])("a struggle's margins stay out of the story's sentences in $id", (ruleSet) => {
  const both = [true, false].map((verdict) => act(boutOf(ruleSet), seize, [verdict]));
  expect(both.flatMap(({ events }) => events.map(({ type }) => type))).toContain("margins");
  expect(both.map(({ story }) => story).join()).not.toMatch(/Marges|Succès/);
});

describe("a vampire feeding", () => {
  const hungry = () => sketch(vampire, { blood: 2 });
  const feed = (count) => improvise({ how: "feed", target: "foe", count });

  it("needs a victim who is held, and moves no more blood than there is", () => {
    const bout = boutOf(vampire, { hero: hungry(), foe: sketch(vampire, { blood: 2 }) });
    expect(() => act(bout, feed(1))).toThrow("victimResists");
    act(bout, seize, [true, false]);
    expect(() => act(bout, feed(4))).toThrow("feedsTooFast");
    expect(wordsOf(vampire, act(bout, feed(3)))[0]).toBe("hero boit 2 points du sang de foe.");
    expect(["hero", "foe"].map((id) => bout.fighter(id).character)).toMatchObject([{ blood: 4 }, { blood: 0 }]);
    expect(() => act(bout, feed(1))).toThrow("drained");
  });

  it("need not hold a victim who cannot act", () => {
    const bout = boutOf(vampire, { hero: hungry() });
    bout.play({ ...asleep, fighter: "foe" });
    act(bout, feed(1));
    expect(bout.fighter("hero").character.blood).toBe(3);
  });

  it("wounds a mortal, and stops at a full pool", () => {
    const fight = createFight(vampire, [
      entrant("hero", "allies", sketch(vampire, { blood: 9 })),
      entrant("foe", "enemies", sketch(vampire, { nature: "mortal" })),
    ]);
    const command = { type: "feed", fighter: "hero", args: { target: "foe", count: 5 } };
    const fed = stepSheetMove(vampire, fight, command, seededDice(1), { exchange: "", user: "", direct: ["foe"] });
    expect(fed.fight.fighters.map(({ character }) => character)).toMatchObject([
      { blood: 11 },
      { health: { lethal: 2 } },
    ]);
  });

  it("leaves another player's loss on the card", () => {
    const fight = createFight(vampire, [entrant("hero", "allies", hungry()), entrant("foe", "allies", hungry())]);
    const fed = stepSheetMove(
      vampire,
      fight,
      { type: "feed", fighter: "hero", args: { target: "foe" } },
      seededDice(1),
    );
    expect(fed.fight.fighters.map(({ character }) => character)).toMatchObject([{ blood: 3 }, { blood: 2 }]);
    const { pending } = fed.events.find((event) => event.pending);
    const applied = stepPending(vampire, fed.fight, { ...pending, fighter: "foe" }, seededDice(1));
    expect(applied.fight.fighters[1].character).toMatchObject({ blood: 1 });
  });
});
