// A shared move that takes its fighter's action, such as a power. Each rule set says where that fits in its turn.
import { findFighter, type Fight, type Fighter, type Shape } from "../fight/fight.ts";
import type { Move, RuleSet } from "../fight/rule-set.ts";
import { isSame } from "../history/changes.ts";
import type { Survey } from "../map/ground.ts";
import { mention, phrase, refusal, type Phrase, type Value } from "../phrase.ts";
import type { RuleContext } from "./context.ts";
import { isAllowed, orRefusal } from "./judge.ts";

type Args = Record<string, unknown>;

/** What one use of a move asks of the turn. */
export interface Demand {
  /** Where a turn has several actions, it takes them all. */
  long?: boolean;
  /** It counts as an attack. */
  hostile?: boolean;
  targets?: string[];
  /** The intent, in a few words. By default, `moves.<type>`. */
  said?: Value;
  /** Once declared, it leaves nothing to decide, and plays itself when its time comes. */
  plain?: boolean;
}

/** An action that waits, in its fighter's state, for its time to come. */
export interface Declared extends Pick<Demand, "plain"> {
  type: string;
  args: Args;
  said: Value;
  targets: string[];
}

export interface ActionRules<S extends Shape = Shape> {
  /** Whether the fighter is now to pick its action. */
  chooses(fight: Fight<S>, fighter: Fighter<S>): boolean;
  forbids?(fighter: Fighter<S>, demand: Demand): Phrase | undefined;
  /** Why nobody else may aim at someone. */
  shields?(fight: Fight<S>, target: Fighter<S>): Phrase | undefined;
  spend(context: RuleContext<S>, fighter: Fighter<S>, demand: Demand): void;
  /** In a game whose actions are declared first, and played later. */
  declaration?: {
    phase: S["phase"];
    declare(context: RuleContext<S>, fighter: Fighter<S>, declared: Declared): void;
    /** What the fighter has declared, if it may play it now. */
    due(fight: Fight<S>, fighter: Fighter<S>): Declared | undefined;
  };
}

export function dueAction({ actions }: RuleSet, fight: Fight, fighter: Fighter): Declared | undefined {
  return actions.declaration?.due(fight, fighter);
}

/** What the fighter has declared can no longer be played: its patient has died, or its item is gone. */
export function isDueInVain(ruleSet: RuleSet, fight: Fight, fighter: Fighter): boolean {
  const due = dueAction(ruleSet, fight, fighter);
  return !!due && !isAllowed(ruleSet, fight, { ...due, fighter: fighter.id });
}

/** Whether a move, played now, only announces what its fighter will do. */
export function onlyDeclares({ actions }: RuleSet, fight: Fight, move: Move | undefined): boolean {
  return !!move?.declares || (!!move?.demand && fight.phase === actions.declaration?.phase);
}

const ADJUSTABLE = ["target", "targets", "modifier", "reason", "choices", "effect"];
const deedOf = (args: Args): Args =>
  Object.fromEntries(Object.entries(args).filter(([key]) => !ADJUSTABLE.includes(key)));
const aimOf = ({ target, targets }: Args): Args => ({ target, targets });

/** The same move, at the price of its fighter's action. Where actions are declared, one command declares it, then plays it. */
export function asAction(
  ruleSet: RuleSet,
  type: string,
  move: Move,
  demand: NonNullable<Move["demand"]> = () => ({}),
): Move {
  const { actions } = ruleSet;

  /** The aim may change only if the declared one can no longer be played. */
  const isAsDeclared = (fight: Fight, fighter: Fighter, args: Args, ground?: Survey): boolean => {
    const due = dueAction(ruleSet, fight, fighter);
    if (due?.type !== type || !isSame(deedOf(due.args), deedOf(args))) return false;
    return isSame(aimOf(due.args), aimOf(args)) || !!orRefusal(() => move.forbids?.(fight, fighter, due.args, ground));
  };

  return {
    ...move,
    demand,
    forbids(fight, fighter, args, ground) {
      if (!actions.chooses(fight, fighter) && !isAsDeclared(fight, fighter, args, ground))
        return refusal(dueAction(ruleSet, fight, fighter) ? "otherDeclared" : "notAwaited", {
          actor: mention(fighter),
        });
      const own = move.forbids?.(fight, fighter, args, ground);
      const asked = demand(fight, fighter, args);
      const targets = (asked.targets ?? []).flatMap((id) => findFighter(fight, id) ?? []);
      const shielded = targets.map((target) => actions.shields?.(fight, target)).find(Boolean);
      return own ?? actions.forbids?.(fighter, asked) ?? shielded;
    },
    apply(context, fighter, args) {
      const { fight } = context;
      const asked = demand(fight, fighter, args);
      if (fight.phase === actions.declaration?.phase) {
        const { said = phrase(`moves.${type}`), targets = [], plain = false } = asked;
        return actions.declaration.declare(context, fighter, { type, args, said, targets, plain });
      }
      // Forced out of turn, it is the GM's gift, and costs no action.
      if (actions.chooses(fight, fighter) || dueAction(ruleSet, fight, fighter)?.type === type)
        actions.spend(context, fighter, asked);
      move.apply(context, fighter, args);
    },
  };
}
