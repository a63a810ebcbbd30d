import type { Fight, Fighter } from "../../engine/fight/fight.ts";
import type { Declared } from "../../engine/moves/actions.ts";
import type { RuleContext } from "../../engine/moves/context.ts";
import type { ModifierArgs } from "../../engine/moves/form.ts";
import type { DamageType, VampireCharacter, Weapon } from "./character.ts";

export const HOUSE_RULES = [
  "firstSuccessOnlyHits",
  "onesCancelDamage",
  "tensCountDouble",
  "celerityWithinLimit",
] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export const DEFENSES = ["dodge", "parry"] as const;
export const ACTION_KINDS = ["attack", ...DEFENSES, "other"] as const;
export type DefenseKind = (typeof DEFENSES)[number];
export type ActionKind = (typeof ACTION_KINDS)[number];

export const MAX_ACTIONS = 10;

/** What a dialog can change about a roll. */
export interface Adjustments extends ModifierArgs {
  difficulty?: number;
  specialty?: boolean;
  willpower?: boolean;
}

export type AttackAdjustments = Adjustments & { passive?: boolean };

/** A declared action, or one part of a split one. */
export interface Action {
  kind: ActionKind;
  /** Empty unless it is an attack. */
  target: string;
  weapon: string;
  /** The target was already down when the attack was declared. */
  finishing: boolean;
  /** Played, given up, or held as a defense. */
  done: boolean;
  /** What "something else" is, if the rules play it. */
  deed?: Declared;
}

/** A dodge or a parry that waits for an attack. It keeps the penalties with which it was declared. */
export interface Defense {
  kind: DefenseKind;
  split: number;
  wounds: number;
}

export interface Attack {
  attacker: VampireFighter;
  /** Outside a fight, an attack may have no target. */
  defender: VampireFighter | undefined;
  weapon: Weapon;
}

/** One attack, from its first die to the health track. */
export interface AttackOnCard extends Attack {
  exchange: string;
}

/** An attack that waits for its target's answer. */
export interface Blow {
  exchange: string;
  attacker: string;
  weapon: string;
  split: number;
  adjustments: Adjustments;
  /** Null while the target must still choose whether to spend a defense on it. */
  successes: number | null;
}

export interface Initiative {
  total: number;
  rating: number;
  rollOffs: number[];
  /** The GM has moved the fighter in this turn's order. */
  moved: boolean;
}

export interface FighterState {
  /** How many parts the turn's own action has; 0 until it is announced. */
  count: number;
  /** Extra actions bought for this turn. */
  celerity: number;
  initiative: Initiative | null;
  passive: boolean;
  /** The GM has allowed a passive defense with nothing in hand. */
  barehanded?: boolean;
  defenses: Defense[];
  willpowerSpent: boolean;

  /** This pass's declaration. */
  actions: Action[] | null;
  /** Whether the fighter, being attacked in this pass, has said how they defend. */
  guard: "unasked" | "asked" | "answered";
  pace: "waiting" | "delayed" | "acting";
  incoming: Blow | null;
}

export interface Vampire {
  character: VampireCharacter;
  fighterState: FighterState;
  /** Pass 0 holds everyone's own action; pass N, each Nth Celerity action. */
  fightState: { pass: number };
  phase: "prepare" | "declare" | "defend" | "resolve" | "endOfTurn";
  houseRule: HouseRule;
  harm: { levels: number; damageType: DamageType; healed?: number };
}

export type VampireFight = Fight<Vampire>;
export type VampireFighter = Fighter<Vampire>;
export type VampireContext = RuleContext<Vampire>;
