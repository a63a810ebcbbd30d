// A mission is a JournalEntry that bears its name. All that it keeps is in one flag.
import { SYSTEM_ID } from "../system.ts";
import { createQueue } from "../wait.ts";
import { write } from "./write.ts";

export interface StoredMission {
  opened: number;
  /** The chat's messages count from this stamp on. */
  from: number;
  closed?: number;
  /** Cards and roll requests as JSON text, by message: the chat may be cleared. */
  notes?: Record<string, string> | null;
  /** When each card of a fight was posted, by Combat, then by message. */
  times?: Record<string, Record<string, number> | null> | null;
  /** The fights that have been closed, packed, by Combat. */
  fights?: Record<string, string> | null;
  /** Once it is closed, all of its passages, packed. It replaces the three above. */
  archive?: string;
  /** What the last posts have told, packed. */
  posts?: string;
}

/** Each write depends on what the one before has left. */
export const inMissionsTurn = createQueue();

const isMission = (entry: JournalEntry): boolean => typeof entry.getFlag(SYSTEM_ID, "mission")?.opened === "number";

export const storedMission = (entry: JournalEntry): StoredMission =>
  entry.getFlag(SYSTEM_ID, "mission") as StoredMission;

export const isOpenMission = (entry: JournalEntry): boolean => isMission(entry) && !storedMission(entry).closed;

/** One, unless the GM has duplicated it. */
export const openMissions = (): JournalEntry[] => game.journal.filter(isOpenMission);

/** The latest first. */
export function allMissions(): JournalEntry[] {
  return game.journal.filter(isMission).sort((a, b) => storedMission(b).opened - storedMission(a).opened);
}

export function writeMission(entry: JournalEntry, mission: Partial<StoredMission>): Promise<boolean> {
  return write(entry, { flags: { [SYSTEM_ID]: { mission } } });
}
