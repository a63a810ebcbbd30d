import type { Entry } from "../../engine/history/journal.ts";
import { hideFighter } from "../canvas/roster.ts";
import { isLurking } from "../data/combatants.ts";
import { checkLease } from "./lease.ts";

/** Reveals those who lay in ambush, and whom these entries have shown. An undo does not hide them again. */
export async function revealAmbushers({ combatants }: Combat, entries: Entry[]): Promise<void> {
  const played = entries.flatMap((entry) => (entry.replayed ? [] : entry.played));
  for (const combatant of combatants.filter(isLurking)) {
    if (!played.some(({ cast }) => cast[combatant.id ?? ""]?.hidden === false)) continue;
    checkLease();
    await hideFighter(combatant, false);
  }
}
