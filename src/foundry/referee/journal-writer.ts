import type { Entry } from "../../engine/history/journal.ts";
import { fightName, underName } from "../data/fight-name.ts";
import { journalDocument, journalId } from "../data/journal-document.ts";
import { write } from "../data/write.ts";
import { derivedId, SYSTEM_ID } from "../system.ts";
import { escapeHtml, text } from "../words.ts";
import { checkLease, leaseTerm } from "./lease.ts";

/** One write, so that a request is in the journal whole or not at all, even the first of a round or of a fight. */
export async function appendEntries(combat: Combat, round: number, entries: Entry[]): Promise<void> {
  checkLease();
  const first = entries[0]?.seq ?? 1;
  const flags = { [SYSTEM_ID]: { entries: { [first]: { [leaseTerm()]: JSON.stringify(entries) } } } };
  const _id = derivedId(combat.id, "round", round);
  const document = journalDocument(combat);
  const page = document?.pages.get(_id);
  if (page) return void (await write(page, { flags }));

  const content = `<p>${escapeHtml(text("journal.page"))}</p>`;
  const pages = [{ _id, name: text("round", { round }), type: "text" as const, sort: round, text: { content }, flags }];
  if (document) return void (await document.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true }));

  const date = new Date().toLocaleString(game.i18n.lang, { dateStyle: "short", timeStyle: "short" });
  const name = fightName(combat);
  const created = {
    _id: journalId(combat.id),
    name: underName(name, text("journal.name", { date })),
    // Not 0 where an earlier journal of this fight has been deleted.
    flags: { [SYSTEM_ID]: { combat: combat.id ?? "", done: first - 1, ...(name && { name }) } },
    pages,
  };
  await JournalEntry.create(created, { keepId: true, keepEmbeddedIds: true });
}

export async function markDone(combat: Combat, seq: number): Promise<void> {
  checkLease();
  await journalDocument(combat)?.setFlag(SYSTEM_ID, "done", seq);
}
