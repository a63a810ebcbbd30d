import { describe, expect, it } from "vitest";
import { createFight } from "../../src/engine/fight/roster.ts";
import { withItsCost } from "../../src/engine/moves/narration.ts";
import { stepSheetMove } from "../../src/engine/moves/step.ts";
import { elhen } from "../../src/rules/elhen/index.ts";
import { esteren } from "../../src/rules/esteren/index.ts";
import { fighter } from "../../src/rules/skirmish/fixtures.ts";
import { skirmish } from "../../src/rules/skirmish/index.ts";
import { vampire } from "../../src/rules/vampire/index.ts";
import { EACH_RULE_SET, Ledger, narration, SCRATCH, stored } from "./ledger.ts";

// What care and a settled description cost a fighter.

const awaits = (id: string, phase: string) => (ledger: Ledger) =>
  ledger.fight.phase === phase && ledger.awaited.includes(id);

/** Passes for everyone, so that nobody is hurt meanwhile. */
async function idle(ledger: Ledger, done: (ledger: Ledger) => unknown): Promise<Ledger> {
  while (!done(ledger)) {
    const [id] = ledger.awaited;
    await ledger.play(id ? { type: "pass", fighter: id } : { type: ledger.fight.round ? "next" : "start" });
  }
  return ledger;
}

describe("care in a fight", () => {
  const treat = { type: "treat", fighter: "a0" };

  async function wounded(ruleSet) {
    const ledger = await new Ledger(ruleSet).wander(1);
    await ledger.play(narration("e0", "a0", SCRATCH[ruleSet.id]));
    return ledger;
  }

  it.each(EACH_RULE_SET)("in %s, no sheet move changes a fighter behind the referee's back", async (_id, ruleSet) => {
    const { fight, dice } = await wounded(ruleSet);
    const alone = createFight(ruleSet, fight.fighters);
    const needs = {
      check: ruleSet.checks.usual,
      test: { domain: "feats" },
      statCheck: { stat: "strength" },
      contest: { contest: "intimidation", target: "e0" },
    };
    const outside = Object.entries(ruleSet.sheetMoves).filter(([, move]) => !move.inFight && !move.cost);
    const after = outside.reduce(
      (before, [type]) => stepSheetMove(ruleSet, before, { type, args: needs[type], fighter: "a0" }, dice).fight,
      alone,
    );
    expect(after).toEqual(alone);
  });

  it.each([skirmish, esteren])("in $id, waits for the fighter's turn, takes it, and is undone", async (ruleSet) => {
    const ledger = await idle(await wounded(ruleSet), ({ awaited }) => !awaited.includes("a0"));
    await expect(ledger.play(treat)).rejects.toThrow("careTakesThe");
    const before = stored((await idle(ledger, awaits("a0", "actions"))).fight);
    const hurt = stored(ledger.fighter("a0").character);
    await ledger.play(treat);
    expect(ledger.fighter("a0").character).not.toEqual(hurt);
    expect(ledger.awaited).not.toContain("a0");
    await ledger.revise({ kind: "undo" });
    expect(ledger.fight).toEqual(before);
  });

  it("in Elhen, takes a turn declared for something else", async () => {
    const ledger = await wounded(elhen);
    await expect(ledger.play(treat)).rejects.toThrow("careTakesTheTurn");
    await ledger.play({ type: "declare", fighter: "a0", args: { kind: "dodge" } });
    await idle(ledger, ({ fight }) => fight.phase === "resolve");
    await expect(ledger.play(treat)).rejects.toThrow("careTakesTheTurn");
    await idle(ledger, ({ fight }) => fight.round === 2 && fight.phase === "resolve");
    await ledger.play(treat);
    expect(ledger.fighter("a0").character.recovery.treated).toBe(true);
    ledger.fighter("a0").character.recovery.treated = false;
    await expect(ledger.play(treat)).rejects.toThrow("careTakesTheTurn");
  });

  it("is refused to a duelist, as repairs are, unless the GM gives it for nothing", async () => {
    const cast = [fighter("hero", "allies", { eloquence: 7 }), fighter("chief", "enemies", { malus: 2 })];
    const ledger = new Ledger(skirmish, 1, createFight(skirmish, cast));
    await idle(ledger, awaits("hero", "actions"));
    await ledger.play({ type: "challenge", fighter: "hero", args: { target: "chief" } }, [6]);
    await idle(ledger, awaits("hero", "special"));
    const { pv, items } = ledger.fighter("hero").character;
    pv.value = 1;
    const armor = Object.assign(
      items.find(({ type }) => type === "armor"),
      { cracks: 1 },
    );
    const repair = { type: "repair", fighter: "hero", args: { item: armor.id } };
    await expect(ledger.play({ type: "treat", fighter: "hero" })).rejects.toThrow("careTakesTheTurn");
    await expect(ledger.play(repair)).rejects.toThrow("careTakesTheTurn");
    await ledger.play({ type: "treat", fighter: "hero", ruling: { force: true } });
    expect([ledger.fighter("hero").character.pv.value, ledger.awaited]).toEqual([pv.max, ["hero"]]);
  });

  it("in Vampire, the end of the scene costs nothing, and is undone", async () => {
    const ledger = await new Ledger(vampire).wander(1);
    await ledger.play({ type: "prepare", fighter: "a0", args: { dexterity: 1 } });
    const boost = () => ledger.fighter("a0").character.boosts.dexterity;
    await ledger.play({ type: "closeScene", fighter: "a0" });
    expect(boost()).toBe(0);
    await ledger.revise({ kind: "undo" });
    expect(boost()).toBe(1);
  });
});

describe("a settled description", () => {
  const say = async (ledger: Ledger) =>
    (await ledger.play({ type: "describe", fighter: "a0", words: "Je bondis." })).exchange;

  /** Settles it as its card's button does, and tells whether that changed anything in the fight. */
  async function costs(ledger: Ledger, exchange?: string): Promise<boolean> {
    const before = JSON.stringify(ledger.fight);
    const command = { type: "narrate", fighter: "a0", args: { exchange } };
    await ledger.play(withItsCost(ledger.ruleSet, ledger.fight, ledger.journal, command));
    return JSON.stringify(ledger.fight) !== before;
  }

  const ACTS = { elhen: "declare", skirmish: "actions", vampire: "declare", esteren: "actions" };

  it.each(EACH_RULE_SET)("in %s, costs the action described, and not that of a later round", async (id, ruleSet) => {
    const ledger = await idle(new Ledger(ruleSet), awaits("a0", ACTS[id]));
    const [first, old] = [await say(ledger), await say(ledger)];
    expect(await costs(ledger, first)).toBe(true);
    await idle(ledger, (one) => one.fight.round === 2 && awaits("a0", ACTS[id])(one));
    expect(await costs(ledger, old)).toBe(false);
    expect(await costs(ledger)).toBe(true);
  });

  it.each([
    [vampire, "prepare"],
    [esteren, "stances"],
  ])("does not cost the step that opens a round", async (ruleSet, phase) => {
    const ledger = await idle(new Ledger(ruleSet), awaits("a0", phase));
    const early = await say(ledger);
    expect([await costs(ledger, await say(ledger)), await costs(ledger)]).toEqual([false, false]);
    await idle(ledger, awaits("a0", ACTS[ruleSet.id]));
    expect(await costs(ledger, early)).toBe(true);
  });

  it("in Skirmish, does not cost the second action once the first is played", async () => {
    const ledger = await idle(new Ledger(skirmish), awaits("a0", "actions"));
    const said = await say(ledger);
    await ledger.play({ type: "move", fighter: "a0" });
    expect(await costs(ledger, said)).toBe(false);
  });

  it("in Vampire, costs one part of a split action, and no Celerity action", async () => {
    const ledger = await new Ledger(vampire).wander(1);
    await ledger.play({ type: "prepare", fighter: "a0", args: { count: 2, celerity: 1 } });
    await idle(ledger, awaits("a0", "declare"));
    const said = [await say(ledger), await say(ledger), await say(ledger), await say(ledger)];
    expect(await costs(ledger, said[0])).toBe(false);
    await ledger.play({ type: "declare", fighter: "a0", args: { actions: [{ kind: "other" }, { kind: "other" }] } });
    await idle(ledger, awaits("a0", "resolve"));
    expect([await costs(ledger, said[1]), await costs(ledger, said[2])]).toEqual([true, false]);
    await idle(ledger, awaits("a0", "declare"));
    expect([ledger.fight.state.pass, await costs(ledger, said[3])]).toEqual([1, false]);
  });
});
