import { describe, expect, it } from "vitest";
import { severityOf } from "../../engine/testing.ts";
import { choices } from "../../engine/moves/choices.ts";
import { skirmish } from "./index.ts";
import { attack, begin, fighter, inOrder, pv, reasonOf, skipTurn } from "./fixtures.ts";

const challenge = (id = "hero", target = "chief") => ({ type: "challenge", fighter: id, args: { target } });
const eloquence = (bout, id = "hero") => bout.fighter(id).character.stats.eloquence;
const clash = (bout, faces) => bout.play({ type: "clash", fighter: bout.awaited[0] }, faces);
const types = (bout) => bout.events.map(({ type }) => type);
const BOTH_MISS = [1, 1, 1, 1, 6, 6];

function field(hero = {}, chief = {}) {
  const bout = begin([
    fighter("hero", "allies", { eloquence: 7, ...hero }),
    fighter("friend", "allies"),
    fighter("chief", "enemies", { malus: 2, ...chief }),
    fighter("orc", "enemies", { pv: 1, malus: 0 }),
  ]);
  bout.play({ type: "pass", fighter: "hero" }, inOrder());
  return bout;
}

function duel(hero, chief, { toSpecial = true } = {}) {
  const bout = field(hero, chief);
  bout.play(challenge(), [6]);
  if (toSpecial) for (const id of ["friend", "orc"]) bout.play({ type: "pass", fighter: id });
  return bout;
}

describe("a challenge", () => {
  it("shows its chance, and warns when it has none", () => {
    const offer = (bout) =>
      choices(skirmish, bout.fight, bout.fighter("hero"), bout.fighter("chief")).find(
        (one) => one.type === "challenge",
      );
    expect(offer(field()).odds.chance).toBeCloseTo(1 / 6);
    expect(offer(field({}, { malus: 3 })).warning.key).toBe("warnings.challenge");
  });

  it("needs a powerful enemy", () => {
    const bout = field({}, { malus: undefined });
    expect([reasonOf(bout, challenge()), reasonOf(bout, challenge("hero", "friend"))]).toEqual([
      "notPowerful",
      "notEnemy",
    ]);
  });

  it("once refused, bars challenges and heroic actions", () => {
    const bout = field();
    bout.play(challenge(), [5]);
    bout.fighter("friend").character.stats.eloquence = 9;
    skipTurn(bout);
    expect([bout.awaited, reasonOf(bout, { type: "heroic", fighter: "hero" })]).toEqual([["friend"], "spurned"]);
    bout.play({ type: "pass", fighter: "friend" }, inOrder());
    expect(reasonOf(bout, challenge())).toBe("spurned");
  });

  it("once accepted, isolates both, and not even the GM can open a second duel", () => {
    const bout = duel({}, {}, { toSpecial: false });
    expect(reasonOf(bout, attack("friend", "chief"))).toBe("isolated");
    expect(reasonOf(bout, { type: "spell", fighter: "friend", args: { target: "hero", healing: "3" } })).toBe(
      "isolated",
    );
    expect(reasonOf(bout, { ...challenge("friend", "orc"), ruling: { force: true } })).toBe("oneDuel");
    bout.play({ type: "pass", fighter: "friend" });
    expect(bout.awaited).toEqual(["orc"]);
  });
});

describe("a duel", () => {
  it("holds two exchanges a turn: on a 1 the NPC alone attacks, on a 6 the PC", () => {
    const bout = duel();
    clash(bout, [1, 6, 6, 1]);
    expect([pv(bout, "hero"), pv(bout, "chief")]).toEqual([14, 20]);
    clash(bout, [6, 6, 6, 1]);
    expect([pv(bout, "hero"), pv(bout, "chief"), bout.awaited]).toEqual([14, 14, []]);
  });

  it("leaves a passing player's exchange to the GM, and only notes a fall", () => {
    const bout = duel();
    bout.play({ type: "pass", fighter: "hero" });
    clash(bout, [6, 1, 1, 2]);
    expect([bout.fighter("hero").state.prone, bout.awaited]).toEqual([undefined, ["chief"]]);
  });

  it("lands both blows even when both kill, which is no victory", () => {
    const bout = duel({ pv: 5 }, { pv: 5 });
    expect(severityOf(clash(bout, [3, 6, 6, 1, 6, 6, 1]))).toBe("grave");
    expect([types(bout).at(-1), eloquence(bout), bout.fighter("hero").character.dead]).toEqual(["duelFatal", 7, true]);
  });

  it("gives the dead no riposte, and the winner one point and the trophies that the GM picks", () => {
    const bout = duel({}, { pv: 5 });
    clash(bout, [3, 6, 6, 1, 1, 1]);
    bout.play({ type: "end" });
    expect([eloquence(bout), bout.fight.phase]).toEqual([8, "over"]);
    const handOver = (id, items) => ({ type: "trophies", fighter: id, args: { loser: "chief", items } });
    expect([reasonOf(bout, handOver("friend", ["armor"])), reasonOf(bout, handOver("hero", []))]).toEqual([
      "noSpoils",
      "noTrophy",
    ]);
    bout.play(handOver("hero", ["weapon"]));
    const { items } = bout.fighter("hero").character;
    expect(items.at(-1)).toMatchObject({ name: "weapon", trophy: true, equipped: false });
    expect(new Set(items.map(({ id }) => id)).size).toBe(3);
    expect(bout.fighter("chief").character.items.map(({ id }) => id)).toEqual(["armor"]);
  });

  it("offers trophies for as long as the loser has items", () => {
    const bout = duel({}, { pv: 5 });
    clash(bout, [3, 6, 6, 1, 1, 1]);
    const offered = () =>
      bout.ruleSet.offers(bout.fight, bout.fighter("hero"), undefined).find(({ type }) => type === "trophies");
    for (const item of ["weapon", "armor"])
      bout.play({ type: "trophies", fighter: "hero", args: { ...offered().args, items: [item] } });
    expect([bout.fighter("hero").character.items.length, offered()]).toEqual([4, undefined]);
  });

  it("makes a trophy of a natural weapon, which can then change hands", () => {
    const bout = duel({}, { pv: 5 });
    clash(bout, [3, 6, 6, 1, 1, 1]);
    bout.fighter("chief").character.items.find(({ id }) => id === "weapon").natural = true;
    bout.play({ type: "trophies", fighter: "hero", args: { loser: "chief", items: ["weapon"] } });
    expect(bout.fighter("hero").character.items.at(-1)).toMatchObject({ trophy: true, natural: false });
  });

  it("can be won by narration", () => {
    const bout = duel();
    bout.play({ type: "narrate", fighter: "hero", args: { target: "chief", harm: { loss: 20 } } });
    expect([eloquence(bout), bout.fighter("chief").character.dead]).toEqual([8, true]);
  });

  it("outlasts the GM's end by four exchanges with no d6, then is drawn", () => {
    const bout = duel();
    clash(bout, [6, 1, 1, 6]);
    for (let exchange = 0; exchange < 4; exchange++) {
      bout.play({ type: "end" });
      expect([bout.fight.phase, bout.fight.round]).toEqual(["special", exchange < 2 ? 2 : 3]);
      clash(bout, BOTH_MISS);
    }
    expect([types(bout).slice(-2), bout.fight.phase, eloquence(bout)]).toEqual([["duelDrawn", "ended"], "over", 7]);
  });

  it("enters its last turns when a side loses its other fighters", () => {
    const bout = duel({}, {}, { toSpecial: false });
    bout.play(attack("friend", "orc"), [6, 6, 1]);
    expect([bout.fight.state.duel.lastTurns, bout.awaited]).toEqual([2, ["hero"]]);
  });

  it("goes to the death against an enemy who stood alone", () => {
    const bout = field();
    bout.fighter("orc").character.pv.value = 0;
    bout.play(challenge(), [6]);
    skipTurn(bout);
    expect(bout.fight.state.duel).toEqual({ pc: "hero", npc: "chief", escorted: ["allies"] });
  });

  it.each([
    ["flees", (bout) => bout.play({ type: "setPresence", fighter: "chief", args: { presence: "fled" } })],
    ["changes side", (bout) => bout.play({ type: "setSide", fighter: "chief", args: { side: "allies" } })],
    ["is removed", (bout) => bout.fight.fighters.splice(2, 1)],
  ])("breaks off with no reward when the enemy %s", (_case, leave) => {
    const bout = duel();
    leave(bout);
    bout.play({ type: "next" }, inOrder());
    expect(types(bout)).toContain("duelBroken");
    expect([bout.fight.state.duel, eloquence(bout)]).toEqual([undefined, 7]);
    expect(skirmish.statuses(bout.fighter("hero").character, bout.fighter("hero").state)).toEqual([]);
  });
});
