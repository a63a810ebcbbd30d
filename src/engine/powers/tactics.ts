import type { Fight, Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { isActive } from "../fight/standing.ts";
import type { Survey } from "../map/ground.ts";
import { outOfReach } from "../map/reach.ts";
import { fewOf } from "../moves/aim.ts";
import type { Command } from "../moves/command.ts";
import { isAllowed, orRefusal } from "../moves/judge.ts";
import { Refusal } from "../phrase.ts";
import { favored } from "../temperament/targets.ts";
import { forbidsCost, isFree } from "./costs.ts";
import { isPower, powersOf } from "./power.ts";
import { aimingOf, forbidsAim, powerReach, targetsOf, type Casting, type PowerAim } from "./targets.ts";
import { isHostile, isInPeril, worthOn } from "./worth.ts";

/** What cannot be used again must do clearly better than a plain attack. */
const THRIFT = 1.25;

export const hasPowers = ({ character }: Fighter): boolean => character.items.some(isPower);

/** Some of those at whom it is worth aiming, and who are within range. */
function candidates(casting: Casting): Fighter[] {
  const { ruleSet, fight, user, power, ground } = casting;
  const hostile = isHostile(power);
  const mayBePicked = (one: Fighter): boolean =>
    (hostile ? one.side !== user.side && isActive(ruleSet, one) : one.side === user.side) &&
    !ruleSet.actions.shields?.(fight, one) &&
    !(ground && outOfReach(fight, user, powerReach(user, power, { target: one.id }), ground)) &&
    !forbidsAim(casting, { target: one.id });
  const all = fight.fighters.filter(mayBePicked);
  const pressing = hostile ? [] : all.filter((one) => isInPeril(ruleSet, one));
  const few = fewOf(hostile ? favored(ruleSet, fight, user, all) : all, fight, user);
  return [...new Set([...pressing, ...few, ...all])].slice(0, Math.max(pressing.length + few.length, power.most));
}

/** The ways of aiming a power, each with its worth. */
function aimsOf(casting: Casting): { aim: PowerAim; worth: number }[] {
  const worths = new Map<Fighter, number>();
  const worthOf = (one: Fighter): number =>
    worths.get(one) ?? (worths.set(one, worthOn(casting, one)).get(one) as number);
  const weigh = (aim: PowerAim): { aim: PowerAim; worth: number } => ({
    aim,
    worth: targetsOf(casting, aim).reduce((sum, one) => sum + worthOf(one), 0),
  });
  const aiming = aimingOf(casting);
  if (aiming === "self" || aiming === "side") return [weigh({})];
  if (aiming !== "list") return candidates(casting).map(({ id }) => weigh({ target: id }));
  const best = candidates(casting)
    .filter((one) => worthOf(one) > 0)
    .sort((a, b) => worthOf(b) - worthOf(a));
  return [weigh({ targets: best.slice(0, casting.power.most).map(({ id }) => id) })];
}

/** The power, if any, that does more than the fighter's `usual` choice. */
export function bestPower(
  ruleSet: RuleSet,
  fight: Fight,
  user: Fighter,
  usual: Command,
  ground?: Survey,
): Command | undefined {
  if (!hasPowers(user) || !ruleSet.actions.chooses(fight, user)) return undefined;
  let best: Command | undefined;
  let bestGain = 0;
  for (const power of powersOf(user.character)) {
    if (forbidsCost(ruleSet, user, power) || (power.cost.health && isInPeril(ruleSet, user))) continue;
    // A power whose test names no trait of this game is passed over.
    const aims = orRefusal(() => aimsOf({ ruleSet, fight, user, power, ground }));
    // Weighing the usual choice is dear, and most often there is nothing to set against it.
    if (aims instanceof Refusal || !aims.some(({ worth }) => worth > 0)) continue;
    const threat = ruleSet.powers.threat(fight, user, usual, power.kind === "spell");
    const bar = threat * (isFree(ruleSet, user.character, power) ? 1 : THRIFT);
    for (const { aim, worth } of aims) {
      const command = { type: "usePower", args: { item: power.id, ...aim } };
      if (worth - bar > bestGain && isAllowed(ruleSet, fight, { ...command, fighter: user.id }, ground))
        [best, bestGain] = [command, worth - bar];
    }
  }
  return best;
}
