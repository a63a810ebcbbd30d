// Reads a mission from its entry, the chat and the fights, and keeps what is about to leave the world.
import * as v from "valibot";
import { isRunning } from "../../../engine/fight/fight.ts";
import { isSame } from "../../../engine/history/changes.ts";
import { annalsOf, asClosed } from "../../../recap/annals.ts";
import type { FightPassage, LostPassage, Mission, Passage } from "../../../recap/mission/passages.ts";
import type { History } from "../../../recap/recap.ts";
import { newsFor } from "../../applications/missions/notes.ts";
import { cardId } from "../../data/card.ts";
import { fightName } from "../../data/fight-name.ts";
import { journalId } from "../../data/journal-document.ts";
import { parseStored } from "../../data/json-text.ts";
import { storedFight } from "../../data/loaded-fight.ts";
import { inMissionsTurn, isOpenMission, openMissions, storedMission, writeMission } from "../../data/missions.ts";
import { SCRATCH } from "../../data/scratch.ts";
import { SYSTEM_ID } from "../../system.ts";
import { escapeHtml, text } from "../../words.ts";
import { closingHistory } from "./history.ts";
import { pack, unpack } from "./packing.ts";

const PASSAGE_FRAME = v.object({
  kind: v.picklist(["card", "request", "fight", "lost"]),
  id: v.string(),
  at: v.number(),
});

const lost = (entry: JournalEntry, id: string): LostPassage => ({ kind: "lost", id, at: storedMission(entry).from });

const keptFight = (entry: JournalEntry, id: string): FightPassage | undefined =>
  unpack(storedMission(entry).fights?.[id], PASSAGE_FRAME);

/** The Combats that are running, and those that have had a card since the mission began. */
function fightsOf(entry: JournalEntry): Set<string> {
  const { times, fights } = storedMission(entry);
  const running = game.combats.filter((combat) => {
    const { fight } = storedFight(combat);
    return !!fight && isRunning(fight) && combat.id !== SCRATCH;
  });
  return new Set([...Object.keys({ ...times, ...fights }), ...running.flatMap(({ id }) => id ?? [])]);
}

function passageOf(entry: JournalEntry, id: string, history: History, name?: string): FightPassage {
  const stored = storedMission(entry);
  const annals = annalsOf(history);
  const times = { ...keptFight(entry, id)?.times };
  for (const { exchange = "" } of annals.played.flatMap(({ events }) => events)) {
    const time = stored.times?.[id]?.[cardId({ id }, exchange)];
    if (time) times[exchange] = time;
  }
  return { kind: "fight", id, at: stored.from, ruleSet: history.ruleSet.id, name, annals, times, isGms: history.isGms };
}

/** From its journal while it has one, unless the Combat is gone and the mission has kept it: that knew more. */
function readFight(entry: JournalEntry, id: string, isClosing: boolean): Passage[] {
  const [document, combat] = [game.journal.get(journalId(id)), game.combats.get(id)];
  const isKept = !!storedMission(entry).fights?.[id];
  if (!document || (isKept && !combat)) return isKept ? [keptFight(entry, id) ?? lost(entry, id)] : [];
  try {
    const history = closingHistory(document, combat);
    if (history)
      return [passageOf(entry, id, combat && !isClosing ? history : asClosed(history), fightName(combat ?? document))];
  } catch (error) {
    console.warn(error);
  }
  return [lost(entry, id)];
}

/** The chat comes before the notes: with no GM online, it is ahead of them. */
function readPassages(entry: JournalEntry, isClosing = false): Passage[] {
  const notes = { ...storedMission(entry).notes, ...newsFor(entry, game.messages.contents).notes };
  const noted = Object.entries(notes).map(([id, note]): Passage => {
    const passage = parseStored<Passage>(note, PASSAGE_FRAME) ?? lost(entry, id);
    return passage.kind === "request" ? { ...passage, isLive: !isClosing && game.messages.has(id) } : passage;
  });
  return [...noted, ...[...fightsOf(entry)].flatMap((id) => readFight(entry, id, isClosing))];
}

export function readMission(entry: JournalEntry): Mission {
  const passages = isOpenMission(entry)
    ? readPassages(entry)
    : unpack<Passage[]>(storedMission(entry).archive, v.array(PASSAGE_FRAME));
  return { name: entry.name, passages: passages ?? [lost(entry, "")] };
}

/** Call it before a fight's journal is deleted. Throws if the open mission would lose that fight. */
export function keepFight(document: JournalEntry, id: string): Promise<void> {
  return inMissionsTurn(async () => {
    const combat = game.combats.get(id);
    for (const entry of openMissions().filter((one) => fightsOf(one).has(id))) {
      const history = closingHistory(document, combat);
      if (!history) continue;
      const passage = passageOf(entry, id, asClosed(history), fightName(combat ?? document));
      if (!combat && isSame(keptFight(entry, id)?.annals.played, passage.annals.played)) continue;
      const packed = pack(passage);
      await writeMission(entry, { fights: { [id]: packed }, times: { [id]: null } });
      // A module may cancel a write, which then fails in silence.
      if (storedMission(entry).fights?.[id] !== packed) throw new Error("A mission has not kept its fight.");
    }
  });
}

async function close(entry: JournalEntry): Promise<void> {
  const archive = pack(readPassages(entry, true));
  await writeMission(entry, { closed: Date.now(), archive, notes: null, times: null, fights: null });
}

export function closeMission(entry: JournalEntry): Promise<void> {
  return inMissionsTurn(async () => (isOpenMission(entry) ? close(entry) : undefined));
}

/** Closes the one that is open. */
export function createMission(name: string): Promise<JournalEntry | undefined> {
  return inMissionsTurn(async () => {
    for (const entry of openMissions()) await close(entry);
    const opened = Date.now();
    // From the last message rather than from now, since another user's clock may be slow.
    const last = game.messages.contents.reduce((latest, { timestamp }) => Math.max(latest, timestamp), 0);
    const flags = { [SYSTEM_ID]: { mission: { opened, from: Math.min(last + 1, opened) } } };
    const content = `<p>${escapeHtml(text("missions.page"))}</p>`;
    return JournalEntry.create({
      name,
      flags,
      pages: [{ name: text("missions.one"), type: "text", text: { content } }],
    });
  });
}
