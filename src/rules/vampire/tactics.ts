import type { Order } from "../../engine/command.ts";
import { attackDice, defenseDice, defenseOf, potenceOf, weaponDice } from "./attempts.ts";
import { bloodOf, limitsOf, roomToBoost } from "./blood.ts";
import { canGuard, canParry, findWeapon, FISTS, isMissile, type VampireCharacter, type Weapon } from "./character.ts";
import { splitPenalty } from "./checks.ts";
import { activeDefense, replacedIndex } from "./defenses.ts";
import { canFight, healable, marksOf, woundPenalty } from "./health.ts";
import { actionsDue, bestDefense, nextAction, nextIndex, standingTarget, threatsTo, weaponOfBlow } from "./turn.ts";
import type { Action, Blow, DefenseKind, VampireFight, VampireFighter } from "./types.ts";

const PASS: Order = { type: "pass" };
const SKIP: Order = { type: "skip" };
const PASSIVE: Order = { type: "goPassive" };
const DEFEND: Order = { type: "defend" };
const ENDURE: Order = { type: "endure" };
const ATTACK = { kind: "attack" };

/** The pools from which an action is worth splitting in two, and in three. */
const TWO_PARTS = 6;
const THREE_PARTS = 9;
/** A smaller defense stops too little to be worth an action. */
const USEFUL_DEFENSE = 4;

function bestWeapon(character: VampireCharacter): Weapon {
  let best = FISTS;
  let bestWorth = worthOf(character, FISTS);
  for (const item of character.items) {
    if (item.type !== "weapon" || !item.equipped) continue;
    const worth = worthOf(character, item);
    if (worth < bestWorth) continue;
    best = item;
    bestWorth = worth;
  }
  return best;
}

/** Roughly the damage dice that an attack brings. */
function worthOf(character: VampireCharacter, weapon: Weapon): number {
  const dice = attackDice(character, weapon, 0);
  if (dice <= 0) return dice;
  const damage = weaponDice(character, weapon) + 2 * potenceOf(character, weapon) + dice / 2;
  return (
    Math.min(dice, 4) *
    (weapon.damageType === "bashing" ? damage / 2 : weapon.damageType === "lethal" ? damage : damage + 3)
  );
}

/** The enemy nearest to falling; among equals, one who has yet to strike. */
function bestTarget({ fighters }: VampireFight, { side }: VampireFighter): VampireFighter | undefined {
  let best: VampireFighter | undefined;
  let bestWorth = -Infinity;
  for (const enemy of fighters) {
    if (enemy.side === side || !canFight(enemy)) continue;
    const { health, nature, disciplines } = enemy.character;
    const worth =
      marksOf(health) +
      (nature === "mortal" ? 2 : 0) -
      disciplines.fortitude +
      enemy.state.celerity -
      enemy.state.defenses.length;
    if (worth <= bestWorth) continue;
    best = enemy;
    bestWorth = worth;
  }
  return best;
}

export function affordableCelerity({ houseRules }: VampireFight, character: VampireCharacter): number {
  const most = Math.min(character.disciplines.celerity, bloodOf(character));
  return most > 0 && houseRules.includes("celerityWithinLimit") ? Math.min(most, limitsOf(character).perTurn) : most;
}

/** Celerity first, then healing if wounds cost dice, then dexterity and strength with what Celerity will not need. */
function preparation(fight: VampireFight, fighter: VampireFighter): Order {
  const { character } = fighter;
  const { health } = character;
  const standing = canFight(fighter);
  const opposed = fight.fighters.some((other) => other.side !== fighter.side && canFight(other));
  if (standing && !opposed) return { type: "prepare" };
  const pool = attackDice(character, bestWeapon(character), 0);
  const celerity = standing && pool > 1 ? affordableCelerity(fight, character) : 0;
  const blood = bloodOf(character) - celerity;
  const limit = Math.min(
    blood,
    limitsOf(character).perTurn - (fight.houseRules.includes("celerityWithinLimit") ? celerity : 0),
  );
  const heal = woundPenalty(health) > 0 ? Math.min(limit, healable(health)) : 0;
  const spare = standing ? Math.max(0, Math.min(limit, blood - celerity) - heal) : 0;
  const dexterity = Math.min(spare, roomToBoost(character, "dexterity"));
  const strength = Math.min(spare - dexterity, roomToBoost(character, "strength"));
  const dice = pool + dexterity;
  const count = dice >= THREE_PARTS ? 3 : dice >= TWO_PARTS ? 2 : 1;
  return { type: "prepare", args: { strength, dexterity, heal, celerity, count } };
}

function bestKind(character: VampireCharacter, threats: Weapon[]): DefenseKind {
  const { melee, dodge } = character.abilities;
  return melee > dodge && canParry(character) && !threats.some(isMissile) ? "parry" : "dodge";
}

/** Every part attacks, but the last is held as a defense by a wounded fighter, or one already threatened. */
function declaration(fight: VampireFight, fighter: VampireFighter): Order {
  const { character } = fighter;
  const target = bestTarget(fight, fighter)?.id;
  if (!target) return PASS;
  const weapon = bestWeapon(character);
  if (attackDice(character, weapon, 0) <= 0) return { type: "declare", args: { kind: "dodge" } };
  const count = actionsDue(fight, fighter);
  if (count > 1) {
    const threats = threatsTo(fight, fighter);
    const kind = bestKind(character, threats);
    const dice = defenseDice(character, defenseOf(character, kind, splitPenalty(count, count - 1)));
    if (dice >= USEFUL_DEFENSE && (threats.length > 0 || marksOf(character.health) > 0)) {
      const actions = Array<object>(count).fill(ATTACK);
      actions[count - 1] = { kind };
      return { type: "declare", args: { target, weapon: weapon.id, actions } };
    }
  }
  return { type: "declare", args: { target, weapon: weapon.id } };
}

/** Goes active when the defense would have clearly more dice than the attack that it replaces. */
function guard(fight: VampireFight, fighter: VampireFighter): Order {
  const { character, state } = fighter;
  const index = replacedIndex(state);
  if (index >= 0 && state.defenses.length === 0) {
    const { kind: declared, weapon } = state.actions?.[index] as Action;
    const kind = bestKind(character, threatsTo(fight, fighter));
    const defense = activeDefense(fighter, kind, index);
    const dice = defenseDice(character, defense);
    const given =
      declared === "attack" ? attackDice(character, findWeapon(character, weapon) ?? FISTS, defense.split) : Infinity;
    if (dice >= USEFUL_DEFENSE && dice > given + 1) return { type: "goActive", args: { kind } };
  }
  return canGuard(character) ? PASSIVE : ENDURE;
}

function deed(fight: VampireFight, fighter: VampireFighter): Order {
  const { character, state } = fighter;
  const action = nextAction(state);
  if (action?.kind !== "attack") return SKIP;
  const declared = standingTarget(fight, action);
  const target = declared ?? bestTarget(fight, fighter);
  if (!target || target === fighter) return SKIP;
  const armed = findWeapon(character, action.weapon)?.equipped;
  // Willpower is slow to come back, so only a wounded fighter spends it, and never the last half.
  const willpower =
    !state.willpowerSpent &&
    2 * character.willpower.value > character.willpower.max + 1 &&
    woundPenalty(character.health) > 0;
  const part = nextIndex(state);
  if (declared && armed && !willpower) return { type: "attack", args: { part } };
  return {
    type: "attack",
    args: { part, target: target.id, weapon: armed ? action.weapon : bestWeapon(character).id, willpower },
  };
}

function answer(fight: VampireFight, fighter: VampireFighter, blow: Blow): Order {
  return bestDefense(fighter, weaponOfBlow(fight, blow)) ? DEFEND : ENDURE;
}

export function defaultChoice(fight: VampireFight, fighter: VampireFighter): Order {
  const { state } = fighter;
  if (fight.phase === "prepare") return preparation(fight, fighter);
  if (fight.phase === "declare") return declaration(fight, fighter);
  if (state.incoming) return answer(fight, fighter, state.incoming);
  return state.guard === "asked" ? guard(fight, fighter) : deed(fight, fighter);
}
