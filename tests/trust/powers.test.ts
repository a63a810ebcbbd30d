import { describe, expect, it } from "vitest";
import { defaultChoiceOn } from "../../src/engine/autoplay/default-choice.ts";
import { SelfPlay } from "../../src/engine/autoplay/self-play.ts";
import { createFight } from "../../src/engine/fight/roster.ts";
import { isStalemate } from "../../src/engine/fight/standing.ts";
import { BYSTANDER, visibleTo } from "../../src/engine/fight/visibility.ts";
import { heldTarget } from "../../src/engine/history/cards.ts";
import { distanceTo } from "../../src/engine/map/targets.ts";
import { Board } from "../../src/engine/map/testing.ts";
import { dueAction } from "../../src/engine/moves/actions.ts";
import { forecast } from "../../src/engine/moves/choices.ts";
import { judgeMove } from "../../src/engine/moves/judge.ts";
import { findSheetMove } from "../../src/engine/moves/registry.ts";
import { step, stepSheetMove } from "../../src/engine/moves/step.ts";
import { describePower } from "../../src/engine/powers/describe.ts";
import { seededDice } from "../../src/engine/rolls/dice.ts";
import { enumerate } from "../../src/engine/rolls/odds.ts";
import { entrant, sketch } from "../../src/engine/testing.ts";
import { DICTIONARIES, write } from "../../src/recap/fixtures.ts";
import { findRuleSet } from "../../src/rules/index.ts";
import { mirrorFight } from "../../src/simulator/fixtures.ts";
import { finalTally, simulate } from "../../src/simulator/simulate.ts";
import { Narrator } from "../../src/words/narrator.ts";
import { EACH_RULE_SET, Ledger } from "./ledger.ts";
import { fightWithPowers, fireball, potion, power } from "./powers.ts";

const [skirmish, vampire, elhen] = ["skirmish", "vampire", "elhen"].map(findRuleSet);
const use = (item: string, args = {}, more = {}) => ({
  type: "usePower",
  fighter: "a0",
  args: { item, ...args },
  ...more,
});
const left = (ledger: Ledger, id: string) => ledger.ruleSet.gauge(ledger.fighter(id).character, true).left;
const itemOf = (ledger: Ledger, id: string) => ledger.fighter("a0").character.items.find((item) => item.id === id);
const outlook = ({ ruleSet, fight, ground }: Ledger, command) =>
  forecast(fight, () => judgeMove(ruleSet, fight, command, ground));
const reasonFor = (ledger: Ledger, command) => outlook(ledger, command).refusal?.reason.key.replace("refusals.", "");

/** Everyone passes until something holds. */
async function idle(ledger: Ledger, done: () => unknown): Promise<Ledger> {
  while (!done()) await ledger.play(ledger.awaited[0] ? { type: "pass", fighter: ledger.awaited[0] } : ledger.next());
  return ledger;
}

/** A fight in which `a0` has these items, and is about to pick its action. */
function ready(ruleSet, ...items): Promise<Ledger> {
  const fight = mirrorFight(ruleSet);
  fight.fighters.find(({ id }) => id === "a0").character.items.push(...items);
  const ledger = new Ledger(ruleSet, 1, fight);
  return idle(ledger, () => ruleSet.actions.chooses(ledger.fight, ledger.fighter("a0")));
}

/** Declares it first, in the games that do. */
async function cast(ledger: Ledger, command, faces: number[] = []) {
  if (ledger.ruleSet.actions.declaration) {
    await ledger.play(command);
    await idle(ledger, () => dueAction(ledger.ruleSet, ledger.fight, ledger.fighter("a0")));
  }
  return ledger.play(command, faces);
}

describe.each(EACH_RULE_SET)("in %s", (_id, ruleSet) => {
  const orcs = ["e0", "e1", "e2"];

  it("a fireball on three is one card, each of whose results the GM sets alone", async () => {
    const ledger = await ready(ruleSet, fireball(ruleSet, { harm: { amount: "2" }, effects: ["burning"] }));
    const whole = orcs.map((id) => left(ledger, id));
    const lost = () => orcs.map((id, rank) => whole[rank] - left(ledger, id));
    const { exchange } = await cast(ledger, use("fireball", { targets: orcs }));
    for (const id of orcs) await ledger.setFigure(exchange, "verdict", id, false);
    expect([lost(), itemOf(ledger, "fireball").uses.value]).toEqual([[2, 2, 2], 1]);
    expect(ruleSet.actions.chooses(ledger.fight, ledger.fighter("a0"))).toBe(false);

    await ledger.setFigure(exchange, "verdict", "e0", true);
    await ledger.setFigure(exchange, "harm", "e1", null);
    expect(lost()).toEqual([1, 0, 2]);
    expect(orcs.map((id) => !!ledger.fighter(id).character.effects)).toEqual([false, false, true]);

    await ledger.revise({ kind: "amend", card: exchange, targets: ["e0"], figures: [] });
    expect(lost()).toEqual([1, 0, 0]);
    await ledger.undoCard(exchange);
    expect([lost(), itemOf(ledger, "fireball").uses.value]).toEqual([[0, 0, 0], 2]);
  });

  it("refuses too many targets, none, a spent power, and another's turn", async () => {
    const ledger = await ready(ruleSet, fireball(ruleSet), potion(ruleSet, { quantity: 0 }));
    expect(reasonFor(ledger, use("fireball", { targets: [...orcs, "e3"] }))).toBe("power.tooManyTargets");
    expect(reasonFor(ledger, use("fireball", { targets: [] }))).toBe("noTarget");
    expect(reasonFor(ledger, use("potion"))).toBe("power.noneLeft");
    await cast(ledger, use("fireball", { target: "e0" }));
    expect(reasonFor(ledger, use("fireball", { target: "e0" }))).toBe("notAwaited");
  });

  it("played by default, heals a friend who is about to fall, and prefers the better of a power and a blow", async () => {
    const balm = power(ruleSet, "balm", { healing: { amount: "6" } });
    const spark = power(ruleSet, "spark", {
      harm: { amount: "1", armor: true },
      resistance: ruleSet.checks.resistance,
    });
    const ledger = await ready(ruleSet, balm, spark);
    // Nobody to challenge.
    ledger.fighter("e2").character.powerful &&= false;
    const choice = () => defaultChoiceOn(ruleSet, ledger.fight, ledger.fighter("a0"));
    expect(choice().type).not.toBe("usePower");
    ledger.fighter("a0").character.items.push(fireball(ruleSet));
    expect(choice().args).toMatchObject({ item: "fireball", targets: Array(3).fill(expect.stringMatching(/^e/)) });
    itemOf(ledger, "fireball").uses.value = 0;
    ruleSet.setGauge(ledger.fighter("a1").character, 1);
    expect(choice().args).toEqual({ item: "balm", target: "a1" });
  });

  it("the simulator gives the edge to the side that has powers, and puts their uses back between fights", () => {
    const fight = mirrorFight(ruleSet);
    for (const { side, character } of fight.fighters) if (side === "allies") character.items.push(fireball(ruleSet));
    expect(finalTally(simulate(ruleSet, { fight, runs: 20, seed: 1 })).wins.enemies).toBeLessThan(3);
  });

  it("has words for all that powers do, on cards, on sheets and in the recap", async () => {
    const ledger = await new Ledger(ruleSet, 3, fightWithPowers(ruleSet)).wander(120, false);
    const events = ledger.standing.flatMap((played) => played.events).filter(({ type }) => type.startsWith("power."));
    expect(events.length).toBeGreaterThan(5);
    for (const lang of ["fr", "en"] as const) {
      const narrator = new Narrator(DICTIONARIES[lang], ruleSet.id, ledger.cast);
      for (const event of events) expect(narrator.tell(event)).toContain(`Nom de ${event.actor}`);
      const facts = describePower(ruleSet, ledger.sheets.a0, fireball(ruleSet, { effects: ["burning"] }));
      expect(facts.map(([, said]) => narrator.say(said))).toHaveLength(4);
      expect(write(ledger, { lang, figures: true })).toMatch(/fireball|curse|cry/);
    }
  });

  it("outside a fight, changes at once those whom the user owns, and leaves the rest on the card", () => {
    const fight = mirrorFight(ruleSet);
    const gaugeOf = ({ fighters }, id) => ruleSet.gauge(fighters.find((one) => one.id === id).character, true).left;
    const gift = power(ruleSet, "gift", { targets: "allies", healing: { amount: "1" }, effects: ["inspired"] });
    for (const { character } of fight.fighters) ruleSet.setGauge(character, 2);
    fight.fighters[0].character.items.push(gift);
    const sender = { exchange: "x", user: "", direct: ["a0"] };
    const after = stepSheetMove(ruleSet, fight, use("gift", { targets: ["a0", "a1"] }), seededDice(1), sender);
    expect([gaugeOf(after.fight, "a0"), gaugeOf(after.fight, "a1")]).toEqual([3, 2]);
    const waiting = after.events.filter(({ harm, pending }) => harm ?? pending);
    expect(waiting.map(({ target, pending }) => [target, pending?.type])).toEqual([
      ["a1", undefined],
      ["a1", "receiveEffect"],
    ]);
  });
});

it("a potion is a simple action in Skirmish, and a spell a long one", async () => {
  const ledger = await ready(skirmish, potion(skirmish), fireball(skirmish));
  expect(outlook(ledger, use("potion")).warning.key).toBe("warnings.power.unhurt");
  ledger.fighter("a0").character.pv.value = 5;
  await ledger.play(use("potion"), [3]);
  expect([left(ledger, "a0"), itemOf(ledger, "potion").quantity]).toEqual([9, 1]);
  expect(reasonFor(ledger, use("fireball", { target: "e0" }))).toBe("longAction");
});

it("a discipline is declared for free, then rolled and paid for at its initiative, even if it fails", async () => {
  const test = { trait: "manipulation", with: "item:Domination", difficulty: "7" };
  const [rating] = sketch(vampire, {}, [{ type: "discipline", id: "Domination", rating: 2 }]).items;
  const ledger = await ready(vampire, rating, power(vampire, "gaze", { test, cost: { blood: 2, willpower: 1 } }));
  const { blood, willpower } = ledger.sheets.a0;
  const command = use("gaze", { target: "e0" });
  ledger.fighter("a0").character.blood = 1;
  expect(outlook(ledger, command).refusal.reason).toMatchObject({ key: "refusals.power.tooDear", data: { left: 1 } });
  ledger.fighter("a0").character.blood = blood;
  await ledger.play(command);
  await idle(ledger, () => dueAction(vampire, ledger.fight, ledger.fighter("a0")));
  expect(ledger.sheets.a0.blood).toBe(blood);
  expect(reasonFor(ledger, use("gaze", { target: "e1" }))).toBe("otherDeclared");
  const { events } = await ledger.play(command, [6, 6, 6]);
  expect(events.find((event) => event.test).test).toMatchObject({ faces: [6, 6, 6], goal: { value: 7 } });
  expect(events.findLast(({ role }) => role === "lead").type).toBe("power.failed");
  expect(ledger.sheets.a0).toMatchObject({ blood: blood - 2, willpower: { value: willpower.value - 1 } });
});

it.each([elhen, vampire])("in $id, a declared potion is drunk with no second click", async (ruleSet) => {
  const ledger = await ready(ruleSet, potion(ruleSet));
  ruleSet.setGauge(ledger.fighter("a0").character, 3);
  await ledger.play(use("potion"));
  await idle(ledger, () => dueAction(ruleSet, ledger.fight, ledger.fighter("a0")));
  const [first] = new SelfPlay(ruleSet, ledger.fight, ledger.journal, {}, []).steps(() => ledger.fight);
  await ledger.play(first.command, [1]);
  expect([left(ledger, "a0"), itemOf(ledger, "potion").quantity]).toEqual([5, 1]);
});

it("a declared power whose target has fled may be aimed anew", async () => {
  const ledger = await ready(elhen, power(elhen, "hex", { harm: { amount: "1" } }));
  await ledger.play(use("hex", { target: "e0" }));
  await idle(ledger, () => ledger.fight.phase === "resolve");
  await ledger.play({ type: "setPresence", fighter: "e0", args: { presence: "fled" } });
  expect(ledger.choicesOf("a0")[0]).toMatchObject({ type: "usePower", asks: true });
  expect(["e0", "e1"].map((target) => reasonFor(ledger, use("hex", { target })))).toEqual(["targetFled", undefined]);
});

it("a gauge of the table's can be a cost", async () => {
  const ledger = await ready(
    skirmish,
    power(skirmish, "ward", { targets: "self", gauge: { trait: "traits.mana", points: 2 } }),
  );
  expect(reasonFor(ledger, use("ward"))).toBe("power.gaugeGone");
  const traitDefinitions = [{ id: "mana", label: "Mana", group: "", kind: "gauge", max: 5, initial: 5 }];
  Object.assign(ledger.fighter("a0").character, { traitDefinitions, traits: { mana: 3 } });
  await ledger.play(use("ward"));
  expect(ledger.sheets.a0.traits).toEqual({ mana: 1 });
});

it("on a map, a radius catches friend and foe, as they stood when it fell", async () => {
  const ledger = await ready(skirmish, fireball(skirmish, { resistance: {}, harm: { amount: "2" }, range: 10 }));
  ledger.onMap(new Board([]), { a0: "0 0", e0: "8 0", e1: "9 1", a1: "7 0", e2: "8 5", e3: "20 0" });
  expect(reasonFor(ledger, use("fireball", { target: "e3" }))).toBe("power.outOfRange");
  expect(reasonFor(ledger, use("fireball", { targets: ["e0", "e2"] }))).toBe("power.ownTargets");
  const { exchange } = await ledger.play(use("fireball", { target: "e0" }));
  const hurt = () =>
    ledger.fight.fighters
      .filter(({ character: { pv } }) => pv.value < pv.max)
      .map(({ id }) => id)
      .sort();
  expect(hurt()).toEqual(["a1", "e0", "e1"]);
  ledger.fighter("e1").place = "30 30";
  await ledger.setFigure(exchange, "harm", "a1", null);
  expect(hurt()).toEqual(["e0", "e1"]);
});

it("a target is not marked out of reach while a power can reach it", async () => {
  const ledger = await ready(skirmish, fireball(skirmish, { range: 10 }), potion(skirmish));
  const { fight, ground } = ledger.onMap(new Board(), { a0: "0 0", e0: "8 0", e1: "12 0" });
  const isFar = (id: string) =>
    distanceTo(skirmish, fight, ledger.fighter("a0"), ledger.fighter(id), ground).outOfReach;
  expect([isFar("e0"), isFar("e1")]).toEqual([false, true]);
  itemOf(ledger, "fireball").uses.value = 0;
  expect(isFar("e0")).toBe(true);
});

it("outside a fight, a power for all allies first ticks the heroes, or an NPC alone", () => {
  const fight = fightWithPowers(skirmish);
  const ticked = (id: string) => {
    const user = fight.fighters.find((one) => one.id === id);
    return findSheetMove(skirmish, "usePower").form(fight, user, { item: "cry" })[0].value;
  };
  expect([ticked("a0"), ticked("e0")]).toEqual([["a0", "a1", "a2", "a3"], ["e0"]]);
});

it("a discipline can be rolled by itself, with an attribute", () => {
  const character = sketch(vampire, { attributes: { wits: 3 } }, [{ type: "discipline", id: "Auspex", rating: 2 }]);
  const fight = createFight(vampire, [entrant("a0", "allies", character)]);
  const roll = { type: "roll", fighter: "a0", args: { attribute: "wits", ability: "Auspex" } };
  expect(stepSheetMove(vampire, fight, roll, seededDice(1)).events[0].test.faces).toHaveLength(5);
});

it("the GM is asked about each target in turn, by name", async () => {
  const ledger = await ready(skirmish, fireball(skirmish, { resistance: {}, harm: { amount: "2" } }));
  ledger.confirmation = "always";
  await ledger.play(use("fireball", { targets: ["e0", "e1"] }));
  for (const [target, spare] of [
    ["e0", true],
    ["e1", false],
  ] as const) {
    expect(heldTarget(ledger.journal)).toBe(target);
    await ledger.answer(spare);
  }
  expect([left(ledger, "e0"), left(ledger, "e1")]).toEqual([30, 16]);
});

it("someone hidden who is caught is not told of", async () => {
  const ledger = await ready(skirmish, fireball(skirmish, { targets: "enemies", range: 0 }));
  const { events } = await ledger.play(use("fireball"));
  const seen = visibleTo({ events, cast: { ...ledger.cast, e1: { name: "", hidden: true } } }, BYSTANDER).events;
  expect(
    [events, seen.filter(({ role }) => role !== "quiet")].map((all) => JSON.stringify(all).includes('"e1"')),
  ).toEqual([true, false]);
});

it("the chance of a test that nobody resists gives away nothing of its target", async () => {
  const flask = { test: skirmish.checks.usual, harm: { amount: "2" } };
  const resisted = { ...flask, resistance: skirmish.checks.resistance };
  const ledger = await ready(skirmish, power(skirmish, "flask", flask), power(skirmish, "hex", resisted));
  const [open, secret] = ["flask", "hex"].map((item) => outlook(ledger, use(item, { target: "e0" })).odds);
  expect(open.own.chance).toBeCloseTo(open.chance);
  expect([open.against, open.own.outcomes, secret.own]).toEqual([["e0"], undefined, undefined]);
});

it("with nothing but a secret effect, it reads to a player as one that has none", async () => {
  const hex = power(skirmish, "hex", { resistance: { trait: "agility", difficulty: "20" }, effects: ["poisoned"] });
  const seenOf = async (effects) => {
    const ledger = await ready(skirmish, { ...hex, effects });
    const { events } = await ledger.play(use("hex", { target: "e0" }));
    return visibleTo({ events, cast: ledger.cast }, BYSTANDER).events;
  };
  expect(await seenOf(hex.effects.map((effect) => ({ ...effect, secret: true })))).toEqual(await seenOf(undefined));
});

it("its odds are those of every way that the dice can fall", async () => {
  const resistance = { trait: "strength", halves: true };
  const bolt = power(skirmish, "bolt", {
    test: { trait: "agility" },
    resistance,
    harm: { amount: "1d6+2", armor: true },
  });
  const ledger = await ready(skirmish, bolt);
  ledger.fighter("e0").character.pv.value = 4;
  const command = use("bolt", { target: "e0" });
  const ends = { failed: "failed", harmedNone: "harmless", halvedNone: "harmless", halved: "halved", harmed: "hurt" };
  const found = enumerate((dice) => {
    const types = step(skirmish, ledger.fight, command, dice).events.map(({ type }) => type.replace("power.", ""));
    return types.includes("fell") ? "felled" : ends[types.find((type) => type in ends)];
  });
  const { outcomes } = outlook(ledger, command).odds;
  expect(outcomes).toHaveLength(5);
  for (const { label, chance } of outcomes) expect(chance).toBeCloseTo(found.get(label.key.split(".").at(-1)), 9);
});

it("a power that can harm is no stalemate, until it is spent", () => {
  const mage = sketch(skirmish);
  mage.items.push(fireball(skirmish));
  const fight = createFight(skirmish, [entrant("a0", "allies", mage), entrant("e0", "enemies", sketch(skirmish))]);
  expect(isStalemate(skirmish, fight)).toBe(false);
  mage.items[0].uses.value = 0;
  expect(isStalemate(skirmish, fight)).toBe(true);
});

it.each([
  [{ harm: { amount: "beaucoup" } }, "invalid.amount.formula"],
  [{ healing: { amount: "50d6" } }, "invalid.amount.dice"],
  [{ most: 21 }, "invalid.max"],
])("%j is refused by its cause", (data, key) => {
  expect(() => power(skirmish, "odd", data)).toThrow(key);
});
