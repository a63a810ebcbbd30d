import * as v from "valibot";
import { nonZero, sum, type Term } from "../../engine/events.ts";
import { findItem, itemsOf } from "../../engine/fight.ts";
import {
  itemOptions,
  modifierArgs,
  modifierFields,
  modifierTerm,
  optionsFrom,
  type Field,
  type Modifier,
} from "../../engine/form.ts";
import { mentionItem, phrase, refuse, type Value } from "../../engine/phrase.ts";
import { id, type Infer } from "../../engine/schema.ts";
import { armorOf, DOMAINS, WAY_OF, WAYS, type EsterenCharacter, type Weapon } from "./character.ts";
import { DIFFICULTIES, type Blow, type Difficulty } from "./checks.ts";
import { penaltyTerm } from "./health.ts";
import { attackTerms, defenseTerms, wayTerm, weaponIds, type Stance } from "./scores.ts";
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

export const attackArgs = v.strictObject({ ...modifierArgs, target: v.optional(id), weapon: v.optional(id) });
export type AttackArgs = Infer<typeof attackArgs>;

export function weaponName(owner: EsterenFighter, id: string | undefined): Value {
  const weapon = findItem(owner.character, "weapon", id);
  return weapon ? mentionItem(owner, weapon) : phrase(owner.character.creature.direct ? "naturalWeapons" : "fists");
}

export function attackFields(attacker: EsterenFighter, weapon: string | undefined, optional = false): Field[] {
  const options = weaponIds(attacker.character).map((id) => ({ value: id ?? "", label: weaponName(attacker, id) }));
  return [
    { kind: "target", name: "target", optional },
    { kind: "select", name: "weapon", options, value: weapon ?? "" },
    ...modifierFields,
  ];
}

const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

export const testArgs = v.strictObject({
  ...modifierArgs,
  domain: v.optional(v.picklist(DOMAINS)),
  /** By default, the domain's own. */
  way: v.optional(v.picklist(WAYS)),
  discipline: v.optional(id),
  difficulty: v.optional(v.picklist(DIFFICULTY_NAMES)),
});
export type TestArgs = Infer<typeof testArgs>;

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

export function testFields(roller: EsterenFighter, { domain, way, discipline }: TestArgs): Field[] {
  const difficulties = DIFFICULTY_NAMES.map((value) => ({
    value,
    label: phrase("form.threshold", { name: phrase(`terms.difficulty.${value}`), value: DIFFICULTIES[value] }),
  }));
  const fields: Field[] = [
    { kind: "select", name: "difficulty", options: difficulties, value: "standard", row: "test" },
  ];
  if (domain && !roller.character.creature.direct) {
    const ways = [{ value: "", label: phrase("form.usualWay") }, ...optionsFrom("terms", WAYS)];
    fields.push({ kind: "select", name: "way", options: ways, value: way, row: "score" });
    const known = itemsOf(roller.character, "discipline").filter((item) => item.domain === domain);
    const options = [{ value: "", label: phrase("form.none") }, ...itemOptions(roller, known)];
    if (known.length > 0) fields.push({ kind: "select", name: "discipline", options, value: discipline, row: "score" });
  }
  return [...fields, ...modifierFields];
}
