import {
  applyChanges,
  compose,
  isConflict,
  isLasting,
  readAt,
  writeAt,
  type Change,
} from "../../engine/history/changes.ts";
import type { Fight } from "../../engine/fight/fight.ts";
import { heldCard } from "../../engine/history/cards.ts";
import { editAgain } from "../../engine/history/hand-edits.ts";
import { changesDue, exchangesOf, type Entry, type Journal } from "../../engine/history/journal.ts";
import { turnInView } from "../data/fight-in-view.ts";
import { BY_REFEREE, together, write, writeToEach } from "../data/write.ts";
import { loadCombat, saveCharacters, serializeFight, type LoadedCombat } from "../data/loaded-fight.ts";
import { mirrorStatuses } from "../data/statuses.ts";
import { namedHooks } from "../named-hooks.ts";
import type { DiceBox } from "../dice/dice-box.ts";
import { pause } from "../wait.ts";
import { revealAmbushers } from "./ambush.ts";
import { writeCards } from "./card-writer.ts";
import { readJournal, unfinishedEntries } from "./journal-store.ts";
import { markDone } from "./journal-writer.ts";
import { checkLease, LeaseLost } from "./lease.ts";
import { listeners } from "./listeners.ts";
import { writeTokens, type Landing } from "./token-writer.ts";
import { moveClock } from "./world-time.ts";

const LISTENER_PATIENCE_MS = 3000;

/** A request that this tab has only just written down, so that none of its other writes can have been sent. */
export interface FreshRequest {
  id: string;
  dice: DiceBox;
  landing?: Landing;
}

const changesOf = (entries: Entry[]): Change[] => entries.flatMap(changesDue);

/**
 * The fight once its characters have taken some changes. A field that holds neither end of its change has been edited
 * by hand. If the change is fresh, a number moves by as much. Otherwise the edit stays, and the change is `skipped`.
 */
function changeCharacters(
  { ruleSet, fight }: LoadedCombat,
  changes: Change[],
  isFresh: boolean,
): { changed: Fight; skipped: Change[] } {
  const addsUp = ({ path, before, after }: Change): boolean =>
    isFresh && [before, after, readAt(fight, path)].every((value) => typeof value === "number");
  const skipped = compose(changes).filter((change) => isConflict(fight, change) && !addsUp(change));
  const changed = structuredClone(fight);
  if (isFresh) editAgain(ruleSet, changed, changes);
  else applyChanges(changed, changes);
  for (const { path } of skipped) writeAt(changed, path, readAt(fight, path));
  return { changed, skipped };
}

/** Each client works `turn` out for itself, but modules only notice an update that has `turn` or `round` in it. */
export async function writeCombat(loaded: LoadedCombat): Promise<void> {
  const { combat, fight } = loaded;
  const mirror = { round: fight.round, turn: turnInView(loaded) };
  checkLease();
  const direction = Math.sign(fight.round - combat.round);
  // Modules count on these hooks, which core fires from the methods that our Combat replaces.
  if (direction) namedHooks.callAll(combat.round === 0 ? "combatStart" : "combatRound", combat, mirror, { direction });
  await write(combat, { ...mirror, "system.fight": serializeFight(loaded) }, BY_REFEREE);
}

/** A copy of the fight, brought up to the journal's last entry in all but its characters. */
function caughtUp(loaded: LoadedCombat, journal: Journal, entries: Entry[]): LoadedCombat {
  const fight = structuredClone(loaded.fight);
  const due = changesOf(entries.filter(({ seq }) => seq > loaded.seq)).filter((change) => !isLasting(change));
  applyChanges(fight, due);
  return { ...loaded, fight, seq: journal.head, held: heldCard(journal) };
}

function writeStatuses({ fight, actors }: LoadedCombat, changes: Change[]): Promise<void> {
  const touched = new Set(changes.map(({ path }) => path[1]));
  const states = new Map<Actor, object>();
  for (const { id, state } of fight.fighters) {
    const actor = touched.has(id) && actors.get(id);
    if (actor) states.set(actor, state);
  }
  return writeToEach(states.keys(), (actor) => {
    checkLease();
    return mirrorStatuses(actor, states.get(actor));
  });
}

/** A listener that fails, or that waits on a dead network, must not stop the game. */
async function announceEnding(combat: Combat): Promise<void> {
  const heard = listeners.onEndingChanged?.(combat).catch((error: unknown) => {
    if (!(error instanceof LeaseLost)) console.error(error);
  });
  await Promise.race([heard, pause(LISTENER_PATIENCE_MS)]);
}

function exchangesTouchedBy(journal: Journal, entries: Entry[]): Set<string> {
  const undone = entries.flatMap(({ undoes = [] }) => undoes.flatMap((seq) => journal.entry(seq) ?? []));
  return new Set([...undone, ...entries].flatMap(({ played }) => played.flatMap(exchangesOf)));
}

/**
 * Carries out the entries that the journal holds and that are not marked done. The actors and tokens, the Combat, the
 * clock and the cards are sent together. Each is an absolute value, so whichever of them have landed, the same call
 * finishes the job.
 */
export async function finishEntries(combat: Combat, fresh?: FreshRequest): Promise<void> {
  const entries = unfinishedEntries(combat);
  const loaded = entries.length > 0 && loadCombat(combat);
  if (!loaded) return;
  const journal = readJournal(combat);
  // Before a fresh request, the others were finished: only a replaced referee's late write can say otherwise.
  const due = entries.filter(({ request }) => !fresh || request === fresh.id);
  const { changed, skipped } = changeCharacters(loaded, changesOf(due).filter(isLasting), !!fresh);
  const after = caughtUp({ ...loaded, fight: changed }, journal, entries);
  // The previous referee's last write may have just created a card: the second try then finds it.
  const cards = (): Promise<void> => writeCards(loaded, journal, exchangesTouchedBy(journal, entries), fresh?.dice);
  checkLease();
  await together([
    // In turn, since a scene holds both its tokens and their actors.
    saveCharacters(loaded, changed, checkLease)
      .then(() => writeTokens(loaded, due, fresh))
      .then(() => revealAmbushers(combat, due)),
    loaded.seq < after.seq && writeCombat(after),
    moveClock(loaded, due, !!fresh),
    cards().catch(cards),
  ]);
  if (skipped.length > 0) listeners.onHandEditsKept?.(combat, skipped);

  await writeStatuses(after, changesOf(entries));
  if (after.fight.phase === "over" || entries.some(({ undoes }) => undoes)) await announceEnding(combat);
  await markDone(combat, after.seq);
}
