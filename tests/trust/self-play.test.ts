import { describe, expect, it } from "vitest";
import { hasPlayedItself } from "../../src/engine/autoplay/self-play.ts";
import { createFight } from "../../src/engine/fight/roster.ts";
import { entrant, sketch } from "../../src/engine/testing.ts";
import { findRuleSet } from "../../src/rules/index.ts";
import { ClickLedger } from "./clicks.ts";
import { DEATHBLOW, EACH_RULE_SET, forSeeds, narration, stored } from "./ledger.ts";

const told = (played) => played.map(({ command }) => `${command.fighter ?? "gm"} ${command.type}`);
const byItself = (played) => told(played.filter(({ automatic }) => automatic));

describe.each(EACH_RULE_SET)("steps that play themselves in %s", (_id, ruleSet) => {
  it("go with the click that led to them: undone, redone and replayed exactly", async () => {
    let automatic = 0;
    await forSeeds(async (seed) => {
      const ledger = new ClickLedger(ruleSet, seed).answerEverything();
      for (let i = 0; i < 40 && ledger.fight.phase !== "over"; i++) {
        const before = stored(ledger.fight);
        if (byItself(await ledger.click(ledger.next(true))).length === 0) continue;
        automatic++;
        const [after, cards, { thrown }] = [stored(ledger.fight), ledger.cards, ledger];
        await ledger.revise({ kind: "undo" });
        if (i > 0) expect(ledger.fight).toEqual(before);
        await ledger.revise({ kind: "redo" });
        expect([ledger.fight, ledger.cards, ledger.thrown]).toEqual([after, cards, thrown]);
      }
      expect(stored(ledger.replayed())).toEqual(stored(ledger.fight));
    });
    expect(automatic).toBeGreaterThan(0);
  });
});

describe("Vampire", () => {
  const vampire = findRuleSet("vampire");
  const sword = { type: "weapon", damage: 2, guards: true };
  const fencer = (more = {}, items = [sword]) =>
    sketch(vampire, { attributes: { dexterity: 4, wits: 5 }, abilities: { melee: 3, alertness: 5 }, ...more }, items);
  const foe = sketch(vampire, { attributes: { wits: 1, dexterity: 3 }, abilities: { brawl: 2 } });

  /** `a` has the initiative, and every die shows 2. */
  function bout(hero = fencer()) {
    const ledger = new ClickLedger(
      vampire,
      1,
      createFight(vampire, [entrant("a", "allies", hero), entrant("e", "enemies", foe)]),
    );
    ledger.faces = Array(200).fill(2);
    return ledger;
  }

  /** Both declare an attack, and `e` does not defend. Gives what played itself meanwhile. */
  async function exchange(ledger, { count = 1, visibility = undefined } = {}) {
    await ledger.click({ type: "start" });
    if (ledger.awaited.includes("a")) await ledger.click({ type: "prepare", fighter: "a", args: { count } });
    await ledger.click({ type: "prepare", fighter: "e" });
    await ledger.click({ type: "declare", fighter: "e", args: { target: "a" } });
    await ledger.click({ type: "declare", fighter: "a", args: { target: "e" }, visibility });
    if (ledger.awaited.includes("a")) await ledger.click({ type: "endure", fighter: "a" });
    await ledger.click({ type: "endure", fighter: "e" });
    return byItself(ledger.standing);
  }

  it("asks for blood, or for the number of actions, unless there is neither to choose", async () => {
    const started = async (hero) => byItself(await bout(hero).click({ type: "start" }));
    const feeble = { attributes: { dexterity: 2 }, abilities: { melee: 1 } };
    expect(await started(fencer(feeble))).toEqual([]);
    expect(await started(fencer({ nature: "mortal" }))).toEqual([]);
    expect(await started(fencer({ ...feeble, nature: "mortal" }))).toEqual(["a prepare"]);
  });

  it("leaves a blow to its player while it can be delayed, or given Willpower, a specialty or a modifier", async () => {
    const secondBlow = async (hero, args = {}) => {
      const ledger = bout(hero);
      expect(await exchange(ledger, { count: 2 })).toEqual([]);
      return byItself(await ledger.click({ type: "attack", fighter: "a", args }));
    };
    const spent = { willpower: { value: 0 } };
    expect(await secondBlow(fencer())).toEqual([]);
    expect(await secondBlow(fencer({ ...spent, specialties: { melee: "Épées" } }))).toEqual([]);
    expect(await secondBlow(fencer(spent), { modifier: -2 })).toEqual([]);
    expect(await secondBlow(fencer(spent))).toEqual(["a attack"]);
    expect(await secondBlow(fencer(), { willpower: true })).toEqual(["a attack"]);
  });

  it("plays standing answers, and asks where one is not allowed", async () => {
    expect(await exchange(bout().answerEverything())).toEqual(["a prepare", "a goPassive", "a attack"]);
    expect(await exchange(bout(fencer({}, [])).answerEverything())).toEqual(["a prepare", "a attack"]);
  });

  it("finishes an attack that stopped for its new target's defense, with the Willpower that it was given", async () => {
    const entrants = [entrant("a", "allies", fencer()), entrant("e", "enemies", foe), entrant("f", "enemies", foe)];
    const ledger = new ClickLedger(vampire, 1, createFight(vampire, entrants));
    ledger.faces = [9, 5, 1, ...Array(50).fill(2)];
    await ledger.click({ type: "start" });
    for (const fighter of "aef") await ledger.click({ type: "prepare", fighter });
    for (const [fighter, target] of ["fa", "ea", "ae"])
      await ledger.click({ type: "declare", fighter, args: { target } });
    for (const fighter of "ea") await ledger.click({ type: "endure", fighter });
    await ledger.click(narration("e", "e", DEATHBLOW.vampire));
    const args = { part: 0, target: "f", willpower: true };
    await ledger.click({ type: "attack", fighter: "a", args });
    expect(ledger.awaited).toEqual(["f"]);
    const [, resumed] = await ledger.click({ type: "endure", fighter: "f" });
    expect(resumed).toMatchObject({ automatic: true, command: { type: "attack", fighter: "a", args } });
    expect(ledger.fighter("a").state.willpowerSpent).toBe(true);
  });

  it("proposes the NPCs' defenses and blows with their last declaration, unless a player must answer first", async () => {
    const proposed = async (answers) => {
      const entrants = [entrant("a", "allies", fencer()), entrant("e", "enemies", fencer())];
      const ledger = new ClickLedger(vampire, 1, createFight(vampire, entrants));
      Object.assign(ledger, { answers: { a: answers }, faces: [1, 9, ...Array(50).fill(2)] });
      await ledger.click({ type: "start" });
      for (const fighter of "ae") await ledger.click({ type: "prepare", fighter });
      await ledger.click({ type: "declare", fighter: "a", args: { target: "e" } });
      return [ledger.proposed.proposals.map(({ phase }) => phase), told(await ledger.accept()), ledger.awaited];
    };
    expect(await proposed([])).toEqual([["declare", "defend"], ["e declare", "e goPassive"], ["a"]]);
    expect(await proposed(["passive"])).toEqual([
      ["declare", "defend", "resolve"],
      ["e declare", "a goPassive", "e goPassive", "e attack"],
      ["a"],
    ]);
  });

  it("rolls a blow as secretly as it was declared", async () => {
    const ledger = bout().answerEverything();
    await exchange(ledger, { visibility: "gm" });
    const secrets = ledger.standing.at(-1).events.map(({ secret }) => secret);
    expect(new Set(secrets.map((one) => JSON.stringify(one)))).toEqual(
      new Set([JSON.stringify({ visibility: "gm", user: "player of a" })]),
    );
  });

  it("leaves a macro its own steps, and tells it of those that a click has played", async () => {
    const mortal = fencer({ nature: "mortal", attributes: { dexterity: 1 }, abilities: {} });
    expect(byItself(await bout(mortal).click({ type: "start" }, { scripted: true }))).toEqual([]);
    const ledger = bout(mortal);
    await ledger.click({ type: "start" });
    const isDone = (args) => hasPlayedItself(ledger.journal, ledger.fight, { type: "prepare", fighter: "a", args });
    expect([isDone({}), isDone({ count: 1, celerity: 0 }), isDone({ count: 2 })]).toEqual([true, true, false]);
  });
});

describe("Elhen", () => {
  const declare = (fighter, target) => ({ type: "declare", fighter, args: { kind: "attack", target } });

  async function resolution(ledger = new ClickLedger(findRuleSet("elhen")).answerEverything()) {
    await ledger.click({ type: "start" });
    for (const id of ledger.awaited) await ledger.click(declare(id, id.replace(/./, id[0] === "a" ? "e" : "a")));
    return ledger;
  }

  it("does not play again a blow whose card the GM has undone, and lets its player do so", async () => {
    const ledger = await resolution();
    expect(ledger.awaited.toSorted()).toEqual(["e0", "e1", "e2", "e3"]);
    await ledger.undoCard("turn1-a1");
    expect(told(await ledger.click({ type: "attack", fighter: "e0" }))).toEqual(["e0 attack"]);
    expect(told(await ledger.click({ type: "attack", fighter: "a1", args: { modifier: 2 } }))).toEqual(["a1 attack"]);
  });

  it("stops at a blow that the GM must confirm", async () => {
    const ledger = new ClickLedger(findRuleSet("elhen")).answerEverything();
    Object.assign(ledger, { confirmation: "always", faces: [1, 9, 1, 9] });
    await resolution(ledger);
    expect(byItself(ledger.standing)).toEqual(["a0 attack"]);
    expect(ledger.journal.held.command.fighter).toBe("a0");
  });

  it("repeats no attack on the fallen, nor on someone hidden since", async () => {
    const ledger = new ClickLedger(findRuleSet("elhen")).answerEverything();
    ledger.faces = Array(20).fill(10);
    await resolution(ledger);
    await ledger.click(narration("a0", "e0", DEATHBLOW.elhen));
    ledger.cast.e1.hidden = true;
    const played = await ledger.click({ type: "next", ruling: { force: true } });
    expect(byItself(played).toSorted()).toEqual(["a2 declare", "a3 declare"]);
  });
});
