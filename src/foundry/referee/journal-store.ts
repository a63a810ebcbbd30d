import { Journal, type Entry } from "../../engine/journal.ts";
import { write } from "../data/models.ts";
import { derivedId, SYSTEM_ID } from "../system.ts";
import { escapeHtml, text } from "../words.ts";
import { checkLease } from "./lease.ts";

const journals = new WeakMap<JournalEntry, Journal>();

/** The JournalEntry that holds a fight's journal: a page a round, each entry a JSON text under its number. */
export function journalDocument(combat: Combat): JournalEntry | undefined {
  return game.journal.get(derivedId(combat.id, "journal"));
}

const doneUpTo = (combat: Combat): number => journalDocument(combat)?.getFlag(SYSTEM_ID, "done") ?? 0;

/** A fight's journal, up to date. Only entries not seen before are parsed. */
export function readJournal(combat: Combat): Journal {
  const document = journalDocument(combat);
  if (!document) return new Journal();
  const journal = journals.get(document) ?? new Journal();
  journals.set(document, journal);
  const pages = document.pages.map((page) => page.getFlag(SYSTEM_ID, "entries") ?? {});
  const done = doneUpTo(combat);
  for (;;) {
    const seq = journal.head + 1;
    const json = pages.findLast((entries) => seq in entries)?.[seq];
    if (json !== undefined) journal.add(JSON.parse(json) as Entry);
    else if (seq <= done) journal.skipTo(seq);
    else return journal;
  }
}

/** The entries that are written down, and perhaps not yet wholly carried out. */
export function unfinishedEntries(combat: Combat): Entry[] {
  const { entries } = readJournal(combat);
  const done = doneUpTo(combat);
  return entries.slice(entries.findLastIndex(({ seq }) => seq <= done) + 1);
}

/** One write, so that a request is in the journal whole or not at all. */
export async function appendEntries(combat: Combat, round: number, entries: Entry[]): Promise<void> {
  checkLease();
  const date = new Date().toLocaleString(game.i18n.lang, { dateStyle: "short", timeStyle: "short" });
  const created = {
    _id: derivedId(combat.id, "journal"),
    name: text("journal.name", { date }),
    // Not 0 where an earlier journal of this fight has been deleted.
    flags: { [SYSTEM_ID]: { done: (entries[0]?.seq ?? 1) - 1 } },
  };
  const document = journalDocument(combat) ?? (await JournalEntry.create(created, { keepId: true }));
  const flags = {
    [SYSTEM_ID]: { entries: Object.fromEntries(entries.map((entry) => [entry.seq, JSON.stringify(entry)])) },
  };
  const _id = derivedId(combat.id, "round", round);
  const page = document?.pages.get(_id);
  checkLease();
  if (page) {
    await write(page, { flags });
  } else {
    const content = `<p>${escapeHtml(text("journal.page"))}</p>`;
    const data = { _id, name: text("round", { round }), type: "text" as const, sort: round, text: { content }, flags };
    await document?.createEmbeddedDocuments("JournalEntryPage", [data], { keepId: true });
  }
}

export async function markDone(combat: Combat, seq: number): Promise<void> {
  checkLease();
  await journalDocument(combat)?.setFlag(SYSTEM_ID, "done", seq);
}
