import { getFighter, type Fighter } from "../../../engine/fight/fight.ts";
import { awaitedIn } from "../../../engine/fight/standing.ts";
import { isSame } from "../../../engine/history/changes.ts";
import type { Choice } from "../../../engine/moves/choices.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { step } from "../../../engine/moves/step.ts";
import { Refusal } from "../../../engine/phrase.ts";
import { seededDice } from "../../../engine/rolls/dice.ts";
import { groundInView } from "../../canvas/ground-in-view.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { gmsFighters } from "../../data/players.ts";
import { currentTarget } from "../fight/aim.ts";
import { choicesOf } from "../fight/choices-view.ts";

/**
 * The model's choice for the other awaited NPCs of its side: as it is, or else by their button in the same place as the
 * one clicked. Each is first played on a copy, since a single refusal would void them all.
 */
export function sameForOthers(loaded: LoadedCombat, model: Command, clicked: Command): Command[] {
  const { ruleSet } = loaded;
  const { type, visibility } = model;
  const ground = groundInView(loaded);
  let { fight } = loaded;
  const plays = (command: Command): boolean => {
    const result = orRefusal(() =>
      step(ruleSet, fight, command, seededDice(1), { exchange: "trial", user: "", ground }),
    );
    if (result instanceof Refusal) return false;
    ({ fight } = result);
    return true;
  };
  const leader = getFighter(fight, model.fighter);
  const picked = currentTarget(loaded, leader);
  const target = fight.fighters.find(({ id }) => id === model.args?.target) ?? picked;
  const button = choicesOf(loaded, leader).find((choice) => choice.type === type && isSame(choice.args, clicked.args));
  const alike = (fighter: Fighter, aim: Fighter | undefined): Choice[] =>
    choicesOf(loaded, fighter, aim).filter((choice) => choice.type === type && choice.aimed === button?.aimed);
  const place = alike(leader, picked).findIndex(({ args }) => isSame(args, clicked.args));
  const isNpc = gmsFighters(loaded);
  const others = awaitedIn(ruleSet, fight).filter((one) => one !== leader && isNpc(one) && one.side === leader.side);
  plays(model);
  return others.flatMap((other) => {
    const twin = alike(other, target)[place];
    const candidates = twin ? [model, twin] : [model];
    return candidates.map(({ args }) => ({ type, args, visibility, fighter: other.id })).find(plays) ?? [];
  });
}
