import { afterAll, describe, expect, it } from "vitest";
import { figuresOn, headlineOf, heldCard } from "../../src/engine/history/cards.ts";
import { applyChanges } from "../../src/engine/history/changes.ts";
import { Journal } from "../../src/engine/history/journal.ts";
import { revise } from "../../src/engine/history/revision.ts";
import { Session } from "../../src/engine/history/session.ts";
import { partsOf } from "../../src/engine/moves/figures.ts";
import { nameOf, seededDice } from "../../src/engine/rolls/dice.ts";
import { diceSourceOf } from "../../src/engine/testing.ts";
import { write } from "../../src/recap/fixtures.ts";
import { armWithEffects } from "./effects.ts";
import {
  anyGesture,
  arrow,
  eventfulFight,
  eventfulFightOnMap,
  eventfulFightWithEffects,
  eventfulFightWithPowers,
  onBoard,
  playOn,
  untilHeld,
} from "./gestures.ts";
import { EACH_RULE_SET, forSeeds as forSome, Ledger, stored } from "./ledger.ts";
import { fightWithPowers } from "./powers.ts";

const GESTURES = 5;

/** The faces that the cards show, by who rolled what for which blow. A shared dodge is the round's, on whichever card. */
function facesShown({ standing, ruleSet }: Ledger): Map<string, number[]> {
  const shown = new Map();
  for (const { events, round } of standing) {
    for (const { test, type, actor, exchange } of events.filter(
      (event) => event.test && event.type !== "confirmation",
    )) {
      const name = `${ruleSet.id === "elhen" && type === "dodge" ? round : exchange} ${actor} ${type}`;
      shown.set(
        shown.has(name) ? `${name} ${[...shown.keys()].filter((one) => one.startsWith(name)).length}` : name,
        test.faces,
      );
    }
  }
  return shown;
}

function expectSameDice(before: Map<string, number[]>, after: Map<string, number[]>, isSet = (_name: string) => false) {
  for (const [name, faces] of after) {
    const earlier = before.get(name);
    if (earlier && !isSet(name)) expect(faces.slice(0, earlier.length), name).toEqual(earlier.slice(0, faces.length));
  }
}

const named = (events) => new Set<string>(events.flatMap(({ actor, target }) => [actor ?? [], target ?? []].flat()));
const results = (events = []) => events.filter(({ role }) => role !== "announce");
const state = (ledger: Ledger) => ({
  fight: stored(ledger.fight),
  cards: ledger.cards,
  held: heldCard(ledger.journal),
});

/** Those whom a card names, then whoever meets one of them on a later card, before or after the correction. */
function reachOf(card: string, ...tables: Record<string, object[]>[]): Set<string> {
  const reached = named(tables.flatMap((cards) => cards[card] ?? []));
  for (let size = 0; size < reached.size;) {
    size = reached.size;
    for (const cards of tables) {
      const met = Object.values(cards)
        .filter(([{ actor }]) => actor)
        .map(named);
      for (const names of met) if ([...names].some((id) => reached.has(id))) for (const id of names) reached.add(id);
    }
  }
  return reached;
}

/** On a map, the games in which moving has a price. `RUNS` adds the others. */
const TABLES = EACH_RULE_SET.flatMap(([id, ruleSet]) => [
  { name: id, id, ruleSet, onMap: false },
  { name: `${id} with effects`, id, ruleSet, onMap: false, withEffects: true },
  { name: `${id} with powers`, id, ruleSet, onMap: id === "skirmish", withPowers: true },
  ...(ruleSet.map.walking || process.env.RUNS ? [{ name: `${id} on a map`, id, ruleSet, onMap: true }] : []),
]);

describe.each(TABLES)("in $name", ({ id, ruleSet, onMap, withEffects = false, withPowers = false }) => {
  const forSeeds = (check) => forSome(check, withEffects || withPowers ? 2 : 4);
  const play = (seed: number) =>
    withPowers
      ? eventfulFightWithPowers(ruleSet, seed, onMap)
      : (onMap ? eventfulFightOnMap : withEffects ? eventfulFightWithEffects : eventfulFight)(ruleSet, seed);
  // Each fight is played once, and each law gets a copy.
  const fights = new Map<number, Promise<Ledger>>();
  const fightOf = async (seed: number) => {
    if (!fights.has(seed)) fights.set(seed, play(seed));
    return (await fights.get(seed)).copy();
  };
  afterAll(() => fights.clear());

  it("the random fights hold what makes a correction hard", async () => {
    const harmsOn = ({ figures }) =>
      new Set(figures.filter(({ kind }) => kind === "harm").map(({ card }) => card)).size;
    const hard = {
      elhen: [({ command, events }) => command.type === "attack" && events.some(({ type }) => type === "margins")],
      skirmish: [(one) => one.command.type === "clash" && harmsOn(one) > 1],
      vampire: [({ command }) => command.args?.celerity > 0, ({ command }) => command.args?.part > 0],
      esteren: [({ events }) => events.some(({ type }) => type === "rollOff")],
    }[id];
    const ofEffects = ["started", "renewed", "harmed", "healed", "ended", "shared.started", "shared.ended"].map(
      (kind) => (one) => one.events.some(({ type }) => type === `effect.${kind}`),
    );
    const ofPowers = [
      ({ figures }) => figures.filter(({ kind }) => kind === "harm").length > 1,
      ({ events }) => events.some(({ type }) => type === "power.healed"),
    ].map((isHard) => (one) => one.command.type === "usePower" && isHard(one));
    const isWalk = ({ command }) => command.type === "walk";
    let unseen = [...(withPowers ? ofPowers : withEffects ? ofEffects : hard), ...(onMap ? [isWalk] : [])];
    let isEdited = false;
    for (let seed = 1; seed <= 4 && (unseen.length > 0 || !isEdited); seed++) {
      const { standing, journal } = await play(seed);
      if (!onMap) expect(standing.some(isWalk)).toBe(false);
      unseen = unseen.filter((isHard) => !standing.some(isHard));
      isEdited ||= journal.live.slice(1).some(({ byHand }) => byHand);
    }
    expect([unseen.map(String), isEdited]).toEqual([[], true]);
  });

  it("no die is rolled twice", () =>
    forSeeds(async (seed) => {
      const ledger = await fightOf(seed);
      let seen = facesShown(ledger);
      for (let i = 0; i < GESTURES; i++) {
        const gesture = anyGesture(ledger);
        await ledger.revise(gesture);
        const set = gesture.figures?.filter(({ kind }) => kind === "faces").map(partsOf) ?? [];
        const shown = facesShown(ledger);
        expectSameDice(seen, shown, (name) =>
          set.some(({ fighter, purpose }) => name.includes(` ${fighter} ${purpose}`)),
        );
        seen = shown;
      }
      if (!(await untilHeld(ledger))) return;
      seen = facesShown(ledger);
      await ledger.answer(true);
      expectSameDice(seen, facesShown(ledger));
    }));

  it("a correction changes its blow and what followed from it, and nothing else", () =>
    forSeeds(async (seed) => {
      const ledger = await fightOf(seed);
      for (let i = 0; i < GESTURES; i++) {
        const [gesture, before, sheets] = [anyGesture(ledger), ledger.cards, ledger.sheets];
        // A card that only announces an attack of the turn has no result yet.
        const cardsOf = ({ events, exchange }) =>
          events.flatMap((event) => (event.role !== "announce" || event.exchange === exchange ? event.exchange : []));
        const first = ledger.standing.findIndex(
          (played) => cardsOf(played).includes(gesture.card) && !/^(declare|next)$/.test(played.command.type),
        );
        const later = new Set(ledger.standing.slice(Math.max(first, 0)).flatMap(cardsOf));
        const since = (cards) =>
          Object.fromEntries(
            Object.entries(cards).filter(([card]) => later.has(card) || !before[card] || card === gesture.card),
          );
        await ledger.revise(gesture);
        const after = ledger.cards;
        const reached = reachOf(gesture.card, since(before), since(after));
        // When a battle ends, and with it a duel, depends on everyone.
        const endings = (cards) =>
          Object.keys(cards)
            .filter((card) => card.endsWith("-duel"))
            .join();
        // A heroic action's benefit goes to fighters whom its card does not name.
        const benefits = (cards) => cards[gesture.card]?.find(({ type }) => type.startsWith("inspired."))?.type;
        // So does an effect on a side, or on everyone.
        const isShared = before[gesture.card].some(({ type }) => type.startsWith("effect.shared."));
        if (endings(before) !== endings(after) || benefits(before) !== benefits(after) || isShared)
          for (const one of [...named(Object.values(before).flat()), ...(isShared ? Object.keys(sheets) : [])])
            reached.add(one);
        for (const [card, events] of Object.entries(before)) {
          const isApart = events[0].actor && ![...named(events)].some((one) => reached.has(one));
          if (card !== gesture.card && (isApart || !later.has(card)))
            expect(results(after[card]), card).toEqual(results(events));
        }
        for (const [one, sheet] of Object.entries(sheets))
          if (!reached.has(one)) expect(ledger.sheets[one], one).toEqual(sheet);
        await ledger.revise({ kind: "redo" });
      }
    }));

  it("a ruling stays with its blow, whatever is done to another", () =>
    forSeeds(async (seed) => {
      const ledger = await fightOf(seed);
      const harms = () => ledger.standing.flatMap(({ figures }) => figures.filter(({ kind }) => kind === "harm"));
      const spared = new Set(
        harms()
          .filter((_harm, rank) => rank % 3 === 1)
          .map(nameOf),
      );
      for (const name of spared) {
        const harm = harms().find((one) => nameOf(one) === name);
        if (harm) await ledger.setFigure(harm.card, "harm", harm.key, null);
        else spared.delete(name);
      }
      for (let i = 0; i < GESTURES; i++) {
        await ledger.revise(arrow(ledger));
        for (const harm of harms()) expect(harm.ruled, nameOf(harm)).toBe(spared.has(nameOf(harm)) ? null : undefined);
      }
    }));

  it("sparing a blow leaves the others of its click", () =>
    forSeeds(async (seed) => {
      const opening = new Ledger(ruleSet, seed, withPowers ? fightWithPowers(ruleSet) : undefined);
      const ledger = await playOn(onMap ? onBoard(opening) : withEffects ? armWithEffects(opening) : opening, 20);
      for (let i = 0; i < GESTURES && (await untilHeld(ledger)); i++) {
        const [card, sheets, { figures }] = [heldCard(ledger.journal), ledger.sheets, ledger.journal.held];
        // What only follows from a blow goes with it: the ticks of a round that it closes, and the health that it drains.
        const { events, command } = ledger.journal.held;
        const follows = (one) =>
          (events.some(({ type }) => type === "battleOver") && one.card.includes("pdEffect")) ||
          (command.args?.item === "curse" && partsOf(one).fighter === command.fighter);
        const [spared, ...rest] = figures.filter(({ severity }) => severity);
        const { fighter } = partsOf(spared);
        // The effects on whoever is spared act on another state of health: there may be more to heal, or someone to harm.
        const isApart = (one) => !(partsOf(one).fighter === fighter && one.card.includes("pdEffect"));
        const others = rest.filter((one) => !follows(one));
        expect(card).toBe(spared.card);
        await ledger.answer(true);
        const dealt = ledger.standing.at(-1).figures.filter(({ severity }) => severity);
        for (const other of dealt) {
          expect(heldCard(ledger.journal)).toBe(other.card);
          await ledger.answer(false);
        }
        const told = (harms) => harms.flatMap((one) => (one.severity && isApart(one) ? [[one.card, one.value]] : []));
        expect(told(ledger.standing.at(-1).figures)).toEqual(told(others));
        const health = ({ wounds, pv, health }) => wounds ?? pv ?? health;
        if (dealt.length === 0) expect(health(ledger.sheets[fighter])).toEqual(health(sheets[fighter]));
        expect(ledger.journal.held).toBeUndefined();
      }
    }));

  it("a replay reads what the original read", () =>
    forSeeds(async (seed) => {
      const ledger = await fightOf(seed);
      for (let i = 0; i < 3; i++) {
        // The gavel, with nothing set, plays everything again from an early card.
        const before = state(ledger);
        const card = ledger.any(
          Object.keys(before.cards)
            .filter((one) => figuresOn(ledger.journal, one).length > 0)
            .slice(0, 6),
        );
        const { thrown, ground } = ledger;
        // The map is gone by then.
        ledger.ground = undefined;
        await ledger.revise({ kind: "amend", card, figures: [] });
        ledger.ground = ground;
        expect({ ...state(ledger), thrown: ledger.thrown }).toEqual({ ...before, thrown });
        await ledger.revise(anyGesture(ledger));
        await playOn(ledger, 6);
      }
    }));

  it("the preview is the result", () =>
    forSeeds(async (seed) => {
      const ledger = await fightOf(seed);
      for (let i = 0; i < GESTURES; i++) {
        const gesture = anyGesture(ledger);
        const preview = new Session(ruleSet, stored(ledger.fight), ledger.cast, diceSourceOf(seededDice(i)));
        const rolled = await revise(preview, ledger.journal, gesture);
        const {
          thrown,
          journal: { head },
        } = ledger;
        await ledger.revise(stored(gesture), stored(rolled));
        expect([ledger.fight, ledger.thrown]).toEqual([stored(preview.fight), thrown]);
        const told = (entries) => stored(entries.flatMap(({ played }) => played.flatMap(({ events }) => events)));
        expect(told(ledger.journal.entries.filter(({ seq }) => seq > head))).toEqual(told(preview.drafts));
      }
    }));

  it("every correction can be taken back, to the same state, until something new is played", () =>
    forSeeds(async (seed) => {
      const ledger = await fightOf(seed);
      const states = [];
      if (await untilHeld(ledger)) {
        states.push(state(ledger));
        await ledger.answer(true);
      }
      for (const gesture of [
        anyGesture,
        () => ({ kind: "undo" }),
        anyGesture,
        arrow,
        () => ({ kind: "rewind", round: 1 }),
      ]) {
        states.push(state(ledger));
        await ledger.revise(gesture(ledger));
      }
      ledger.journal = new Journal(stored(ledger.journal.entries));
      const { thrown } = ledger;
      for (const before of states.reverse()) {
        await ledger.revise({ kind: "redo" });
        expect(state(ledger)).toEqual(before);
      }
      expect(ledger.thrown).toBe(thrown);
      await expect(ledger.revise({ kind: "redo" })).rejects.toThrow("nothingToRedo");
      await ledger.revise({ kind: "undo" });
      await ledger.play({ type: "setSide", fighter: ledger.fight.fighters[0].id, args: { side: "third" } });
      await expect(ledger.revise({ kind: "redo" })).rejects.toThrow("nothingToRedo");
    }));

  it("cards, sheets and recaps say what stands", () =>
    forSeeds(async (seed) => {
      const ledger = await fightOf(seed);
      for (let i = 0; i < GESTURES; i++) {
        const gesture = anyGesture(ledger);
        await ledger.revise(gesture);
        const { journal, cards } = ledger;
        expect(ledger.fight).toEqual(ledger.replayed());
        if (gesture.kind === "undoCard") expect(cards[gesture.card]?.filter(({ test }) => test) ?? []).toEqual([]);
        for (const { kind, ruled, key } of gesture.figures ?? []) {
          const [, figure] = figuresOn(journal, gesture.card).find(([, one]) => one.kind === kind && one.key === key);
          expect(figure.ruled).toEqual(ruled);
          const types = cards[gesture.card].map(({ type }) => type);
          expect(types).toContain("ruling");
          if (kind === "harm" && (ruled || figure.value))
            expect(types).toContainEqual(expect.stringMatching(ruled ? /^harmSet/ : /^spared/));
        }
        if (gesture.target)
          expect(headlineOf(journal.playedIn(gesture.card), gesture.card).target).toBe(gesture.target);
        // As if it had been played so from the start.
        const straight = new Journal(
          journal.live.map(({ played, changes, byHand }, i) => ({ seq: i + 1, request: "", played, changes, byHand })),
        );
        const recap = write(ledger, { figures: true });
        expect(recap).toBe(write({ ...ledger, journal: straight }, { figures: true }));
        const isSpared = Object.values(cards).some((events) => events.some(({ type }) => type.startsWith("spared")));
        expect(recap.includes("épargné")).toBe(isSpared);
        await playOn(ledger, 4);
      }
      const fighters = { fighters: [] };
      for (const { changes } of ledger.journal.live) applyChanges(fighters, changes);
      expect(fighters.fighters).toEqual(ledger.fight.fighters);
    }));
});
