import { dropJournal } from "../../applications/aftermath/closing.ts";
import { ask } from "../../applications/dialogs/confirm.ts";
import { cardOf } from "../../data/card.ts";
import { closedJournals, combatNamedBy, journalId } from "../../data/journal-document.ts";
import { mayWrite } from "../../migrations.ts";
import { readStoredJournal } from "../../referee/journal-store.ts";
import { byName, notify, text } from "../../words.ts";
import { historyIn, withFighters } from "./history.ts";
import { draftRecaps, saveRecaps } from "./save.ts";

interface Leftover {
  document: JournalEntry;
  combatId: string;
  name: string;
  /** Why its recap would not be whole: a key under `lighten`. */
  caveat?: "noRecap" | "damaged";
}

/** A journal of format 1 does not name its fight, but its cards do. Without them, it gets recaps of its own. */
async function leftovers(): Promise<Leftover[]> {
  const named = new Set(game.messages.contents.flatMap((message) => cardOf(message)?.combat ?? []));
  const byJournal = new Map([...named].map((id) => [journalId(id), id]));
  const documents = closedJournals().sort(byName());
  return Promise.all(
    documents.map(async (document): Promise<Leftover> => {
      const id = document.id ?? "";
      const combatId = combatNamedBy(document) ?? byJournal.get(id) ?? id;
      try {
        await draftRecaps(document, combatId);
        const history = historyIn(document);
        const name = history ? withFighters(document.name, history, true) : document.name;
        return { document, combatId, name, caveat: readStoredJournal(document).damaged[0] && "damaged" };
      } catch (error) {
        console.warn(error);
        return { document, combatId, name: document.name, caveat: "noRecap" };
      }
    }),
  );
}

function rowOf({ document, name, caveat }: Leftover): object {
  const size = Math.ceil(new Blob([JSON.stringify(document.toObject())]).size / 1024);
  const hint = text(`lighten.${caveat ?? "whole"}`, { size });
  return { id: document.id, name, hint, ticked: !caveat };
}

/** Asks the GM which journals of closed fights may go, and saves their recaps first. */
export async function lightenWorld(): Promise<void> {
  if (!mayWrite()) return;
  const found = await leftovers();
  if (found.length === 0) return notify("info", text("lighten.nothing"));
  const context = { rows: found.map(rowOf) };
  const answer = await ask({
    title: text("lighten.name"),
    template: "aftermath/lighten",
    context,
    yes: text("lighten.yes"),
  });
  const chosen = found.filter(({ document }) => answer?.has(document.id ?? ""));
  let count = 0;
  for (const { document, combatId, caveat } of chosen) {
    const save = async (): Promise<boolean> => caveat === "noRecap" || saveRecaps(document, combatId).then(() => true);
    if (await dropJournal(document, save)) count++;
  }
  if (count > 0) notify("info", text("lighten.done", { count }));
}
