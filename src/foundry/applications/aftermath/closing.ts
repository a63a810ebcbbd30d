// However a Combat is deleted: its recaps, then the Combat, then its journal. A journal that is left behind, by an
// interruption or by a deletion that no client prepared, is enough to finish the job.
import { closedJournals, combatNamedBy, journalDocument, savedRecaps } from "../../data/journal-document.ts";
import { isOver, loadCombat } from "../../data/loaded-fight.ts";
import { isAsGiven } from "../../data/saved-recap.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { submit } from "../../referee/client.ts";
import { readStoredJournal } from "../../referee/journal-store.ts";
import { checkLease } from "../../referee/lease.ts";
import { SYSTEM_ID } from "../../system.ts";
import { createQueue } from "../../wait.ts";
import { notify, text } from "../../words.ts";

/** Resolves to whether both versions are saved. If not, the user has been told. */
type SaveRecaps = (journal: JournalEntry, combatId: string) => Promise<boolean>;

let saveRecaps: SaveRecaps = () => Promise.resolve(false);

const inTurn = createQueue();

/** The id of its fight, if a journal may go unasked. One of format 1 may not, nor one that no recap can tell whole. */
function disposableFor(document: JournalEntry): string | undefined {
  const combatId = combatNamedBy(document);
  return combatId && readStoredJournal(document).damaged.length === 0 ? combatId : undefined;
}

/** The players' recap is saved with the fight's ending, and goes with it, unless the GM may have edited it. */
export function followEnding(combat: Combat, save: (combat: Combat) => Promise<void>): Promise<void> {
  return inTurn(async () => {
    if (isOver(combat)) return save(combat);
    checkLease();
    const document = journalDocument(combat);
    if (document?.getFlag(SYSTEM_ID, "recapped")) await document.setFlag(SYSTEM_ID, "recapped", false);
    for (const recap of savedRecaps(combat.id)) if (recap.pages.contents.every(isAsGiven)) await recap.delete();
  });
}

/** What closing will do, for the question that comes before it. */
export function closingHint(combat: Combat): string {
  const document = journalDocument(combat);
  const isKept = document && !disposableFor(document);
  return text(!document ? "closing.blank" : isKept ? "closing.keepsJournal" : "closing.dropsJournal");
}

/** Deletes a journal once `save` has succeeded. Resolves to whether it did. */
export function dropJournal(document: JournalEntry, save: () => Promise<boolean>): Promise<boolean> {
  const exists = (): boolean => game.journal.has(document.id ?? "");
  return inTurn(async () => {
    try {
      return exists() && (await save()) && exists() && !!(await document.delete());
    } catch (error) {
      // Someone else may have deleted it first.
      if (exists()) reportFailure(document, error);
      return false;
    }
  });
}

function reportFailure({ name }: JournalEntry, error: unknown): void {
  console.warn(error);
  notify("warn", text("closing.failed", { name }));
}

/** While the Combat and its fighters are there to be read. A failure costs no journal, so it stops no closing. */
export async function prepareClosing(combat: Combat): Promise<void> {
  const document = journalDocument(combat);
  if (!document || !game.user.isGM || isFromNewerRelease()) return;
  try {
    // A blow that is half written, held or on its way would stay so for good.
    const loaded = loadCombat(combat);
    if (loaded) await submit(loaded, { kind: "close" });
    await saveRecaps(document, combat.id ?? "");
  } catch (error) {
    // The others are tried again, from their journal alone.
    if (disposableFor(document)) console.warn(error);
    else reportFailure(document, error);
  }
}

async function dropClosedJournals(): Promise<void> {
  if (isFromNewerRelease()) return;
  for (const document of closedJournals()) {
    const combatId = disposableFor(document);
    if (combatId) await dropJournal(document, () => saveRecaps(document, combatId));
  }
}

export function registerClosing(save: SaveRecaps): void {
  saveRecaps = save;
  Hooks.on("deleteCombat", (_combat, _options, userId) => {
    if (userId === game.user.id && game.user.isGM) void dropClosedJournals();
  });
  Hooks.once("ready", () => game.user.isActiveGM && dropClosedJournals());
}
