import type { GoalSpec } from "../../engine/checks/check.ts";
import { findItem, itemsOf } from "../../engine/fight/fight.ts";
import { dialogModifier, type ModifierArgs } from "../../engine/moves/form.ts";
import { refuse } from "../../engine/phrase.ts";
import { withModifiers } from "../../engine/rolls/modifiers.ts";
import type { Goal, Modifier, RollSpec, Term } from "../../engine/rolls/spec.ts";
import { chanceSpec } from "../../engine/rolls/sums.ts";
import { armorOf, type Difficulty, type ElhenCharacter, type Skill, type Stat, type Weapon } from "./character.ts";
import { DICE, dodgeTerms, goalOf, hitTerms, SIDES, trainingIn } from "./checks.ts";
import { damageTerms, penaltyTerms } from "./health.ts";
import type { ElhenFight, ElhenFighter } from "./types.ts";

/** What a dialog can change about a roll. */
export interface Adjustments extends ModifierArgs {
  difficulty?: Difficulty;
  /** Adds the bonus of a level 4 profession. */
  specialty?: boolean;
  hugeTarget?: boolean;
}

export interface Attack {
  attacker: ElhenFighter;
  /** Outside a fight, an attack may have no target. */
  defender: ElhenFighter | undefined;
  weapon: Weapon;
}

/** What an attack with no target is rolled against. */
const OBJECT = { agility: 0, combativity: 0, endurance: 0 };

/** In a simultaneous turn everyone rolls with the wounds they had at its start. Being dazed always waits a turn. */
function penaltyOf(fight: ElhenFight, { character, state }: ElhenFighter): Term[] {
  const starting = state.startingWounds ?? character.wounds;
  const sequential = fight.houseRules.includes("sequentialTurn");
  return penaltyTerms(sequential ? { ...character.wounds, dazed: starting.dazed } : starting);
}

export function specialtyBonus(character: ElhenCharacter, skill: Skill): number {
  const masteries = itemsOf(character, "profession").filter(
    ({ level, covers }) => level === 4 && covers[skill] !== "none",
  );
  return Math.max(0, ...masteries.map((profession) => profession.specialtyBonus));
}

type CheckParts = Pick<GoalSpec, "purpose" | "category" | "target" | "goal" | "terms">;

/** Wounds hinder every check, after whatever else helps or hinders this one. */
function checkSpec(fight: ElhenFight, roller: ElhenFighter, parts: CheckParts, modifiers: Modifier[]): GoalSpec {
  const { purpose, category, target, goal, terms } = parts;
  const spec = { roller: roller.id, target, purpose, category, count: 1, sides: SIDES, terms, goal };
  for (const { key, value } of penaltyOf(fight, roller)) modifiers.push({ key, help: -value });
  return withModifiers(DICE, fight, spec, modifiers);
}

function skillModifiers({ character }: ElhenFighter, skill: Skill, args: Adjustments): Modifier[] {
  return [
    { key: "specialty", help: args.specialty ? specialtyBonus(character, skill) : 0 },
    { key: "hugeTarget", help: args.hugeTarget ? 2 : 0 },
    dialogModifier(args),
  ];
}

export function hitSpec(fight: ElhenFight, { attacker, defender, weapon }: Attack, args: Adjustments = {}): GoalSpec {
  const { character } = attacker;
  const { form } = weapon;
  const goal = goalOf(trainingIn(character, form, args.difficulty));
  const terms = hitTerms(form, character.stats, defender?.character.stats ?? OBJECT);
  const parts: CheckParts = { purpose: form, category: "attack", target: defender?.id, goal, terms };
  return checkSpec(fight, attacker, parts, skillModifiers(attacker, form, args));
}

export function dodgeSpec(fight: ElhenFight, dodger: ElhenFighter, args: Adjustments = {}): GoalSpec {
  const goal = goalOf(trainingIn(dodger.character, "dodge", args.difficulty));
  const parts: CheckParts = { purpose: "dodge", category: "defense", goal, terms: dodgeTerms(dodger.character.stats) };
  return checkSpec(fight, dodger, parts, skillModifiers(dodger, "dodge", args));
}

export function damageSpec(fight: ElhenFight, { attacker, defender, weapon }: Attack): RollSpec {
  const { combativity, endurance } = defender?.character.stats ?? OBJECT;
  const armor = defender ? armorOf(defender.character) : 0;
  return withModifiers(DICE, fight, {
    roller: attacker.id,
    target: defender?.id,
    purpose: "damage",
    category: "damage",
    count: 1,
    sides: SIDES,
    terms: damageTerms(weapon.form, attacker.character.stats, { combativity, endurance, armor }, fight.houseRules),
    goal: undefined,
  });
}

export const AVERAGE = 5;

/** The characteristic that helps in each social contest. */
const CONTESTS = { intimidation: "strength", fastTalk: "charisma", seduction: "beauty" } as const;
export const CONTEST_NAMES = Object.keys(CONTESTS) as (keyof typeof CONTESTS)[];

/** `against` is the fighter whom the check is made against. */
export type TradeArgs = Adjustments & { against?: string; profession?: string; contest?: keyof typeof CONTESTS };

/** A profession's check, alone or as the first half of a social contest. */
export function tradeSpec(fight: ElhenFight, roller: ElhenFighter, args: TradeArgs): GoalSpec {
  const { profession: chosen, difficulty = "medium", contest } = args;
  const profession = chosen ? (findItem(roller.character, "profession", chosen) ?? refuse("missingItem")) : undefined;
  const goal = goalOf({ kind: profession?.kind, level: profession?.level ?? 0, difficulty });
  const stat = contest && CONTESTS[contest];
  const terms = stat ? [{ key: stat, value: -roller.character.stats[stat] }] : [];
  return checkSpec(
    fight,
    roller,
    { purpose: contest ?? "profession", category: "check", target: args.against, goal, terms },
    [
      { key: "specialty", help: args.specialty && profession?.level === 4 ? profession.specialtyBonus : 0 },
      dialogModifier(args),
    ],
  );
}

export type StatArgs = ModifierArgs & { stat: Stat; threshold?: number };

export function statSpec(fight: ElhenFight, roller: ElhenFighter, args: StatArgs, purpose = "stat"): GoalSpec {
  return ratingSpec(fight, roller, [{ key: args.stat, value: roller.character.stats[args.stat] }], args, purpose);
}

/** The ratings come off the die, against a number that the GM picks. */
export function ratingSpec(
  fight: ElhenFight,
  roller: ElhenFighter,
  ratings: Term[],
  args: ModifierArgs & { threshold?: number; against?: string },
  purpose = "stat",
): GoalSpec {
  const goal: Goal = { kind: "atMost", value: args.threshold ?? AVERAGE };
  const terms = ratings.map((term) => ({ ...term, value: -term.value }));
  return checkSpec(fight, roller, { purpose, category: "check", target: args.against, goal, terms }, [
    dialogModifier(args),
  ]);
}

export function tieSpec(roller: { id: string }): RollSpec {
  return { ...chanceSpec(roller, "tie", SIDES), goal: { kind: "above", value: SIDES / 2 } };
}
