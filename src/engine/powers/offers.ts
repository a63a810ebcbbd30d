import { findFighter, type Fight, type Fighter } from "../fight/fight.ts";
import type { Offer, RuleSet } from "../fight/rule-set.ts";
import { dueAction } from "../moves/actions.ts";
import type { Command } from "../moves/command.ts";
import { mentionItem } from "../phrase.ts";
import { forbidsCost } from "./costs.ts";
import { describeLeft } from "./describe.ts";
import { powerOf, powersOf, type Power } from "./power.ts";
import { rangeOf, type PowerAim } from "./targets.ts";
import { isHostile } from "./worth.ts";

/** Beyond these, a fighter's powers go in its row's menu. */
const BUTTONS_SHOWN = 4;

/** The target in hand is most often an enemy: what helps then proposes the friend who is most hurt. */
function aimOf(ruleSet: RuleSet, fight: Fight, user: Fighter, power: Power, target?: Fighter): PowerAim {
  if (power.targets !== "one" && power.targets !== "several") return {};
  if (isHostile(power) || target?.side === user.side) return { target: target?.id };
  const need = ({ character }: Fighter): number => ruleSet.harm.healable(character);
  // A hidden friend is most often an NPC, whom a player's character must not name.
  const friends = power.healing.amount
    ? fight.fighters.filter((one) => one.side === user.side && (user.npc || !one.npc))
    : [];
  return { target: friends.reduce((most, one) => (need(one) > need(most) ? one : most), user).id };
}

/** The range of each power that a fighter can turn on an enemy. */
export function hostileRanges(ruleSet: RuleSet, user: Fighter): number[] {
  return powersOf(user.character)
    .filter((power) => isHostile(power) && !forbidsCost(ruleSet, user, power))
    .map(rangeOf);
}

export function powerOffers(ruleSet: RuleSet, fight: Fight, user: Fighter, target: Fighter | undefined): Offer[] {
  const powers = powersOf(user.character).filter(({ kind, quantity }) => kind === "spell" || quantity > 0);
  if (powers.length === 0 || !ruleSet.actions.chooses(fight, user)) return [];
  return powers.map((power, rank) => {
    const aim = aimOf(ruleSet, fight, user, power, target);
    const isAimed = "target" in aim && aim.target === target?.id;
    return {
      type: "usePower",
      args: { item: power.id, ...aim },
      label: mentionItem(user, power),
      icon: power.kind === "spell" ? "wand-sparkles" : "flask",
      detail: describeLeft(ruleSet, user.character, power),
      aimed: isAimed,
      asks: power.targets === "several" || (power.targets === "one" && !isAimed),
      minor: rank >= BUTTONS_SHOWN,
    };
  });
}

/** What a sheet's button stands for in a fight: the power as it was declared, or else as its button would aim it. */
export function commandInFight(
  ruleSet: RuleSet,
  fight: Fight,
  user: Fighter,
  args: PowerAim & { item?: string },
): Command {
  const due = dueAction(ruleSet, fight, user);
  if (due?.type === "usePower" && due.args.item === args.item) return { type: due.type, args: due.args };
  const aim = aimOf(ruleSet, fight, user, powerOf(user, args.item), findFighter(fight, args.target));
  return { type: "usePower", args: { item: args.item, ...aim } };
}
