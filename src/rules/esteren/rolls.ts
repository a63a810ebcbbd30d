import type { GoalSpec } from "../../engine/checks/check.ts";
import { canAct } from "../../engine/effects/borne.ts";
import { findFighter, findItem } from "../../engine/fight/fight.ts";
import type { Aim } from "../../engine/moves/aim.ts";
import { dialogModifier, type ModifierArgs } from "../../engine/moves/form.ts";
import { refuse } from "../../engine/phrase.ts";
import { withModifiers } from "../../engine/rolls/modifiers.ts";
import { sum, type Goal, type Modifier, type RollSpec, type Term } from "../../engine/rolls/spec.ts";
import {
  armorOf,
  WAY_OF,
  weaponOf,
  type Discipline,
  type Domain,
  type EsterenCharacter,
  type Way,
  type Weapon,
} from "./character.ts";
import { DICE, DIFFICULTIES, SIDES } from "./checks.ts";
import type { TestArgs } from "./fields.ts";
import { penaltyOf } from "./health.ts";
import { attackTerms, defenseTerms, speedTerms, type Stance } from "./scores.ts";
import type { EsterenFight, EsterenFighter } from "./types.ts";

/** A fighter in a stance, the standard one by default: the one in force, or one that is being weighed. */
export interface Posture {
  id: string;
  character: EsterenCharacter;
  stance?: Stance;
}

export function postureOf({ id, character, state }: EsterenFighter): Posture {
  return { id, character, stance: state.stance };
}

export interface Attack {
  attacker: Posture;
  /** Outside a fight, an attack may have no target, and then the GM reads the total. */
  defender: Posture | undefined;
  weapon: Weapon;
}

export function attackBy(fight: EsterenFight, attacker: EsterenFighter, { target, weapon }: Aim): Attack {
  const defender = findFighter(fight, target);
  return {
    attacker: postureOf(attacker),
    defender: defender && postureOf(defender),
    weapon: weaponOf(attacker.character, weapon),
  };
}

function modifiersOf({ health }: EsterenCharacter, args: ModifierArgs): Modifier[] {
  return [{ key: "penalty", help: -penaltyOf(health) }, dialogModifier(args)];
}

/** A stance does not guard one who cannot act. */
function defenseGoal(fight: EsterenFight, defender: Posture): Goal {
  const { character, stance } = defender;
  const isUnguarded = (stance === "defensive" || stance === "movement") && !canAct(fight, defender);
  const terms = defenseTerms(character, isUnguarded ? undefined : stance);
  return { kind: fight.houseRules.includes("tieHits") ? "atLeast" : "above", value: sum(terms), terms };
}

export function attackSpec(
  fight: EsterenFight,
  { attacker, defender, weapon }: Attack,
  args: ModifierArgs = {},
): RollSpec {
  const spec: RollSpec = {
    roller: attacker.id,
    target: defender?.id,
    purpose: "attack",
    category: "attack",
    count: 1,
    sides: SIDES,
    terms: attackTerms(attacker.character, weapon, attacker.stance),
    goal: defender && defenseGoal(fight, defender),
  };
  return withModifiers(DICE, fight, spec, modifiersOf(attacker.character, args));
}

/** The wounds of a hit by this margin. It has no die: the attack's own counts. */
export function woundsSpec(fight: EsterenFight, { attacker, defender, weapon }: Attack, margin: number): RollSpec {
  return withModifiers(DICE, fight, {
    roller: attacker.id,
    target: defender?.id,
    purpose: "wounds",
    category: "damage",
    count: 0,
    sides: SIDES,
    terms: [
      { key: "margin", value: margin },
      { key: "weapon", value: weapon.damage },
      { key: "armor", value: defender ? -armorOf(defender.character) : 0, of: "target" },
    ],
    goal: undefined,
  });
}

/** What a test is made with: a discipline, a domain, or a Way alone. */
export function traitsOf(
  character: EsterenCharacter,
  args: TestArgs,
): { discipline?: Discipline; domain?: Domain; way?: Way } {
  const discipline = args.discipline
    ? (findItem(character, "discipline", args.discipline) ?? refuse("missingItem"))
    : undefined;
  const domain = discipline?.domain ?? args.domain;
  return { discipline, domain, way: args.way ?? (domain && WAY_OF[domain]) };
}

export function testTerms(character: EsterenCharacter, args: TestArgs): Term[] {
  const { discipline, domain, way } = traitsOf(character, args);
  if (character.creature.direct) return [{ key: "tests", value: character.creature.tests }];
  if (!way) refuse("noDomain");
  const own = { key: way, value: character.ways[way] };
  if (discipline) return [own, { key: "discipline", value: discipline.rating }];
  return domain ? [own, { key: domain, value: character.domains[domain] }] : [own];
}

export function testSpec(fight: EsterenFight, roller: EsterenFighter, args: TestArgs): GoalSpec {
  return scoreSpec(fight, roller, testTerms(roller.character, args), args);
}

/** A test of whatever makes up these terms. */
export function scoreSpec(
  fight: EsterenFight,
  { id, character }: EsterenFighter,
  terms: Term[],
  args: TestArgs,
  target?: string,
): GoalSpec {
  const { difficulty = "standard" } = args;
  const value = DIFFICULTIES[difficulty];
  const goal: Goal = { kind: "atLeast", value, terms: [{ key: `difficulty.${difficulty}`, value }] };
  const spec = { roller: id, target, purpose: "test", category: "check", count: 1, sides: SIDES, terms, goal } as const;
  return withModifiers(DICE, fight, spec, modifiersOf(character, args));
}

/** Speed alone, unless the house rule adds a die. */
export function initiativeSpec(fight: EsterenFight, { id, character, stance }: Posture): RollSpec {
  return withModifiers(DICE, fight, {
    roller: id,
    target: undefined,
    purpose: "initiative",
    category: "initiative",
    count: fight.houseRules.includes("rolledInitiative") ? 1 : 0,
    sides: SIDES,
    terms: speedTerms(character, stance),
    goal: undefined,
  });
}
