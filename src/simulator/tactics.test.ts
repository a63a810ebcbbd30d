import { describe, expect, it } from "vitest";
import { seededDice } from "../engine/dice.ts";
import { judgeMove, orRefusal } from "../engine/judge.ts";
import { Refusal } from "../engine/phrase.ts";
import { rollOne } from "../engine/play.ts";
import { isActive } from "../engine/standing.ts";
import { RULE_SETS } from "../rules/index.ts";
import { mirrorFight } from "./fixtures.ts";
import { finalTally, simulate } from "./simulate.ts";
import { marginOf } from "./statistics.ts";

const RUNS = 300;

/** Presses any allowed button of its row, aimed at any enemy still standing. */
function randomChooser(ruleSet) {
  const dice = seededDice(99);
  const any = (list) => list[list.length > 1 ? rollOne(dice, "", "", list.length) - 1 : 0];
  return (fight, fighter) => {
    const target = any(fight.fighters.filter((other) => other.side !== fighter.side && isActive(ruleSet, other)));
    const allowed = ruleSet.offers(fight, fighter, target).filter(({ type, args, minor }) => {
      const judged = orRefusal(() => judgeMove(ruleSet, fight, { type, args, fighter: fighter.id }));
      return !minor && !(judged instanceof Refusal) && !judged.move.gmOnly;
    });
    return any(allowed) ?? { type: "pass" };
  };
}

/** What the default choices must be seen to do, as patterns over the orders that they give. */
const REPERTOIRES = {
  elhen: [/declare.*"attack"/, /declare.*"dodge"/, /declare.*"reload"/, /"type":"dodge"/],
  skirmish: [/"attack"/, /"heroic"/, /"inspire"/, /"challenge"/, /"clash"/, /"stand"/, /"move"/],
  vampire: [
    ...[/"celerity":[1-9]/, /"heal":[1-9]/, /"dexterity":[1-9]/, /"strength":[1-9]/, /"count":[2-9]/],
    ...[/"goPassive"/, /"goActive"/, /"defend"/, /"dodge"/, /"willpower":true/],
  ],
  esteren: [/"standard"/, /"offensive"/, /"defensive"/, /"quick"/],
};

describe.each(RULE_SETS)("the default choices of $id", (ruleSet) => {
  it.each(["allies", "enemies"])("beat random ones when they play the %s", (side) => {
    const random = randomChooser(ruleSet);
    const choose = (fight, fighter) => (fighter.side === side ? ruleSet.defaultChoice : random)(fight, fighter);
    const { wins } = finalTally(simulate(ruleSet, { fight: mirrorFight(ruleSet), runs: RUNS, seed: 1 }, { choose }));
    expect(wins[side] / RUNS - marginOf(wins[side], RUNS)).toBeGreaterThan(0.6);
  });

  it("use the whole rule set, and are always allowed", () => {
    const given = new Set();
    const choose = (fight, fighter) => {
      const order = ruleSet.defaultChoice(fight, fighter);
      judgeMove(ruleSet, fight, { ...order, fighter: fighter.id });
      given.add(JSON.stringify(order));
      return order;
    };
    finalTally(simulate(ruleSet, { fight: mirrorFight(ruleSet), runs: 100, seed: 1 }, { choose }));
    expect(REPERTOIRES[ruleSet.id].filter((pattern) => !pattern.test([...given].join("\n")))).toEqual([]);
  });
});
