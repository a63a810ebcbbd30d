import type { Fight, Fighter } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { awaitedIn } from "../fight/standing.ts";
import { BYSTANDER, visibleFight } from "../fight/visibility.ts";
import { isSame } from "../history/changes.ts";
import type { Journal, Played } from "../history/journal.ts";
import { dueAction } from "../moves/actions.ts";
import type { GivenAnswers } from "../moves/answers.ts";
import { underRollMode, type Command } from "../moves/command.ts";
import { judgeMove, orRefusal, warningOf } from "../moves/judge.ts";
import { findMove } from "../moves/registry.ts";
import { Refusal } from "../phrase.ts";
import { COMMAND_LIMIT, type AutoplayOptions } from "./autoplay.ts";

export interface SelfPlayOptions extends AutoplayOptions {
  answers?: GivenAnswers;
  /** A macro sends each step itself, with its own arguments: only standing answers follow its commands. */
  scripted?: boolean;
}

/** A command, and the user to whom its secrets are open. With none, the referee. */
export interface Sent {
  command: Command;
  user?: string;
}

/** The standing commands of a round and of the one before, oldest first. */
function playedLately({ live }: Journal, round: number): Played[] {
  const from = live.findLastIndex(({ played }) => (played.at(-1)?.round ?? Infinity) < round - 1) + 1;
  return live.slice(from).flatMap(({ played }) => played);
}

/**
 * Follows one request, and finds the steps that play themselves: those with a standing answer, or with only one.
 * They go in the entry of the click that led to them, so one undo takes back both.
 */
export class SelfPlay {
  /** The awaited who are left to answer for themselves. */
  private asked: Set<string>;
  private at: string;
  private readonly recent = new Map<string, Sent[]>();

  /**
   * `asked` are by default all who are awaited before the request. Had their step been free to play itself, it would
   * have: so an undo has given it back, and it must not be played again behind the GM.
   */
  constructor(
    private readonly ruleSet: RuleSet,
    fight: Fight,
    journal: Journal,
    private readonly options: SelfPlayOptions,
    asked = awaitedIn(ruleSet, fight),
  ) {
    this.asked = new Set(asked.map(({ id }) => id));
    this.at = fight.round + fight.phase;
    for (const played of playedLately(journal, fight.round)) this.remember(played);
  }

  /** To be told of each command that the request plays. */
  note(sent: Sent): void {
    const { type, fighter = "" } = sent.command;
    this.remember(sent);
    const move = findMove(this.ruleSet, type);
    if (!move?.aside && !move?.gmOnly) this.asked.delete(fighter);
  }

  /** Yields steps one by one, each found on the state that `current` gives once the last has been played. */
  *steps(current: () => Fight): Generator<Sent> {
    for (let i = 0; i < COMMAND_LIMIT; i++) {
      const step = this.next(current());
      if (!step) return;
      yield step;
    }
  }

  private remember(sent: Sent): void {
    const { fighter = "" } = sent.command;
    this.recent.set(fighter, [...(this.recent.get(fighter) ?? []), sent]);
  }

  private next(fight: Fight): Sent | undefined {
    const awaited = awaitedIn(this.ruleSet, fight);
    const at = fight.round + fight.phase;
    this.asked = new Set(at === this.at ? awaited.map(({ id }) => id).filter((id) => this.asked.has(id)) : []);
    this.at = at;
    for (const fighter of awaited) {
      const isLeft = this.asked.has(fighter.id) || this.options.isSpokenFor?.(fight, fighter);
      const command = isLeft ? undefined : this.answerOf(fight, fighter);
      if (command) return this.asSecretAsBefore(fighter, command);
      this.asked.add(fighter.id);
    }
    return undefined;
  }

  private isNpc(fighter: Fighter): boolean {
    return this.options.isNpc?.(fighter) ?? fighter.npc;
  }

  private answerOf(fight: Fight, fighter: Fighter): Command | undefined {
    const { standing, sole } = this.ruleSet.answers;
    const { answers, scripted, cast = {} } = this.options;
    const recent = (this.recent.get(fighter.id) ?? []).map(({ command }) => command);
    // A player's character aims at nobody whom the players cannot see.
    const seen = (): Fight => (this.isNpc(fighter) ? fight : visibleFight(fight, cast, BYSTANDER));
    const due = dueAction(this.ruleSet, fight, fighter);
    const only = due?.plain ? { type: due.type, args: due.args } : sole?.(fight, fighter, recent);
    const given = Object.entries(standing).filter(([id]) => answers?.[fighter.id]?.includes(id));
    return [...given.map(([, answer]) => answer(seen(), fighter, recent)), !scripted && only]
      .flatMap((command) => (command ? { ...command, fighter: fighter.id } : []))
      .find((command) => this.isPlain(fight, command));
  }

  private isPlain(fight: Fight, command: Command): boolean {
    const judged = orRefusal(() => judgeMove(this.ruleSet, fight, command, this.options.ground));
    return !(judged instanceof Refusal) && !warningOf(fight, judged);
  }

  /** The referee cannot read a player's roll mode: a blow is rolled under the one with which it was declared. */
  private asSecretAsBefore(fighter: Fighter, command: Command): Sent {
    const { visibility = "public" } = this.options;
    const last = this.recent.get(fighter.id)?.findLast((one) => one.command.visibility);
    const move = findMove(this.ruleSet, command.type);
    return this.isNpc(fighter) && visibility !== "public"
      ? { command: underRollMode(move, command, visibility) }
      : { command: underRollMode(move, command, last?.command.visibility), user: last?.user };
  }
}

/** Whether a command has played itself since its fighter's last own move. An argument at 0 or false adds nothing. */
export function hasPlayedItself(journal: Journal, { round }: Fight, sent: Command): boolean {
  const own = playedLately(journal, round).filter(({ command }) => command.fighter === sent.fighter);
  const isSent = ({ command: { type, args } }: Played): boolean =>
    type === sent.type && Object.entries(sent.args ?? {}).every(([key, value]) => !value || isSame(value, args?.[key]));
  return own.slice(own.findLastIndex(({ automatic }) => !automatic) + 1).some(isSent);
}
