import type { Term } from "../../engine/events.ts";
import {
  attackDice,
  bodyOf,
  defenseDice,
  harmPool,
  levelsOf,
  poolOf,
  potenceOf,
  soakDice,
  successDice,
  weaponDice,
} from "./attempts.ts";
import { drawSuccesses, rollPool, type Pool, type Rolled } from "./checks.ts";
import { attackTelling, tell, tellDamage, tellHarmRoll, tellHit, tellTest, type Telling } from "./telling.ts";
import type { Adjustments, Defense, Exchange, VampireFighter, VampirePlay } from "./types.ts";

/** A point is spent only if there is one, and a die to roll. */
function spendWillpower({ character: { willpower }, state }: VampireFighter, pool: Pool): void {
  pool.willpower = pool.size > 0 && willpower.value > 0;
  if (!pool.willpower) return;
  willpower.value--;
  state.willpowerSpent = true;
}

/** Rolls a pool when nothing is recorded, and returns its successes. */
export function rollUntold(play: VampirePlay, roller: VampireFighter, purpose: string, pool: Pool): number {
  if (pool.willpower) spendWillpower(roller, pool);
  return play.draw !== undefined && pool.tens === "plain"
    ? drawSuccesses(play.draw, pool)
    : rollPool(play.dice, roller.id, purpose, pool).successes;
}

/** Rolls a pool that succeeds or fails. A success that the GM grants is worth all that is `needed`. */
export function rollTest(
  play: VampirePlay,
  roller: VampireFighter,
  purpose: string,
  pool: Pool,
  telling: Telling,
  needed = 1,
): Rolled {
  if (pool.willpower) spendWillpower(roller, pool);
  const rolled = rollPool(play.dice, roller.id, purpose, pool);
  const success = play.verdict(roller, purpose, rolled.successes > 0);
  if (success !== rolled.successes > 0) {
    rolled.successes = success ? needed : 0;
    rolled.botch = false;
  }
  tellTest(play, roller, purpose, pool, rolled, telling, needed);
  return rolled;
}

/** Returns the attack's successes. */
export function rollAttack(
  play: VampirePlay,
  exchange: Exchange,
  split: number,
  adjustments: Adjustments,
  passive: boolean,
): number {
  const { attacker, weapon } = exchange;
  const terms = play.newTerms?.();
  const dice = attackDice(attacker.character, weapon, split, terms);
  const pool = poolOf(dice, adjustments, play.fight.houseRules, terms, passive);
  if (terms === undefined) return rollUntold(play, attacker, "attack", pool);
  const telling = attackTelling(exchange, terms, pool, adjustments, passive);
  const { successes, botch } = rollTest(play, attacker, "attack", pool, telling);
  if (successes === 0) tell(play, exchange, botch ? "botched" : "missed");
  return successes;
}

/** Returns the attack's successes that the defense leaves. */
export function rollDefense(
  play: VampirePlay,
  exchange: Exchange,
  defender: VampireFighter,
  defense: Defense,
  adjustments: Adjustments,
  successes: number,
): number {
  const terms = play.newTerms?.();
  const pool = poolOf(defenseDice(defender.character, defense, terms), adjustments, play.fight.houseRules, terms);
  if (terms === undefined) return successes - rollUntold(play, defender, defense.kind, pool);
  const telling = { exchange: exchange.id, terms, rules: [defense.kind, "cancel", "reserved"] };
  const net = successes - rollTest(play, defender, defense.kind, pool, telling, successes).successes;
  if (net <= 0) tell(play, exchange, defense.kind === "dodge" ? "dodged" : "parried");
  return net;
}

function rollHarm(
  play: VampirePlay,
  exchange: Exchange,
  roller: VampireFighter,
  purpose: "damage" | "soak",
  size: number,
  terms?: Term[],
): number {
  const pool = harmPool(size, play.fight.houseRules);
  if (terms === undefined) return rollUntold(play, roller, purpose, pool);
  const rolled = rollPool(play.dice, roller.id, purpose, pool);
  tellHarmRoll(play, exchange, roller, purpose, pool, rolled, terms);
  return rolled.successes;
}

function rollDamage(play: VampirePlay, exchange: Exchange, net: number): number {
  const { attacker, weapon } = exchange;
  const terms = play.newTerms?.();
  const size = weaponDice(attacker.character, weapon, terms) + successDice(net, play.fight.houseRules, terms);
  const potence = potenceOf(attacker.character, weapon);
  const damage = rollHarm(play, exchange, attacker, "damage", size, terms) + potence;
  if (terms) tellDamage(play, exchange, damage, potence);
  return damage;
}

/** Damage, soak and health, for an attack with successes left. */
export function landBlow(play: VampirePlay, exchange: Exchange, net: number): void {
  const damage = rollDamage(play, exchange, net);
  const { defender } = exchange;
  if (defender === undefined) return;
  const { damageType } = exchange.weapon;
  const body = bodyOf(defender.character);
  const terms = play.newTerms?.();
  const soak = soakDice(body, damageType, terms);
  const soaked = damage > 0 && soak > 0 ? rollHarm(play, exchange, defender, "soak", soak, terms) : 0;
  const levels = levelsOf(damage, soaked, body.nature, damageType);
  if (terms) tellHit(play, exchange, defender, damage - soaked, levels);
  if (levels > 0) play.harm(defender, { levels, damageType }, exchange.id);
}
