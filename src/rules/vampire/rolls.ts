import { dialogModifier } from "../../engine/moves/form.ts";
import { withModifiers } from "../../engine/rolls/modifiers.ts";
import { sum, type Goal, type RollSpec, type Term } from "../../engine/rolls/spec.ts";
import {
  armorOf,
  armorPenalty,
  staysPassive,
  type Ability,
  type Attribute,
  type DamageType,
  type Nature,
  type VampireCharacter,
  type Weapon,
} from "./character.ts";
import { DICE, DIFFICULTY, SIDES, type PoolSpec } from "./checks.ts";
import { canFight, woundPenalty } from "./health.ts";
import type {
  Adjustments,
  Attack,
  AttackAdjustments,
  Defense,
  DefenseKind,
  HouseRule,
  VampireFight,
  VampireFighter,
} from "./types.ts";

export function defenseAbility(kind: DefenseKind): Ability {
  return kind === "parry" ? "melee" : kind;
}

function strengthTerms({ attributes, boosts }: VampireCharacter): Term[] {
  return [
    { key: "strength", value: attributes.strength },
    { key: "boost", value: boosts.strength },
  ];
}

/** Armor weighs on every pool of dexterity. */
function dexterityTerms(character: VampireCharacter): Term[] {
  return [
    { key: "dexterity", value: character.attributes.dexterity },
    { key: "boost", value: character.boosts.dexterity },
    { key: "armor", value: -armorPenalty(armorOf(character)) },
  ];
}

/** An attribute, with what blood adds to it. */
export function attributeTerms(character: VampireCharacter, attribute: Attribute): Term[] {
  if (attribute === "strength") return strengthTerms(character);
  if (attribute === "dexterity") return dexterityTerms(character);
  const boost = attribute === "stamina" ? character.boosts.stamina : 0;
  return [
    { key: attribute, value: character.attributes[attribute] },
    { key: "boost", value: boost },
  ];
}

export interface PoolParts extends Pick<RollSpec, "roller" | "target" | "purpose" | "category" | "terms"> {
  /** The target is passive, which makes it harder. */
  passive?: boolean;
  needed?: number;
}

type HouseRules = readonly HouseRule[];

/** The pool of an attack, a defense or a trait roll, before its modifiers. */
export function testPool(houseRules: HouseRules, parts: PoolParts, adjustments: Adjustments): PoolSpec {
  const { roller, target, purpose, category, terms, passive, needed = 1 } = parts;
  const { difficulty = DIFFICULTY, specialty, willpower = false } = adjustments;
  const raised = passive && difficulty < SIDES;
  const goal: Goal = raised
    ? {
        kind: "each",
        value: difficulty + 1,
        terms: [
          { key: "base", value: difficulty },
          { key: "passive", value: 1 },
        ],
      }
    : { kind: "each", value: difficulty, terms: undefined };
  const tens = !specialty ? "plain" : houseRules.includes("tensCountDouble") ? "double" : "add";
  return {
    roller,
    target,
    purpose,
    category,
    count: sum(terms),
    sides: SIDES,
    terms,
    goal,
    onesCancel: true,
    tens,
    willpower,
    needed,
  };
}

/** A damage or soak pool, before its modifiers. */
export function harmPool(houseRules: HouseRules, parts: PoolParts): PoolSpec {
  const pool = testPool(houseRules, parts, {});
  pool.onesCancel = houseRules.includes("onesCancelDamage");
  return pool;
}

/** What wounds and a split action cost a roll. */
export type Penalties = Pick<Defense, "wounds" | "split">;

export function testSpec(
  fight: VampireFight,
  { character }: VampireFighter,
  parts: PoolParts,
  { wounds, split }: Penalties,
  adjustments: Adjustments,
): PoolSpec {
  const pool = testPool(fight.houseRules, parts, adjustments);
  pool.willpower &&= character.willpower.value > 0;
  const modifiers = [{ key: "wounds", help: -wounds }, { key: "split", help: -split }, dialogModifier(adjustments)];
  return withModifiers(DICE, fight, pool, modifiers);
}

function combatTerms(character: VampireCharacter, ability: Ability): Term[] {
  const terms = dexterityTerms(character);
  terms.push({ key: ability, value: character.abilities[ability] });
  return terms;
}

export function isPassive(defender: VampireFighter | undefined): boolean {
  return defender !== undefined && staysPassive(defender.character, defender.state) && canFight(defender);
}

/** Outside a fight, the dialog says whether the target is `passive`. */
export function attackSpec(
  fight: VampireFight,
  { attacker, defender, weapon }: Attack,
  split = 0,
  adjustments: AttackAdjustments = {},
): PoolSpec {
  const { id, character } = attacker;
  const terms = combatTerms(character, weapon.ability);
  const passive = adjustments.passive ?? isPassive(defender);
  const parts: PoolParts = { roller: id, target: defender?.id, purpose: "attack", category: "attack", terms, passive };
  return testSpec(fight, attacker, parts, { wounds: woundPenalty(character.health), split }, adjustments);
}

export function defenseOf(character: VampireCharacter, kind: DefenseKind, split = 0): Defense {
  return { kind, split, wounds: woundPenalty(character.health) };
}

/** `needed` are the successes of the attack that it answers. */
export function defenseSpec(
  fight: VampireFight,
  defender: VampireFighter,
  defense: Defense,
  adjustments: Adjustments = {},
  needed?: number,
): PoolSpec {
  const terms = combatTerms(defender.character, defenseAbility(defense.kind));
  const parts: PoolParts = { roller: defender.id, purpose: defense.kind, category: "defense", terms, needed };
  return testSpec(fight, defender, parts, defense, adjustments);
}

/** On the permanent rating, which wounds leave whole. */
export function willpowerSpec(fight: VampireFight, roller: VampireFighter, adjustments: Adjustments = {}): PoolSpec {
  const terms = [{ key: "willpower", value: roller.character.willpower.max }];
  const parts: PoolParts = { roller: roller.id, purpose: "willpower", category: "check", terms };
  return testSpec(fight, roller, parts, { wounds: 0, split: 0 }, adjustments);
}

export function successTerm(net: number, houseRules: HouseRules): Term {
  return { key: "successes", value: houseRules.includes("firstSuccessOnlyHits") ? Math.max(net - 1, 0) : net };
}

/** `net` are the successes that the attack has left. */
export function damageSpec(fight: VampireFight, { attacker, defender, weapon }: Attack, net: number): PoolSpec {
  const terms = weapon.ability === "archery" ? [] : strengthTerms(attacker.character);
  terms.push({ key: "weapon", value: weapon.damage }, successTerm(net, fight.houseRules));
  const parts: PoolParts = { roller: attacker.id, target: defender?.id, purpose: "damage", category: "damage", terms };
  return withModifiers(DICE, fight, harmPool(fight.houseRules, parts));
}

export function potenceOf(character: VampireCharacter, weapon: Weapon): number {
  return weapon.ability === "archery" ? 0 : character.disciplines.potence;
}

export function soakTerms(
  { nature, stamina, fortitude, armor }: { nature: Nature; stamina: number; fortitude: number; armor: number },
  type: DamageType,
): Term[] {
  const endures = type === "bashing" || (type === "lethal" && nature !== "mortal");
  return [
    { key: "stamina", value: endures ? stamina : 0 },
    { key: "fortitude", value: fortitude },
    { key: "armor", value: armor },
  ];
}

export function soakSpec(fight: VampireFight, { id, character }: VampireFighter, type: DamageType): PoolSpec {
  const { nature, disciplines } = character;
  const stamina = sum(attributeTerms(character, "stamina"));
  const terms = soakTerms({ nature, stamina, fortitude: disciplines.fortitude, armor: armorOf(character) }, type);
  const parts: PoolParts = { roller: id, purpose: "soak", category: "soak", terms };
  return withModifiers(DICE, fight, harmPool(fight.houseRules, parts));
}

export function initiativeTerms({ attributes, abilities }: VampireCharacter): Term[] {
  return [
    { key: "wits", value: attributes.wits },
    { key: "alertness", value: abilities.alertness },
  ];
}

export function initiativeSpec(fight: VampireFight, { id, character }: VampireFighter): RollSpec {
  return withModifiers(DICE, fight, {
    roller: id,
    target: undefined,
    purpose: "initiative",
    category: "initiative",
    count: 1,
    sides: SIDES,
    terms: initiativeTerms(character),
    goal: undefined,
  });
}
