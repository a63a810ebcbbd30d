import { copiesFolder } from "../apps/roster.ts";
import { cardOf } from "../cards/card.ts";
import { journalDocument } from "../referee/journal-store.ts";
import { derivedId } from "../system.ts";

/** The id of the check's combat and of its folder. Being fixed, it also finds what a run cut short has left. */
export const SCRATCH = derivedId("self-check");

export function scratchCards(): ChatMessage[] {
  return game.messages.filter((message) => cardOf(message)?.combat === SCRATCH);
}

/** Deletes all that descends from that id, and nothing else. One failure does not spare the rest. */
export async function sweep(): Promise<void> {
  const combat = { id: SCRATCH } as Combat;
  const folders = [game.folders.get(SCRATCH), copiesFolder(combat)];
  const documents = [
    ...scratchCards(),
    game.combats.get(SCRATCH),
    journalDocument(combat),
    ...folders.flatMap((folder) => [...(folder?.contents ?? []), folder]),
  ] as ({ delete(): Promise<unknown> } | undefined)[];
  for (const document of documents) await document?.delete().catch(console.error);
}
