// Whom a fighter's buttons aim at, on this client.
import type { Fighter } from "../../../engine/fight/fight.ts";
import { isActive } from "../../../engine/fight/standing.ts";
import type { Command } from "../../../engine/moves/command.ts";
import { judgeMove, orRefusal } from "../../../engine/moves/judge.ts";
import { Refusal } from "../../../engine/phrase.ts";
import { mapTargetAmong } from "../../canvas/targets.ts";
import { targetsFor } from "../../data/fight-in-view.ts";
import type { LoadedCombat } from "../../data/loaded-fight.ts";
import { listTargets } from "./target-list.ts";

/** The target picked for each fighter, by id. */
const pickedTargets = new Map<string, string>();

/** The aims that were taken at someone standing. They lapse with the target's fall, unlike one taken at the fallen. */
const aimsAtStanding = new Set<string>();

let latest: { fighter: string } | undefined;

/** A new object at each pick. Nothing once the user has targeted on the map since. */
export const lastPick = (): typeof latest => latest;

export function pickTarget(fighter: string, target: string): void {
  latest = { fighter };
  pickedTargets.set(fighter, target);
  aimsAtStanding.delete(`${fighter} ${target}`);
}

/** A new target on the map replaces those picked by hand. */
export function forgetTargets(): void {
  latest = undefined;
  pickedTargets.clear();
  aimsAtStanding.clear();
}

function unlessLapsed({ ruleSet }: LoadedCombat, aimer: string, target: Fighter | undefined): Fighter | undefined {
  if (!target) return undefined;
  const aim = `${aimer} ${target.id}`;
  if (isActive(ruleSet, target)) aimsAtStanding.add(aim);
  else if (aimsAtStanding.has(aim)) return undefined;
  return target;
}

export function pickedTarget(loaded: LoadedCombat, fighter: Fighter): Fighter | undefined {
  const id = pickedTargets.get(fighter.id);
  const picked = id === undefined ? undefined : targetsFor(loaded, fighter).find((other) => other.id === id);
  return unlessLapsed(loaded, fighter.id, picked);
}

/** So many are tried as a default target: enough to get past a pair whom the rules shield. */
const TARGETS_TRIED = 3;

function canAimAt({ ruleSet, fight }: LoadedCombat, fighter: Fighter, target: Fighter): boolean {
  const isAllowed = ({ type, args }: Command): boolean =>
    !(orRefusal(() => judgeMove(ruleSet, fight, { type, args, fighter: fighter.id })) instanceof Refusal);
  return (
    target.side !== fighter.side &&
    ruleSet.offers(fight, fighter, target).some((offer) => offer.aimed && isAllowed(offer))
  );
}

/** The one picked on the row, else the one targeted on the map, else the nearest enemy standing and within the rules. */
export function currentTarget(loaded: LoadedCombat, fighter: Fighter): Fighter | undefined {
  const candidates = listTargets(loaded, fighter).map(({ target }) => target);
  const standing = candidates.filter((other) => other.side !== fighter.side && isActive(loaded.ruleSet, other));
  // After a pick, the map's target only mirrors it, and says nothing of other fighters.
  const targeted = latest ? undefined : mapTargetAmong(loaded, candidates);
  return (
    pickedTarget(loaded, fighter) ??
    unlessLapsed(loaded, "map", targeted) ??
    standing.slice(0, TARGETS_TRIED).find((other) => canAimAt(loaded, fighter, other)) ??
    standing[0] ??
    // Never a friend unasked, as when every enemy is hidden.
    candidates.find((other) => other.side !== fighter.side)
  );
}
