// What a mission asks of its JournalEntry, on one that is no mission.
import { isSame } from "../../../engine/history/changes.ts";
import { write } from "../../data/write.ts";
import { SYSTEM_ID } from "../../system.ts";
import { expect, hearing, type Checks } from "./probe.ts";
import { SCRATCH } from "./scratch.ts";

export const MISSION_CHECKS: Checks = {
  missions: () =>
    hearing(["createJournalEntry", "updateJournalEntry", "deleteJournalEntry"], async () => {
      const created = await JournalEntry.create({ _id: SCRATCH, name: SYSTEM_ID }, { keepId: true });
      const entry = expect(created, "an entry from JournalEntry.create");
      for (const mission of [
        { notes: { a: "1" }, times: { a: { b: 1 } } },
        { notes: { b: "2" }, times: { a: null } },
      ])
        await write(entry, { flags: { [SYSTEM_ID]: { mission } } });
      const merged = { notes: { a: "1", b: "2" }, times: { a: null } };
      expect(isSame(entry.getFlag(SYSTEM_ID, "mission"), merged), "JournalEntry#update to merge a flag's objects");
      await entry.delete();
    }),
};
