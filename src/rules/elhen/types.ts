import type { CheckResult } from "../../engine/checks/check.ts";
import type { Fight, Fighter } from "../../engine/fight/fight.ts";
import type { Declared } from "../../engine/moves/actions.ts";
import type { RuleContext } from "../../engine/moves/context.ts";
import type { ElhenCharacter, Wounds } from "./character.ts";
import type { Injury } from "./health.ts";

export const HOUSE_RULES = ["rangedIgnoresProtection", "sequentialTurn"] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export const INTENTS = ["attack", "dodge", "reload", "other"] as const;

export type Intent = {
  kind: (typeof INTENTS)[number];
  target?: string;
  /** None is bare hands. */
  weapon?: string;
  /** What "something else" is, if the rules play it. */
  deed?: Declared;
};

export interface FighterState {
  intent?: Intent;
  /** The wounds with which the fighter entered the resolution. */
  startingWounds?: Wounds;
  /** The declared attack or deed has been played or given up. */
  acted?: boolean;
  /** A successful attack that waits for its target's dodge. */
  blow?: { target: string; weapon?: string; margin: number };
  dodge?: CheckResult;
  dazedThisTurn?: boolean;
  /** Turns of reloading still owed, by weapon. */
  reloading: Record<string, number>;
}

export interface Elhen {
  character: ElhenCharacter;
  fighterState: FighterState;
  fightState: Record<string, never>;
  phase: "declare" | "resolve";
  houseRule: HouseRule;
  harm: { injuries: Injury[]; healed?: number };
}

export type ElhenFight = Fight<Elhen>;
export type ElhenFighter = Fighter<Elhen>;
export type ElhenContext = RuleContext<Elhen>;
