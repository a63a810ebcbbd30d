import { describe, expect, it } from "vitest";
import { choices } from "../../engine/moves/choices.ts";
import { join } from "../../engine/fight/roster.ts";
import { Bout, entrant } from "../../engine/testing.ts";
import { BOW, boutOf, facesBy, mara, SWORD } from "./fixtures.ts";
import { vampire } from "./index.ts";

const MISS = facesBy({});
const SPLIT = { target: "b", actions: [{}, {}, { kind: "dodge" }] };

const play = (bout, fighter, type, args = {}, dice = []) => bout.play({ type, fighter, args }, dice);
const testOf = ({ events }, type) => events.find((event) => event.type === type)?.test;
const termsOf = (test) => Object.fromEntries(test.terms.map(({ key, value }) => [key, value]));

/** `a` and `b` attack each other, and it is time for defenses. */
function facing(a = mara(), b = mara(), plans = {}, declaration = { target: "b" }) {
  const bout = boutOf({ a, b }, plans);
  play(bout, "b", "declare", { target: "a" });
  play(bout, "a", "declare", declaration);
  return bout;
}

function unguarded(bout) {
  for (const id of bout.awaited) play(bout, id, "endure");
  return bout;
}

describe("initiative", () => {
  it("breaks ties by rating, then by roll-offs among the tied only", () => {
    const sharp = mara({ abilities: { alertness: 3 } });
    const entrants = [mara(), mara(), mara(), sharp].map((character, i) => entrant("abcd"[i], "allies", character));
    const bout = new Bout(vampire, entrants);
    bout.play({ type: "start" });
    bout.play({ type: "next", ruling: { force: true } }, [5, 5, 5, 3, /* a b c */ 2, 7, 7, /* b c */ 1, 4]);
    expect(bout.fight.fighters.map(({ id }) => id)).toEqual(["d", "c", "b", "a"]);
    expect(vampire.summary(bout.fight, bout.fighter("c")).rank).toMatchObject({
      value: 8,
      reason: { data: { rollOffs: [7, 4] } },
    });
  });

  it("says so when the GM has moved a fighter", () => {
    const bout = boutOf({ a: mara(), b: mara() });
    play(bout, "b", "reorder", { target: "a" });
    expect(bout.awaited).toEqual(["a"]);
    expect(vampire.summary(bout.fight, bout.fighter("b")).rank.reason.key).toBe("ranks.moved");
  });

  it("awaits NPCs who follow one another together, and a player alone", () => {
    const bout = boutOf({ b: mara(), a: mara(), d: mara(), e: mara() });
    expect(bout.awaited).toEqual(["e", "d"]);
    expect(() => play(bout, "a", "declare", { target: "b" })).toThrow("notAwaited");
    for (const id of ["d", "e"]) play(bout, id, "pass");
    expect(bout.awaited).toEqual(["a"]);
  });
});

describe("a split action", () => {
  it("shows Mara's pools in the dialog", () => {
    const bout = boutOf({ a: mara(), b: mara() }, { a: { count: 3 } });
    const pools = (args) =>
      vampire.moves.declare.form(bout.fight, bout.fighter("a"), args).flatMap(({ note }) => note?.data.dice ?? []);
    expect(pools(SPLIT)).toEqual([4, 3, 3]);
    expect(pools({ ...SPLIT, count: 2 })).toEqual([5, 4]);
  });

  it("rolls 4 and 3, then a dodge of 3 that later wounds do not shrink", () => {
    const bout = unguarded(facing(mara(), mara(), { a: { count: 3 } }, SPLIT));
    expect(termsOf(testOf(play(bout, "a", "attack", {}, [2, 2, 2, 2]), "attack"))).toEqual({
      dexterity: 4,
      melee: 3,
      split: -3,
    });
    expect(() => play(bout, "a", "delay")).toThrow("alreadyActing");
    expect(() => play(bout, "a", "attack", { part: 0 })).toThrow("alreadyPlayed");
    play(bout, "a", "attack", {}, [2, 2, 2]);
    bout.fighter("a").character.health.lethal = 4;
    play(bout, "b", "attack", {}, [6, 6, 2, 2, 2, 2, 2]);
    const { events } = play(bout, "a", "defend", {}, [6, 9, 2]);
    expect(events.map(({ type }) => type)).toEqual(["dodge", "dodged"]);
    expect(bout.fight.phase).toBe("endOfTurn");
  });

  it("keeps to the number announced, and warns of a part with no dice", () => {
    const bout = boutOf({ b: mara(), a: mara({ abilities: {} }) }, { a: { count: 3 } });
    expect(() => play(bout, "a", "declare", { target: "b", count: 2 })).toThrow("countAnnounced");
    const [attack] = choices(vampire, bout.fight, bout.fighter("a"), bout.fighter("b"));
    expect(attack.warning).toEqual({ key: "warnings.noDice", data: { number: 2 } });
  });

  it("fails a dodge of no dice, and goes on to the damage", () => {
    const bout = boutOf({ b: mara(), a: mara({ abilities: { melee: 3 } }) }, { a: { count: 3 } });
    play(bout, "a", "declare", SPLIT);
    play(bout, "b", "declare", { target: "a" });
    unguarded(bout);
    play(bout, "b", "attack", {}, [6, 2, 2, 2, 2, 2, 2]);
    const result = play(bout, "a", "defend", { willpower: true }, [6, 6, 2, 2, 2, /* soak */ 2, 2]);
    expect(testOf(result, "dodge")).toMatchObject({ faces: [], success: false, remark: "noDice" });
    expect(bout.fighter("a").character).toMatchObject({ health: { lethal: 2 }, willpower: { value: 4 } });
  });

  it("asks before any die which attack a reserved defense serves against", () => {
    const bout = boutOf({ b: mara(), a: mara() }, { b: { count: 2 } });
    play(bout, "a", "declare", { kind: "dodge" });
    play(bout, "b", "declare", { target: "a" });
    play(bout, "a", "goPassive");
    play(bout, "b", "attack");
    expect(bout.awaited).toEqual(["a"]);
    expect(testOf(play(bout, "a", "endure", {}, [6, 6, 6, 6, 6]), "attack")).toMatchObject({
      total: 0,
      goal: { value: 7 },
    });
    play(bout, "b", "attack", {}, [7, 2, 2, 2]);
    expect(testOf(play(bout, "a", "defend", {}, MISS), "dodge").faces).toHaveLength(8);
  });

  it("charges a physical roll its penalty, and refuses any other", () => {
    const bout = boutOf({ a: mara(), b: mara() }, { a: { count: 2 } });
    play(bout, "b", "pass");
    play(bout, "a", "declare", { kind: "other" });
    expect(() => play(bout, "a", "roll", { attribute: "wits" })).toThrow("splitNotPhysical");
    expect(termsOf(testOf(play(bout, "a", "roll", { ability: "dodge" }, MISS), "trait"))).toEqual({
      dexterity: 4,
      dodge: 4,
      split: -2,
    });
  });
});

describe("defenses", () => {
  it("are asked only of those attacked who have a choice", () => {
    const bout = boutOf({ a: mara(), b: mara(), c: mara({}, []), d: mara() });
    play(bout, "d", "declare", { target: "c" });
    play(bout, "c", "pass");
    play(bout, "b", "declare", { target: "c" });
    play(bout, "a", "declare", { target: "b" });
    expect(bout.awaited).toEqual(["b"]);
    expect(() => play(bout, "d", "goPassive")).toThrow("notAttacked");
  });

  it("need a shield or a sword to be passive, and never pass difficulty 10", () => {
    const bout = facing(mara({}, [BOW]), mara({}, [{ type: "shield" }]));
    expect(() => play(bout, "a", "goPassive")).toThrow("nothingToGuardWith");
    expect(() => play(bout, "b", "goActive", { kind: "parry" })).toThrow("parryMissile");
    play(bout, "b", "goPassive");
    unguarded(bout);
    expect(testOf(play(bout, "a", "attack", { difficulty: 10 }, MISS), "attack").goal.value).toBe(10);
  });

  it("replace the action when Willpower succeeds, whatever the wounds", () => {
    const bout = facing(mara(), mara({ health: { lethal: 2 } }));
    play(bout, "b", "goActive", { kind: "parry" }, [6, 2, 2, 2]);
    expect(bout.fight.phase).toBe("resolve");
    play(bout, "a", "attack", {}, [6, 6, 6, 2, 2, 2, 2]);
    const result = play(bout, "b", "defend", {}, [6, 2, 2, 2, 2, 2, /* damage */ 6, 6, 6, 1, 2, 2, /* soak */ 6, 1]);
    expect(termsOf(testOf(result, "parry"))).toEqual({ dexterity: 4, melee: 3, wounds: -1 });
    expect(termsOf(testOf(result, "damage"))).toEqual({ strength: 2, weapon: 2, successes: 2 });
    expect(bout.fighter("b").character.health.lethal).toBe(4);
    expect(bout.fight.phase).toBe("endOfTurn");
  });

  it("leave the action and a passive defense when Willpower fails", () => {
    const bout = facing();
    play(bout, "b", "goActive", { kind: "dodge" }, [6, 1, 2, 2]);
    unguarded(bout);
    expect(testOf(play(bout, "a", "attack", {}, MISS), "attack").goal.value).toBe(7);
    expect(bout.awaited).toEqual(["b"]);
  });

  it("replace one part of a split, with its penalty", () => {
    const bout = facing(mara(), mara(), { a: { count: 2 } });
    play(bout, "a", "goActive", { kind: "dodge", replaces: 0 }, [6, 6, 6, 6]);
    expect(bout.fighter("a").state.defenses).toEqual([{ kind: "dodge", split: 2, wounds: 0 }]);
    unguarded(bout);
    expect(testOf(play(bout, "a", "attack", {}, MISS), "attack").faces).toHaveLength(4);
  });
});

describe("the resolution", () => {
  it("lets a fighter who delayed step in, and makes them act or give up at the end", () => {
    const bout = boutOf({ a: mara(), b: mara(), c: mara(), d: mara() });
    for (const id of ["d", "c", "b", "a"]) play(bout, id, "declare", { kind: "other" });
    play(bout, "a", "delay");
    play(bout, "b", "delay");
    play(bout, "c", "skip");
    play(bout, "b", "skip");
    play(bout, "d", "skip");
    expect(bout.awaited).toEqual(["a"]);
    expect(() => play(bout, "a", "delay")).toThrow("alreadyDelayed");
  });

  it("gives up one part of a split action and no more, even out of turn, as a replay may", () => {
    const bout = boutOf({ a: mara(), b: mara() }, { b: { count: 2 } });
    play(bout, "b", "declare", { target: "a", actions: [{}, {}] });
    play(bout, "a", "declare", { kind: "other" });
    unguarded(bout).play({ type: "skip", fighter: "b", ruling: { force: true } });
    expect(bout.fighter("b").state.actions.map(({ done }) => !!done)).toEqual([true, false]);
  });

  it("turns an attack on another target only when its own has fallen, and asks that one's defense", () => {
    const bout = boutOf({ a: mara(), b: mara(), d: mara() });
    for (const id of ["d", "b"]) play(bout, id, "pass");
    play(bout, "a", "declare", { target: "b" });
    unguarded(bout);
    expect(() => play(bout, "a", "attack", { target: "d" })).toThrow("notDeclared");
    bout.fighter("b").character.health.lethal = 7;
    expect(() => play(bout, "a", "attack")).toThrow("targetFallen");
    play(bout, "a", "attack", { target: "d" });
    play(bout, "d", "goPassive");
    expect(play(bout, "a", "attack", {}, MISS).events[0]).toMatchObject({ target: "d", test: { goal: { value: 7 } } });
  });

  it("plays everyone's first Celerity action, then the second, unsplit and with no new initiative", () => {
    const swift = () => mara({ disciplines: { celerity: 2 } });
    const bout = boutOf({ a: swift(), b: swift(), d: mara() }, { a: { celerity: 2, count: 2 }, b: { celerity: 1 } });
    for (const id of ["d", "b", "a"]) play(bout, id, "pass");
    expect([bout.fight.state.pass, bout.awaited]).toEqual([1, ["b"]]);
    play(bout, "b", "declare", { target: "a" });
    expect(() => play(bout, "a", "declare", { target: "d", count: 2 })).toThrow("celeritySplit");
    play(bout, "a", "declare", { target: "d" });
    expect(() => play(bout, "d", "goActive", { kind: "dodge" })).toThrow("nothingToReplace");
    play(bout, "d", "goPassive");
    unguarded(bout);
    for (const id of ["a", "b"]) expect(testOf(play(bout, id, "attack", {}, MISS), "attack").faces).toHaveLength(7);
    play(bout, "a", "declare", { target: "d" });
    expect([bout.fight.state.pass, bout.fight.phase]).toEqual([2, "resolve"]);
    expect(testOf(play(bout, "a", "attack", {}, MISS), "attack").goal.value).toBe(7);
    bout.play({ type: "next" });
    expect([bout.fight.round, bout.fighter("d").state.passive]).toEqual([2, false]);
  });

  it("allows one Willpower point a turn", () => {
    const bout = unguarded(facing(mara(), mara(), { a: { count: 2 } }));
    expect(testOf(play(bout, "a", "attack", { willpower: true }, facesBy({ a: 1 })), "attack").total).toBe(1);
    expect(bout.fighter("a").character.willpower.value).toBe(3);
    expect(() => play(bout, "a", "attack", { willpower: true })).toThrow("willpowerSpent");
  });

  it("names and signs every term, from the attack to the soak", () => {
    const armor = { type: "armor", protection: 4 };
    const a = mara({ generation: 8, health: { bashing: 4 }, disciplines: { potence: 2 } }, [
      { ...SWORD, damageType: "bashing" },
      armor,
    ]);
    const b = mara({ disciplines: { fortitude: 1 } }, [armor, { ...armor, id: "coat", protection: 1 }]);
    const bout = unguarded(facing(a, b, { a: { strength: 1, dexterity: 2 }, b: { stamina: 1 } }));
    const result = play(bout, "a", "attack", { modifier: -1 }, facesBy({ a: 6, b: 2 }));
    expect(termsOf(testOf(result, "attack"))).toEqual({
      dexterity: 4,
      boost: 2,
      armor: -2,
      melee: 3,
      wounds: -2,
      modifier: -1,
    });
    expect(termsOf(testOf(result, "damage"))).toEqual({ strength: 2, boost: 1, weapon: 2, successes: 4 });
    expect(termsOf(testOf(result, "soak"))).toEqual({ stamina: 3, fortitude: 1, armor: 4 });
    expect(bout.fighter("b").character.health.bashing).toBe(5);
    expect(new Set(result.events.map(({ exchange }) => exchange)).size).toBe(1);
  });

  it("gives a bow neither strength nor Potence", () => {
    const bout = unguarded(facing(mara({ disciplines: { potence: 3 } }, [BOW])));
    play(bout, "a", "attack", {}, [6, 2, 2, 2, 2, 2, /* damage */ 6, 2, 2, 2, /* soak */ 2, 2]);
    expect(bout.fighter("b").character.health.lethal).toBe(1);
  });

  it("stops the whole blow when the GM grants the defense", () => {
    const bout = unguarded(facing(mara(), mara(), {}, { kind: "dodge" }));
    play(bout, "b", "attack", {}, facesBy({ b: 9 }));
    const { events } = bout.play({ type: "defend", fighter: "a", ruling: { outcomes: { "a:dodge:0": true } } }, MISS);
    expect(events.map(({ type }) => type)).toContain("dodged");
  });

  it("goes on when the attacker is removed in mid-exchange, and keeps a latecomer for the next turn", () => {
    const bout = unguarded(facing(mara(), mara(), {}, { kind: "dodge" }));
    play(bout, "b", "attack", {}, facesBy({ b: 9 }));
    join(vampire, bout.fight, entrant("d", "enemies", mara()));
    bout.fight.fighters.splice(1, 1);
    expect(choices(vampire, bout.fight, bout.fighter("a")).map(({ type }) => type)).toEqual(["endure"]);
    play(bout, "a", "endure");
    bout.play({ type: "next" });
    expect(bout.awaited).toEqual(["a", "d"]);
  });
});
