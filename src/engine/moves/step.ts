import { fitToSheets } from "../effects/outside.ts";
import { reviewEffects } from "../effects/shared.ts";
import type { FightEvent } from "../fight/events.ts";
import { getFighter, isRunning, type Fight, type Fighter } from "../fight/fight.ts";
import { createFight } from "../fight/roster.ts";
import type { Move, RuleSet } from "../fight/rule-set.ts";
import { phaseOf } from "../fight/standing.ts";
import { copyOf } from "../history/changes.ts";
import { reviewHolds } from "../improvising/holds.ts";
import type { Survey } from "../map/ground.ts";
import { phrase, refuse } from "../phrase.ts";
import type { Dice } from "../rolls/dice.ts";
import type { ExtraModifiers } from "../rolls/real-dice.ts";
import type { RollSpec } from "../rolls/spec.ts";
import { parse } from "../schema.ts";
import { noteAim } from "../temperament/targets.ts";
import type { Command } from "./command.ts";
import type { ContextOptions, RuleContext } from "./context.ts";
import type { EarlierFigures } from "./figures.ts";
import { judgeFightCommand, judgeMove, judgeSheetMove } from "./judge.ts";
import { getMove } from "./registry.ts";
import { fightCommands } from "./shared-moves.ts";
import { Transcript } from "./transcript.ts";

export interface StepResult extends Pick<Transcript, "events" | "rolls" | "figures"> {
  fight: Fight;
}

/** Who sends a command, and the id of the exchange that it opens. */
export interface Sender {
  exchange: string;
  user: string;
  /** A replay that need not wait its turn. Unlike a forced move, it is no ruling of the GM's. */
  waived?: boolean;
  /** Nobody sent it: it was a standing answer, or the only one. */
  automatic?: boolean;
}

type StepOptions = Sender & { modifiers?: ExtraModifiers; earlier?: EarlierFigures; ground?: Survey };

type SheetOptions = StepOptions & Pick<ContextOptions, "direct">;

const ANONYMOUS: StepOptions = { exchange: "exchange", user: "" };

/** Moves on through the phases in which nobody has anything to do, and says who is then awaited. */
export function settle(context: RuleContext): Fighter[] {
  const { ruleSet, fight } = context;
  reviewEffects(context);
  if (isRunning(fight)) ruleSet.review?.(context);
  if (fight.holds) reviewHolds(context);
  for (let phase = phaseOf(ruleSet, fight); phase; phase = phaseOf(ruleSet, fight)) {
    const awaited = phase.awaited(fight);
    if (awaited.length > 0 || phase.pauses) return awaited;
    phase.next(context);
  }
  return [];
}

/** Any action ends the walk that was under way, and what was left of it is lost. */
function applyMove(context: RuleContext, move: Move, fighter: Fighter, args: Record<string, unknown>): void {
  const { fight } = context;
  const { walk } = fight;
  noteAim(fight, fighter, move, args);
  move.apply(context, fighter, args);
  if (walk && fight.walk === walk && !move.aside) delete fight.walk;
}

/** Plays, in place, a command that is known to be allowed, and says who is then awaited. */
export function applyCommand(context: RuleContext, fighter: Fighter, { type, args = {} }: Command): Fighter[] {
  applyMove(context, getMove(context.ruleSet, type), fighter, args);
  return settle(context);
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
  options: SheetOptions,
  act: (context: RuleContext) => void,
): StepResult {
  const { direct, ground } = options;
  const { ruling } = command;
  const transcript = new Transcript(ruleSet, dice, { ...options, ruling });
  const { events, rolls, figures } = transcript;
  const context = transcript.contextFor(copyOf(fight), { direct, ground });
  reviewEffects(context);
  act(context);
  annotate(events, command, options);
  settle(context);
  fitToSheets(ruleSet, context.fight, fight);
  return { fight: context.fight, events, rolls, figures };
}

/** Plays one command on a copy of the fight. Throws a `Refusal`, and then no die has been kept. */
export function step(ruleSet: RuleSet, fight: Fight, command: Command, dice: Dice, options = ANONYMOUS): StepResult {
  return run(ruleSet, fight, command, dice, options, (context) => {
    const judged = options.waived ? { ...command, ruling: { force: true } } : command;
    if (Object.hasOwn(fightCommands, command.type)) {
      judgeFightCommand(ruleSet, context.fight, judged);
      // A replay that catches up with a later phase must leave a walk to be finished there.
      const isCatchingUp = options.waived && !options.user;
      if (!isCatchingUp) delete context.fight.walk;
      return fightCommands[command.type]?.(context);
    }
    const { move, fighter, args } = judgeMove(ruleSet, context.fight, judged, options.ground);
    applyMove(context, move, fighter, args);
  });
}

/** Plays a sheet move among characters who are in no fight. Harm is recorded, and applied only to the `direct`. */
export function stepSheetMove(
  ruleSet: RuleSet,
  fight: Fight,
  command: Command,
  dice: Dice,
  options: SheetOptions = ANONYMOUS,
): StepResult {
  return run(ruleSet, fight, command, dice, { direct: [], ...options }, (context) => {
    const { move, fighter, args } = judgeSheetMove(ruleSet, context.fight, command);
    move.apply(context, fighter, args);
  });
}

/** Plays, outside a fight, what a sheet move left waiting for its target. */
export function stepPending(
  ruleSet: RuleSet,
  fight: Fight,
  command: Command,
  dice: Dice,
  options = ANONYMOUS,
): StepResult {
  return run(ruleSet, fight, command, dice, options, (context) => {
    const move = getMove(ruleSet, command.type);
    move.apply(context, getFighter(context.fight, command.fighter), parse(move.args, command.args ?? {}));
  });
}

/** Makes one roll, for a macro: nothing follows from it. */
export function stepRoll(ruleSet: RuleSet, spec: RollSpec, dice: Dice, options = ANONYMOUS): StepResult {
  return run(ruleSet, createFight(ruleSet, []), { type: "roll" }, dice, options, (context) =>
    context.roll(structuredClone(spec)),
  );
}
