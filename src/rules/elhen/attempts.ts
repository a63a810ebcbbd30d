import * as v from "valibot";
import type { Term } from "../../engine/events.ts";
import { itemsOf } from "../../engine/fight.ts";
import {
  modifierArgs,
  modifierFields,
  modifierTerm,
  optionsFrom,
  type Field,
  type Modifier,
} from "../../engine/form.ts";
import { mentionItem, type Value } from "../../engine/phrase.ts";
import { armorOf, DIFFICULTIES, type Difficulty, type ElhenCharacter, type Skill, type Weapon } from "./character.ts";
import { attempt, dodgeTerms, goalOf, hitTerms, trainingIn, type Attempt } from "./checks.ts";
import { damageTerms, penaltyTerms } from "./injuries.ts";
import type { ElhenFight, ElhenFighter } from "./types.ts";

/** What a dialog can change about a roll. */
export interface Adjustments extends Modifier {
  difficulty?: Difficulty;
  /** Adds the bonus of a level 4 profession. */
  specialty?: boolean;
  hugeTarget?: boolean;
}

export const adjustmentArgs = {
  ...modifierArgs,
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  specialty: v.optional(v.boolean()),
};

/** What an attack with no target is rolled against. */
const OBJECT = { agility: 0, combativity: 0, endurance: 0 };

/** In a simultaneous turn everyone rolls with the wounds they had at its start. Being dazed always waits a turn. */
export function penaltyOf(fight: ElhenFight, { character, state }: ElhenFighter): Term[] {
  const starting = state.startingWounds ?? character.wounds;
  const sequential = fight.houseRules.includes("sequentialTurn");
  return penaltyTerms(sequential ? { ...character.wounds, dazed: starting.dazed } : starting);
}

function specialtyBonus(character: ElhenCharacter, skill: Skill): number {
  const masteries = itemsOf(character, "profession").filter(
    ({ level, covers }) => level === 4 && covers[skill] !== "none",
  );
  return Math.max(0, ...masteries.map((profession) => profession.specialtyBonus));
}

function skillAttempt(
  fight: ElhenFight,
  roller: ElhenFighter,
  skill: Skill,
  terms: Term[],
  args: Adjustments,
): Attempt {
  return attempt(goalOf(trainingIn(roller.character, skill, args.difficulty)), [
    ...terms,
    { key: "specialty", value: args.specialty ? -specialtyBonus(roller.character, skill) : 0 },
    { key: "hugeTarget", value: args.hugeTarget ? -2 : 0 },
    modifierTerm(args, -1),
    ...penaltyOf(fight, roller),
  ]);
}

export function hitAttempt(
  fight: ElhenFight,
  attacker: ElhenFighter,
  defender: ElhenFighter | undefined,
  { form }: Weapon,
  args: Adjustments = {},
): Attempt {
  const terms = hitTerms(form, attacker.character.stats, defender?.character.stats ?? OBJECT);
  return skillAttempt(fight, attacker, form, terms, args);
}

export function dodgeAttempt(fight: ElhenFight, dodger: ElhenFighter, args: Adjustments = {}): Attempt {
  return skillAttempt(fight, dodger, "dodge", dodgeTerms(dodger.character.stats), args);
}

export function blowTerms(
  fight: ElhenFight,
  attacker: ElhenFighter,
  defender: ElhenFighter | undefined,
  { form }: Weapon,
): Term[] {
  const { combativity, endurance } = defender?.character.stats ?? OBJECT;
  const armor = defender ? armorOf(defender.character) : 0;
  return damageTerms(form, attacker.character.stats, { combativity, endurance, armor }, fight.houseRules);
}

export function difficultyField(value: Difficulty): Field {
  return { kind: "select", name: "difficulty", options: optionsFrom("difficulties", DIFFICULTIES), value };
}

export function skillFields({ character }: ElhenFighter, skill: Skill): Field[] {
  const specialty: Field[] = specialtyBonus(character, skill) > 0 ? [{ kind: "flag", name: "specialty" }] : [];
  const hugeTarget: Field[] = skill === "dodge" ? [] : [{ kind: "flag", name: "hugeTarget" }];
  return [difficultyField(trainingIn(character, skill).difficulty), ...specialty, ...hugeTarget, ...modifierFields];
}

export function weaponName(owner: ElhenFighter, id: string | undefined): Value {
  const weapon = owner.character.items.find((item) => item.id === id);
  return weapon ? mentionItem(owner, weapon) : { key: id === undefined ? "fists" : "lostWeapon" };
}
