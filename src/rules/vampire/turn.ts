import { canAct } from "../../engine/effects/borne.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import { bloodOf } from "./blood.ts";
import { canGuard, findWeapon, FISTS, isMissile, type Weapon } from "./character.ts";
import { canFight, healable } from "./health.ts";
import { defenseSpec } from "./rolls.ts";
import type { Action, Blow, Defense, FighterState, VampireFight, VampireFighter } from "./types.ts";

export function freshState(): FighterState {
  return {
    count: 0,
    celerity: 0,
    initiative: null,
    passive: false,
    defenses: [],
    willpowerSpent: false,
    actions: null,
    guard: "unasked",
    pace: "waiting",
    incoming: null,
  };
}

/** An incapacitated fighter can still heal with blood. */
export function owesPreparation(fighter: VampireFighter): boolean {
  const { presence, character, state } = fighter;
  if (state.count > 0) return false;
  return canFight(fighter) || (presence === "present" && healable(character.health) > 0 && bloodOf(character) > 0);
}

/** How many actions the fighter declares in this pass. A latecomer has none until the next turn. */
export function actionsDue({ state: { pass } }: VampireFight, { state }: VampireFighter): number {
  return pass === 0 ? state.count : state.celerity >= pass ? 1 : 0;
}

export function owesDeclaration(fight: VampireFight, fighter: VampireFighter): boolean {
  return (
    fighter.state.actions === null && actionsDue(fight, fighter) > 0 && canFight(fighter) && canAct(fight, fighter)
  );
}

/** The index of the next action to play, or -1. */
export function nextIndex({ actions }: FighterState): number {
  return actions?.findIndex(({ done }) => !done) ?? -1;
}

export function nextAction(state: FighterState): Action | undefined {
  return state.actions?.find(({ done }) => !done);
}

export function owesAction(fighter: VampireFighter): boolean {
  return nextIndex(fighter.state) >= 0 && canFight(fighter);
}

/** Whoever has begun a split action, or else the highest initiative, or else the first who delayed. */
export function currentActor(fight: VampireFight): VampireFighter | undefined {
  let waiting: VampireFighter | undefined;
  let delayed: VampireFighter | undefined;
  for (const fighter of fight.fighters) {
    const { pace } = fighter.state;
    if ((waiting && pace !== "acting") || !owesAction(fighter) || !canAct(fight, fighter)) continue;
    if (pace === "acting") return fighter;
    if (pace === "waiting") waiting = fighter;
    else delayed ??= fighter;
  }
  return waiting ?? delayed;
}

export function owesGuard(fighter: VampireFighter): boolean {
  return fighter.state.guard === "asked" && canFight(fighter);
}

/** Nothing goes on until this fighter has answered an attack. */
export function owesAnswer(fighter: VampireFighter): boolean {
  return fighter.state.incoming !== null || owesGuard(fighter);
}

/** The first of those who can. */
export function answerer(fight: VampireFight): VampireFighter | undefined {
  return fight.fighters.find((fighter) => owesAnswer(fighter) && canAct(fight, fighter));
}

/** A fighter who delayed may step in between two others. */
export function mayAct(fight: VampireFight, fighter: VampireFighter): boolean {
  if (fight.phase !== "resolve" || !owesAction(fighter) || !canAct(fight, fighter) || answerer(fight)) return false;
  const current = currentActor(fight);
  return current === fighter || (fighter.state.pace === "delayed" && current?.state.pace !== "acting");
}

/** Asks an attacked fighter how they defend, once a pass, and only if they have a choice. */
export function askGuard(fight: VampireFight, target: VampireFighter): void {
  if (!canAct(fight, target)) return;
  const { state, character } = target;
  if (state.guard === "unasked" && (nextIndex(state) >= 0 || (!state.passive && canGuard(character))))
    state.guard = "asked";
}

/** The weapons of the attacks still to come against a fighter in this pass. */
export function threatsTo(fight: VampireFight, { id }: VampireFighter): Weapon[] {
  const weapons: Weapon[] = [];
  for (const attacker of fight.fighters) {
    if (!attacker.state.actions || !canAct(fight, attacker)) continue;
    for (const { done, target, weapon } of attacker.state.actions) {
      if (!done && target === id && canFight(attacker)) weapons.push(findWeapon(attacker.character, weapon) ?? FISTS);
    }
  }
  return weapons;
}

/** The declared target, unless it has fallen or left since. */
export function standingTarget(fight: VampireFight, action: Action): VampireFighter | undefined {
  const target = findFighter(fight, action.target);
  return target && (canFight(target) || (action.finishing && target.presence !== "fled")) ? target : undefined;
}

export function serves({ kind }: Defense, weapon: Weapon): boolean {
  return kind === "dodge" || !isMissile(weapon);
}

/** The largest held defense that serves against a weapon. */
export function bestDefense(fight: VampireFight, defender: VampireFighter, weapon: Weapon): Defense | undefined {
  const dice = (defense: Defense): number => defenseSpec(fight, defender, defense).count;
  let best: Defense | undefined;
  for (const defense of defender.state.defenses) {
    if (serves(defense, weapon) && (!best || dice(defense) > dice(best))) best = defense;
  }
  return best && canFight(defender) && canAct(fight, defender) ? best : undefined;
}

/** A weapon deleted in mid-exchange strikes like a fist. */
export function weaponOfBlow(fight: VampireFight, blow: Blow): Weapon {
  const attacker = findFighter(fight, blow.attacker);
  return (attacker && findWeapon(attacker.character, blow.weapon)) ?? FISTS;
}
