import { amountOf, spreadOf } from "../../engine/effects/amount.ts";
import type { ModifierArgs } from "../../engine/moves/form.ts";
import { phrase } from "../../engine/phrase.ts";
import { tidy, type Odds, type Outcome } from "../../engine/rolls/odds.ts";
import { rowFor } from "./attack.ts";
import { absorptionOf, armorsOf, weaponsOf, type Weapon } from "./character.ts";
import { chanceOf, checkOdds, countersOf, lossOf, SIDES, WOUND_DIE } from "./checks.ts";
import { duelWeapon, meanLoss } from "./damage.ts";
import { damageSpec, hitSpec, type Attack } from "./rolls.ts";
import { rivalOf } from "./turn.ts";
import type { SkirmishFight, SkirmishFighter } from "./types.ts";

const TONES = {
  riposte: "bad",
  prone: "bad",
  pushed: "bad",
  miss: "none",
  absorbed: "none",
  wound: "good",
  deep: "good",
  out: "great",
} as const;

/** `share` is the chance that the attack is made at all; in a duel, what follows a miss is not told apart. */
export function attackOdds(fight: SkirmishFight, attack: Attack, args?: ModifierArgs, share = 1): Odds {
  const { attacker, defender } = attack;
  const odds = checkOdds(hitSpec(fight, attacker, defender, args));
  const hits = odds.chance * share;
  const chances = new Map<string, number>();
  const add = (key: string, chance: number): unknown => chances.set(key, (chances.get(key) ?? 0) + chance);

  const row = rivalOf(fight, attacker) ? undefined : rowFor(fight, attack, false);
  if (row) for (const result of countersOf(row)) add(result === "nothing" ? "miss" : result, (1 - hits) / SIDES);
  else add("miss", 1 - hits);

  const damage = damageSpec(fight, attack);
  const absorption = defender ? absorptionOf(armorsOf(defender.character)) : 0;
  const pv = defender?.character.pv.value ?? Infinity;
  for (const { total, chance } of damage ? spreadOf(amountOf(damage)) : [{ total: 0, chance: 1 }]) {
    for (const effect of WOUND_DIE) {
      const loss = lossOf(total, absorption, effect);
      add(loss === 0 ? "absorbed" : loss >= pv ? "out" : effect === "deep" ? effect : "wound", (hits * chance) / SIDES);
    }
  }

  const outcomes = Object.entries(TONES).flatMap(([key, tone]): Outcome[] => {
    const chance = chances.get(key);
    return chance ? [{ label: phrase(`outcomes.${key}`), chance: tidy(chance), tone }] : [];
  });
  return { ...odds, chance: tidy(hits), outcomes, against: defender && [defender.id] };
}

/** The mean loss that one attack deals, before the wound die. */
export function threat(
  fight: SkirmishFight,
  attacker: SkirmishFighter,
  defender: SkirmishFighter,
  weapon: Weapon | undefined,
): number {
  const damage = weapon && damageSpec(fight, { attacker, defender, weapon });
  if (!damage) return 0;
  const absorption = absorptionOf(armorsOf(defender.character));
  return chanceOf(hitSpec(fight, attacker, defender)) * meanLoss(amountOf(damage), absorption);
}

/** Spells are the GM's word, and do not count. Nor do ripostes, which nobody is bound to invite. */
export function canHarm(fight: SkirmishFight, attacker: SkirmishFighter, defender: SkirmishFighter): boolean {
  const rival = rivalOf(fight, attacker);
  if (rival) return rival === defender && threat(fight, attacker, defender, duelWeapon(attacker.character)) > 0;
  if (rivalOf(fight, defender)) return false;
  return weaponsOf(attacker.character).some((weapon) => threat(fight, attacker, defender, weapon) > 0);
}
