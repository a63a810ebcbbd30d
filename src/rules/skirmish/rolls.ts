import type { GoalSpec } from "../../engine/checks/check.ts";
import { readAmount, type Amount } from "../../engine/effects/amount.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import type { Aim } from "../../engine/moves/aim.ts";
import { dialogModifier, type ModifierArgs } from "../../engine/moves/form.ts";
import { withModifiers } from "../../engine/rolls/modifiers.ts";
import type { RollSpec } from "../../engine/rolls/spec.ts";
import { chanceSpec } from "../../engine/rolls/sums.ts";
import type { Weapon } from "./character.ts";
import { DICE, SIDES } from "./checks.ts";
import type { SkirmishFight, SkirmishFighter } from "./types.ts";

export interface Attack {
  attacker: SkirmishFighter;
  /** Outside a fight, an attack may have no target. */
  defender: SkirmishFighter | undefined;
  weapon: Weapon;
}

/** The dice and the goal of each check. */
export const CHECKS = {
  hit: { count: 2, goal: { kind: "atLeast", value: 7 } },
  heroic: { count: 1, goal: { kind: "above", value: 11 } },
  challenge: { count: 1, goal: { kind: "above", value: 10 } },
} as const;

/** With no target, the attacker is taken to face their match. */
export function hitSpec(
  fight: SkirmishFight,
  attacker: SkirmishFighter,
  defender: SkirmishFighter | undefined,
  args: ModifierArgs = {},
): GoalSpec {
  const spec: GoalSpec = {
    roller: attacker.id,
    target: defender?.id,
    purpose: "hit",
    category: "attack",
    count: CHECKS.hit.count,
    sides: SIDES,
    terms: [
      { key: "agility", value: attacker.character.stats.agility },
      { key: "agility", value: -(defender ?? attacker).character.stats.agility, of: "target" },
    ],
    goal: CHECKS.hit.goal,
  };
  return withModifiers(DICE, fight, spec, [dialogModifier(args)]);
}

function eloquenceSpec(
  speaker: SkirmishFighter,
  purpose: "heroic" | "challenge",
  target?: string,
  malus = 0,
): GoalSpec {
  return {
    roller: speaker.id,
    target,
    purpose,
    category: "check",
    count: CHECKS[purpose].count,
    sides: SIDES,
    terms: [
      { key: "eloquence", value: speaker.character.stats.eloquence },
      { key: "malus", value: -malus },
    ],
    goal: CHECKS[purpose].goal,
  };
}

export function heroicSpec(fight: SkirmishFight, hero: SkirmishFighter, args: ModifierArgs = {}): GoalSpec {
  return withModifiers(DICE, fight, eloquenceSpec(hero, "heroic"), [dialogModifier(args)]);
}

export function challengeSpec(fight: SkirmishFight, challenger: SkirmishFighter, args: ModifierArgs & Aim): GoalSpec {
  const foe = findFighter(fight, args.target)?.character;
  const spec = eloquenceSpec(challenger, "challenge", args.target, foe?.powerful ? foe.malus : 0);
  return withModifiers(DICE, fight, spec, [dialogModifier(args)]);
}

/** A number of pv, lost or given back. A fixed one has no dice. */
export function pointsSpec(
  fight: SkirmishFight,
  roller: SkirmishFighter,
  target: string | undefined,
  purpose: "damage" | "healing",
  { count, sides, bonus }: Amount,
): RollSpec {
  const terms = [{ key: "bonus", value: bonus }];
  return withModifiers(DICE, fight, {
    roller: roller.id,
    target,
    purpose,
    category: purpose,
    count,
    sides,
    terms,
    goal: undefined,
  });
}

/** Undefined for a weapon whose damage cannot be read. */
export function damageSpec(fight: SkirmishFight, { attacker, defender, weapon }: Attack): RollSpec | undefined {
  const amount = readAmount(weapon.damage);
  return amount ? pointsSpec(fight, attacker, defender?.id, "damage", amount) : undefined;
}

export function initiativeSpec(fight: SkirmishFight, fighter: SkirmishFighter): RollSpec {
  return withModifiers(DICE, fight, { ...chanceSpec(fighter, "initiative", SIDES), category: "initiative" });
}
