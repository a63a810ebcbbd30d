import { nonZero, sum, type Term } from "../../engine/events.ts";
import { findItem } from "../../engine/fight.ts";
import { modifierTerm, type Modifier } from "../../engine/form.ts";
import { mentionItem, phrase, refuse, type Value } from "../../engine/phrase.ts";
import { armorOf, WAY_OF, type EsterenCharacter, type Weapon } from "./character.ts";
import type { Blow, Difficulty } from "./checks.ts";
import type { TestArgs } from "./fields.ts";
import { penaltyTerm } from "./health.ts";
import { attackTerms, defenseTerms, wayTerm, type Stance } from "./scores.ts";
import type { EsterenFighter, HouseRule } from "./types.ts";

/** A character in a stance, the standard one by default. */
export interface Posture {
  character: EsterenCharacter;
  stance?: Stance;
}

export function postureOf({ character, state }: EsterenFighter): Posture {
  return { character, stance: state.stance };
}

export interface Attack extends Blow {
  terms: Term[];
  defenseTerms: Term[];
}

export function attackAttempt(
  houseRules: readonly HouseRule[],
  { character, stance }: Posture,
  defender: Posture | undefined,
  weapon: Weapon,
  args: Modifier = {},
): Attack {
  const terms = nonZero([...attackTerms(character, weapon, stance), penaltyTerm(character.health), modifierTerm(args)]);
  const guard = defender ? defenseTerms(defender.character, defender.stance) : [];
  return {
    terms,
    defenseTerms: guard,
    attack: sum(terms),
    defense: sum(guard),
    damage: weapon.damage,
    armor: defender ? armorOf(defender.character) : 0,
    tieHits: houseRules.includes("tieHits"),
  };
}

export interface TestAttempt {
  subject: Value;
  terms: Term[];
  difficulty: Difficulty;
}

export function testAttempt(roller: EsterenFighter, args: TestArgs): TestAttempt {
  const { character } = roller;
  const discipline = args.discipline
    ? (findItem(character, "discipline", args.discipline) ?? refuse("missingItem"))
    : undefined;
  const domain = discipline?.domain ?? args.domain;
  const way = args.way ?? (domain && WAY_OF[domain]);
  const own: Term[] = [];
  if (character.creature.direct) own.push({ key: "tests", value: character.creature.tests });
  else {
    own.push(wayTerm(character, way ?? refuse("noDomain")));
    if (discipline) own.push({ key: "discipline", value: discipline.rating });
    else if (domain) own.push({ key: domain, value: character.domains[domain] });
  }
  return {
    subject: discipline ? mentionItem(roller, discipline) : phrase(`terms.${domain ?? way ?? "tests"}`),
    terms: nonZero([...own, penaltyTerm(character.health), modifierTerm(args)]),
    difficulty: args.difficulty ?? "standard",
  };
}
