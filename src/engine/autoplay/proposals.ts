// What the NPCs would play by default, shown to the GM first, then played as it was shown.
import { getFighter, type Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { awaitedIn } from "../fight/standing.ts";
import { copyOf, isSame } from "../history/changes.ts";
import type { Journal } from "../history/journal.ts";
import type { Survey } from "../map/ground.ts";
import { rounded } from "../map/reach.ts";
import { stepsOf } from "../map/walk.ts";
import { forecast } from "../moves/choices.ts";
import { underRollMode, type Command } from "../moves/command.ts";
import { NO_OVERRIDES, RuleContext, type Overrides } from "../moves/context.ts";
import { isAllowed, judgeMove, orRefusal } from "../moves/judge.ts";
import { findMove } from "../moves/registry.ts";
import { applyCommand } from "../moves/step.ts";
import { phrase, Refusal, type Value } from "../phrase.ts";
import { seededDice } from "../rolls/dice.ts";
import type { Odds } from "../rolls/odds.ts";
import { autoplay, COMMAND_LIMIT, fallsShort, namesTheFallen, type AutoplayOptions } from "./autoplay.ts";
import { SelfPlay, type SelfPlayOptions } from "./self-play.ts";

/** Each proposal weighs the whole fight, so their number must not grow with it. */
export const PROPOSERS_SHOWN = 8;

export interface Proposal {
  command: Command;
  phase: string;
  said: Value;
  odds?: Odds;
}

/** What the GM accepts. With `others`, the list was cut, and the NPCs who are not on it play by default. */
export interface Acceptance {
  commands: Command[];
  others?: boolean;
}

/** Looking ahead, every test succeeds, so that whatever might be asked is; and nobody is hurt, so nobody drops out. */
const HARMLESS: Overrides = { ...NO_OVERRIDES, verdict: () => true, harm: () => null };

/** An allowed command in a few words. */
export function describeCommand(ruleSet: RuleSet, fight: Fight, command: Command, ground?: Survey): Value {
  const fighter = getFighter(fight, command.fighter);
  const steps = stepsOf(command);
  if (steps) return phrase("proposed.walk", { metres: rounded(ground?.length(fighter.place ?? "", steps) ?? 0) });
  if (command.type === "giveUp") return phrase("proposed.giveUp");
  if (command.type === "setPresence") return phrase("proposed.flee");
  const demand = findMove(ruleSet, command.type)?.demand?.(fight, fighter, command.args ?? {});
  return (demand ? demand.said : ruleSet.answers.describe(fight, fighter, command)) ?? phrase(`moves.${command.type}`);
}

/** Says, after each command, whether one list of proposals still runs: in its phase, or in those that this foresees. */
function withinReach(ruleSet: RuleSet, { round, phase }: Fight): (fight: Fight) => boolean {
  return (fight) => {
    if (ruleSet.phases[phase]?.foreseesNext) phase = fight.phase;
    return fight.round === round && fight.phase === phase;
  };
}

/**
 * The NPCs' next moves in order, until a player is to decide or the phase is over. While a blow is held, `present` is
 * the fight once it is confirmed.
 */
export function propose(
  ruleSet: RuleSet,
  present: Fight,
  journal: Journal,
  options: SelfPlayOptions = {},
): { proposals: Proposal[]; isCut: boolean } {
  const fight = copyOf(present);
  const { ground } = options;
  const context = new RuleContext(ruleSet, fight, seededDice(1), { overrides: HARMLESS, ground });
  const selfPlay = new SelfPlay(ruleSet, fight, journal, options, journal.held && []);
  const runs = withinReach(ruleSet, present);
  const plays = (command: Command): boolean => {
    const played = orRefusal(() => applyCommand(context, getFighter(fight, command.fighter), command));
    selfPlay.note({ command });
    return !(played instanceof Refusal) && runs(fight);
  };
  const playsOwnSteps = (): boolean => {
    for (const { command } of selfPlay.steps(() => fight)) if (!plays(command)) return false;
    return true;
  };
  const proposals: Proposal[] = [];
  if (journal.held && !playsOwnSteps()) return { proposals, isCut: false };
  const proposers = new Set<string | undefined>();
  for (const command of autoplay(ruleSet, () => fight, journal, "npcs", options)) {
    const { phase } = fight;
    // Only the phase that the GM has in view is played beyond the list.
    if (proposers.add(command.fighter).size > PROPOSERS_SHOWN)
      return { proposals, isCut: !journal.held && phase === present.phase };
    const { odds } = forecast(fight, () => judgeMove(ruleSet, fight, command, ground));
    proposals.push({ command, phase, said: describeCommand(ruleSet, fight, command, ground), odds });
    if (!plays(command) || !playsOwnSteps()) break;
  }
  return { proposals, isCut: false };
}

/**
 * Yields the accepted commands as their fighters are awaited. One that the dice have overtaken, as when its target has
 * fallen, is never swapped for another: its fighter is left to propose again.
 */
export function* accepted(
  ruleSet: RuleSet,
  current: () => Fight,
  journal: Journal,
  { commands, others }: Acceptance,
  options: AutoplayOptions = {},
): Generator<Command> {
  const { phase } = current();
  const runs = withinReach(ruleSet, current());
  const queues = new Map(commands.map(({ fighter }) => [fighter, commands.filter((one) => one.fighter === fighter)]));
  const byDefault = (fighter = ""): Command | undefined => {
    const [first] = autoplay(ruleSet, current, journal, { fighter }, options);
    return first;
  };
  // A fall or a push may have changed where a walk should lead, or who is within reach.
  const mayBeStale = (fight: Fight, command: Command): boolean =>
    command.type === "walk" ||
    namesTheFallen(ruleSet, fight, command) ||
    fallsShort(ruleSet, fight, command, options.ground);
  const isStillDefault = ({ type, args, fighter }: Command): boolean => {
    const now = byDefault(fighter);
    return type === now?.type && isSame(args, now.args);
  };
  const holds = (fight: Fight, command: Command): boolean =>
    isAllowed(ruleSet, fight, command, options.ground) && (!mayBeStale(fight, command) || isStillDefault(command));
  const next = (fight: Fight): Command | undefined => {
    for (const fighter of awaitedIn(ruleSet, fight)) {
      const queue = queues.get(fighter.id);
      if (queue?.[0] && holds(fight, queue[0])) return queue.shift();
      if (!queue && others && fight.phase === phase && (options.isNpc?.(fighter) ?? fighter.npc))
        return byDefault(fighter.id);
    }
    return undefined;
  };
  for (let i = 0; i < COMMAND_LIMIT; i++) {
    const fight = current();
    const command = runs(fight) && next(fight);
    if (!command) return;
    yield underRollMode(findMove(ruleSet, command.type), command, options.visibility);
  }
}
