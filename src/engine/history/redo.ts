import { findMove } from "../moves/registry.ts";
import { Refusal, refuse } from "../phrase.ts";
import { applyChanges } from "./changes.ts";
import type { Entry, Journal } from "./journal.ts";
import { entriesFrom, fightBefore } from "./past.ts";
import { Recall } from "./recall.ts";
import type { Session } from "./session.ts";

/** Plays an entry on a copy, only so that the dice source can give its cards their rolls again. */
async function rehearse(session: Session, recall: Recall, entry: Entry): Promise<void> {
  for (const played of entry.played) {
    const { command, exchange, user, dice = {}, measure } = played;
    const memory = recall.memoryOf(played, findMove(session.ruleSet, command.type)?.shared);
    await session
      .play(command, { exchange, user, waived: true }, { memory, faces: dice, measure })
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
  }
}

/** Takes back the last revision: the entries that it undid stand again as they were, then the hand edits made since. */
export async function redo(session: Session, journal: Journal, revision: "done" | "redone"): Promise<void> {
  const { seq, from, undone } = journal.redoable.at(-1) ?? refuse("nothingToRedo");
  const entries = entriesFrom(journal, session.fight, from);
  const fight = fightBefore(session.fight, entries);
  const recall = new Recall(journal, []);
  for (const entry of undone) {
    await rehearse(session.from(fight), recall, entry);
    applyChanges(fight, entry.changes);
  }
  const restored = session.from(fight);
  restored.drafts = undone.map(({ seq: _seq, request: _request, joined: _joined, ...draft }) => draft);
  const since = [
    ...journal.entries.filter((entry) => entry.seq > seq),
    ...entries.filter((one) => one.seq > journal.head),
  ];
  for (const { changes, byHand, replayed } of since) if (byHand && !replayed) restored.editByHand(changes);
  session.replace({ undoes: entries.map((entry) => entry.seq), revision }, restored);
}
