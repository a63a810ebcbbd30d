import { tendMove } from "../care/tend.ts";
import type { Move, RuleSet } from "../fight/rule-set.ts";
import { powerOnSheet } from "../powers/move.ts";

function buildSheetMoves(ruleSet: RuleSet): Record<string, Move> {
  return {
    usePower: powerOnSheet(ruleSet),
    tend: tendMove(ruleSet),
    ...ruleSet.sheetMoves,
  };
}

const movesByRuleSet = new WeakMap<RuleSet, Map<string, Move>>();

/** The rule set's own sheet moves, and those that every rule set has. */
export function findSheetMove(ruleSet: RuleSet | undefined, type: string): Move | undefined {
  if (!ruleSet) return undefined;
  let moves = movesByRuleSet.get(ruleSet);
  if (!moves) movesByRuleSet.set(ruleSet, (moves = new Map(Object.entries(buildSheetMoves(ruleSet)))));
  return moves.get(type);
}
