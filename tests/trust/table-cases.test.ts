import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { createFight } from "../../src/engine/fight/roster.ts";
import { entrant, sketch } from "../../src/engine/testing.ts";
import { elhen } from "../../src/rules/elhen/index.ts";
import { esteren } from "../../src/rules/esteren/index.ts";
import { skirmish } from "../../src/rules/skirmish/index.ts";
import { fighter } from "../../src/rules/skirmish/fixtures.ts";
import { boutOf, facesBy, mara } from "../../src/rules/vampire/fixtures.ts";
import { vampire } from "../../src/rules/vampire/index.ts";
import { Bout } from "../../src/engine/testing.ts";
import { DEATHBLOW, EACH_RULE_SET, forSeeds, Ledger, narration, SCRATCH, stored } from "./ledger.ts";

// Faults met at real tables, as far as they need no browser. The others are in tests/browser/table-cases.spec.ts.

const ledgerOf = (ruleSet, entrants) => new Ledger(ruleSet, 1, createFight(ruleSet, entrants));
const sheets = ({ fight }) => stored(fight).fighters.map(({ character }) => character);
const pastRound =
  (round) =>
  ({ fight }) =>
    fight.round > round || fight.phase === "over";

describe("undoing a blow undoes all that followed from it", () => {
  it("for an orc felled through armor that cracks", async () => {
    const ledger = ledgerOf(skirmish, [
      fighter("hero", "allies", { damage: "11" }),
      fighter("orc", "enemies", { pv: 4 }),
    ]);
    await ledger.play({ type: "start" }, [6, 1]);
    const before = stored(ledger.fight);
    const attack = { type: "attack", fighter: "hero", args: { target: "orc" } };
    const orc = () => ledger.fighter("orc").character;
    const cracked = () => orc().items[1].cracks > 0;
    for (let wound = 1; wound <= 6 && !cracked(); wound++) {
      if (wound > 1) await ledger.revise({ kind: "undo" });
      await ledger.play(attack, [6, 6, wound]);
    }
    expect([orc().pv.value, cracked(), skirmish.vitality(orc())]).toEqual([0, true, "down"]);
    await ledger.edit(ledger.standing.at(-1), null);
    expect([orc().pv.value, cracked(), skirmish.vitality(orc())]).toEqual([4, false, "standing"]);
    expect(ledger.fight).toEqual(before);
  });

  it("for a third light wound that became a serious one", async () => {
    const ledger = await new Ledger(elhen).wander(1);
    for (let i = 0; i < 3; i++) await ledger.play(narration("e0", "a0", SCRATCH.elhen));
    expect(ledger.fighter("a0").character.wounds).toMatchObject({ light: 0, serious: 1 });
    await ledger.edit(ledger.standing.at(-1), null);
    expect(ledger.fighter("a0").character.wounds).toMatchObject({ light: 2, serious: 0 });
  });

  it("for blood spent on Celerity", async () => {
    const ledger = await new Ledger(vampire).wander(1);
    const spent = await ledger.play({ type: "prepare", fighter: "a0", args: { celerity: 2 } });
    await ledger.play({ type: "prepare", fighter: "e0", args: { celerity: 1 } });
    await ledger.edit(spent, null);
    expect(["a0", "e0"].map((id) => ledger.fighter(id).character.blood)).toEqual([10, 9]);
    expect(ledger.awaited).toContain("a0");
  });

  it("for the Eloquence won in a duel", async () => {
    const ledger = await duel();
    const blow = await ledger.play(narration("hero", "chief", DEATHBLOW.skirmish));
    expect(ledger.fighter("hero").character.stats.eloquence).toBe(8);
    await ledger.edit(blow, null);
    expect([ledger.fighter("hero").character.stats.eloquence, ledger.fight.state.duel.npc]).toEqual([7, "chief"]);
  });
});

async function duel() {
  const ledger = ledgerOf(skirmish, [
    fighter("hero", "allies", { eloquence: 7, pv: 200 }),
    fighter("chief", "enemies", { malus: 2, pv: 200 }),
  ]);
  await ledger.play({ type: "start" }, [6, 1]);
  if (ledger.fight.phase === "heroic") await ledger.play({ type: "pass", fighter: "hero" }, [6, 1]);
  await ledger.play({ type: "challenge", fighter: "hero", args: { target: "chief" } }, [6]);
  return ledger;
}

it("a battle that ends during a duel gives the duel its two turns", async () => {
  const ledger = await duel();
  await ledger.play({ type: "end" });
  await ledger.until(({ fight }) => fight.phase === "over");
  const clashes = ledger.standing.filter(({ command }) => command.type === "clash");
  expect([clashes.length, new Set(clashes.map(({ round }) => round)).size]).toEqual([4, 2]);
});

it("four fighters of equal speed keep their order, each with its reason", async () => {
  const ledger = ledgerOf(
    esteren,
    ["w", "x", "y", "z"].map((id, i) => entrant(id, i % 2 ? "allies" : "enemies", sketch(esteren))),
  );
  const order = () => ledger.fight.fighters.map((one) => [one.id, esteren.summary(ledger.fight, one).rank]);
  const orders = [];
  for (let pass = 0; pass < 2; pass++) {
    await ledger.play(pass ? { type: "next", ruling: { force: true } } : { type: "start" });
    await ledger.play({ type: "next", ruling: { force: true } }, [2, 9, 4, 7]);
    orders.push(order());
    ledger.cast.w.name = "Aaron";
  }
  expect(orders[0].map(([id]) => id)).toEqual(["x", "z", "y", "w"]);
  expect(new Set(orders[0].map(([, { reason }]) => JSON.stringify(reason))).size).toBe(4);
  expect(orders[1]).toEqual(orders[0]);
});

it("a dodge split down to no dice fails, and the exchange goes on", () => {
  const bout = boutOf({ b: mara(), a: mara({ abilities: { melee: 3 } }) }, { a: { count: 3 } });
  const attack = { kind: "attack", target: "b" };
  const dice = facesBy({ b: 7, a: 2 });
  bout.play({ type: "declare", fighter: "a", args: { actions: [attack, attack, { kind: "dodge" }] } });
  bout.play({ type: "declare", fighter: "b", args: { target: "a" } });
  while (bout.fight.phase === "defend") bout.play({ type: "pass", fighter: bout.awaited[0] });
  bout.play({ type: "attack", fighter: "b" }, facesBy({ b: 6 }));
  const { events } = bout.play({ type: "defend", fighter: "a" }, dice);
  expect(events.find(({ type }) => type === "dodge").test).toMatchObject({ faces: [], success: false });
  expect(bout.fighter("a").character.health.lethal).toBeGreaterThan(0);
});

describe("a passive defense", () => {
  const [shield, sword] = [{ type: "shield" }, { type: "weapon", guards: true }];

  /** The difficulty of `a`'s attack on `b`, who has gone passive with these items and has then lost the first. */
  function afterLosing(items, ruling?) {
    const bout = boutOf({ a: mara(), b: sketch(vampire, {}, items) });
    while (bout.fight.phase === "declare") {
      const [id] = bout.awaited;
      bout.play({ type: "declare", fighter: id, args: { target: id === "a" ? "b" : "a" } });
    }
    bout.play({ type: "goPassive", fighter: "b", ruling });
    bout.fighter("b").character.items.shift();
    while (bout.fight.phase === "defend") bout.play({ type: "pass", fighter: bout.awaited[0] });
    const { events } = bout.play({ type: "attack", fighter: "a", ruling: { force: true } }, facesBy({ a: 2 }));
    return [events.find(({ test }) => test).test.goal.value, bout.fighter("b").state.passive];
  }

  it("ends with the shield, unless a sword is in hand", () => {
    expect(afterLosing([shield])).toEqual([6, false]);
    expect(afterLosing([shield, { ...sword, equipped: false }])).toEqual([6, false]);
    expect(afterLosing([shield, sword])).toEqual([7, true]);
  });

  it("holds with nothing in hand if the GM allowed it so", () => {
    expect(afterLosing([], { force: true })).toEqual([7, true]);
  });
});

describe.each(EACH_RULE_SET)("in %s", (id, ruleSet) => {
  it("a reload at any moment changes neither phase, order, declarations nor resources", () =>
    forSeeds(async (seed) => {
      // The ledger goes through JSON at each command; the bout never does.
      const ledger = await new Ledger(ruleSet, seed).wander(80, false);
      expect(ledger.fight).toEqual(ledger.replayed());
    }, 3));

  it("a latecomer, at any step of a round, disturbs nobody who is awaited, and plays by the next round", async () => {
    const ledger = await new Ledger(ruleSet).wander(1);
    const late = { ...stored(ledger.fighter("e0")), id: "late" };
    while (ledger.fight.round === 1) {
      const { awaited } = ledger;
      ledger.admit(late);
      expect(ledger.awaited.filter((one) => one !== "late")).toEqual(awaited);
      ledger.dismiss("late");
      await ledger.play(ledger.next());
    }
    await ledger.revise({ kind: "undo" });
    ledger.admit(late);
    await ledger.until(pastRound(2));
    expect(ledger.standing.map(({ command }) => command.fighter)).toContain("late");
  });

  it("wounds and a coma outlast the fight", async () => {
    const ledger = await new Ledger(ruleSet).wander(1);
    await ledger.play(narration("e0", "a0", id === "elhen" ? { injuries: ["serious"] } : SCRATCH[id]));
    await ledger.play(narration("e0", "a1", DEATHBLOW[id]));
    const hurt = sheets(ledger);
    await ledger.play({ type: "end" });
    expect([ledger.fight.phase, sheets(ledger)]).toEqual(["over", hurt]);
    expect(ruleSet.vitality(ledger.fighter("a1").character)).not.toBe("standing");
  });

  it.each(["target", "attacker", "weapon"])(
    "there is a way on when the %s is deleted at any step of a round",
    async (lost) => {
      const round = await new Ledger(ruleSet).until(pastRound(1));
      const sofar = new Ledger(ruleSet);
      for (const [n, { command, events }] of round.standing.entries()) {
        const event = events.find(({ target }) => target) ?? { actor: command.fighter, target: command.args?.target };
        if (!event.actor || !event.target || n % 2 === 0) continue;
        const ledger = (await sofar.until(({ standing }) => standing.length > n)).copy();
        const { character } = ledger.fighter(event.actor);
        if (lost === "weapon") character.items = character.items.filter(({ type }) => type !== "weapon");
        else ledger.dismiss(lost === "target" ? event.target : event.actor);
        for (const one of ledger.awaited) expect(ledger.choicesOf(one).length).toBeGreaterThan(0);
        await ledger.until(pastRound(1));
      }
    },
  );

  it("an attack on a deleted target, or with a deleted weapon, is refused by name", async () => {
    const ledger = await new Ledger(ruleSet).until((one) => one.next().type === "attack");
    const { args, ...command } = { ...ledger.next(), ruling: { force: true } };
    await expect(ledger.play({ ...command, args: { ...args, target: "gone" } })).rejects.toThrow("missingTarget");
    await expect(ledger.play({ ...command, args: { ...args, weapon: "gone" } })).rejects.toThrow("missingWeapon");
  });

  it("no rule depends on an item's name", () =>
    forSeeds(async (seed) => {
      const [named, renamed] = [new Ledger(ruleSet, seed), new Ledger(ruleSet, seed)];
      for (const { character } of renamed.fight.fighters) for (const item of character.items) item.name = "Thing";
      for (const ledger of [named, renamed]) await ledger.wander(60);
      const nameless = ({ fight }) => JSON.stringify(fight, (key, value) => (key === "name" ? undefined : value));
      expect(nameless(renamed)).toBe(nameless(named));
    }, 2));

  it("a fight takes 200 fighters, and refuses one more", () => {
    const { character } = new Ledger(ruleSet).fighter("a0");
    const crowd = (length) =>
      Array.from({ length }, (_, i) => entrant(`f${i}`, i % 2 ? "allies" : "enemies", character));
    expect(new Bout(ruleSet, stored(crowd(LIMITS.fighters))).playOut(1, { limit: 3 }).fight.round).toBe(1);
    expect(() => createFight(ruleSet, crowd(201))).toThrow('tooManyFighters {"limit":200}');
  });
});

it("a pool takes 100 dice, and refuses one more before any is rolled", () => {
  const bout = boutOf({ a: mara(), b: mara() });
  const pool = (dexterity) => {
    // Beyond what a sheet accepts.
    bout.fighter("a").character.attributes.dexterity = dexterity;
    return { type: "roll", fighter: "a", args: { attribute: "dexterity" }, ruling: { force: true } };
  };
  expect(bout.play(pool(100), Array(100).fill(6)).events.find(({ test }) => test).test.faces).toHaveLength(100);
  expect(() => bout.play(pool(101))).toThrow('tooManyDice {"count":101,"limit":100}');
});
