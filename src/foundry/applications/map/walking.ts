// A token's movement is played as a walk before it lands. Its mover lands it, so Foundry treats it as any other.
import { isPlacement } from "../../../engine/history/changes.ts";
import type { Journal } from "../../../engine/history/journal.ts";
import { handEdits } from "../../../engine/history/past.ts";
import { refusal } from "../../../engine/phrase.ts";
import { onMap } from "../../canvas/guard.ts";
import { readMovement, repeatStep, type Movement, type TokenMove } from "../../canvas/movement.ts";
import { loadCombat } from "../../data/loaded-fight.ts";
import { placeOf } from "../../data/places.ts";
import { submit } from "../../referee/client.ts";
import { readJournal } from "../../referee/journal-store.ts";
import type { Instruction } from "../../referee/protocol.ts";
import { canWalkBack } from "../../referee/walks.ts";
import { waitUntil } from "../../wait.ts";
import { decline, narratorFor, warn } from "../../words.ts";
import { isGmAway } from "../away/plan.ts";
import { sendOrQueue } from "../away/queueing.ts";
import { isFreePlacement, priceOf, walkerOf, type Walker } from "./price.ts";

const LANDING_PATIENCE_MS = 3000;

/** Any other move of a GM's only places the token: a macro's, a paste, and the referee's own. */
const GMS_GESTURES = ["dragging", "keyboard", "undo"];

/** The tokens whose walk has not landed yet, each with whether it was allowed. */
const underWay = new WeakMap<TokenDocument, Promise<boolean>>();

/** The fighter whose walk a move is. Nothing if it is free. */
function payerOf(token: TokenDocument, { method, steps }: TokenMove): Walker | undefined {
  const walker = walkerOf(token);
  if (!walker || !game.user.isGM) return walker;
  const isFree =
    method === "undo"
      ? !canWalkBack(readJournal(walker.loaded.combat), walker.fighter)
      : isFreePlacement(walker, priceOf(walker, steps));
  return isFree ? undefined : walker;
}

/** Whether the fight has put the fighter there, and waits for its token. What followed may have taken it elsewhere. */
function isExpected({ loaded, fighter }: Walker, journal: Journal, to: unknown): boolean {
  const fight = loadCombat(loaded.combat)?.fight ?? loaded.fight;
  return handEdits(journal, fight).some((one) => isPlacement(one) && one.path[1] === fighter.id && one.before === to);
}

/** Resolves to whether the token is to land. */
async function askToWalk(walker: Walker, { method, from, steps }: TokenMove): Promise<boolean> {
  const { loaded, fighter } = walker;
  if (isGmAway() && method === "undo") return decline(refusal("noGmToWalk"));
  const to = steps.at(-1) ?? from;
  const { head } = readJournal(loaded.combat);
  const instruction: Instruction =
    method === "undo"
      ? { kind: "walkBack", fighter: fighter.id, from, to }
      : { kind: "walk", fighter: fighter.id, from, steps };
  const price = instruction.kind === "walk" ? priceOf(walker, steps) : undefined;
  if (price?.taken && price.refused) return decline(price.beyond, narratorFor(loaded));
  // A walk that is queued leaves its token where it is, until the referee moves it.
  if ((await (method === "undo" ? submit : sendOrQueue)(loaded, instruction)) !== true) return false;
  const journal = readJournal(loaded.combat);
  // A referee with no map plays nothing.
  if (journal.head === head) return true;
  if (price && !price.band) warn(price.beyond, narratorFor(loaded));
  return isExpected(walker, journal, to);
}

/** Whether a movement of this user's may land. If not, they have been told why, or it is made in another way. */
export async function allowMovement(token: TokenDocument, movement: Movement): Promise<boolean> {
  const move = onMap(() => walkerOf(token) && readMovement(token, movement));
  if (!move || (game.user.isGM && !GMS_GESTURES.includes(move.method))) return true;
  const isKey = move.method === "keyboard";
  while (underWay.has(token)) if (!(await underWay.get(token)) && isKey) return false;
  if (placeOf(token) !== move.from) {
    if (!isKey) return decline(refusal("stale"));
    void repeatStep(token, move);
    return false;
  }
  const walker = onMap(() => payerOf(token, move));
  if (!walker) return true;

  const allowed = askToWalk(walker, move);
  const landed = async (): Promise<boolean> => {
    const lands = await allowed.catch(() => false);
    if (lands) await waitUntil(() => placeOf(token) !== move.from, LANDING_PATIENCE_MS);
    underWay.delete(token);
    return lands;
  };
  underWay.set(token, landed());
  return allowed;
}
