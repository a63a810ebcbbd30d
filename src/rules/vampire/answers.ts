import { itemsOf } from "../../engine/fight/fight.ts";
import type { Answer, Answers } from "../../engine/moves/answers.ts";
import type { Command } from "../../engine/moves/command.ts";
import { phrase, type Value } from "../../engine/phrase.ts";
import { BLOOD_USES, bloodOf, type Spending } from "./blood.ts";
import { canParry, findWeapon, FISTS, type Ability } from "./character.ts";
import { DIFFICULTY, splitPenalty } from "./checks.ts";
import { actionsOf } from "./declaration.ts";
import { canFight } from "./health.ts";
import { attackSpec, defenseAbility, defenseOf, defenseSpec } from "./rolls.ts";
import { describeAction, describeActions } from "./summary.ts";
import {
  bestDefense,
  nextAction,
  nextIndex,
  owesAction,
  owesAnswer,
  owesGuard,
  standingTarget,
  weaponOfBlow,
} from "./turn.ts";
import { DEFENSES, type Defense, type Vampire, type VampireFight, type VampireFighter } from "./types.ts";

const ready: Answer<Vampire> = (fight, fighter) =>
  fight.phase === "prepare" && canFight(fighter) ? { type: "prepare", args: { count: 1 } } : undefined;

const passive: Answer<Vampire> = (_fight, fighter) => (owesGuard(fighter) ? { type: "goPassive" } : undefined);

/** An attack that was sent at a new target, and stopped before its dice for that target to choose a defense. */
function stoppedAttack({ state }: VampireFighter, recent: readonly Command[]): Command | undefined {
  const last = recent.at(-1);
  return last?.type === "attack" && last.args?.part === nextIndex(state) ? last : undefined;
}

/** The table stops before each new fighter while someone has delayed, so that they can step in. */
const strike: Answer<Vampire> = (fight, fighter, recent) => {
  const { state } = fighter;
  const action = nextAction(state);
  if (fight.phase !== "resolve" || owesAnswer(fighter) || action?.kind !== "attack") return undefined;
  const isHeldUp =
    state.pace !== "acting" && fight.fighters.some((one) => one.state.pace === "delayed" && owesAction(one));
  const { args = { part: nextIndex(state) }, ruling } = stoppedAttack(fighter, recent) ?? {};
  return !isHeldUp && !ruling && standingTarget(fight, action) ? { type: "attack", args } : undefined;
};

function servingDefense(fight: VampireFight, fighter: VampireFighter): Defense | undefined {
  const { incoming } = fighter.state;
  return incoming ? bestDefense(fight, fighter, weaponOfBlow(fight, incoming)) : undefined;
}

const defend: Answer<Vampire> = (fight, fighter) => {
  const defense = servingDefense(fight, fighter);
  return defense && { type: "defend", args: { held: fighter.state.defenses.indexOf(defense) } };
};

/** Whether the second half of a split action would have a die, in any attack or defense. */
function canSplit(fight: VampireFight, attacker: VampireFighter): boolean {
  const { character } = attacker;
  const split = splitPenalty(2, 1);
  const weapons = [...itemsOf(character, "weapon"), FISTS];
  const defenses = DEFENSES.filter((kind) => kind === "dodge" || canParry(character));
  return [
    ...weapons.map((weapon) => attackSpec(fight, { attacker, defender: undefined, weapon }, split)),
    ...defenses.map((kind) => defenseSpec(fight, attacker, defenseOf(character, kind, split))),
  ].some(({ count }) => count > 0);
}

/** No Willpower to spend, no specialty to claim, and the fighter's last roll was not adjusted. */
function hasNothingToAdd({ character, state }: VampireFighter, ability: Ability, last: Command | undefined): boolean {
  const { willpower, specialties } = character;
  const { modifier, difficulty = DIFFICULTY } = last?.args ?? {};
  if (modifier || difficulty !== DIFFICULTY || last?.ruling?.faces) return false;
  return (willpower.value === 0 || state.willpowerSpent) && !specialties.dexterity && !specialties[ability];
}

const sole: Answer<Vampire> = (fight, fighter, recent) => {
  const { character, state } = fighter;
  const last = recent.findLast(({ type }) => type === "attack" || type === "defend");
  if (fight.phase === "prepare")
    return bloodOf(character) === 0 && !canSplit(fight, fighter) ? ready(fight, fighter, recent) : undefined;
  if (state.incoming) {
    // Before the attack is rolled, the defense can still be kept for another.
    const only = state.incoming.successes !== null && state.defenses.length === 1 && servingDefense(fight, fighter);
    return only && hasNothingToAdd(fighter, defenseAbility(only.kind), last)
      ? defend(fight, fighter, recent)
      : undefined;
  }
  const blow = strike(fight, fighter, recent);
  if (!blow || stoppedAttack(fighter, recent)?.args?.willpower) return blow;
  const mayDelay = state.pace !== "acting" && fight.fighters.some((other) => other !== fighter && owesAction(other));
  const { ability } = findWeapon(character, nextAction(state)?.weapon) ?? FISTS;
  return !mayDelay && hasNothingToAdd(fighter, ability, last) ? blow : undefined;
};

function describePreparation({ count = 1, ...spent }: Spending & { count?: number }): Value {
  const uses = BLOOD_USES.flatMap((use) => {
    const points = spent[use];
    return points ? phrase(`spend.${use}`, { points }) : [];
  });
  return [...uses, phrase("proposed.count", { count })];
}

function describe(fight: VampireFight, fighter: VampireFighter, { type, args = {} }: Command): Value | undefined {
  const action = nextAction(fighter.state);
  const defense = servingDefense(fight, fighter);
  if (type === "prepare") return describePreparation(args);
  if (type === "declare") return describeActions(fighter, actionsOf(fight, fighter, args));
  if (type === "goActive") return phrase(`moves.active.${String(args.kind)}`);
  if (type === "defend" && defense) return phrase(`intents.${defense.kind}`);
  if (type === "skip" && action?.kind === "other") return phrase("intents.other");
  if (type !== "attack" || !action) return undefined;
  const attack = describeAction(fighter, { ...action, ...args });
  return args.willpower ? phrase("proposed.willpower", { attack }) : attack;
}

export const answers: Answers<Vampire> = { standing: { ready, passive, strike, defend }, sole, describe };
