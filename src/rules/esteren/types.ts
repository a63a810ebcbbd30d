import type { Fight, Fighter } from "../../engine/fight/fight.ts";
import type { RuleContext } from "../../engine/moves/context.ts";
import type { EsterenCharacter } from "./character.ts";
import type { Stance } from "./scores.ts";

export const HOUSE_RULES = ["tieHits", "rolledInitiative"] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export interface FighterState {
  /** The stance picked for this pass. No rule reads it before the reveal. */
  choice?: Stance;
  /** The stance in force, once revealed. */
  stance?: Stance;
  previous?: Stance;
  /** What set the fighter's place at the reveal, and its die under `rolledInitiative`. */
  initiative?: { total: number; die?: number };
  acted?: boolean;
  /** The GM has moved the fighter since the last sort. */
  moved?: boolean;
  /** The d10s rolled to break ties, each for when those before it were equal too. Kept for the fight. */
  rollOff: number[];
  /** The GM's order among the tied, which replaces their roll-off. Kept for the fight. */
  placed?: number;
}

export interface Esteren {
  character: EsterenCharacter;
  fighterState: FighterState;
  fightState: Record<string, never>;
  phase: "stances" | "actions";
  houseRule: HouseRule;
  harm: { wounds: number; healed?: number };
}

export type EsterenFight = Fight<Esteren>;
export type EsterenFighter = Fighter<Esteren>;
export type EsterenContext = RuleContext<Esteren>;
