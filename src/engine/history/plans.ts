import type { Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { Command } from "../moves/command.ts";
import { partsOf, type Figure } from "../moves/figures.ts";
import { findMove } from "../moves/registry.ts";
import type { Sender } from "../moves/step.ts";
import { refuse } from "../phrase.ts";
import { checkFaces } from "../rolls/dice.ts";
import { parse } from "../schema.ts";
import { aimOn, canUndo, figuresOn, isLastCard, isReleased, openersOf, sealOn, targetsOn } from "./cards.ts";
import { inexactEntries } from "./format-1.ts";
import type { Journal, Played } from "./journal.ts";
import { comparePositions, positionAfter } from "./position.ts";
import { positionsIn, type Line, type Step } from "./script.ts";

// What each of the GM's gestures does to the script of a replay.

interface Standing {
  ruleSet: RuleSet;
  fight: Fight;
}

/** What the GM sets of one figure of a card, which `command` holds. With nothing `ruled`, the dice decide again. */
export type SetFigure = Pick<Figure, "kind" | "key" | "ruled"> & { command: string };

/** The GM's ways of going back. `edit` replaces commands by their ids, or removes them (null). */
export type Revision =
  | { kind: "undo" }
  | { kind: "redo" }
  | { kind: "rewind"; round: number }
  | { kind: "undoCard"; card: string }
  | { kind: "amend"; card: string; target?: string; targets?: string[]; figures: SetFigure[] }
  | { kind: "edit"; edits: Record<string, Command | null> };

/** How the script changes, from the standing entry at the index `from` on. */
export interface Plan {
  from: number;
  rewrite(line: Line): Step[];
  keepsResults?: boolean;
  /** By default a redo can take it back; null if not. */
  revision?: "late" | null;
}

function indexOfFirst({ live }: Journal, concerns: (played: Played) => boolean): number {
  return live.findIndex(({ played }) => played.some(concerns));
}

function withFigures(line: Line, change: (figure: Figure) => Partial<Figure> | false): Line {
  const figures = line.played.figures.map((figure) => ({ ...figure, ...change(figure) }));
  return { ...line, played: { ...line.played, figures } };
}

function imposing(line: Line, command: Command): Line {
  return { ...line, played: { ...line.played, command }, fate: "imposed" };
}

function planUndo({ lastPlayed }: Journal): Plan {
  return { from: lastPlayed, rewrite: () => [] };
}

/** A card that is only part of its command is struck out of it. Otherwise its commands go, and their answers fall. */
function planUndoCard({ fight }: Standing, journal: Journal, card: string): Plan {
  if (!canUndo(journal, card)) {
    if (journal.resultOf(card).length === 0) refuse("nothingToUndo");
    return isLastCard(journal, card) ? planUndo(journal) : refuse("followsFromPlay");
  }
  const openers = openersOf(journal, card);
  const [whole] = figuresOn(journal, card).find(([, { kind }]) => kind === "stands") ?? [];
  const isAwaitedAgain = whole?.round === fight.round && whole.phase === fight.phase && openers.length > 0;
  if (whole && !isAwaitedAgain) {
    const strike = (figure: Figure): Partial<Figure> | false =>
      figure.kind === "stands" && figure.card === card && { ruled: false };
    const from = indexOfFirst(journal, (played) => played === whole);
    return { from, rewrite: (line) => [withFigures(line, strike)], keepsResults: true };
  }
  return {
    from: indexOfFirst(journal, (played) => openers.includes(played)),
    rewrite: (line) => [openers.includes(line.played) ? { ...line, fate: "removed" } : line],
    keepsResults: true,
  };
}

/** The GM is told of an impossible figure, rather than seeing its blow vanish. */
function checked(ruleSet: RuleSet, journal: Journal, card: string, set: SetFigure): SetFigure {
  const { command, kind, key, ruled } = set;
  const isSet = ([{ exchange }, figure]: [Played, Figure]): boolean =>
    exchange === command && figure.kind === kind && figure.key === key;
  const [{ rolls }] = figuresOn(journal, card).find(isSet) ?? refuse("stale");
  const roll = rolls.find((one) => one.card === card && one.key === key);
  if (roll && Array.isArray(ruled)) checkFaces(ruled, roll.sides);
  return kind === "harm" && ruled ? { ...set, ruled: parse(ruleSet.harm.schema, ruled) } : set;
}

function planAmend({ ruleSet }: Standing, journal: Journal, amendment: Revision & { kind: "amend" }): Plan {
  const { card, figures, targets } = amendment;
  if (isReleased(journal, card)) refuse("undoOnly");
  const [aimed, before] = aimOn(ruleSet, journal, card) ?? [];
  const { target = before } = amendment;
  const [listed] = targetsOn(journal, card) ?? [];
  const set = figures.map((one) => checked(ruleSet, journal, card, one));
  const rewrite = (line: Line): Step[] => {
    const { command, exchange } = line.played;
    const ruled = withFigures(line, (figure) => {
      if (figure.card !== card) return false;
      const found = set.find((one) => one.command === exchange && one.kind === figure.kind && one.key === figure.key);
      // The GM has seen what this card now does.
      return { ...(found && { ruled: found.ruled }), ...(figure.kind === "harm" && { confirmed: true }) };
    });
    if (targets && line.played === listed)
      return [
        imposing(ruled, {
          ...command,
          args: { ...command.args, targets },
          ruling: { ...command.ruling, retargeted: true },
        }),
      ];
    if (line.played !== aimed || target === before) return [ruled];
    const ruling = { ...command.ruling, retargeted: true };
    return [imposing(ruled, { ...command, args: { ...command.args, target }, ruling })];
  };
  const concerned = [...openersOf(journal, card), ...journal.resultOf(card)];
  return { from: indexOfFirst(journal, (played) => concerned.includes(played)), rewrite };
}

function planEdit(journal: Journal, edits: Record<string, Command | null>): Plan {
  const rewrite = (line: Line): Step[] => {
    const edit = Object.hasOwn(edits, line.played.exchange) ? edits[line.played.exchange] : undefined;
    if (edit === undefined) return [line];
    if (!edit) return [{ ...line, fate: "removed" }];
    const seen = withFigures(line, ({ kind }) => kind === "harm" && { confirmed: true });
    return [{ ...imposing(seen, edit), faces: edit.ruling?.faces }];
  };
  return { from: indexOfFirst(journal, ({ exchange }) => Object.hasOwn(edits, exchange)), rewrite };
}

export function planOf(standing: Standing, journal: Journal, revision: Exclude<Revision, { kind: "redo" }>): Plan {
  const seal = "card" in revision && sealOn(journal, standing.fight, revision.card);
  if (seal) refuse(seal);
  switch (revision.kind) {
    case "undo":
      return planUndo(journal);
    case "rewind":
      return {
        from: indexOfFirst(journal, ({ round }) => round >= revision.round),
        rewrite: (line) => (line.played.round < revision.round ? [line] : []),
      };
    case "undoCard":
      return planUndoCard(standing, journal, revision.card);
    case "amend":
      return planAmend(standing, journal, revision);
    case "edit":
      return planEdit(journal, revision.edits);
  }
}

/** Lets through the harm that the GM is asked about, or spares its target. */
export function planAnswer(journal: Journal, spare: boolean): Plan {
  const { command, dice } = journal.held ?? refuse("stale");
  const answer = spare ? { ruled: null } : { confirmed: true };
  const rewrite = (line: Line): Step[] => {
    if (!dice)
      return [
        imposing(
          withFigures(line, ({ confirmed }) => confirmed === false && answer),
          command,
        ),
      ];
    // Format 1 asked about a whole command.
    const whole = spare ? { ...command, ruling: { ...command.ruling, spare } } : command;
    return [{ ...imposing(line, whole), entry: { ...line.entry, held: false } }];
  };
  return { from: journal.lastPlayed, rewrite, ...(!spare && { revision: null }) };
}

/** A shared answer that the GM forces after a blow of its phase has landed is played just before that blow. */
export function planLateAnswer(
  { ruleSet, fight }: Standing,
  journal: Journal,
  command: Command,
  sender: Sender,
): Plan | undefined {
  if (!command.ruling?.force || !findMove(ruleSet, command.type)?.shared) return undefined;
  const positions = [...positionsIn(ruleSet, journal)];
  const now = positionAfter(ruleSet, positions.at(-1)?.[1], fight);
  const played = positions.flatMap(([one, at]) => (comparePositions(ruleSet, at, now) === 0 ? [one] : []));
  const isOwn = (figure: Figure): boolean => figure.kind === "harm" && partsOf(figure).fighter === command.fighter;
  const landed = played.flatMap(({ figures }) => figures.filter(isOwn).flatMap(({ card }) => openersOf(journal, card)));
  const blow = played.find((one) => landed.includes(one));
  const from = indexOfFirst(journal, (one) => one === blow);
  if (!blow || from < Math.max(journal.sealed, inexactEntries(journal, fight))) return undefined;
  const { round, phase } = blow;
  const late: Played = { ...sender, command, round, phase, rolls: [], figures: [], events: [], cast: {} };
  const rewrite = (line: Line): Step[] =>
    line.played === blow ? [{ ...line, played: late, fate: "imposed", faces: command.ruling?.faces }, line] : [line];
  return { from, rewrite, revision: "late" };
}
