// An award or a lapse of time is posted first, and its card holds it until it is carried out. The active GM alone does
// that, one card at a time, so two GMs never write one purse, and a login finishes what was cut short.
import { write } from "../../data/write.ts";
import { isFromNewerRelease } from "../../migrations.ts";
import { SYSTEM_ID } from "../../system.ts";
import { inCouriersTurn } from "../giving/courier.ts";

type Kind = "award" | "lapse";

/** Carries out a card's promise, from its JSON text. It must be safe to run twice. */
type Keeper = (promised: string, message: ChatMessage) => Promise<void>;

const keepers = new Map<Kind, Keeper>();

/** Oldest first. */
const open = new Map<ChatMessage, Kind>();

export function promiseFlags(kind: Kind, promised: object | null): object {
  return { [SYSTEM_ID]: { [kind]: promised && JSON.stringify(promised) } };
}

/** Only a GM's card counts. */
function note(message: ChatMessage): boolean {
  for (const kind of keepers.keys())
    if (message.getFlag(SYSTEM_ID, kind) && message.author?.isGM) open.set(message, kind);
  return open.has(message);
}

/** Call it in the courier's turn. */
export async function keepPromises(): Promise<void> {
  if (!game.user.isActiveGM || isFromNewerRelease()) return;
  for (const [message, kind] of open) {
    const isOpen = (): boolean => game.messages.has(message.id ?? "") && !!message.getFlag(SYSTEM_ID, kind);
    if (isOpen()) await keepers.get(kind)?.(message.getFlag(SYSTEM_ID, kind) ?? "", message);
    if (isOpen()) await write(message, { flags: promiseFlags(kind, null) });
    open.delete(message);
  }
}

export function watchPromises(all: Record<Kind, Keeper>): void {
  if (!game.user.isGM) return;
  for (const [kind, keeper] of Object.entries(all)) keepers.set(kind as Kind, keeper);
  const look = (): void => void inCouriersTurn(keepPromises).catch(console.warn);
  for (const message of game.messages) note(message);
  // The tab that posts one goes on with it, and this user's other tabs leave it alone.
  Hooks.on("createChatMessage", (message, _options, user) => void (note(message) && user !== game.user.id && look()));
  Hooks.on("userConnected", look);
  look();
}
