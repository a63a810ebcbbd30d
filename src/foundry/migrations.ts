import { refusal } from "../engine/phrase.ts";
import { SYSTEM_ID } from "./system.ts";
import { decline, narratorFor, notify } from "./words.ts";

/** The first migration takes a world from format 1 to 2, and so on. Each must be safe to run twice. */
const MIGRATIONS: (() => Promise<void>)[] = [
  // Formats 2 and 3 read the earlier ones as they are. Their numbers keep an older release from writing what it misreads.
  () => Promise.resolve(),
  () => Promise.resolve(),
];

export const FORMAT = MIGRATIONS.length + 1;

/** Such a world may hold data that this release would damage, so nothing of ours writes to it. */
export function isFromNewerRelease(): boolean {
  return game.settings.get(SYSTEM_ID, "format") > FORMAT;
}

/** If not, tells the user why. */
export function mayWrite(): boolean {
  return !isFromNewerRelease() || decline(refusal("newerFormat"));
}

export async function migrateWorld(): Promise<void> {
  const stored = game.settings.get(SYSTEM_ID, "format");
  if (stored > FORMAT) {
    notify("warn", narratorFor().say(refusal("newerFormat")), { permanent: true });
  } else if (stored < FORMAT && game.user.isActiveGM && game.user.can("SETTINGS_MODIFY")) {
    // A new world has no format yet, and nothing to migrate.
    for (const migrate of stored > 0 ? MIGRATIONS.slice(stored - 1) : []) await migrate();
    await game.settings.set(SYSTEM_ID, "format", FORMAT);
  }
}
