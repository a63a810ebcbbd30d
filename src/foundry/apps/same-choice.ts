import { isSame } from "../../engine/changes.ts";
import type { Choice } from "../../engine/choices.ts";
import type { Command } from "../../engine/command.ts";
import { seededDice } from "../../engine/dice.ts";
import { getFighter, type Fighter } from "../../engine/fight.ts";
import { orRefusal } from "../../engine/judge.ts";
import { Refusal } from "../../engine/phrase.ts";
import { awaitedIn } from "../../engine/standing.ts";
import { step } from "../../engine/step.ts";
import type { CombatStage } from "../data/stage.ts";
import { choicesOf, currentTarget } from "../views/choices-view.ts";

/**
 * The model's choice for the other awaited NPCs of its side: as it is, or else by their button in the same place as the
 * one clicked. Each is first played on a copy, since a single refusal would void them all.
 */
export function sameForOthers(stage: CombatStage, model: Command, clicked: Command): Command[] {
  const { ruleSet } = stage;
  const { type, visibility } = model;
  let { fight } = stage;
  const plays = (command: Command): boolean => {
    const result = orRefusal(() => step(ruleSet, fight, command, seededDice(1)));
    if (result instanceof Refusal) return false;
    ({ fight } = result);
    return true;
  };
  const leader = getFighter(fight, model.fighter);
  const picked = currentTarget(stage, leader);
  const target = fight.fighters.find(({ id }) => id === model.args?.target) ?? picked;
  const button = choicesOf(stage, leader).find((choice) => choice.type === type && isSame(choice.args, clicked.args));
  const alike = (fighter: Fighter, aim: Fighter | undefined): Choice[] =>
    choicesOf(stage, fighter, aim).filter((choice) => choice.type === type && choice.aimed === button?.aimed);
  const place = alike(leader, picked).findIndex(({ args }) => isSame(args, clicked.args));
  const others = awaitedIn(ruleSet, fight).filter((one) => one !== leader && one.npc && one.side === leader.side);
  plays(model);
  return others.flatMap((other) => {
    const twin = alike(other, target)[place];
    const candidates = twin ? [model, twin] : [model];
    return candidates.map(({ args }) => ({ type, args, visibility, fighter: other.id })).find(plays) ?? [];
  });
}
