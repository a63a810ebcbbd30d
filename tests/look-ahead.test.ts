import { describe, expect, it } from "vitest";
import { autoplay } from "../src/engine/autoplay/autoplay.ts";
import { lookAhead, stageFor } from "../src/engine/away/look-ahead.ts";
import { hasLapsed, queuedAt, verdictOn, type Queued } from "../src/engine/away/queued.ts";
import { getFighter, type Fight } from "../src/engine/fight/fight.ts";
import type { RuleSet } from "../src/engine/fight/rule-set.ts";
import { awaitedIn, isActive, winnerOf } from "../src/engine/fight/standing.ts";
import { Journal } from "../src/engine/history/journal.ts";
import { LIMITS } from "../src/engine/limits.ts";
import { choices } from "../src/engine/moves/choices.ts";
import type { Command } from "../src/engine/moves/command.ts";
import { step } from "../src/engine/moves/step.ts";
import type { Phrase } from "../src/engine/phrase.ts";
import { seededDice } from "../src/engine/rolls/dice.ts";
import { pickFrom } from "../src/engine/testing.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { mirrorFight } from "../src/simulator/fixtures.ts";
import { fightWithPowers } from "./trust/powers.ts";

const HERO = "a0";

const ROUNDS: Record<string, string[]> = {
  elhen: ["declare", "attack"],
  skirmish: ["heroic", "attack", "attack"],
  vampire: ["prepare", "declare", "attack"],
  esteren: ["stance", "attack"],
};

const play = (ruleSet: RuleSet, fight: Fight, command: Command): Fight =>
  step(ruleSet, fight, command, seededDice(3)).fight;

/** Presses the first button of each coming turn, until none is left. */
function queueRound(ruleSet: RuleSet, now: Fight): Queued[] {
  const queue: Queued[] = [];
  for (;;) {
    const stage = lookAhead(ruleSet, now, HERO, queue).at(-1);
    if (!stage || stage.queued) return queue;
    const { fight } = stage;
    const offered = choices(ruleSet, fight, getFighter(fight, HERO), getFighter(fight, "e0"));
    const { type, args } = offered.find(({ refusal }) => !refusal);
    queue.push(queuedAt(ruleSet, fight, { type, args, fighter: HERO }));
  }
}

describe.each(RULE_SETS)("choosing ahead in $id", (ruleSet) => {
  const start = play(ruleSet, mirrorFight(ruleSet), { type: "start" });
  const untouched = structuredClone(start);
  const queue = queueRound(ruleSet, start);
  const last = queue.at(-1);

  it("covers a whole round, and changes nothing", () => {
    expect(queue.map(({ command }) => command.type)).toEqual(ROUNDS[ruleSet.id]);
    expect(start).toEqual(untouched);
  });

  it("puts a second choice in the place of the first, and words in no place", () => {
    const stages = lookAhead(ruleSet, start, HERO, queue);
    expect(stageFor(ruleSet, stages, last.command).queued).toBe(last);
    expect(stageFor(ruleSet, stages, { type: "describe", fighter: HERO })).toBeUndefined();
  });

  it("keeps each move until its turn, and sends back one whose turn has passed", () => {
    expect(verdictOn(ruleSet, start, last)).toBe("wait");
    const left = [...queue];
    let fight = start;
    while (fight.round === 1) {
      const now = fight;
      const due = left.findIndex((one) => verdictOn(ruleSet, now, one) === "play");
      const [other] = awaitedIn(ruleSet, fight);
      const otherwise = other ? { type: "pass", fighter: other.id } : { type: "next" };
      expect(due).toBeLessThan(1);
      fight = play(ruleSet, fight, due === 0 ? left.shift().command : otherwise);
    }
    expect(left).toEqual([]);
    expect(verdictOn(ruleSet, fight, last)).toMatchObject({ key: "refusals.turnPassed" });
    expect(verdictOn(ruleSet, { ...fight, phase: "over" }, last)).toEqual({ key: "refusals.fightEnded" });
  });

  it("sends back a move whose enemy has fallen since, and not one that was aimed at the fallen", () => {
    const stages = lookAhead(ruleSet, start, HERO, queue);
    const { fight, queued } = stages.find((stage) => stage.queued.foes.includes("e0"));
    const later = structuredClone(fight);
    getFighter(later, "e0").presence = "surrendered";
    expect(verdictOn(ruleSet, fight, queued)).toBe("play");
    expect(verdictOn(ruleSet, later, queued)).toMatchObject({ key: "refusals.outOfFight" });
    if (ruleSet.id === "vampire")
      expect(verdictOn(ruleSet, later, queuedAt(ruleSet, later, queued.command))).toBe("play");
  });

  it("lets a silent pass lapse with the fight, and sends back one with words", () => {
    const pass = { ...last, command: { type: "pass", fighter: HERO } };
    const verdict = verdictOn(ruleSet, { ...start, phase: "over" }, pass) as Phrase;
    expect([{}, { words: "Il attend." }].map((said) => hasLapsed({ ...pass.command, ...said }, verdict))).toEqual([
      true,
      false,
    ]);
  });

  it("offers the next round only once this one has nothing left to play", () => {
    let fight = start;
    for (let [one] = awaitedIn(ruleSet, fight); one; [one] = awaitedIn(ruleSet, fight)) {
      expect(lookAhead(ruleSet, fight, HERO, []).filter((stage) => stage.fight.round > 1)).toEqual([]);
      fight = play(ruleSet, fight, { type: "pass", fighter: one.id });
    }
    expect(lookAhead(ruleSet, fight, HERO, [])[0].fight.round).toBe(2);
  });

  it("plays no default for a fighter whose own move is ready", () => {
    const firstOf = (options: object) =>
      autoplay(ruleSet, () => start, new Journal(), { fighter: HERO }, options).next();
    expect(firstOf({}).value).toMatchObject({ fighter: HERO });
    expect(firstOf({ isSpokenFor: () => true }).done).toBe(true);
  });
});

/** A player's visit: she presses any allowed button, for as long as she has a turn with no move. */
function visit(ruleSet: RuleSet, now: Fight, id: string, queue: Queued[], dice) {
  const own = () => queue.filter(({ command }) => command.fighter === id);
  for (;;) {
    const stage = lookAhead(ruleSet, now, id, own()).at(-1);
    if (!stage || stage.queued) return;
    const { fight } = stage;
    const enemies = fight.fighters.filter((one) => one.side === "enemies" && isActive(ruleSet, one));
    const offered = choices(ruleSet, fight, getFighter(fight, id), pickFrom(dice, enemies));
    const open = offered.filter(({ refusal, gmOnly }) => !refusal && !gmOnly);
    const { type, args } = pickFrom(dice, [...open, { type: "pass", args: {} }]);
    queue.push(queuedAt(ruleSet, fight, { type, args, fighter: id }));
    expect(own().length, "moves in one visit").toBeLessThanOrEqual(LIMITS.queued);
  }
}

it.each(RULE_SETS)("a fight with powers in $id is played by players who never meet the GM", (ruleSet) => {
  const played = new Set<string>();
  for (let seed = 1; seed <= Number(process.env.RUNS ?? 3); seed++) {
    const dice = seededDice(seed);
    let fight = step(ruleSet, fightWithPowers(ruleSet), { type: "start" }, dice).fight;
    const queue: Queued[] = [];
    const goesOn = () => fight.round < 4 && winnerOf(ruleSet, fight) === undefined;
    while (goesOn()) {
      for (const { id, side } of fight.fighters) if (side === "allies") visit(ruleSet, fight, id, queue, dice);
      // The GM stays until a hero is asked something that no queued move answers.
      for (let moves = 0; goesOn(); moves++) {
        const now = fight;
        const due = queue.findIndex((one) => verdictOn(ruleSet, now, one) !== "wait");
        const [move] = due < 0 ? [] : queue.splice(due, 1);
        if (move && verdictOn(ruleSet, now, move) !== "play") continue;
        const awaited = awaitedIn(ruleSet, now);
        const npc = awaited.find(({ side }) => side === "enemies");
        if (!move && !npc && awaited.length > 0) {
          expect(moves, "moves played in one visit of the GM's").toBeGreaterThan(0);
          break;
        }
        const own = npc ? { ...ruleSet.defaultChoice(now, npc), fighter: npc.id } : { type: "next" };
        fight = step(ruleSet, now, move?.command ?? own, dice).fight;
        if (move) played.add(move.command.type);
      }
    }
  }
  expect([...played]).toEqual(expect.arrayContaining(["usePower", "improvise", "pass"]));
});

it("offers no second action after one that takes the whole turn", () => {
  const ruleSet = RULE_SETS.find(({ id }) => id === "skirmish");
  const fight = mirrorFight(ruleSet);
  for (const item of getFighter(fight, HERO).character.items) if (item.type === "weapon") item.reach = "long";
  const start = play(ruleSet, fight, { type: "start" });
  const queue = queueRound(ruleSet, start);
  expect(queue.map(({ command }) => command.type)).toEqual(["heroic", "attack"]);
});

it("keeps a pass for the step that it gives up, when a defense is asked for first", () => {
  const ruleSet = RULE_SETS.find(({ id }) => id === "vampire");
  let fight = play(ruleSet, mirrorFight(ruleSet), { type: "start" });
  const isAsked = (type: string) => choices(ruleSet, fight, getFighter(fight, HERO))[0]?.type === type;
  const pass = queuedAt(ruleSet, lookAhead(ruleSet, fight, HERO, queueRound(ruleSet, fight)).at(-1).fight, {
    type: "pass",
    fighter: HERO,
  });
  while (!isAsked("goPassive")) {
    const [one] = awaitedIn(ruleSet, fight);
    const aimsAtHero = fight.phase === "declare" && one.side === "enemies";
    const command = aimsAtHero ? { type: "declare", args: { target: HERO } } : ruleSet.defaultChoice(fight, one);
    fight = play(ruleSet, fight, { ...command, fighter: one.id });
  }
  const now = { ...pass, turn: { round: fight.round, phase: fight.phase } };
  expect(verdictOn(ruleSet, fight, now)).toBe("wait");
  expect(verdictOn(ruleSet, fight, queuedAt(ruleSet, fight, pass.command))).toBe("play");
});
