import { recover } from "../../engine/care/care.ts";
import { periodsIn, SECONDS, type Lapse } from "../../engine/clock.ts";
import { elapseEffects } from "../../engine/effects/lifetime.ts";
import { diff } from "../../engine/history/changes.ts";
import { changesDue, type Entry } from "../../engine/history/journal.ts";
import { ruleSetOfType } from "../../rules/documents.ts";
import { allActors } from "../canvas/tokens.ts";
import { careOf } from "../data/care-settings.ts";
import { saveCharacter } from "../data/characters.ts";
import type { LoadedCombat } from "../data/loaded-fight.ts";
import { combatOf } from "../data/seats.ts";
import { SYSTEM_ID } from "../system.ts";
import { createQueue } from "../wait.ts";
import { holdsLease } from "./lease.ts";

const inTurn = createQueue();
let recovers = true;

/** Lets a task move the clock without anyone healing. */
export function withoutRecovery(task: () => Promise<void>): Promise<void> {
  recovers = false;
  return task().finally(() => (recovers = true));
}

/** An entry that changes the round, with the time that the world's clock showed before it. */
interface DatedEntry extends Entry {
  worldTime?: number;
}

/** How many rounds an entry brings to an end; below 0, takes back. Starting the first one takes no time. */
function roundsIn(entry: Entry): number {
  const { before = 0, after = 0 } = changesDue(entry).find(({ path }) => path[0] === "round") ?? {};
  return Math.max(Number(after), 1) - Math.max(Number(before), 1);
}

export function dated(entry: Entry): DatedEntry {
  return roundsIn(entry) === 0 ? entry : { ...entry, worldTime: game.time.worldTime };
}

/**
 * Moves the clock by the rounds of some entries. After an interruption, only if it still shows the time before them.
 * Nobody recovers in these seconds, since an undo could not take that back.
 */
export async function moveClock(
  { ruleSet, combat }: LoadedCombat,
  entries: DatedEntry[],
  isFresh: boolean,
): Promise<void> {
  const timed = entries.filter(({ worldTime }) => worldTime !== undefined);
  const seconds = timed.reduce((sum, entry) => sum + roundsIn(entry) * ruleSet.roundSeconds, 0);
  const isDue = isFresh || timed[0]?.worldTime === game.time.worldTime;
  if (seconds === 0 || !isDue || combat.getFlag(SYSTEM_ID, "timeless")) return;
  // A clock that fails must not stop the fight.
  await withoutRecovery(async () => void (await game.time.advance(seconds))).catch(console.error);
}

async function elapse(lapse: Lapse): Promise<void> {
  const days = periodsIn(lapse, SECONDS.days);
  // All are read before any is written: a token inherits from its base actor, and would otherwise age twice.
  const writes = allActors().flatMap((actor) => {
    const ruleSet = ruleSetOfType(actor.type);
    if (!ruleSet) return [];
    const before = actor.system.toCharacter();
    const after = structuredClone(before);
    ruleSet.elapse?.(after, lapse.to - lapse.from);
    elapseEffects(ruleSet, after, lapse);
    if (days > 0) recover(ruleSet, after, days * (careOf(ruleSet)?.daily ?? 0));
    const changes = diff(before, after);
    return changes.length === 0 || combatOf(actor) ? [] : [() => saveCharacter(ruleSet, actor, changes)];
  });
  for (const save of writes) await save();
}

/** Every client hears the clock, and the refereeing tab alone acts on it. Turning it back reopens no wound. */
export async function followWorldTime(seconds: number): Promise<void> {
  const to = game.time.worldTime;
  if (recovers && seconds > 0 && holdsLease()) await inTurn(() => elapse({ from: to - seconds, to }));
}
