import { itemsOf } from "../../engine/fight/fight.ts";
import { mayTarget, mayWield, type Picks } from "../../engine/map/map-rules.ts";
import type { Command } from "../../engine/moves/command.ts";
import { sum } from "../../engine/rolls/spec.ts";
import { affordableCelerity, bloodOf, limitsOf, roomToBoost } from "./blood.ts";
import { armorOf, canGuard, canParry, findWeapon, FISTS, isMissile, type Weapon } from "./character.ts";
import { splitPenalty, type PoolSpec } from "./checks.ts";
import { partSpec } from "./declaration.ts";
import { replacedIndex } from "./defenses.ts";
import { canFight, healable, levelsLeft, marksOf, woundPenalty } from "./health.ts";
import { attackSpec, damageSpec, defenseOf, defenseSpec, potenceOf, soakSpec } from "./rolls.ts";
import { actionsDue, bestDefense, nextAction, nextIndex, standingTarget, threatsTo, weaponOfBlow } from "./turn.ts";
import type { Attack, DefenseKind, VampireFight, VampireFighter } from "./types.ts";

/** The pools from which an action is worth splitting in two, and in three. */
const TWO_PARTS = 6;
const THREE_PARTS = 9;
/** A smaller defense stops too little to be worth an action. */
const USEFUL_DEFENSE = 4;

interface Armed {
  weapon: Weapon;
  /** Those of its attack. */
  dice: number;
  /** Grows with the damage that it brings. */
  worth: number;
}

function weigh(fight: VampireFight, attack: Attack): Armed {
  const { attacker, weapon } = attack;
  const dice = attackSpec(fight, attack).count;
  if (dice <= 0) return { weapon, dice, worth: dice };
  const damage = 2 * Math.max(damageSpec(fight, attack, 0).count, 0) + 4 * potenceOf(attacker.character, weapon) + dice;
  const { damageType } = weapon;
  const harm = damageType === "bashing" ? damage : 2 * (damageType === "lethal" ? damage : damage + 6);
  return { weapon, dice, worth: Math.min(dice, 4) * harm };
}

function bestWeapon(
  fight: VampireFight,
  attacker: VampireFighter,
  defender: VampireFighter | undefined,
  picks?: Picks,
): Armed {
  let best = weigh(fight, { attacker, defender, weapon: FISTS });
  if (!mayWield(picks)) best.worth = -Infinity;
  for (const weapon of itemsOf(attacker.character, "weapon")) {
    const armed = weapon.equipped && mayWield(picks, weapon.id) && weigh(fight, { attacker, defender, weapon });
    if (armed && armed.worth >= best.worth) best = armed;
  }
  return best;
}

/** What soaks even aggravated damage, armor aside, makes a fighter slow to fall. */
function frailtyOf(fight: VampireFight, fighter: VampireFighter): number {
  const { character } = fighter;
  const toughness = soakSpec(fight, fighter, "aggravated").count - armorOf(character);
  return (character.nature === "mortal" ? 2 : 0) - levelsLeft(character.health) - toughness;
}

/** A point of difficulty that an effect adds weighs about as much as a die. */
function worthInDice({ count, goal: { terms } }: PoolSpec): number {
  return terms ? count - sum(terms.filter(({ of }) => of)) : count;
}

/** The enemy who is nearest to falling and easiest to hit; among equals, one who has yet to strike. */
function bestTarget(fight: VampireFight, attacker: VampireFighter, picks?: Picks): VampireFighter | undefined {
  let best: VampireFighter | undefined;
  let bestWorth = -Infinity;
  for (const defender of fight.fighters) {
    if (defender.side === attacker.side || !canFight(defender) || !mayTarget(picks, defender)) continue;
    const attack = { attacker, defender, weapon: FISTS };
    const dice = worthInDice(attackSpec(fight, attack)) + damageSpec(fight, attack, 0).count;
    const worth = frailtyOf(fight, defender) + dice + defender.state.celerity - defender.state.defenses.length;
    if (worth > bestWorth) [best, bestWorth] = [defender, worth];
  }
  return best;
}

/** Celerity first, then healing if wounds cost dice, then dexterity and strength with what Celerity will not need. */
function preparation(fight: VampireFight, fighter: VampireFighter): Command {
  const { character, side } = fighter;
  const { health } = character;
  const standing = canFight(fighter);
  const enemy = fight.fighters.find((other) => other.side !== side && canFight(other));
  if (standing && !enemy) return { type: "prepare" };
  const pool = bestWeapon(fight, fighter, enemy).dice;
  const celerity = standing && pool > 1 ? affordableCelerity(fight, character) : 0;
  const blood = bloodOf(character) - celerity;
  const counted = fight.houseRules.includes("celerityWithinLimit") ? celerity : 0;
  const limit = Math.min(blood, limitsOf(character).perTurn - counted);
  const heal = woundPenalty(health) > 0 ? Math.min(limit, healable(health)) : 0;
  const spare = standing ? Math.max(0, Math.min(limit, blood - celerity) - heal) : 0;
  const dexterity = Math.min(spare, roomToBoost(character, "dexterity"));
  const strength = Math.min(spare - dexterity, roomToBoost(character, "strength"));
  const dice = pool + dexterity;
  const count = dice >= THREE_PARTS ? 3 : dice >= TWO_PARTS ? 2 : 1;
  return { type: "prepare", args: { strength, dexterity, heal, celerity, count } };
}

/** The better of the defenses that serve, if it has at least so many dice after this split. */
function bestKind(fight: VampireFight, fighter: VampireFighter, split: number, least: number): DefenseKind | undefined {
  const dice = (kind: DefenseKind): number =>
    defenseSpec(fight, fighter, defenseOf(fighter.character, kind, split)).count;
  const dodge = dice("dodge");
  const parries = canParry(fighter.character) && dice("parry") >= Math.max(least, dodge + 1);
  if (parries && !threatsTo(fight, fighter).some(isMissile)) return "parry";
  return dodge >= least ? "dodge" : undefined;
}

/** Every part attacks, but the last is held by a wounded fighter, or one already threatened. */
function declaration(fight: VampireFight, fighter: VampireFighter, picks?: Picks): Command {
  const target = bestTarget(fight, fighter, picks);
  if (!target) return { type: "pass" };
  const { weapon, dice } = bestWeapon(fight, fighter, target, picks);
  if (dice <= 0) return { type: "declare", args: { kind: "dodge" } };
  const args = { target: target.id, weapon: weapon.id };
  const last = actionsDue(fight, fighter) - 1;
  const wary = last > 0 && (marksOf(fighter.character.health) > 0 || threatsTo(fight, fighter).length > 0);
  const held = wary && bestKind(fight, fighter, splitPenalty(last + 1, last), USEFUL_DEFENSE);
  if (!held) return { type: "declare", args };
  const actions = Array.from({ length: last + 1 }, (_, part) => ({ kind: part < last ? "attack" : held }));
  return { type: "declare", args: { ...args, actions } };
}

/** An active defense, if it would have clearly more dice than the attack that it replaces. */
function activeKind(fight: VampireFight, fighter: VampireFighter): DefenseKind | undefined {
  const { actions, defenses } = fighter.state;
  const index = replacedIndex(fighter.state);
  const replaced = actions && defenses.length === 0 && partSpec(fight, fighter, actions, index);
  if (!replaced || replaced.category !== "attack") return undefined;
  return bestKind(fight, fighter, splitPenalty(actions.length, index), Math.max(replaced.count + 2, USEFUL_DEFENSE));
}

function guarding(fight: VampireFight, fighter: VampireFighter): Command {
  const kind = activeKind(fight, fighter);
  return kind ? { type: "goActive", args: { kind } } : { type: canGuard(fighter.character) ? "goPassive" : "endure" };
}

/** Willpower is slow to come back, so only a wounded fighter spends it, and never the last half. */
function needsWillpower({ character: { health, willpower }, state }: VampireFighter): boolean {
  return woundPenalty(health) > 0 && !state.willpowerSpent && 2 * willpower.value > willpower.max + 1;
}

function deed(fight: VampireFight, fighter: VampireFighter, picks?: Picks): Command {
  const { character, state } = fighter;
  const action = nextAction(state);
  if (action?.deed) return { type: action.deed.type, args: action.deed.args };
  if (action?.kind !== "attack") return { type: "skip" };
  const declared = standingTarget(fight, action);
  const target = declared ?? bestTarget(fight, fighter, picks);
  if (!target || target === fighter) return { type: "skip" };
  const armed = findWeapon(character, action.weapon)?.equipped;
  const willpower = needsWillpower(fighter);
  const part = nextIndex(state);
  if (declared && armed && !willpower) return { type: "attack", args: { part } };
  const weapon = armed ? action.weapon : bestWeapon(fight, fighter, target, picks).weapon.id;
  return { type: "attack", args: { part, target: target.id, weapon, willpower } };
}

export function defaultChoice(fight: VampireFight, fighter: VampireFighter, picks?: Picks): Command {
  const { incoming, guard } = fighter.state;
  if (fight.phase === "prepare") return preparation(fight, fighter);
  if (fight.phase === "declare") return declaration(fight, fighter, picks);
  if (incoming) return { type: bestDefense(fight, fighter, weaponOfBlow(fight, incoming)) ? "defend" : "endure" };
  return guard === "asked" ? guarding(fight, fighter) : deed(fight, fighter, picks);
}
