import type { Command, Order } from "./command.ts";
import type { Dice } from "./dice.ts";
import type { FightEvent } from "./events.ts";
import { isRunning, type Fight, type Fighter } from "./fight.ts";
import { judgeAction, judgeFightCommand, judgeMove } from "./judge.ts";
import { phrase, refuse } from "./phrase.ts";
import { Play } from "./play.ts";
import type { RuleSet } from "./rule-set.ts";
import { fightCommands, findMove } from "./shared-moves.ts";
import { phaseOf } from "./standing.ts";

export interface StepResult {
  fight: Fight;
  events: FightEvent[];
  severity: Play["severity"];
  verdicts: Play["verdicts"];
}

/** Who sends a command, and the id of the exchange that it opens. */
export interface Sender {
  exchange: string;
  user: string;
  /** A replay that need not wait its turn. Unlike a forced move, it is no ruling of the GM's. */
  waived?: boolean;
}

const ANONYMOUS: Sender = { exchange: "exchange", user: "" };

/** Moves on through the phases in which nobody has anything to do, and says who is then awaited. */
export function settle(play: Play): Fighter[] {
  const { ruleSet, fight } = play;
  if (isRunning(fight)) ruleSet.review?.(play);
  for (let phase = phaseOf(ruleSet, fight); phase; phase = phaseOf(ruleSet, fight)) {
    const awaited = phase.awaited(fight);
    if (awaited.length > 0 || phase.pauses) return awaited;
    phase.next(play);
  }
  return [];
}

/** Plays an order known to be allowed, in place: the simulator's way in. */
export function applyOrder(play: Play, fighter: Fighter, { type, args = {} }: Order): Fighter[] {
  (findMove(play.ruleSet, type) ?? refuse("unknownCommand", { type })).apply(play, fighter, args);
  return settle(play);
}

/** What the player said and what the GM ruled go on the card of the fighter's own first event. */
function annotate(
  own: FightEvent[],
  { type, fighter: actor, words, ruling = {}, visibility }: Command,
  sender: Sender,
): void {
  const first = own.find((event) => event.actor === actor) ?? own[0];
  const exchange = first?.exchange ?? sender.exchange;
  const kinds = Object.entries(ruling).flatMap(([kind, set]) => (set ? [phrase(`rulings.${kind}`)] : []));
  if (kinds.length > 0 && first) own.push({ type: "ruling", exchange, actor, target: first.target, data: { kinds } });
  const said = words?.trim();
  if (!said && type === "describe") refuse("noWords");
  const data = { words: said ?? "", ...(type === "narrate" && { teller: phrase("gm") }) };
  if (said) own.unshift({ type: "words", exchange, actor, data });
  if (visibility && visibility !== "public") for (const event of own) event.secret = { visibility, user: sender.user };
}

function run(
  ruleSet: RuleSet,
  fight: Fight,
  command: Command,
  dice: Dice,
  sender: Sender,
  defersHarm: boolean,
  act: (play: Play) => void,
): StepResult {
  const events: FightEvent[] = [];
  const play = new Play(ruleSet, structuredClone(fight), dice, {
    exchange: sender.exchange,
    ruling: command.ruling,
    defersHarm,
    record: (event) => events.push({ ...event, exchange: event.exchange ?? sender.exchange }),
  });
  act(play);
  annotate(events, command, sender);
  settle(play);
  return { fight: play.fight, events, severity: play.severity, verdicts: play.verdicts };
}

/** Plays one command on a copy of the fight. Throws a `Refusal`, and then no die has been kept. */
export function step(ruleSet: RuleSet, fight: Fight, command: Command, dice: Dice, sender = ANONYMOUS): StepResult {
  return run(ruleSet, fight, command, dice, sender, false, (play) => {
    const judged = sender.waived ? { ...command, ruling: { force: true } } : command;
    if (Object.hasOwn(fightCommands, command.type)) {
      judgeFightCommand(ruleSet, play.fight, judged);
      return fightCommands[command.type]?.(play);
    }
    const { move, fighter, args } = judgeMove(ruleSet, play.fight, judged);
    move.apply(play, fighter, args);
  });
}

/** Plays a sheet action among characters who are in no fight. Harm is recorded, not applied. */
export function stepAction(
  ruleSet: RuleSet,
  scene: Fight,
  command: Command,
  dice: Dice,
  sender = ANONYMOUS,
): StepResult {
  return run(ruleSet, scene, command, dice, sender, true, (play) => {
    const { move, fighter, args } = judgeAction(ruleSet, play.fight, command);
    move.apply(play, fighter, args);
  });
}
