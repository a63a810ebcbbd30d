import { findFighter, type Fighter } from "../../engine/fight/fight.ts";
import type { Move } from "../../engine/fight/rule-set.ts";
import { visibleFight } from "../../engine/fight/visibility.ts";
import { forecast } from "../../engine/moves/choices.ts";
import { commandSchema, underRollMode, type Command } from "../../engine/moves/command.ts";
import { judgeFightCommand, orRefusal } from "../../engine/moves/judge.ts";
import { findMove } from "../../engine/moves/registry.ts";
import { step } from "../../engine/moves/step.ts";
import { phrase, Refusal, type Phrase } from "../../engine/phrase.ts";
import type { Dice } from "../../engine/rolls/dice.ts";
import { parse } from "../../engine/schema.ts";
import { currentVisibility } from "../compat.ts";
import { whyNotLoaded } from "../data/damage.ts";
import { knownFight } from "../data/fight-in-view.ts";
import { loadCombat, type LoadedCombat } from "../data/loaded-fight.ts";
import { submit } from "../referee/client.ts";
import type { Instruction } from "../referee/protocol.ts";
import { narratorFor, notify, text, viewer, warn } from "../words.ts";
import { isGmAway, judgeAt, turnFor, type Turn } from "./away/plan.ts";
import { enqueue, sendOrQueue, type Outcome } from "./away/queueing.ts";
import { confirmMessage } from "./dialogs/confirm.ts";
import { MoveDialog, type MoveAnswer, type MoveQuestion } from "./dialogs/move-dialog.ts";
import { dealFaces } from "./dialogs/real-dice.ts";
import { draftOf, forgetDraft, restoreDraft, takesDraft } from "./fight/drafts.ts";
import { currency } from "./giving/coins.ts";
import { fightViews, refreshViews } from "./refresh.ts";

/** Tells the user why not. The GM may go ahead all the same, where the rules allow an exception. */
async function overrule(
  question: Pick<MoveQuestion, "loaded" | "command">,
  refused: Refusal,
): Promise<Command | undefined> {
  const narrator = narratorFor(question.loaded);
  if (!refused.forceable || !game.user.isGM) {
    warn(refused.reason, narrator);
    return undefined;
  }
  const context = {
    message: narrator.sentence(refused.reason),
    hint: text("dialog.forceHint"),
    game: question.loaded.ruleSet.id,
  };
  const forced = await confirmMessage(text("dialog.forceTitle"), context, text("dialog.force"));
  return forced ? { ...question.command, ruling: { force: true } } : undefined;
}

/** A move that is about to be played. */
export interface Attempt extends MoveQuestion {
  /** Plays it on a copy, to find the rolls that real dice stand for. */
  run(command: Command, dice: Dice): unknown;
  /** Plays it for good, or queues it. If it does neither, the user has been told why. */
  send(command: Command): Promise<boolean>;
  /** The same, on the fight as it stands after a refusal. */
  renew?(): Attempt | undefined;
}

/** Gives what to tell the user, if the answer is not played. */
async function tryAnswer({ run, send }: Attempt, { command, faces: typed }: MoveAnswer): Promise<Phrase | undefined> {
  const faces = orRefusal(() => dealFaces(typed, (dice) => run(command, dice)));
  if (faces instanceof Refusal) return faces.reason;
  const played = await send(faces ? { ...command, ruling: { ...command.ruling, faces } } : command);
  return played ? undefined : phrase("dialog.notPlayed");
}

/** Whether someone has moved, within one phase: an answer given in another must still be refused as late. */
function hasAnyoneMoved({ loaded: { fight: before } }: Attempt, { loaded: { fight: now } }: Attempt): boolean {
  const hasMoved = ({ id, place }: Fighter): boolean => findFighter(now, id)?.place !== place;
  return before.round === now.round && before.phase === now.phase && before.fighters.some(hasMoved);
}

async function playThroughDialog(attempt: Attempt): Promise<boolean> {
  const dialog = new MoveDialog(attempt);
  const followTokens = (): void => {
    const now = attempt.renew?.();
    if (now && hasAnyoneMoved(attempt, now)) dialog.follow((attempt = now));
  };
  fightViews.add(followTokens);
  try {
    for (let answer = await dialog.ask(); answer;) {
      const setback = await tryAnswer(attempt, answer);
      if (!setback) return true;
      attempt = attempt.renew?.() ?? attempt;
      answer = await dialog.askAgain(attempt, setback);
    }
    return false;
  } finally {
    fightViews.delete(followTokens);
    await dialog.close();
  }
}

/** Plays a move: through its dialog if `asks` or if there is something to warn of. Resolves to whether it was played. */
export async function playMove(attempt: Attempt, asks: boolean): Promise<boolean> {
  const { loaded, move, command, judge, send } = attempt;
  const { refusal, warning } = forecast(loaded.fight, () => judge(command));
  if (asks || warning) return playThroughDialog(attempt);
  const allowed = refusal ? await overrule(attempt, refusal) : underRollMode(move, command, currentVisibility());
  return !!allowed && send(allowed);
}

/** Makes the instruction that carries a command which the user has settled on. */
type Wrap = (command: Command, loaded: LoadedCombat) => Instruction;

const alone: Wrap = (command) => ({ kind: "play", commands: [command] });

/** How a command leaves. */
interface Route {
  /** The turn that it is queued for, if it is known not to be played now. */
  turn?: Turn;
  waits?: boolean;
  send(command: Command, loaded: LoadedCombat): Promise<boolean>;
}

function attemptInFight(loaded: LoadedCombat, move: Move, command: Command, route: Route): Attempt {
  const { ruleSet, fight, combat } = loaded;
  const known = route.turn?.fight ?? knownFight(loaded);
  // Who would be caught in an area, and at what odds, must not give away someone hidden.
  const { [command.fighter ?? ""]: _own, ...others } = loaded.cast;
  const shown = move.area ? visibleFight(known, others, viewer()) : known;
  return {
    loaded: { ...loaded, fight: shown },
    move,
    command,
    waits: route.waits,
    judge: (one) => judgeAt(loaded, known, one),
    run: (one, dice) => step(ruleSet, fight, one, dice),
    async send(one) {
      const isTaken = await route.send(one, loaded);
      if (isTaken) forgetDraft(one);
      return isTaken;
    },
    renew() {
      const now = loadCombat(combat);
      return now && attemptInFight(now, move, command, route);
    },
  };
}

/** The rules cannot know what the GM has named the money. */
function withCurrency({ sells }: Move, command: Command): Command {
  return sells && currency() ? { ...command, args: { ...command.args, currency: currency() } } : command;
}

async function playInFight(loaded: LoadedCombat, command: Command, asks: boolean, route: Route): Promise<boolean> {
  const { ruleSet, fight } = loaded;
  const move = findMove(ruleSet, command.type);
  if (move) return playMove(attemptInFight(loaded, move, withCurrency(move, command), route), asks);
  const refused = orRefusal(() => judgeFightCommand(ruleSet, fight, command));
  const allowed = refused ? await overrule({ loaded, command }, refused) : command;
  return !!allowed && route.send(allowed, loaded);
}

/** Plays the command of a button, with whatever the user has written for its fighter. With no GM, it is queued. */
export async function playClicked(
  loaded: LoadedCombat,
  clicked: Command,
  asks: boolean,
  wrap = alone,
): Promise<Outcome> {
  const move = findMove(loaded.ruleSet, clicked.type);
  const waits = isGmAway();
  const turn = waits ? turnFor(loaded, clicked) : undefined;
  const typed = move && takesDraft(move, clicked) && draftOf(clicked.fighter).trim();
  // A move that takes another's place keeps its words. If it has its own, they go back to the field.
  const inherited = turn?.queued?.command.words;
  const words = clicked.words ?? (typed || inherited);
  const command = words ? { ...clicked, words } : clicked;
  let outcome: Outcome = false;
  const send: Route["send"] = async (one, now) => {
    outcome = await (turn ? enqueue(now, wrap(one, now), turn) : sendOrQueue(now, wrap(one, now)));
    return !!outcome;
  };
  // A description that is already written leaves nothing to ask.
  await playInFight(loaded, command, asks && !(typed && clicked.type === "describe"), { turn, waits, send });
  // On a sheet, nothing has warned her that her turn was full.
  if (outcome && turn?.queued) notify("info", text("away.replaced"));
  if (outcome && words !== inherited) restoreDraft(clicked.fighter ?? "", inherited);
  // Words left in a dialog will go with the next move, so they must be on show.
  if (draftOf(clicked.fighter)) refreshViews();
  return outcome;
}

/** Opens the dialog of a queued command, whose answer takes its place. */
export function changeQueued(loaded: LoadedCombat, command: Command, turn: Turn): Promise<boolean> {
  return playInFight(loaded, command, true, {
    turn,
    waits: true,
    send: async (one, now) => !!(await enqueue(now, alone(one, now), turn)),
  });
}

/** A command written by a macro or a module. If it is malformed, tells the user and gives nothing. */
export function readCommand(input: unknown): Command | undefined {
  const command = orRefusal(() => parse(commandSchema, input ?? {}));
  if (!(command instanceof Refusal)) return command;
  warn(command.reason);
  return undefined;
}

export function requireCombat(combat: Combat): LoadedCombat | undefined {
  const loaded = loadCombat(combat);
  if (!loaded) warn(whyNotLoaded(combat));
  return loaded;
}

/** Sends one command to the referee. Resolves to whether it was played: with no GM it is not, and never will be. */
export async function playCommand(combat: Combat, command: Command, asks = false, wrap = alone): Promise<boolean> {
  const loaded = requireCombat(combat);
  return !!loaded && playInFight(loaded, command, asks, { send: (one, now) => submit(now, wrap(one, now)) });
}
