import { Journal } from "../../../src/engine/history/journal.ts";
import { createFight } from "../../../src/engine/fight/roster.ts";
import { toCharacter } from "../../../src/rules/documents.ts";
import { replayOf } from "../../trust/replay.ts";
import { expect } from "./table.ts";

const ours = (document) => document.flags?.["passe-darmes"] ?? {};

/** What the server holds of the world's one fight. */
export function storedFight(world) {
  return JSON.parse(world.documents.Combat[0].system.fight || '{"seq":0}');
}

export function worldTime({ settings }): number {
  return settings["core.time"] ?? 0;
}

export function storedJournal(world) {
  const document = world.documents.JournalEntry.find((entry) => "done" in ours(entry));
  const requests = (document?.pages ?? []).flatMap((page) => Object.values<object>(ours(page).entries ?? {}));
  const latest = (byTerm) => JSON.parse(byTerm[Math.max(...Object.keys(byTerm).map(Number))]);
  const entries = requests.flatMap(latest).sort((a, b) => a.seq - b.seq);
  return Object.assign(new Journal(entries), { done: document ? ours(document).done : 0 });
}

/** The commands that stand, oldest first. */
export function standing(table) {
  return storedJournal(table.world()).live.flatMap(({ played }) => played);
}

/** Waits until the referee has written all that its last entry asks for, and until these pages have read it. */
export async function settled(table, ...pages) {
  const left = ({ done, head }) => head - done;
  await expect.poll(() => left(storedJournal(table.world()))).toBe(0);
  const { seq } = storedFight(table.world());
  for (const page of pages)
    await page.waitForFunction((seq) => JSON.parse(game.combats.contents[0].system.fight || "{}").seq === seq, seq);
}

/** The character of each combatant, by combatant id. */
export function storedCharacters(ruleSet, { documents }) {
  const actorOf = ({ actorId }) => documents.Actor.find(({ _id }) => _id === actorId);
  return Object.fromEntries(
    documents.Combat[0].combatants.map((combatant) => [combatant._id, toCharacter(ruleSet, actorOf(combatant))]),
  );
}

/** Plays the journal's standing commands again, with their dice, on these characters. It reads no recorded change. */
export function replay(ruleSet, characters, journal: Journal) {
  const [arrivals, ...entries] = journal.live;
  const { fighters } = replayOf(ruleSet, createFight(ruleSet, []), [arrivals]);
  const entrants = fighters.map((fighter) => ({ ...fighter, character: characters[fighter.id] }));
  const played = entries.filter(({ byHand }) => !byHand);
  return replayOf(ruleSet, createFight(ruleSet, entrants), played);
}
