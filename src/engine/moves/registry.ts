// Finds a move by its type.
import { tendMove } from "../care/tend.ts";
import type { Move, RuleSet } from "../fight/rule-set.ts";
import { refuse } from "../phrase.ts";
import { powerOnSheet } from "../powers/move.ts";
import { remembering } from "../remembering.ts";
import { movesAtCost } from "./at-cost.ts";
import { sharedMoves } from "./shared-moves.ts";

const byType = (moves: Record<string, Move>): Map<string, Move> => new Map(Object.entries(moves));

const fightMoves = remembering((ruleSet: RuleSet) =>
  byType({ ...sharedMoves(ruleSet), ...movesAtCost(ruleSet), ...ruleSet.moves }),
);

const sheetMoves = remembering((ruleSet: RuleSet) =>
  byType({ usePower: powerOnSheet(ruleSet), tend: tendMove(ruleSet), ...ruleSet.sheetMoves }),
);

/** The rule set's own moves, its sheet moves that have a cost, and those that every rule set has. */
export function findMove(ruleSet: RuleSet, type: string): Move | undefined {
  return fightMoves(ruleSet).get(type);
}

export function getMove(ruleSet: RuleSet, type: string): Move {
  return findMove(ruleSet, type) ?? refuse("unknownCommand", { type });
}

/** The rule set's own sheet moves, and those that every rule set has. */
export function findSheetMove(ruleSet: RuleSet | undefined, type: string): Move | undefined {
  return ruleSet && sheetMoves(ruleSet).get(type);
}
