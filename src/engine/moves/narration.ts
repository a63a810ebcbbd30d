import { findFighter, type Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { Journal } from "../history/journal.ts";
import { fightBefore } from "../history/past.ts";
import type { Command } from "./command.ts";

/** The fight just before the words of an exchange were said. Nothing if they no longer stand. */
function fightWhenSaid(fight: Fight, { live }: Journal, exchange: string): Fight | undefined {
  const first = live.findIndex(({ played }) =>
    played.some(({ events }) => events.some((event) => event.type === "words" && event.exchange === exchange)),
  );
  return first < 0 ? undefined : fightBefore(fight, live.slice(first));
}

/** Whether a narration settles the very action that its fighter is asked for now. */
function settlesActionDue(ruleSet: RuleSet, fight: Fight, journal: Journal, { fighter: id, args }: Command): boolean {
  const then = typeof args?.exchange === "string" ? fightWhenSaid(fight, journal, args.exchange) : fight;
  const [described, coming] = [then, fight].map((one) => {
    const fighter = one && findFighter(one, id);
    return fighter && ruleSet.comingAction?.(one, fighter);
  });
  return then?.round === fight.round && described?.id === coming?.id && !coming?.later;
}

/**
 * A narration costs the action that was described, and no other: any other is marked `free`. That is decided once,
 * and kept in the command for its replays.
 */
export function withItsCost(ruleSet: RuleSet, fight: Fight, journal: Journal, command: Command): Command {
  const isFree = command.type === "narrate" && !settlesActionDue(ruleSet, fight, journal, command);
  return isFree ? { ...command, args: { ...command.args, free: true } } : command;
}
