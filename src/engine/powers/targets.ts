// Whom a power reaches.
import { findFighter, type Fight, type Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { isActive } from "../fight/standing.ts";
import { LIMITS } from "../limits.ts";
import type { Survey } from "../map/ground.ts";
import { CONTACT, type Area, type Reach } from "../map/map-rules.ts";
import { isWithin } from "../map/reach.ts";
import { mention, mentionItem, refusal, refuse, type Phrase } from "../phrase.ts";
import type { Power } from "./power.ts";

export interface PowerAim {
  /** The one target, or the center of a radius. */
  target?: string;
  /** Named one by one. They take the place of `target`, of a radius and of a side. */
  targets?: string[];
}

/** A power in someone's hands, in a fight or in the characters' gathering that stands for none. */
export interface Casting {
  ruleSet: RuleSet;
  fight: Fight;
  user: Fighter;
  power: Power;
  ground?: Survey;
}

export const isInFight = ({ fight }: Casting): boolean => fight.phase !== "setup";
const isOnMap = ({ user, ground }: Casting): boolean => ground?.space(user) !== undefined;
const isForSide = ({ targets }: Power): boolean => targets === "allies" || targets === "enemies";

export function rangeOf({ contact, range }: Power): number {
  return contact ? CONTACT : range || Infinity;
}

/** How its targets are found. With no map, a radius is a list; outside a fight, so is a side. */
export function aimingOf(casting: Casting): "self" | "one" | "list" | "radius" | "side" {
  const { targets, radius } = casting.power;
  if (targets === "self" || targets === "one") return targets;
  if (targets === "several") return radius > 0 && isOnMap(casting) ? "radius" : "list";
  return isInFight(casting) ? "side" : "list";
}

export function mostTargets({ targets, most }: Power): number {
  return targets === "several" ? most : targets === "self" || targets === "one" ? 1 : LIMITS.targets;
}

/** What the map must measure, besides the range to whoever is picked. */
export function powerArea(user: Fighter, power: Power, { target }: PowerAim): Area | undefined {
  if (isForSide(power)) return rangeOf(power) < Infinity ? { center: user.id, radius: rangeOf(power) } : undefined;
  return power.targets === "several" && power.radius > 0 && target
    ? { center: target, radius: power.radius }
    : undefined;
}

export function pickedIn(power: Power, { target, targets }: PowerAim): string[] {
  if (targets) return [...new Set(targets)];
  return target && power.targets !== "self" && !isForSide(power) ? [target] : [];
}

export function powerReach(user: Fighter, power: Power, aim: PowerAim): Reach[] {
  const range = rangeOf(power);
  const others = pickedIn(power, aim).filter((id) => id !== user.id);
  return others.map((target) => ({ target, range, tooFar: "power.outOfRange" }));
}

function isBeyondReach({ ruleSet }: Casting, { presence, character }: Fighter): boolean {
  return presence === "fled" || ruleSet.vitality(character) === "dead";
}

/** Those who are caught without being named, nearest first. */
function caught(casting: Casting, area: Area | undefined, among: (one: Fighter) => boolean): Fighter[] {
  const { ruleSet, fight, ground } = casting;
  const all = fight.fighters.filter(
    (one) => among(one) && !isBeyondReach(casting, one) && !ruleSet.actions.shields?.(fight, one),
  );
  const center = findFighter(fight, area?.center);
  if (!area || !center || !isOnMap(casting)) return all;
  const placed = all.flatMap((one) => {
    const distance = one === center ? { metres: -1, contact: true } : ground?.distance(center, one);
    return distance && isWithin(distance, area.radius) ? { one, metres: distance.metres } : [];
  });
  return placed.sort((a, b) => a.metres - b.metres).map(({ one }) => one);
}

/** All whom it would reach, were there no limit to their number. */
export function everyTarget(casting: Casting, aim: PowerAim): Fighter[] {
  const { ruleSet, fight, user, power } = casting;
  const aiming = aim.targets ? "list" : aimingOf(casting);
  const area = powerArea(user, power, aim);
  if (aiming === "self") return [user];
  if (aiming === "radius") return area ? caught(casting, area, () => true) : [];
  if (aiming !== "side") return pickedIn(power, aim).map((id) => findFighter(fight, id) ?? refuse("missingTarget"));
  const isOfSide = (one: Fighter): boolean =>
    power.targets === "allies" ? one.side === user.side : one.side !== user.side && isActive(ruleSet, one);
  return caught(casting, area, isOfSide);
}

export function targetsOf(casting: Casting, aim: PowerAim): Fighter[] {
  return everyTarget(casting, aim).slice(0, LIMITS.targets);
}

/** Outside a fight a power may be used on nobody, as on someone who has no sheet. */
export function forbidsAim(casting: Casting, aim: PowerAim): Phrase | undefined {
  const { fight, user, power } = casting;
  const about = { power: mentionItem(user, power) };
  const aiming = aimingOf(casting);
  const picked = pickedIn(power, aim).map((id) => findFighter(fight, id) ?? refuse("missingTarget"));
  if (aim.targets && aiming !== "list" && aiming !== "one") return refusal("power.ownTargets", about);
  if (picked.length > mostTargets(power))
    return refusal("power.tooManyTargets", { ...about, limit: mostTargets(power) });
  const lost = picked.find((one) => isBeyondReach(casting, one));
  if (lost) return refusal(lost.presence === "fled" ? "targetFled" : "power.targetDead", { target: mention(lost) });
  if (!isInFight(casting) || everyTarget(casting, aim).length > 0) return undefined;
  return aiming === "side" ? refusal("power.nobodyInRange", about) : refusal("noTarget");
}
