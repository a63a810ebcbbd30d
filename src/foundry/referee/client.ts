import { orRefusal } from "../../engine/moves/judge.ts";
import { refusal, Refusal, type Phrase } from "../../engine/phrase.ts";
import { withoutUnseenDistance } from "../canvas/ground-in-view.ts";
import type { LoadedCombat } from "../data/loaded-fight.ts";
import { derivedId } from "../system.ts";
import { pause } from "../wait.ts";
import { narratorFor, warn } from "../words.ts";
import { readJournal, unfinishedEntries } from "./journal-store.ts";
import { holdsLease, isRefereeSilent, noteReferee } from "./lease.ts";
import { CHANNEL, parseRequest, toPayload, type Instruction, type Reply, type Request } from "./protocol.ts";
import { arbitrate, FAILED, type Progress } from "./referee.ts";

const RESEND_MS = 1200;
/** How long the referee has to take a request up. */
const DEADLINE_MS = 18_000;
/** How many sendings must then go unanswered before its sender gives up: a write may have left at the last moment. */
const LAST_SENDINGS = 4;

/** A request that no GM has taken up, by its id. */
interface Unanswered {
  unanswered: string;
}

/** Those who wait for a reply, by nonce. */
const waiting = new Map<string, (reply: Reply) => void>();
/** Requests under way, by id: a second click joins the first. */
const underWay = new Map<string, Promise<boolean | Unanswered>>();
/** The request that the referee has just said it is writing. */
let beingWritten: string | undefined;

export function listenForReplies(): void {
  game.socket.on(CHANNEL, (payload: Partial<Reply & Progress> | null, senderId: string) => {
    if (!game.users.get(senderId)?.isGM) return;
    if (payload?.writing) beingWritten = payload.writing;
    if (!payload?.reply) return;
    noteReferee(true);
    waiting.get(payload.reply)?.(payload as Reply);
    waiting.delete(payload.reply);
  });
}

async function sendOnce(request: Request): Promise<Reply | undefined> {
  // The socket gives no echo, and the tab in which the GM clicks becomes the referee unless another is at work.
  if (game.user.isActiveGM && (holdsLease() || isRefereeSilent())) {
    // This sender cannot give up before the answer, so it needs no deadline.
    const reply = await arbitrate(toPayload({ ...request, deadline: undefined }), game.user, true);
    if (!reply) await pause(RESEND_MS);
    return reply;
  }
  return new Promise((resolve) => {
    waiting.set(request.nonce, resolve);
    setTimeout(() => resolve(undefined), RESEND_MS);
    game.socket.emit(CHANNEL, toPayload(request));
  });
}

/** Sends the same request until it is answered, or can no longer be played. A GM who has left may be back by then. */
async function sendUntilAnswered(combat: Combat, request: Request, canQueue: boolean): Promise<Reply | undefined> {
  const { id, deadline = 0 } = request;
  const isLate = (): boolean => game.time.serverTime > deadline;
  let isTold = false;
  for (let attempt = 1, silences = 0; silences < LAST_SENDINGS; attempt++) {
    const reply = await sendOnce({ ...request, attempt });
    if (reply) return reply;
    if (canQueue && !game.users.activeGM) break;
    if ((isLate() || !game.users.activeGM) && readJournal(combat).has(id)) break;
    if (beingWritten === id) {
      [beingWritten, silences] = [undefined, 0];
      if (isLate() && !isTold) warn(refusal("pending"));
      isTold = isLate();
    } else if (isLate()) silences++;
  }
  return undefined;
}

/** What is in the journal will be carried out, so its sender must not be told that it failed. */
async function deliver(loaded: LoadedCombat, request: Request, canQueue: boolean): Promise<boolean | Unanswered> {
  const { combat } = loaded;
  const fail = (reason: Phrase): false => {
    warn(withoutUnseenDistance(loaded, reason), narratorFor(loaded));
    return false;
  };
  const checked = orRefusal(() => parseRequest(toPayload(request)));
  if (checked instanceof Refusal) return fail(checked.reason);
  if (!game.users.activeGM) return fail(refusal("noGm"));

  const reply = await sendUntilAnswered(combat, request, canQueue);
  if (reply && reply.refusal?.key !== FAILED.key) return !reply.refusal || fail(reply.refusal);
  if (readJournal(combat).has(request.id)) {
    const isUnfinished = unfinishedEntries(combat).some((entry) => entry.request === request.id);
    if (isUnfinished) warn(refusal(game.users.activeGM ? "pending" : "gmLeft"));
    return true;
  }
  if (reply) return fail(FAILED);
  if (canQueue) return { unanswered: request.id };
  // The GM's link may have frozen with the write on its way, and nothing can call it back.
  waiting.set(request.nonce, (late) => late.refusal ?? warn(refusal("playedAfterAll")));
  return fail(refusal("noAnswer"));
}

/** As `submit`. If `canQueue`, a request that gets no answer is given back, and the user is told nothing. */
export function askReferee(
  loaded: LoadedCombat,
  instruction: Instruction,
  canQueue: boolean,
): Promise<boolean | Unanswered> {
  const { combat, fight, seq } = loaded;
  const id = derivedId(combat.id, game.user.id, seq, JSON.stringify(instruction));
  const seen = { seq, round: fight.round, phase: fight.phase };
  const [nonce, deadline] = [foundry.utils.randomID(), game.time.serverTime + DEADLINE_MS];
  const request = { id, nonce, combat: combat.id ?? "", seen, attempt: 0, deadline, instruction };
  const outcome = underWay.get(id) ?? deliver(loaded, request, canQueue).finally(() => underWay.delete(id));
  underWay.set(id, outcome);
  return outcome;
}

/** Asks the referee. Resolves to whether it is played; if not, the user has been told why. */
export async function submit(loaded: LoadedCombat, instruction: Instruction): Promise<boolean> {
  return (await askReferee(loaded, instruction, false)) === true;
}
