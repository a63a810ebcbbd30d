import { findFighter, type Fight, type Fighter } from "../fight/fight.ts";
import type { Move, RuleSet } from "../fight/rule-set.ts";
import { onlyDeclares } from "../moves/actions.ts";
import type { Command } from "../moves/command.ts";
import { orRefusal } from "../moves/judge.ts";
import { findMove } from "../moves/registry.ts";
import { phrase, Refusal, type Phrase } from "../phrase.ts";
import { hostileRanges } from "../powers/offers.ts";
import { parse } from "../schema.ts";
import type { Distance, Survey } from "./ground.ts";
import { CONTACT, type Area, type Reach } from "./map-rules.ts";
import { isWithin, rounded } from "./reach.ts";

/** What a command's move answers to a question. Nothing for a command that makes no sense. */
function asking<K extends "reach" | "area" | "demand">(
  question: K,
  ruleSet: RuleSet,
  fight: Fight,
  command: Command,
): ReturnType<NonNullable<Move[K]>> | undefined {
  const move = findMove(ruleSet, command.type);
  const fighter = findFighter(fight, command.fighter);
  if (!move?.[question] || !fighter) return undefined;
  const answer = orRefusal(() => move[question]?.(fight, fighter, parse(move.args, command.args ?? {})));
  return answer instanceof Refusal ? undefined : (answer as ReturnType<NonNullable<Move[K]>>);
}

/** What a command needs of the map. */
export function reachOf(ruleSet: RuleSet, fight: Fight, command: Command): Reach[] {
  return asking("reach", ruleSet, fight, command) ?? [];
}

export function areaOf(ruleSet: RuleSet, fight: Fight, command: Command): Area | undefined {
  return asking("area", ruleSet, fight, command);
}

/** Whether a command goes for an enemy now, as opposed to declaring that it will. */
export function strikes(ruleSet: RuleSet, fight: Fight, command: Command): boolean {
  if (onlyDeclares(ruleSet, fight, findMove(ruleSet, command.type))) return false;
  const isEnemy = ({ target }: Reach): boolean =>
    findFighter(fight, target)?.side !== findFighter(fight, command.fighter)?.side;
  return !!asking("demand", ruleSet, fight, command)?.hostile || reachOf(ruleSet, fight, command).some(isEnemy);
}

/** The range of a fighter's farthest weapon. */
export function longestRange({ map }: RuleSet, { character }: Fighter): number {
  return Math.max(CONTACT, ...map.weapons(character).map((weapon) => map.rangeOf(weapon)));
}

export interface TargetDistance extends Distance {
  outOfReach: boolean;
  /** "4.5 m", or that they are in contact. */
  said: Phrase;
}

/**
 * How far a target is, and whether it is beyond all the fighter's weapons and powers or, given a command, beyond that
 * command. Nothing unless both are on one map.
 */
export function distanceTo(
  ruleSet: RuleSet,
  fight: Fight,
  fighter: Fighter,
  target: Fighter,
  ground: Survey | undefined,
  command?: Command,
): TargetDistance | undefined {
  const distance = ground?.distance(fighter, target);
  if (!distance) return undefined;
  const { targets: _others, ...args } = command?.args ?? {};
  const aimed = command && { ...command, fighter: fighter.id, args: { ...args, target: target.id } };
  const [needed] = aimed ? reachOf(ruleSet, fight, aimed) : [];
  const range = needed?.range ?? Math.max(longestRange(ruleSet, fighter), ...hostileRanges(ruleSet, fighter));
  const metres = rounded(distance.metres);
  return {
    ...distance,
    outOfReach: !isWithin(distance, range),
    said: distance.contact ? phrase("distance.contact") : phrase("distance.metres", { metres }),
  };
}
