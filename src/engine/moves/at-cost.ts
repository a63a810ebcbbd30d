import type { Shape } from "../fight/fight.ts";
import type { Cost, Move, RuleSet } from "../fight/rule-set.ts";

/** Forced when it cannot be paid for, the move is the GM's gift, and costs nothing. */
function atCost(move: Move, cost: Cost<Shape>): Move {
  return {
    ...move,
    forbids: (fight, fighter, args, ground) =>
      move.forbids?.(fight, fighter, args, ground) ?? cost.forbids?.(fight, fighter),
    apply(context, fighter, args) {
      if (!cost.forbids?.(context.fight, fighter)) cost.pay?.(fighter);
      move.apply(context, fighter, args);
    },
  };
}

/** The sheet moves that have a cost, as moves of the fight. */
export function movesAtCost({ sheetMoves }: RuleSet): Record<string, Move> {
  return Object.fromEntries(
    Object.entries(sheetMoves).flatMap(([type, move]) => (move.cost ? [[type, atCost(move, move.cost)]] : [])),
  );
}
