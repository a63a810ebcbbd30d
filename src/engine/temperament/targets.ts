// A temperament narrows the enemies down. Among those that are left, the rule set's tactics pick the best blow.
import { findFighter, type Fight, type Fighter } from "../fight/fight.ts";
import type { Move, RuleSet } from "../fight/rule-set.ts";
import { isActive } from "../fight/standing.ts";
import { CONTACT, type Picks } from "../map/map-rules.ts";
import { fewOf } from "../moves/aim.ts";
import type { Temperament } from "./temperament.ts";

/** With no map, whoever carries a missile weapon stands back, until the others have so many foes each. */
const FRONT_LINE = 2;

/** What a fighter sees of one enemy. */
interface Sight {
  ruleSet: RuleSet;
  enemy: Fighter;
  /** How many of the fighter's standing allies last went for it. */
  crowd: number;
  /** The fighter has no ally left standing. */
  isAlone: boolean;
  /** The fighter last went for it. */
  isPrey: boolean;
  /** It last went for the fighter. */
  isAggressor: boolean;
}

function standsBack({ ruleSet: { map }, enemy }: Sight): boolean {
  return map.weapons(enemy.character).some((weapon) => map.rangeOf(weapon) !== CONTACT);
}

/** The lowest comes first. */
const RANKS: Partial<Record<Temperament, (sight: Sight) => number>> = {
  spread: ({ crowd, isAlone, isPrey }) => (isAlone ? Number(isPrey) : crowd),
  weakest: ({ ruleSet, enemy }) => ruleSet.gauge(enemy.character, true).left,
  revenge: ({ crowd, isPrey, isAggressor }) => (isAggressor ? -2 : isPrey ? -1 : crowd),
  nearest: (sight) => (sight.isPrey ? -2 : sight.isAggressor ? -1 : sight.crowd + (standsBack(sight) ? FRONT_LINE : 0)),
};

export const hasTemperament = ({ character }: Fighter): boolean => character.temperament !== undefined;

/** Remembers whom a move goes for. A fight in which nobody has a temperament keeps no such memory. */
export function noteAim(fight: Fight, fighter: Fighter, move: Move, args: Record<string, unknown>): void {
  if (!move.reach || !fight.fighters.some(hasTemperament)) return;
  const target = findFighter(fight, move.reach(fight, fighter, args)[0]?.target);
  if (target && target.side !== fighter.side) (fight.aims ??= {})[fighter.id] = target.id;
}

/** Those of some enemies whom a fighter would rather strike. It passes over any that it could never hurt. */
export function favored(ruleSet: RuleSet, fight: Fight, fighter: Fighter, enemies: Fighter[]): Fighter[] {
  const rankOf = fighter.character.temperament && RANKS[fighter.character.temperament];
  if (!rankOf || enemies.length < 2) return enemies;
  const { aims = {} } = fight;
  const crowds = new Map<string | undefined, number>();
  for (const ally of fight.fighters) {
    if (ally.side === fighter.side && ally.id !== fighter.id && isActive(ruleSet, ally))
      crowds.set(aims[ally.id], (crowds.get(aims[ally.id]) ?? 0) + 1);
  }
  const ranks = enemies.map((enemy) => {
    const [isPrey, isAggressor] = [aims[fighter.id] === enemy.id, aims[enemy.id] === fighter.id];
    return rankOf({
      ruleSet,
      enemy,
      crowd: crowds.get(enemy.id) ?? 0,
      isAlone: crowds.size === 0,
      isPrey,
      isAggressor,
    });
  });
  for (const rank of [...new Set(ranks)].sort((a, b) => a - b)) {
    const equals = enemies.filter((_, i) => ranks[i] === rank);
    const found = fewOf(equals, fight, fighter).filter((enemy) => ruleSet.canHarm(fight, fighter, enemy));
    if (found.length > 0) return found;
  }
  return enemies;
}

/** What a fighter's temperament leaves its default choice to pick from, with no map. */
export function picksOf(ruleSet: RuleSet, fight: Fight, fighter: Fighter): Picks | undefined {
  if (!hasTemperament(fighter)) return undefined;
  const enemies = fight.fighters.filter((other) => other.side !== fighter.side && isActive(ruleSet, other));
  return { targets: favored(ruleSet, fight, fighter, enemies).map(({ id }) => id), mapless: true };
}
