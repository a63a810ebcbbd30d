// Foundry puts tokens into the combat on view, even one that is over.
import { text } from "../../words.ts";
import { confirmMessage } from "./confirm.ts";

/** Tokens that are toggled together arrive one by one. */
const GATHERING_MS = 50;

/** Those that the open question is about, by token id. */
const waiting = new Map<string | null, Combatant.CreateData>();

async function askForNextFight(): Promise<void> {
  try {
    const message = text("tracker.anotherQuestion", { count: waiting.size });
    if (!(await confirmMessage(text("tracker.another"), { message }, text("tracker.another")))) return;
    const combat = await Combat.create({});
    await combat?.activate();
    // One at a time, so that each is judged beside those before it.
    for (const data of waiting.values()) await combat?.createEmbeddedDocuments("Combatant", [data]);
  } finally {
    waiting.clear();
  }
}

/** Offers the GM a new fight for the tokens that a finished one has turned away. */
export function offerNextFight({ tokenId, sceneId, actorId, hidden }: Combatant): void {
  if (waiting.size === 0) setTimeout(askForNextFight, GATHERING_MS);
  waiting.set(tokenId, { tokenId, sceneId, actorId, hidden });
}
