// What a command reads of the map is measured once, and kept in the journal: a replay uses the distances of the time.
import { findFighter, getFighter, type Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { Command } from "../moves/command.ts";
import { isWithin } from "./reach.ts";
import { areaOf, reachOf } from "./targets.ts";
import type { Distance, Ground, Place, Survey } from "./ground.ts";
import { stepsOf } from "./walk.ts";

export interface Measure {
  binds: boolean;
  space: number;
  /** Where the command's fighter stood. */
  from: Place;
  /** The metres of a walk. */
  length?: number;
  /** By target. `behind` is where that target would push the fighter to. */
  targets?: Record<string, Distance & { behind?: Place }>;
  /** Those who were within a radius, and how far from its center. */
  area?: { center: string; caught: Record<string, Distance> };
}

function measureArea(ruleSet: RuleSet, fight: Fight, command: Command, ground: Ground): Measure["area"] {
  const area = areaOf(ruleSet, fight, command);
  const center = findFighter(fight, area?.center);
  if (!area || !center) return undefined;
  const caught = fight.fighters.flatMap((other) => {
    const distance = other !== center && ground.distance(center, other);
    return distance && isWithin(distance, area.radius) ? [[other.id, distance] as const] : [];
  });
  return { center: center.id, caught: Object.fromEntries(caught) };
}

function measureOn(ruleSet: RuleSet, fight: Fight, command: Command, ground: Ground): Measure | undefined {
  const fighter = findFighter(fight, command.fighter);
  const space = fighter && ground.space(fighter);
  if (!fighter?.place || space === undefined) return undefined;
  const measured: Measure = { binds: ground.binds, space, from: fighter.place };
  const steps = stepsOf(command);
  if (steps) return { ...measured, length: ground.length(fighter.place, steps) };
  for (const reach of reachOf(ruleSet, fight, command)) {
    const target = findFighter(fight, reach.target);
    const distance = target && ground.distance(fighter, target);
    if (!distance) continue;
    const behind = ruleSet.map.pushes ? ground.behind(fight, target, fighter) : undefined;
    (measured.targets ??= {})[target.id] = { ...distance, ...(behind && { behind }) };
  }
  const area = measureArea(ruleSet, fight, command, ground);
  return area ? { ...measured, area } : measured;
}

/** Nothing if the command's fighter is on no map, or if the map fails while it is measured. */
export function measure(ruleSet: RuleSet, fight: Fight, command: Command, ground: Ground): Measure | undefined {
  const measured = measureOn(ruleSet, fight, command, ground);
  return measured && ground.space(getFighter(fight, command.fighter)) ? measured : undefined;
}

/** The map as one command found it. */
export function surveyOf(measured: Measure | undefined): Survey | undefined {
  if (!measured) return undefined;
  const { binds, space, from, length, targets = {}, area } = measured;
  return {
    binds,
    space: () => space,
    length: () => length,
    distance: (origin, { id }) => (origin.id === area?.center ? area.caught[id] : targets[id]),
    // A correction may have left the fighter elsewhere: a push must not carry it across the map.
    behind: (_fight, { id }, { place }) => targets[id]?.behind && (place === from ? targets[id].behind : place),
  };
}
