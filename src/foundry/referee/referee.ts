import { hasLapsed } from "../../engine/away/queued.ts";
import { refusal, Refusal, refuse, type Phrase } from "../../engine/phrase.ts";
import { whyNotLoaded } from "../data/damage.ts";
import { flawOf, loadCombat } from "../data/loaded-fight.ts";
import { together } from "../data/write.ts";
import { DiceBox } from "../dice/dice-box.ts";
import { isFromNewerRelease } from "../migrations.ts";
import { namedHooks } from "../named-hooks.ts";
import { createQueue } from "../wait.ts";
import { authorize } from "./authorize.ts";
import { checkFreshness, checkLaunched, runInstruction, switchesAfter } from "./instructions.ts";
import { readJournal } from "./journal-store.ts";
import { appendEntries } from "./journal-writer.ts";
import { checkLease, holdsLease, isRefereeSilent, LeaseLost, noteReferee, takeLease } from "./lease.ts";
import { CHANNEL, parseRequest, type Payload, type Reply, type Request } from "./protocol.ts";
import { commandIn, settleMove } from "./queue-store.ts";
import { checkQueued, isStillWanted, nextDue, whyNotPlayed, type DueMove } from "./queue.ts";
import { landingOf, untilLanded } from "./token-writer.ts";
import { dated, followWorldTime } from "./world-time.ts";
import { finishEntries, writeCombat } from "./writer.ts";

/** After this many unanswered sendings, the tab that holds the lease is taken to be gone. */
const TAKEOVER_ATTEMPT = 3;
/** How long a fight that is being closed takes no request. Its deletion may never come: a module can cancel it. */
const CLOSING_MS = 15_000;
/** How long another tab of the GM's lets a queued move wait for the referee. */
const STANDBY_MS = 4000;
const REFUSALS_KEPT = 500;

export const FAILED = refusal("failed");

/** The answer to a request sent again while it is being written: its sender must keep waiting. */
export interface Progress {
  writing: string;
}

const inTurn = createQueue();

/** The id of the request whose writes are under way. */
let writing: string | undefined;

/** A late copy of a refused click gets the same answer, rather than a second chance. */
const refused = new Map<string, Phrase>();

const closingUntil = new WeakMap<Combat, number>();

async function carryOut(request: Request, user: User, queued?: DueMove): Promise<void> {
  await untilLanded();
  checkLease();
  const combat = game.combats.get(request.combat) ?? refuse("noFight");
  if (flawOf(combat)) throw new Refusal(whyNotLoaded(combat));
  await finishEntries(combat);
  const journal = readJournal(combat);
  if (journal.has(request.id)) return;
  const loaded = loadCombat(combat) ?? refuse("noFighters");
  authorize(loaded, request.instruction, user);
  if (request.instruction.kind === "close") closingUntil.set(combat, Date.now() + CLOSING_MS);
  else if (Date.now() < (closingUntil.get(combat) ?? 0)) refuse("closing");
  checkFreshness(loaded, request);
  checkLaunched(loaded, request);
  // A GM who deleted the journal has lost the undo, not the fight.
  journal.skipTo(loaded.seq);
  if (loaded.held && !journal.held) await writeCombat(Object.assign(loaded, { held: undefined }));

  const { head } = journal;
  const dice = new DiceBox(loaded);
  const drafts = await runInstruction(loaded, journal, request, user.id ?? "", dice);
  // The previous referee's last entry has just landed.
  if (readJournal(combat).head > head) return carryOut(request, user, queued);
  // Its sender is about to give up, or has been told that it failed.
  if (game.time.serverTime > (request.deadline ?? Infinity)) refuse("noAnswer");
  if (queued && !isStillWanted(queued)) refuse("stale");
  const { instruction, id } = request;
  const entries = journal.number(drafts, id, loaded.fight).map(dated);
  const switches = switchesAfter(loaded, instruction);
  writing = id;
  await together([
    entries.length > 0 && appendEntries(combat, Math.max(loaded.fight.round, 1), entries),
    switches && writeCombat({ ...loaded, ...switches }),
  ]);
  await finishEntries(combat, { id, dice, landing: queued ? undefined : landingOf(instruction) });
}

/** Gives why the move goes back to its player, if it does. */
async function playQueued(due: DueMove): Promise<Phrase | undefined> {
  const { loaded, move, verdict } = due;
  if (verdict !== "play") return hasLapsed(commandIn(move.instruction), verdict) ? undefined : verdict;
  const isWritten = (): boolean => readJournal(loaded.combat).has(move.id);
  try {
    if (!isWritten()) {
      const { request, user } = checkQueued(loaded, move);
      await carryOut(request, user, due);
    }
  } catch (error) {
    checkLease();
    if (!(error instanceof Refusal)) reportFailure(error);
    if (!isWritten()) return error instanceof Refusal ? error.reason : FAILED;
  } finally {
    writing = undefined;
  }
  return whyNotPlayed(due);
}

/** The journal, and not the mark that follows it, is what keeps a queued move from being played twice. */
async function playQueue(): Promise<void> {
  const marked = new Set<string>();
  for (let first = nextDue(); first; first = nextDue()) {
    await untilLanded();
    await finishEntries(first.loaded.combat);
    const due = nextDue();
    // A mark that a module has cancelled must not keep the referee here.
    if (!due || marked.has(due.move.stamp)) return;
    const reason = await playQueued(due);
    checkLease();
    if (!isStillWanted(due)) continue;
    marked.add(due.move.stamp);
    await settleMove(due.actor, due.move, reason);
  }
}

let isQueueCalled = false;
let standby: ReturnType<typeof setTimeout> | undefined;

/** No player sends a queued move again, so the GM's other tabs see to it that the referee is still there. */
function standBy(): void {
  const stamp = standby === undefined && nextDue()?.move.stamp;
  if (!stamp) return;
  standby = setTimeout(() => {
    standby = undefined;
    if (nextDue()?.move.stamp === stamp && isRefereeSilent()) void resumeRefereeing();
    else callQueue();
  }, STANDBY_MS);
}

/** Plays whatever queued moves have become due, after the requests under way. */
function callQueue(): void {
  if (isQueueCalled || !game.user.isActiveGM || isFromNewerRelease()) return;
  isQueueCalled = true;
  void inTurn(async () => {
    isQueueCalled = false;
    if (holdsLease()) await playQueue().catch((error: unknown) => error instanceof LeaseLost || console.error(error));
    if (!holdsLease()) standBy();
  });
}

/**
 * Judges one request on the active GM's client, after those before it. Gives no reply if another tab is the referee,
 * unless `takesOver` and that tab has gone silent.
 */
export function arbitrate(payload: { nonce: string }, user: User, takesOver: boolean): Promise<Reply | undefined> {
  const reply = payload.nonce;
  return inTurn(async () => {
    try {
      if (isFromNewerRelease()) refuse("newerFormat");
      if (takesOver && isRefereeSilent()) await takeLease();
      checkLease();
      if (!refused.has(reply)) await carryOut(parseRequest(payload), user);
    } catch (error) {
      if (error instanceof LeaseLost || !(error instanceof Refusal || holdsLease())) return undefined;
      if (!(error instanceof Refusal)) console.error(error);
      refused.set(reply, error instanceof Refusal ? error.reason : FAILED);
      if (refused.size > REFUSALS_KEPT) refused.delete(refused.keys().next().value as string);
    } finally {
      writing = undefined;
    }
    noteReferee(true);
    callQueue();
    return { reply, refusal: refused.get(reply) };
  });
}

/** `senderId` comes from the server, and is the only thing that says who is asking. */
async function onRequest(payload: Partial<Payload> | null, senderId: string): Promise<void> {
  const user = game.users.get(senderId);
  if (!game.user.isActiveGM || !user || typeof payload?.nonce !== "string") return;
  if (writing && payload.id === writing) game.socket.emit(CHANNEL, { writing } satisfies Progress);
  const reply = await arbitrate(payload as Payload, user, Number(payload.attempt) >= TAKEOVER_ATTEMPT);
  if (reply) game.socket.emit(CHANNEL, reply);
}

/** One fight that cannot be finished must not hold up the others. */
function reportFailure(error: unknown): void {
  if (error instanceof LeaseLost) throw error;
  console.error(error);
}

/** Becomes the referee, and finishes whatever the last one left half done. */
export function resumeRefereeing(): Promise<void> {
  return inTurn(async () => {
    if (!game.user.isActiveGM || !game.user.can("SETTINGS_MODIFY") || isFromNewerRelease()) return;
    try {
      await takeLease();
      for (const combat of game.combats) await finishEntries(combat).catch(reportFailure);
      await playQueue().catch(reportFailure);
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
      standBy();
    }
  });
}

export function startReferee(): void {
  let wasActive = game.user.isActiveGM;
  game.socket.on(CHANNEL, onRequest);
  Hooks.on("updateWorldTime", (_now, seconds) => void followWorldTime(seconds));
  for (const hook of ["updateActor", "updateCombat", "deleteCombatant"]) namedHooks.on(hook, callQueue);
  Hooks.on("userConnected", () => {
    if (game.user.isActiveGM && !wasActive) void resumeRefereeing();
    wasActive = game.user.isActiveGM;
  });
  void resumeRefereeing();
}
