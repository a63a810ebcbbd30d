import type { Fighter } from "../../../engine/fight/fight.ts";
import { isActive } from "../../../engine/fight/standing.ts";
import { distanceTo, type TargetDistance } from "../../../engine/map/targets.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { groundInView } from "../../canvas/ground-in-view.ts";
import { targetsFor } from "../../data/fight-in-view.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import { text } from "../../words.ts";

export interface ListedTarget {
  target: Fighter;
  /** Only if both are on one map, and the user sees the target's token. */
  distance?: TargetDistance;
}

function remoteness({ distance }: ListedTarget): number {
  return distance?.contact ? -1 : (distance?.metres ?? Number.MAX_VALUE);
}

/** Enemies, then friends, each nearest first. Reach is that of a command or, with none, of the fighter's best weapon. */
export function listTargets(loaded: LoadedFight, fighter: Fighter, command?: Command): ListedTarget[] {
  const { ruleSet, fight } = loaded;
  const ground = groundInView(loaded);
  const isFriend = ({ target }: ListedTarget): number => Number(target.side === fighter.side);
  return targetsFor(loaded, fighter)
    .map((target) => ({ target, distance: distanceTo(ruleSet, fight, fighter, target, ground, command) }))
    .sort((a, b) => isFriend(a) - isFriend(b) || remoteness(a) - remoteness(b));
}

export function targetLabel(loaded: LoadedFight, { target, distance }: ListedTarget): string {
  const { ruleSet, cast } = loaded;
  const own = cast[target.id]?.name ?? "";
  const name = isActive(ruleSet, target) ? own : text("tracker.fallen", { name: own });
  if (!distance) return name;
  // Outside a fight, no distance counts.
  const isTooFar = distance.outOfReach && "combat" in loaded;
  return text(isTooFar ? "targets.outOfReach" : "targets.inReach", { name, distance: distance.said });
}
