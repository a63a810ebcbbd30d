import { itemsOf } from "../../engine/fight/fight.ts";
import { phrase } from "../../engine/phrase.ts";
import { tidy, type Odds, type Outcome } from "../../engine/rolls/odds.ts";
import { sum } from "../../engine/rolls/spec.ts";
import { FISTS, type Weapon } from "./character.ts";
import { checkOdds, FACES, opposedChance, SIDES, winningFaces } from "./checks.ts";
import { DAMAGE_CEILINGS, injuriesFor, type Injury } from "./health.ts";
import { damageSpec, dodgeSpec, hitSpec, type Adjustments, type Attack } from "./rolls.ts";
import type { ElhenFight, ElhenFighter } from "./types.ts";

const DECISIVE: readonly Injury[] = ["knockedOut", "coma", "death"];

/** `dodges`: the target has rolled a dodge this turn, or will. */
export function attackOdds(fight: ElhenFight, attack: Attack, args: Adjustments, dodges: boolean): Odds {
  const { defender, weapon } = attack;
  const hit = hitSpec(fight, attack, args);
  const odds = checkOdds(hit);
  const dodge = defender && dodges && weapon.form !== "ranged" && (defender.state.dodge ?? dodgeSpec(fight, defender));
  const lands = dodge ? opposedChance(hit, dodge) : odds.chance;
  const bonus = sum(damageSpec(fight, attack).terms);
  const results = FACES.map((face) => injuriesFor(weapon, face + bonus));
  const outcomes: Outcome[] = [
    { label: phrase("outcomes.miss"), chance: tidy(1 - odds.chance), tone: "none" },
    { label: phrase("outcomes.dodged"), chance: tidy(odds.chance - lands), tone: "none" },
    ...[...new Set(results)].map((injuries): Outcome => ({
      label:
        injuries.length > 0 ? injuries.map((injury) => phrase(`injuryNames.${injury}`)) : phrase("outcomes.harmless"),
      chance: tidy((lands * results.filter((result) => result === injuries).length) / SIDES),
      tone: injuries.length === 0 ? "none" : injuries.some((injury) => DECISIVE.includes(injury)) ? "great" : "good",
    })),
  ];
  return { ...odds, outcomes: outcomes.filter(({ chance }) => chance > 0), against: defender && [defender.id] };
}

/** How far each injury goes toward taking a fighter out. */
const WORTH: Record<Injury, number> = {
  scratch: 0,
  dazed: 0.05,
  light: 0.2,
  stunned: 0.5,
  serious: 0.55,
  knockedOut: 1,
  coma: 1,
  death: 1,
};

export function worthOf(injuries: readonly Injury[]): number {
  return injuries.reduce((worth, injury) => worth + WORTH[injury], 0);
}

/** What each column of a weapon's table is worth. */
export function worthsOf(weapon: Weapon): number[] {
  return DAMAGE_CEILINGS.map((ceiling) => worthOf(injuriesFor(weapon, ceiling)));
}

/** The mean worth of an attack that is not dodged. */
export function threatOf(fight: ElhenFight, attack: Attack, worths: number[]): number {
  const hits = winningFaces(hitSpec(fight, attack));
  if (hits === 0) return 0;
  const bonus = sum(damageSpec(fight, attack).terms);
  let worth = 0;
  let counted = 0;
  DAMAGE_CEILINGS.forEach((ceiling, column) => {
    const faces = Math.min(Math.max(ceiling - bonus, 0), SIDES);
    worth += (faces - counted) * (worths[column] as number);
    counted = faces;
  });
  return (hits / SIDES) * (worth / SIDES);
}

/** Judged as if the attacker were no longer dazed, which passes by itself. */
export function canHarm(fight: ElhenFight, attacker: ElhenFighter, defender: ElhenFighter): boolean {
  const { character } = attacker;
  const rested = {
    ...attacker,
    character: { ...character, wounds: { ...character.wounds, dazed: false } },
    state: { reloading: {} },
  };
  return [FISTS, ...itemsOf(character, "weapon")].some((weapon) => {
    const attack = { attacker: rested, defender, weapon };
    if (winningFaces(hitSpec(fight, attack)) === 0) return false;
    const worst = injuriesFor(weapon, SIDES + sum(damageSpec(fight, attack).terms));
    return worst.some((injury) => injury !== "scratch" && injury !== "dazed");
  });
}
