import { describe, expect, it } from "vitest";
import { createFight } from "../../src/engine/fight/roster.ts";
import { handEdits } from "../../src/engine/history/past.ts";
import { bandsOf, isPriced } from "../../src/engine/map/pace.ts";
import { distanceTo } from "../../src/engine/map/targets.ts";
import { Board } from "../../src/engine/map/testing.ts";
import { forecast } from "../../src/engine/moves/choices.ts";
import { judgeMove } from "../../src/engine/moves/judge.ts";
import { DICTIONARIES, write } from "../../src/recap/fixtures.ts";
import { esteren } from "../../src/rules/esteren/index.ts";
import { attack, fighter } from "../../src/rules/skirmish/fixtures.ts";
import { skirmish } from "../../src/rules/skirmish/index.ts";
import { Narrator } from "../../src/words/narrator.ts";
import { ClickLedger } from "./clicks.ts";
import { EACH_RULE_SET, Ledger, stored } from "./ledger.ts";

const walk = (id: string, ...steps: string[]) => ({ type: "walk", fighter: id, args: { steps } });
const forced = (command) => ({ ...command, ruling: { force: true } });
const say = ({ ruleSet, cast }: Ledger, value, lang = "en") =>
  new Narrator(DICTIONARIES[lang], ruleSet.id, cast).say(value).replace(/\s/g, " ");

/** What the user is told before a command is sent. */
function outlook(ledger: Ledger, command) {
  const { ruleSet, fight, ground } = ledger;
  const { refusal, warning } = forecast(fight, () => judgeMove(ruleSet, fight, command, ground));
  return refusal ? `Refused: ${say(ledger, refusal.reason)}` : warning ? `Warned: ${say(ledger, warning)}` : "Allowed";
}

function ruler(ledger: Ledger, id: string): string[] {
  const { bands } = bandsOf(ledger.ruleSet, ledger.fight, ledger.fighter(id), ledger.ground);
  return bands.map(({ metres, label }) => `${metres}: ${say(ledger, label)}`);
}

/** Ann, with a sword and a javelin, plays before Bob. */
async function skirmishAt(bob: string, walls: string[] = []): Promise<ClickLedger> {
  const items = [
    { type: "weapon", id: "sword", damage: "8" },
    { type: "weapon", id: "javelin", damage: "4", reach: "short", range: 10 },
  ];
  const entrants = [fighter("ann", "allies", { items }), fighter("bob", "enemies", { malus: 0, pv: 99 })];
  const ledger = new ClickLedger(skirmish, 1, createFight(skirmish, entrants));
  Object.assign(ledger.cast, { ann: { name: "Ann" }, bob: { name: "Bob" } });
  await ledger.onMap(new Board(walls), { ann: "5 5", bob }).play({ type: "start" }, [6, 1]);
  return ledger;
}

/** A miss, then the defender's die for a push. */
const PUSH = [1, 1, 4];
const annOf = (ledger: Ledger) => [ledger.fighter("ann").place, ledger.fighter("ann").state.actions];

describe("reach in Skirmish", () => {
  it("refuses with the distance, lets the GM force it, and only warns where distance does not bind", async () => {
    const ledger = await skirmishAt("17 5");
    const challenge = { type: "challenge", fighter: "ann", args: { target: "bob" } };
    expect(outlook(ledger, attack("ann", "bob"))).toBe("Refused: Bob is 12 m away: this needs contact.");
    expect(outlook(ledger, challenge)).toBe("Refused: Bob is 12 m away: this needs contact.");
    expect(outlook(ledger, attack("ann", "bob", { weapon: "javelin" }))).toMatch(/^Refused.*only reaches 10 m/);
    expect(ledger.choicesOf("ann", "bob")[0].refusal.forceable).toBe(true);
    await expect(ledger.play(attack("ann", "bob"))).rejects.toThrow("outOfContact");
    expect(annOf(ledger)).toEqual(["5 5", 2]);
    await ledger.play(forced(attack("ann", "bob")), [6, 6]);
    expect(annOf(ledger)).toEqual(["5 5", 1]);
    ledger.ground.binds = false;
    expect(outlook(ledger, attack("ann", "bob"))).toBe("Warned: Bob is 12 m away: this needs contact.");
    delete ledger.fighter("bob").place;
    expect(outlook(ledger, attack("ann", "bob"))).toBe("Allowed");
  });

  it("marks a target by the farthest weapon, or by the one that is picked", async () => {
    const ledger = await skirmishAt("13 5");
    const { fight, ground } = ledger;
    const measured = (command?) =>
      distanceTo(skirmish, fight, ledger.fighter("ann"), ledger.fighter("bob"), ground, command);
    expect(measured()).toMatchObject({ metres: 8, outOfReach: false });
    expect(measured({ type: "attack", args: { weapon: "sword" } }).outOfReach).toBe(true);
    ground.distance = () => ({ metres: 10.67, contact: false });
    expect([measured().outOfReach, say(ledger, measured().said, "fr")]).toEqual([true, "10,7 m"]);
  });

  it("does not repeat an attack by itself once its target is out of reach", async () => {
    const ledger = (await skirmishAt("6 5")).answerEverything();
    ledger.faces = [...PUSH];
    expect(await ledger.click(attack("ann", "bob"))).toHaveLength(1);
    expect(annOf(ledger)).toEqual(["4 5", 1]);
  });
});

describe("a fight begun before weapons had a range", () => {
  it("does not take the new field for an edit by hand", async () => {
    const ledger = new Ledger(skirmish);
    const weapon = () => ledger.fighter("a1").character.items[0];
    delete weapon().range;
    await ledger.play({ type: "start" });
    weapon().range = 0;
    expect(handEdits(ledger.journal, ledger.fight)).toEqual([]);
    weapon().range = 30;
    expect(handEdits(ledger.journal, ledger.fight)).toHaveLength(1);
  });
});

describe("walking in Skirmish", () => {
  it("costs an action for 5 m over several drags, on one card, and the rest can be walked until someone acts", async () => {
    const ledger = await skirmishAt("30 5");
    const cards = Object.keys(ledger.cards).length;
    expect(ruler(ledger, "ann")).toEqual(["5: 1 action", "10: 2 actions"]);
    expect(outlook(ledger, walk("ann", "16 5"))).toBe("Refused: Ann can only go 10 m more.");
    expect(outlook(ledger, walk("bob", "29 5"))).toBe("Refused: It is not Bob’s move.");
    await ledger.play(walk("ann", "7 5", "7 7"));
    expect([annOf(ledger), ruler(ledger, "ann")]).toEqual([
      ["7 7", 1],
      ["1: already paid", "6: 1 action"],
    ]);
    await ledger.play(walk("ann", "11 7"));
    expect([annOf(ledger), ledger.awaited]).toEqual([["11 7", 0], ["bob"]]);
    expect(outlook(ledger, walk("ann", "14 7"))).toBe("Refused: Ann can only go 2 m more.");
    await ledger.play(walk("ann", "12 7"));
    expect(Object.keys(ledger.cards)).toHaveLength(cards + 1);
    expect(write(ledger, { lang: "en", figures: true }).match(/\(\d+\sm\)/g)).toEqual([expect.stringContaining("9")]);
    await ledger.play(walk("bob", "29 5"));
    expect(outlook(ledger, walk("ann", "13 7"))).toBe("Refused: It is not Ann’s move.");
  });

  it("loses what is left to another action, and takes what the Move button has paid for", async () => {
    const ledger = await skirmishAt("7 5");
    expect(outlook(ledger, { type: "move", fighter: "ann" })).toMatch(/^Warned: .* without moving the token/);
    await ledger.play({ type: "move", fighter: "ann" });
    await ledger.play(walk("ann", "6 5"));
    expect([annOf(ledger), ruler(ledger, "ann")[0]]).toEqual([["6 5", 1], "4: already paid"]);
    await ledger.play(attack("ann", "bob"), [6, 6]);
    expect(ruler(ledger, "ann")).toEqual([]);
  });

  it("is refused to the prone, the fallen and duellists, and for steps that are off the map", async () => {
    const ledger = await skirmishAt("6 5");
    await expect(ledger.play(forced(walk("ann", "nowhere")))).rejects.toThrow("badSteps");
    await ledger.play(attack("ann", "bob"), [1, 1, 2]);
    expect(outlook(ledger, walk("ann", "4 5"))).toMatch(/^Refused: Ann is (prone|down)/);
    await ledger.revise({ kind: "undo" });
    await ledger.play({ type: "challenge", fighter: "ann", args: { target: "bob", modifier: 20 } });
    expect(outlook(ledger, walk("bob", "7 5"))).toMatch(/^Refused: Bob.*duel/);
    ledger.fighter("bob").character.pv.value = 0;
    expect(outlook(ledger, walk("bob", "7 5"))).toBe("Refused: Bob is out of the fight.");
  });

  it("takes every action for a walk that is too long, where that is only warned of", async () => {
    const ledger = await skirmishAt("30 5");
    ledger.ground.binds = false;
    expect(outlook(ledger, walk("ann", "20 5"))).toBe("Warned: Ann can only go 10 m more.");
    await ledger.play(walk("ann", "20 5"));
    expect([annOf(ledger), ruler(ledger, "ann")]).toEqual([["20 5", 0], []]);
  });

  it("is put back and refunded by an undo, its card's arrow and a rewind, and made again by a redo", async () => {
    const ledger = await skirmishAt("30 5");
    const { exchange } = await ledger.play(walk("ann", "9 5"));
    await ledger.play(walk("ann", "13 5"));
    const walked = stored(ledger.fight);
    await ledger.revise({ kind: "undo" });
    expect([annOf(ledger), ruler(ledger, "ann")[0]]).toEqual([["9 5", 1], "1: already paid"]);
    await ledger.revise({ kind: "redo" });
    await ledger.undoCard(exchange);
    expect(annOf(ledger)).toEqual(["5 5", 2]);
    await ledger.revise({ kind: "redo" });
    expect(ledger.fight).toEqual(walked);
    await ledger.revise({ kind: "rewind", round: 1 });
    expect(annOf(ledger)).toEqual(["5 5", 2]);
  });
});

describe("a push", () => {
  it("moves the attacker one space back, from where it must walk to strike again", async () => {
    const ledger = await skirmishAt("6 5");
    await ledger.play(attack("ann", "bob"), PUSH);
    expect([annOf(ledger), ledger.fighter("ann").state.pushed]).toEqual([["4 5", 1], true]);
    expect(outlook(ledger, attack("ann", "bob"))).toBe("Refused: Bob is 2 m away: this needs contact.");
    ledger.fighter("bob").place = "5 5";
    expect(outlook(ledger, attack("ann", "bob"))).toBe("Allowed");
    await ledger.play(walk("ann", "4 6"));
    expect(ledger.fighter("ann").state).toEqual({ actions: 0, initiative: [6] });
  });

  it("is undone by the button that closes in, while the foe has not moved", async () => {
    const ledger = await skirmishAt("6 5");
    await ledger.play(attack("ann", "bob"), PUSH);
    expect(outlook(ledger, { type: "move", fighter: "ann" })).toBe("Allowed");
    const { events } = await ledger.play({ type: "move", fighter: "ann" });
    expect([events[0].type, annOf(ledger)]).toEqual(["closedIn", ["5 5", 0]]);
    await ledger.revise({ kind: "undo" });
    ledger.fighter("bob").place = "9 5";
    await ledger.play({ type: "move", fighter: "ann" });
    expect([annOf(ledger), ruler(ledger, "ann")]).toEqual([["4 5", 0], ["5: already paid"]]);
  });

  it("stops at a wall, and leaves the fighter in contact", async () => {
    const ledger = await skirmishAt("6 5", ["4 5"]);
    const { events } = await ledger.play(attack("ann", "bob"), PUSH);
    expect([events.at(-1).type, annOf(ledger)]).toEqual(["countered.blocked", ["5 5", 1]]);
    expect(outlook(ledger, attack("ann", "bob"))).toBe("Allowed");
  });

  it("is corrected on the map of the time", async () => {
    const ledger = await skirmishAt("6 5");
    const { exchange } = await ledger.play(attack("ann", "bob"), [1, 1, 6]);
    ledger.ground.walls = ["4 5"];
    ledger.fighter("bob").place = "20 5";
    await ledger.setFigure(exchange, "faces", "bob:counter", [4]);
    expect([annOf(ledger), ledger.fighter("bob").place]).toEqual([["4 5", 1], "20 5"]);
  });

  it("does not carry a fighter to where it would have been, once its walk is undone", async () => {
    const ledger = await skirmishAt("10 5");
    const { exchange } = await ledger.play(walk("ann", "9 5"));
    await ledger.play(attack("ann", "bob"), PUSH);
    await ledger.undoCard(exchange);
    expect([annOf(ledger), ledger.standing.at(-1).command.type]).toEqual([["5 5", 1], "attack"]);
  });
});

it("a walk that is finished after its phase has closed stays, when an earlier action is undone", async () => {
  const ledger = await skirmishAt("6 5");
  const earlier = await ledger.play(attack("ann", "bob"), [6, 6]);
  await ledger.play(attack("ann", "bob"), [6, 6]);
  for (let i = 0; i < 2; i++) await ledger.play({ type: "jump", fighter: "bob" });
  await ledger.play(walk("bob", "7 5"));
  await ledger.undoCard(earlier.exchange);
  expect(ledger.fighter("bob").place).toBe("7 5");
});

describe("walking in Esteren", () => {
  async function inStance(stance: string): Promise<Ledger> {
    const ledger = new Ledger(esteren).onMap(new Board(), { a1: "5 5", e0: "35 5" });
    await ledger.play({ type: "start" });
    expect(outlook(ledger, walk("a1", "6 5"))).toMatch(/^Refused.*stances have been revealed/);
    await ledger.play({ type: "stance", fighter: "a1", args: { stance } });
    await ledger.play(forced({ type: "next" }));
    while (ledger.awaited[0] !== "a1") await ledger.play({ type: "pass", fighter: ledger.awaited[0] });
    return ledger;
  }

  it("takes the pass in the Movement stance, for up to 20 m, or more after a Feats test", async () => {
    const ledger = await inStance("movement");
    expect(ruler(ledger, "a1")).toEqual(["10: walking", "20: running"]);
    expect(outlook(ledger, { type: "travel", fighter: "a1", args: { pace: "run" } })).toMatch(/^Warned: .* Drag/);
    expect(outlook(ledger, walk("a1", "26 5"))).toMatch(/^Refused: Beyond 20 m/);
    await ledger.play(walk("a1", "9 5"));
    expect([ledger.awaited.includes("a1"), ruler(ledger, "a1")]).toEqual([false, ["16: already paid"]]);
    await ledger.revise({ kind: "undo" });
    const { exchange } = await ledger.play({ type: "act", fighter: "a1", args: { domain: "feats" } });
    await ledger.play(walk("a1", "30 5"));
    expect(ledger.cards[exchange].at(-1).type).toMatch(/^tested/);
  });

  it("is a free step in any other, and is warned of beyond it", async () => {
    const ledger = await inStance("standard");
    const { cards } = ledger;
    expect(outlook(ledger, walk("a1", "6 6"))).toBe("Allowed");
    await ledger.play(walk("a1", "6 6"));
    expect([ledger.awaited, ledger.cards]).toEqual([["a1"], cards]);
    expect(outlook(ledger, walk("a1", "7 7"))).toMatch(/^Warned: Outside the Movement stance/);
  });

  it("keeps each drag of a walk, when someone who played before it is awaited again", async () => {
    const ledger = new Ledger(esteren).onMap(new Board(), {});
    await ledger.play({ type: "start" });
    for (const fighter of ledger.awaited) await ledger.play({ type: "stance", fighter, args: { stance: "standard" } });
    const earlier = await ledger.play(ledger.next(), [2]);
    const [id] = ledger.awaited;
    ledger.fighter(id).place = "20 20";
    for (const place of ["21 20", "22 20", "23 20"]) await ledger.play(walk(id, place));
    await ledger.undoCard(earlier.exchange);
    expect([ledger.awaited, ledger.fighter(id).place]).toEqual([[earlier.command.fighter], "23 20"]);
  });
});

describe.each(EACH_RULE_SET.filter(([, { map }]) => !map.strict))("in %s", (_id, ruleSet) => {
  it("an attack out of reach only warns, and a walk is free unless the rules price it", async () => {
    const places = { a0: "5 5", a1: "5 7", a2: "5 9", a3: "5 11", e0: "35 5", e1: "35 7", e2: "35 9", e3: "35 11" };
    const ledger = new Ledger(ruleSet);
    await ledger.until(() => ledger.next().type === "attack" && ledger.next().fighter.endsWith("0"));
    const blow = ledger.next();
    ledger.onMap(new Board(), places);
    expect(outlook(ledger, blow)).toMatch(/^Warned: .* is 30 m away: this needs contact/);
    const priced = isPriced(ruleSet, ledger.fight, ledger.fighter("a3"), ledger.ground);
    expect([priced, outlook(ledger, walk("a3", "34 11")) === "Allowed"]).toEqual([!!ruleSet.map.walking, !priced]);
  });
});
