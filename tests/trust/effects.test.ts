import { describe, expect, it } from "vitest";
import { amountOf, spreadOf } from "../../src/engine/effects/amount.ts";
import { effectsOn } from "../../src/engine/effects/borne.ts";
import { changeableTraits, describeDuration, describeEffect } from "../../src/engine/effects/describe.ts";
import { effectSchemaFor } from "../../src/engine/effects/effect.ts";
import { begin, setEffects } from "../../src/engine/effects/give.ts";
import { amountSpec, harmBy, rollAmount, spreadThrough } from "../../src/engine/effects/harm.ts";
import { elapseEffects } from "../../src/engine/effects/lifetime.ts";
import { readyEffect, readyEffects } from "../../src/engine/effects/ready.ts";
import { withoutSecrets } from "../../src/engine/effects/secrets.ts";
import { storedCharacter } from "../../src/engine/effects/traits.ts";
import { isStalemate } from "../../src/engine/fight/standing.ts";
import { BYSTANDER, visibleTo } from "../../src/engine/fight/visibility.ts";
import { heldCard } from "../../src/engine/history/cards.ts";
import { readAt, writeAt } from "../../src/engine/history/changes.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { dueAction } from "../../src/engine/moves/actions.ts";
import { forecast } from "../../src/engine/moves/choices.ts";
import { RuleContext } from "../../src/engine/moves/context.ts";
import { judgeMove, orRefusal } from "../../src/engine/moves/judge.ts";
import { findMove } from "../../src/engine/moves/registry.ts";
import { step, stepPending, stepSheetMove } from "../../src/engine/moves/step.ts";
import { rollKeys, seededDice } from "../../src/engine/rolls/dice.ts";
import { parse } from "../../src/engine/schema.ts";
import { testView } from "../../src/foundry/dice/test-view.ts";
import { DICTIONARIES, GM, write } from "../../src/recap/fixtures.ts";
import { findRuleSet } from "../../src/rules/index.ts";
import { mirrorFight } from "../../src/simulator/fixtures.ts";
import { finalTally, simulate } from "../../src/simulator/simulate.ts";
import { Narrator } from "../../src/words/narrator.ts";
import { ClickLedger } from "./clicks.ts";
import { effect, rounds, TRAIT } from "./effects.ts";
import { onBoard } from "./gestures.ts";
import { EACH_RULE_SET, Ledger, narration, SCRATCH, stored } from "./ledger.ts";

const apply = (ledger: Ledger, fighter: string, definition: object, scope?: string) =>
  ledger.play({ type: "applyEffect", fighter, args: { effect: definition, scope } });
const borne = (ledger: Ledger, id: string) =>
  ledger.fighter(id).character.effects?.map(({ name, ready }) => name || ready);
const events = (ledger: Ledger) => ledger.standing.flatMap((played) => played.events);
const narrator = (id: string, lang = "fr", cast = {}) => new Narrator(DICTIONARIES[lang], id, cast);
const hinders = (rolls: string[], how = {}) => ({ modifiers: [{ help: -2, rolls, ...how }] });
const weaponOf = (ledger: Ledger, id: string) =>
  ledger.fighter(id).character.items.find(({ type }) => type === "weapon");

/** Nobody strikes, so whatever changes comes from effects. */
async function passUntil(ledger: Ledger, done: () => unknown) {
  if (ledger.fight.phase === "setup") await ledger.play({ type: "start" });
  while (!done()) {
    const [fighter] = ledger.awaited;
    await ledger.play(fighter ? { type: "pass", fighter } : { type: "next" });
  }
}

function closeRound(ledger: Ledger) {
  const round = ledger.fight.round || 1;
  return passUntil(ledger, () => ledger.fight.round !== round || ledger.journal.held);
}

describe.each(EACH_RULE_SET)("effects in %s", (id, ruleSet) => {
  const path = TRAIT[id].split(".");
  const health = (ledger: Ledger, fighter: string) => ruleSet.gauge(ledger.fighter(fighter).character, true).left;

  /** `a0` against `e0` alone. */
  function duo() {
    const fight = mirrorFight(ruleSet);
    return new Ledger(ruleSet, 1, { ...fight, fighters: fight.fighters.filter((one) => one.id.endsWith("0")) });
  }

  /** Just before `a0` strikes `e0`, who has done nothing. */
  async function beforeAttack() {
    const ledger = duo();
    for (;;) {
      const command = ledger.next();
      if (command.type === "attack" && command.fighter === "a0") return { ledger, command };
      const idles = command.fighter === "e0" || ["heroic", "challenge"].includes(command.type);
      await ledger.play(idles ? { type: "pass", fighter: command.fighter } : command);
    }
  }

  async function attackRoll(ledger: Ledger, command, faces = []) {
    const find = () =>
      events(ledger).find(({ test, actor, target }) => test?.goal && actor === "a0" && target === "e0");
    await ledger.play(command, faces);
    await ledger.until(find);
    return find();
  }

  const oddsOf = (fight, command) => forecast(fight, () => judgeMove(ruleSet, fight, command)).odds;

  it.each([
    ["its bearer's attacks", "a0", hinders(["attack"]), "Sortilège"],
    ["attacks against its bearer", "e0", hinders(["attack"], { against: true }), "Sortilège (cible)"],
  ])("one that hinders %s is a named term, and the odds follow", async (_what, bearer, written, label) => {
    const { ledger, command } = await beforeAttack();
    const typed = oddsOf(ledger.fight, { ...command, args: { ...command.args, modifier: -2 } });
    await apply(ledger, bearer, effect(written));
    expect(oddsOf(ledger.fight, command).outcomes).toEqual(typed.outcomes);
    const { terms } = testView(narrator(id), await attackRoll(ledger, command));
    expect(terms).toContainEqual({ label, value: "−2", tone: "hindrance" });
  });

  it("a change to defense or soak counts where the game does not roll it", async () => {
    const { ledger, command } = await beforeAttack();
    const plain = oddsOf(ledger.fight, command);
    await apply(ledger, "e0", effect(hinders(["soak"], { help: 9 })));
    expect(oddsOf(ledger.fight, command).outcomes).not.toEqual(plain.outcomes);
    await apply(ledger, "e0", effect(hinders(["defense"])));
    expect(oddsOf(ledger.fight, command).chance > plain.chance).toBe(["skirmish", "esteren"].includes(id));
  });

  it("a trait change shows at once, is named on the card, and leaves the stored value, even past a bound", async () => {
    const { ledger, command } = await beforeAttack();
    const sheet = stored(ledger.fighter("e0").character);
    const traits = [1, 2].map(() => ({ path: TRAIT[id], amount: -20 }));
    for (const bearer of ["a0", "e0"]) await apply(ledger, bearer, effect({ traits }));
    expect(readAt(ledger.fighter("e0").character, path)).toBe({ elhen: -20, esteren: 1 }[id] ?? 0);
    expect(readAt(storedCharacter(ledger.fighter("e0").character), path)).toBe(readAt(sheet, path));
    const { terms, goal } = testView(narrator(id), await attackRoll(ledger, command));
    expect([goal, ...terms.map(({ label }) => label)].join()).toContain("[Sortilège −20");
    await ledger.play({
      type: "removeEffect",
      fighter: "e0",
      args: { effect: ledger.fighter("e0").character.effects[0].id },
    });
    expect(readAt(ledger.fighter("e0").character, path)).toBe(readAt(sheet, path));
    expect(Object.keys(ledger.fighter("e0").character)).toEqual(Object.keys(sheet));
  });

  it("a trait edited by hand under an effect keeps its edit once that effect is undone", async () => {
    const ledger = duo();
    writeAt(ledger.fighter("a0").character, path, 1);
    const { exchange } = await apply(ledger, "a0", effect({ traits: [{ path: TRAIT[id], amount: -3 }] }));
    const edited = storedCharacter(ledger.fighter("a0").character);
    writeAt(edited, path, 2);
    const second = begin(effect({ name: "Élan", traits: [{ path: TRAIT[id], amount: 1 }] }));
    setEffects(ruleSet, edited, [...edited.effects, second]);
    ledger.fighter("a0").character = edited;
    await ledger.play({ type: "start" });
    await ledger.undoCard(exchange);
    const { character } = ledger.fighter("a0");
    expect([readAt(character, path), readAt(storedCharacter(character), path)]).toEqual([3, 2]);
  });

  it("harms at each round's close whatever the armor, ends after its whole rounds, and is renewed by name", async () => {
    const ledger = duo();
    const whole = health(ledger, "a0");
    await ledger.play({ type: "start" });
    await apply(ledger, "a0", effect({ harm: { amount: 1 }, ...rounds(9) }));
    await apply(ledger, "a0", effect({ name: "SORTILÈGE", harm: { amount: 1 }, ...rounds(1) }));
    const seen = [];
    for (let i = 0; i < 3; i++) {
      await closeRound(ledger);
      seen.push([whole - health(ledger, "a0"), borne(ledger, "a0")]);
    }
    expect(seen).toEqual([
      [1, ["SORTILÈGE"]],
      [2, undefined],
      [2, undefined],
    ]);
    await ledger.revise({ kind: "rewind", round: 2 });
    expect([whole - health(ledger, "a0"), borne(ledger, "a0")]).toEqual([1, ["SORTILÈGE"]]);
  });

  it("a tick is held, spared, corrected and undone like any harm, and healing stops at the wounds", async () => {
    const ledger = duo();
    const whole = health(ledger, "a0");
    await apply(ledger, "a0", readyEffect(ruleSet, "poisoned"));
    ledger.confirmation = "always";
    await closeRound(ledger);
    const card = heldCard(ledger.journal);
    expect([ledger.fight.round, health(ledger, "a0")]).toEqual([1, whole]);
    await ledger.answer(true);
    expect([ledger.fight.round, health(ledger, "a0")]).toEqual([2, whole]);
    ledger.confirmation = "never";
    await ledger.setFigure(card, "harm", "a0", SCRATCH[id]);
    expect(health(ledger, "a0")).toBeLessThan(whole);
    await ledger.undoCard(card);
    expect([ledger.fight.round, health(ledger, "a0"), ledger.cards[card]]).toEqual([2, whole, undefined]);

    await ledger.play(narration("e0", "e0", SCRATCH[id]));
    await apply(ledger, "e0", effect({ healing: 50 }));
    await closeRound(ledger);
    await closeRound(ledger);
    expect(health(ledger, "e0")).toBe(whole);
    expect(events(ledger).filter(({ type }) => type.startsWith("effect.healed"))).toHaveLength(1);
  });

  it("starting one costs its bearer no turn and no declaration", async () => {
    const { ledger } = await beforeAttack();
    const [awaited, { state }] = [ledger.awaited, stored(ledger.fighter("a0"))];
    await apply(ledger, "a0", readyEffect(ruleSet, "poisoned"));
    expect([ledger.awaited, ledger.fighter("a0").state]).toEqual([awaited, state]);
  });

  it("the surprised lose the first round, with no defense, and play the second", async () => {
    const ledger = new Ledger(ruleSet);
    await apply(ledger, "a0", readyEffect(ruleSet, "surprised"), "enemies");
    await ledger.until(({ fight }) => fight.round === 2);
    const enemies = (list) => list.filter((one) => one?.startsWith("e"));
    expect(enemies(ledger.standing.map(({ command }) => command.fighter))).toEqual([]);
    const answers = events(ledger).filter(({ type }) => ["dodge", "parry", "counter"].includes(type));
    expect(enemies(answers.map(({ actor }) => actor))).toEqual([]);
    expect([ledger.fight.effects, borne(ledger, "e1")]).toEqual([undefined, undefined]);
    await ledger.until(({ awaited }) => enemies(awaited).length > 0);
    expect(ledger.fight.round).toBe(2);
  });

  it("a side's surprise is on no card and no sheet until the fight starts, whoever is then on that side", async () => {
    const ledger = duo();
    await apply(ledger, "a0", readyEffect(ruleSet, "surprised"), "enemies");
    ledger.dismiss("e0");
    ledger.admit({ ...ledger.opening.fighters[1], id: "e9" });
    await ledger.play({ type: "setSide", fighter: "a0", args: { side: "allies" } });
    const signs = () => [events(ledger), borne(ledger, "e9"), effectsOn(ledger.fight, ledger.fighter("e9"))];
    expect(signs()).toEqual([[], undefined, []]);
    await ledger.play({ type: "start" });
    expect([events(ledger)[0].type, borne(ledger, "e9")]).toEqual(["effect.shared.started", ["surprised"]]);
    await ledger.revise({ kind: "undo" });
    expect(signs()).toEqual([[], undefined, []]);
  });

  it("whoever is stopped at any point is not awaited, is refused, and leaves no blow waiting", async () => {
    const ledger = new Ledger(ruleSet, 3);
    await ledger.play({ type: "start" });
    for (let i = 0; i < 45 && ledger.fight.phase !== "over"; i++) {
      const command = ledger.next(i % 3 === 0);
      if (command.fighter) {
        await apply(ledger, command.fighter, effect({ stopsActing: true }));
        expect(ledger.awaited).not.toContain(command.fighter);
        // With nobody left to await, the fight has moved on.
        const isOpen = findMove(ruleSet, command.type).phases?.includes(ledger.fight.phase) ?? true;
        expect(orRefusal(() => judgeMove(ruleSet, ledger.fight, command)).reason.key).toBe(
          isOpen ? "refusals.cannotAct.named" : "refusals.wrongPhase",
        );
        expect(ledger.fighter(command.fighter).state.incoming ?? null).toBeNull();
        expect(ledger.fight.fighters.map(({ state }) => state.blow?.target)).not.toContain(command.fighter);
        await ledger.revise({ kind: "undo" });
      }
      await ledger.play(command);
    }
  });

  it("with nobody able to act, rounds wait for the GM, and only a lasting stop is a stalemate", async () => {
    const ledger = duo();
    await apply(ledger, "a0", effect({ stopsActing: true, ...rounds(3) }), "all");
    await ledger.play({ type: "start" });
    expect([ledger.awaited, ledger.fight.round, isStalemate(ruleSet, ledger.fight)]).toEqual([[], 1, false]);
    await apply(ledger, "a0", effect({ stopsActing: true }), "all");
    const tally = () => finalTally(simulate(ruleSet, { fight: ledger.fight, runs: 3, seed: 1 }));
    expect(tally()).toMatchObject({ stalemates: 3, lengths: [3] });
    await apply(ledger, "e0", effect({ name: "Venin", harm: { amount: 3 } }));
    expect(tally().wins).toEqual({ allies: 3, enemies: 0 });
  });

  it("one who cannot move stays put on a map, by hand or by default", async () => {
    const ledger = onBoard(new Ledger(ruleSet));
    await apply(ledger, "a0", readyEffect(ruleSet, "held"), "allies");
    const places = () => ["a0", "a1", "a2", "a3"].map((one) => ledger.fighter(one).place);
    const before = places();
    await ledger.play({ type: "start" });
    await expect(ledger.play({ type: "walk", fighter: "a1", args: { steps: ["10 13"] } })).rejects.toThrow(
      "cannotMove",
    );
    await ledger.until(({ fight }) => fight.round === 3 || fight.phase === "over");
    expect(places()).toEqual(before);
  });

  it("one on a side reaches latecomers, leaves turncoats, and ends as one", async () => {
    const ledger = duo();
    await ledger.play({ type: "start" });
    await apply(ledger, "a0", effect(rounds(2)), "enemies");
    await closeRound(ledger);
    for (const late of ["e8", "e9"]) ledger.admit({ ...ledger.opening.fighters[1], id: late });
    await ledger.play({ type: "setSide", fighter: "e0", args: { side: "allies" } });
    expect(["a0", "e0", "e8"].map((one) => borne(ledger, one))).toEqual([undefined, undefined, ["Sortilège"]]);
    await closeRound(ledger);
    const [{ id: copy, left }] = ledger.fighter("e9").character.effects;
    expect(left).toBe(1);
    await ledger.play({ type: "removeEffect", fighter: "e9", args: { effect: copy } });
    expect([ledger.fight.effects, borne(ledger, "e8")]).toEqual([undefined, undefined]);
  });

  it("the fight's end takes rounds and the fight with it, and world time does the rest", async () => {
    const ledger = duo();
    for (const unit of ["rounds", "fight", "minutes", "removed"])
      await apply(ledger, "a0", effect({ name: unit, duration: { unit, count: 5 } }));
    await closeRound(ledger);
    await ledger.play({ type: "end" });
    const { character } = ledger.fighter("a0");
    elapseEffects(ruleSet, character, { from: ruleSet.roundSeconds, to: 299 });
    expect(borne(ledger, "a0")).toEqual(["minutes", "removed"]);
    expect(narrator(id).say(describeDuration(character.effects[0]))).toBe("1 minute");
    elapseEffects(ruleSet, character, { from: 299, to: 300 });
    expect(borne(ledger, "a0")).toEqual(["removed"]);
  });

  it("a clock that goes second by second ends rounds, but not a side's in a fight still to start", async () => {
    const ledger = duo();
    await apply(ledger, "a0", readyEffect(ruleSet, "inspired"), "allies");
    await apply(ledger, "a0", effect(rounds(2)));
    for (let from = 0; from < 3 * ruleSet.roundSeconds; from++)
      elapseEffects(ruleSet, ledger.fighter("a0").character, { from, to: from + 1 });
    expect(borne(ledger, "a0")).toEqual(["inspired"]);
  });

  it("one on everyone replaces a side's, which does not lie in wait for latecomers", async () => {
    const ledger = duo();
    for (const scope of ["enemies", "all"]) await apply(ledger, "a0", effect({}), scope);
    const [{ id: copy }] = ledger.fighter("e0").character.effects;
    await ledger.play({ type: "removeEffect", fighter: "e0", args: { effect: copy } });
    ledger.admit({ ...ledger.opening.fighters[1], id: "e9" });
    await ledger.play({ type: "start" });
    expect([ledger.fight.effects, borne(ledger, "e9")]).toEqual([undefined, undefined]);
  });

  it.each(
    Object.entries({
      "from each bearer": (ledger: Ledger) => {
        const [{ id: copy }] = ledger.fighter("e0").character.effects;
        return ledger.play({ type: "removeEffect", fighter: "e0", args: { effect: copy, alone: true } });
      },
      "by hand": (ledger: Ledger) => setEffects(ruleSet, ledger.fighter("e0").character, []),
      "with its last bearer": (ledger: Ledger) => ledger.dismiss("e0"),
    }),
  )("a side's that was taken away %s is over, and says so", async (_way, takeAway) => {
    const ledger = duo();
    await apply(ledger, "a0", effect({}), "enemies");
    await takeAway(ledger);
    ledger.admit({ ...ledger.opening.fighters[1], id: "e9" });
    expect(effectsOn(ledger.fight, ledger.fighter("e9"))).toEqual([]);
    await ledger.play({ type: "start" });
    expect([ledger.fight.effects, borne(ledger, "e9")]).toEqual([undefined, undefined]);
    expect(events(ledger).filter(({ type }) => type === "effect.shared.ended")).toHaveLength(1);
    expect(ledger.replayed()).toEqual(ledger.fight);
  });

  it("one that is taken back before the fight starts is no part of its story", async () => {
    const ledger = duo();
    for (const ready of ["surprised", "darkness"] as const) {
      for (const side of ["allies", "enemies"]) await apply(ledger, "a0", readyEffect(ruleSet, ready), side);
      await ledger.play({ type: "removeEffect", fighter: "a0", args: { effect: ledger.fight.effects.at(-2).id } });
    }
    await closeRound(ledger);
    expect(write(ledger).match(/\S+ par surprise/g)).toEqual(["adversaires par surprise"]);
    expect(write(ledger).match(/touche les \p{L}+/gu)).toEqual(["touche les adversaires"]);
  });

  it("seizing gives the GM's own hold, and a replay gives the one of the time", async () => {
    const ledger = new ClickLedger(ruleSet, 1, duo().fight);
    const held = (name: string) => ({ ...readyEffect(ruleSet, "held"), name });
    const first = await apply(ledger, "a0", effect({ name: "Élan" }));
    const isMine = () => ledger.awaited.includes("a0") && ruleSet.actions.chooses(ledger.fight, ledger.fighter("a0"));
    await passUntil(ledger, isMine);
    let command = { type: "improvise", args: { how: "seize", target: "e0", effect: held("Forgé") } };
    if (ruleSet.actions.declaration) {
      await ledger.click({ ...command, fighter: "a0" }, { effects: [held("Ancien")] });
      const due = () => dueAction(ruleSet, ledger.fight, ledger.fighter("a0"));
      await passUntil(ledger, due);
      command = { type: due().type, args: due().args };
    }
    const { events: tried } = step(ruleSet, ledger.fight, { ...command, fighter: "a0" }, seededDice(1));
    const keyOf = rollKeys();
    const verdicts = tried
      .filter(({ test }) => test?.goal)
      .map(({ actor, type }) => [keyOf(actor, type), actor === "a0"]);
    const ruling = { outcomes: Object.fromEntries(verdicts) };
    await ledger.click({ ...command, fighter: "a0", ruling }, { effects: [held("Ligoté")] });
    expect(borne(ledger, "e0")).toEqual(["Ligoté"]);
    await ledger.edit(first, null);
    expect([borne(ledger, "a0"), borne(ledger, "e0")]).toEqual([undefined, ["Ligoté"]]);
  });

  it("a secret one is named on no player's card or recap, and moves no player's odds", async () => {
    const { ledger, command } = await beforeAttack();
    const plain = oddsOf(ledger.fight, command);
    const traits = [{ path: TRAIT[id], amount: -1 }];
    const curse = effect({ secret: true, ...hinders(["attack"]), traits, harm: { amount: "1d2" }, ...rounds(1) });
    await apply(ledger, "a0", curse, "all");
    expect(oddsOf(ledger.fight, command).terms).not.toEqual(plain.terms);
    expect(oddsOf(withoutSecrets(ruleSet, ledger.fight), command)).toEqual(plain);
    await attackRoll(ledger, command);
    await closeRound(ledger);
    await closeRound(ledger);
    const seen = visibleTo({ events: events(ledger), cast: ledger.cast }, BYSTANDER).events;
    expect(JSON.stringify(seen)).not.toMatch(/Sortilège|effect\.|pdEffect/);
    expect(write(ledger, { figures: true })).not.toContain("Sortilège");
    expect(write(ledger, { viewer: GM })).toContain("Sortilège");
  });

  it("an item's counts while it is equipped, and is not its owner's own", async () => {
    const { ledger, command } = await beforeAttack();
    const armor = { ...parse(ruleSet.items.armor, {}), id: "cape", type: "armor", name: "Cape" };
    armor.effects = [{ ...effect(hinders(["attack"])), id: "weight", trigger: "worn" }];
    ledger.fighter("a0").character.items.push(armor);
    const names = () => oddsOf(ledger.fight, command).terms.flatMap(({ text }) => text ?? []);
    expect([names(), borne(ledger, "a0")]).toEqual([["Sortilège"], undefined]);
    armor.equipped = false;
    expect(names()).toEqual([]);
  });

  it("a weapon gives its effects on a hit or a wound, as the GM has ruled the blow", async () => {
    const { ledger, command } = await beforeAttack();
    weaponOf(ledger, "a0").effects = ["hit", "wound"].map((trigger) => ({
      ...effect({ name: trigger }),
      id: trigger,
      trigger,
    }));
    const { exchange } = await attackRoll(ledger, { ...command, args: { ...command.args, modifier: 10 } }, [4]);
    await ledger.setFigure(exchange, "harm", "e0", SCRATCH[id]);
    expect(borne(ledger, "e0")).toEqual(["hit", "wound"]);
    await ledger.setFigure(exchange, "harm", "e0", null);
    expect(borne(ledger, "e0")).toBeUndefined();
  });

  it("outside a fight, a weapon's effect waits for its target", () => {
    const ledger = duo();
    const weapon = Object.assign(weaponOf(ledger, "a0"), { effects: [{ ...effect({}), id: "x", trigger: "hit" }] });
    const command = { type: "strike", fighter: "a0", args: { target: "e0", weapon: weapon.id, modifier: 10 } };
    const struck = stepSheetMove(ruleSet, ledger.fight, command, (_roller, _purpose, count) => Array(count).fill(6));
    expect(struck.fight).toEqual(ledger.fight);
    const { pending } = struck.events.find((event) => event.pending);
    ledger.fight = stepPending(ruleSet, ledger.fight, { ...pending, fighter: "e0" }, seededDice(1)).fight;
    expect(borne(ledger, "e0")).toEqual(["Sortilège"]);
  });

  it("an amount goes through armor as its odds say", () => {
    const { fight } = duo();
    const dice = seededDice(1);
    const spec = amountSpec(ruleSet, fight, "1d6", { roller: "e0", target: "a0", purpose: "damage" });
    const options = { armor: true };
    const stopped = Array.from({ length: 600 }, () => {
      const context = new RuleContext(ruleSet, fight, dice, { direct: [] });
      return harmBy(context, fight.fighters[0], rollAmount(context, spec), options, { type: "harm" });
    }).filter((harm) => !harm);
    const [nothing] = spreadThrough(ruleSet, fight, fight.fighters[0], spreadOf(amountOf(spec)), options);
    expect(nothing.total).toBe(0);
    expect(stopped.length / 600).toBeCloseTo(nothing.chance, 1);
  });

  it("the simulator follows, gives every run the same start, and rolls the same dice beside an idle effect", async () => {
    const tally = ({ fight }: Ledger, probes = {}) =>
      finalTally(simulate(ruleSet, { fight, runs: 30, seed: 1 }, probes));
    const ledger = new Ledger(ruleSet);
    const plain = tally(ledger);
    await apply(ledger, "a0", effect({}), "all");
    expect(tally(ledger)).toEqual(plain);
    const traits = [{ path: TRAIT[id], amount: -1 }];
    await apply(ledger, "a0", effect({ harm: { amount: 1 }, stopsActing: true, traits, ...rounds(2) }), "enemies");
    const starts = [];
    const choose = (fight, fighter) => {
      if (starts.length === runs)
        starts.push(stored(fight.fighters.map(({ id, character }) => [id, character]).sort()));
      return ruleSet.defaultChoice(fight, fighter);
    };
    let runs = 0;
    for ({ runs } of simulate(ruleSet, { fight: ledger.fight, runs: 3, seed: 1 }, { choose }));
    expect(starts).toEqual([starts[0], starts[0], starts[0]]);
    expect(tally(ledger).wins.allies).toBeGreaterThan(plain.wins.allies + 5);
  });

  it.each(["fr", "en"])("the ready ones, every trait and every kind of harm have their words in %s", async (lang) => {
    const words = narrator(id, lang);
    const changes = [...changeableTraits(ruleSet).keys()].map((one) => effect({ traits: [{ path: one, amount: 1 }] }));
    const harms = ruleSet.harm.kinds.map((kind) =>
      effect({ name: words.text(`harmKinds.${kind}`), harm: { amount: 2, kind } }),
    );
    const all = [...readyEffects(ruleSet), ...changes, ...harms].map((one) => parse(effectSchemaFor(ruleSet), one));
    expect(new Set(all.map((one) => words.say(describeEffect(ruleSet, one)))).size).toBe(all.length);
    const ledger = duo();
    for (const one of [...readyEffects(ruleSet), ...harms]) await apply(ledger, "a0", one);
    await closeRound(ledger);
    const said = events(ledger).flatMap((event) => (event.test ? [] : words.recast(ledger.cast).tell(event)));
    expect([...said, write(ledger, { lang })].join()).not.toMatch(/undefined|[{}]/);
    expect(write(ledger, { lang })).toMatch(/(en cours\s: Obscurité|in force: Darkness), /);
  });
});

describe("effects", () => {
  const [skirmish, vampire] = ["skirmish", "vampire"].map(findRuleSet);

  it("are said in plain words", () => {
    const darkness = { ...readyEffect(skirmish, "darkness"), ...rounds(3), scope: "all" };
    expect(["fr", "en"].map((lang) => narrator("skirmish", lang).say(describeEffect(skirmish, darkness)))).toEqual([
      "Obscurité\u00a0: gêne de 2 toutes les attaques, tout le monde, 3 tours",
      "Darkness: hinders all attacks by 2, everyone, 3 rounds",
    ]);
  });

  it.each([
    [{ name: " " }, "name", "invalid.missing"],
    [{ modifiers: [{ help: 0, rolls: ["attack"] }] }, "modifiers.0.help", "invalid.effect.zero"],
    [hinders([]), "modifiers.0.rolls", "invalid.effect.noRolls"],
    [hinders(["initiative"], { against: true }), "modifiers.0.rolls", "invalid.effect.aimed"],
    [{ traits: [{ path: "pv.value", amount: 1 }] }, "traits.0.path", "invalid.effect.trait"],
    [{ harm: { amount: "1d6", kind: "aggravated" } }, "harm.kind", "invalid.effect.kind"],
    [{ healing: "1d" }, "healing", "invalid.amount.formula"],
    [rounds(0), "duration.count", "invalid.min"],
  ])("refuse %j at its field, with the cause", (written, field, key) => {
    const refused = orRefusal(() => parse(effectSchemaFor(skirmish), { name: "Sortilège", ...written }));
    expect([refused.field, refused.reason.key]).toEqual([field, key]);
  });

  it("are limited in number, though one may still be renewed", async () => {
    const ledger = new Ledger(skirmish);
    for (let i = 0; i < LIMITS.effects; i++) await apply(ledger, "a0", effect({ name: `Effet ${i}` }));
    await expect(apply(ledger, "e0", effect({}), "all")).rejects.toThrow("tooManyEffects");
    await apply(ledger, "a0", effect({ name: "Effet 3" }));
    expect([borne(ledger, "a0").length, borne(ledger, "e0")]).toEqual([LIMITS.effects, undefined]);
  });

  it("move a Vampire pool's difficulty rather than its dice, if they say so, and no further than 10", async () => {
    const ledger = new Ledger(vampire);
    const roll = () =>
      stepSheetMove(vampire, ledger.fight, { type: "strike", fighter: "a0", args: { target: "e0" } }, seededDice(1))
        .events[0];
    const plain = roll().test;
    await apply(ledger, "a0", readyEffect(vampire, "darkness"));
    expect([roll().test.goal.value, roll().test.terms]).toEqual([8, plain.terms]);
    expect(testView(narrator("vampire"), roll()).goal).toContain("[Obscurité +2]");
    await apply(
      ledger,
      "e0",
      effect({ modifiers: [{ help: -9, rolls: ["attack"], against: true, difficulty: true }] }),
    );
    expect(roll().test.goal.value).toBe(10);
  });

  it("leave a duelist who cannot act without a blow or a counter, and the other with both exchanges", async () => {
    const ledger = await new Ledger(skirmish).until(({ fight }) => fight.phase === "actions");
    await ledger.play({
      type: "challenge",
      fighter: "a0",
      args: { target: "e2", modifier: 20 },
      ruling: { force: true },
    });
    ledger.fighter("e2").character.pv = { value: 500, max: 500 };
    await apply(ledger, "e2", effect({ stopsActing: true }));
    await ledger.until(({ fight }) => fight.round === 2);
    const clashes = ledger.standing.filter(({ command }) => command.type === "clash");
    expect(clashes.map(({ command }) => command.fighter)).toEqual(["a0", "a0"]);
    const rolls = clashes.flatMap((one) => one.events).filter(({ test, type }) => test && type !== "duel");
    expect([...new Set(rolls.map(({ actor }) => actor))]).toEqual(["a0"]);

    await apply(ledger, "a0", effect({ stopsActing: true }));
    await ledger.play({ type: "end" });
    for (let i = 0; i < 2; i++) await ledger.play({ type: "next" });
    expect(ledger.fight.phase).toBe("over");
  });
});
