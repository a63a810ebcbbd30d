import { SYSTEM_ID } from "../system.ts";
import { notify, text } from "../words.ts";

let failed = false;

/** Whether this client has a map to go by: its canvas is on, and has not failed. */
export function hasMap(): boolean {
  return !failed && !!canvas?.ready;
}

/** Run by the referee: a player whose own map works must not be held to distances that nobody counts. */
export async function announceMap(): Promise<void> {
  const mapless = failed || !!game.settings.get("core", "noCanvas");
  if (mapless !== game.settings.get(SYSTEM_ID, "mapless")) await game.settings.set(SYSTEM_ID, "mapless", mapless);
}

/** The active GM's own tab becomes the referee as soon as it plays. */
export function refereeHasMap(): boolean {
  return !game.settings.get(SYSTEM_ID, "mapless") || game.user.isActiveGM;
}

function giveUp(error: unknown): undefined {
  console.error(error);
  if (!failed && game.user.isGM) notify("warn", text("map.failed"), { permanent: true });
  failed = true;
  if (game.user.isActiveGM) announceMap().catch(console.error);
}

/**
 * Every way into the map goes through here. With no map it gives nothing. If the call throws or rejects, the GM is told
 * once, and this client plays on without a map until it reloads.
 */
export function onMap<T>(call: () => Promise<T>): Promise<T | undefined> | undefined;
export function onMap<T>(call: () => T): T | undefined;
export function onMap(call: () => unknown): unknown {
  return hasMap() ? onScenes(call) : undefined;
}

/** The same for what needs only the scenes' documents, which are there with no canvas and after a failure. */
export function onScenes<T>(call: () => Promise<T>): Promise<T | undefined> | undefined;
export function onScenes<T>(call: () => T): T | undefined;
export function onScenes(call: () => unknown): unknown {
  try {
    const result = call();
    return result instanceof Promise ? result.catch(giveUp) : result;
  } catch (error) {
    return giveUp(error);
  }
}
