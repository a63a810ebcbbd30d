import { refuse } from "../../engine/phrase.ts";
import { announceMap } from "../canvas/guard.ts";
import { storedText } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { pause } from "../wait.ts";

/** Lets the last write of the previous holder land before this tab reads. A slow server adds to it. */
const GRACE_MS = 1000;
/** How long the referee may be silent before another tab takes over. */
const PATIENCE_MS = 3000;

const TAB = Math.random().toString(36).slice(2);

/** Thrown when another tab has become the referee. It will finish whatever this one began. */
export class LeaseLost extends Error {}

let lastHeard = 0;
let handovers = 0;

/** Called when the lease changes hands, and when a request is answered. */
export function noteReferee(answered = false): void {
  lastHeard = Date.now();
  handovers = answered ? 0 : handovers + 1;
}

/** Tabs that keep taking the lease from each other finish nothing, so each handover with no answer adds patience. */
export function isRefereeSilent(): boolean {
  return Date.now() - lastHeard > PATIENCE_MS * Math.min(handovers || 1, 4);
}

export function registerLease(): void {
  game.settings.register(SYSTEM_ID, "lease", { ...storedText("world"), onChange: () => noteReferee() });
}

/** The lease reads `<term> <tab>`. Each holder's term is greater than the last one's. */
export function leaseTerm(): number {
  return parseInt(game.settings.get(SYSTEM_ID, "lease")) || 0;
}

/** Of all the tabs of all the GMs, one writes: the one named in a world setting. */
export function holdsLease(): boolean {
  return game.user.isActiveGM && game.settings.get(SYSTEM_ID, "lease").endsWith(TAB);
}

export function checkLease(): void {
  if (!holdsLease()) throw new LeaseLost();
}

export async function takeLease(): Promise<void> {
  if (holdsLease()) return;
  if (!game.user.can("SETTINGS_MODIFY")) refuse("cannotReferee");
  const wasHeld = game.settings.get(SYSTEM_ID, "lease") !== "";
  const start = Date.now();
  await game.settings.set(SYSTEM_ID, "lease", `${Math.max(leaseTerm() + 1, start)} ${TAB}`);
  if (wasHeld) await pause(GRACE_MS + 3 * (Date.now() - start));
  checkLease();
  await announceMap();
}
