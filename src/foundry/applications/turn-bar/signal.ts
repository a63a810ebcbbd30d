// Foundry's own turn alerts need a current combatant, which most phases do not have. This is our signal.
import { text } from "../../words.ts";
import type { FightView } from "../fight/fight-view.ts";
import { dueIn, isPaused } from "./fighters.ts";
import { wantsSound } from "./preferences.ts";

/** The round in which the fight was last seen waiting on this user, until it stops waiting. */
let waitedIn: string | undefined;
/** The roll requests that were last seen waiting on this user. */
let requested: string[] = [];
let hasLooked = false;

export function waitsOnUser(view: FightView): boolean {
  return dueIn(view).length > 0 || (game.user.isGM && !!view.loaded.held);
}

/** Foundry and modules write the title too, so only our own mark is touched. */
function markTitle(isMarked: boolean): void {
  const mark = `▶ ${text("turnBar.yourTurn")} · `;
  const title = (isMarked ? mark : "") + document.title.replace(mark, "");
  if (title !== document.title) document.title = title;
}

function chime(): void {
  // The GM is awaited at almost every step, and needs calling back only from another window.
  if (!wantsSound() || (game.user.isGM && document.hasFocus())) return;
  void game.audio.play(CONFIG.sounds.notification, { context: game.audio.interface });
}

/** Marks the title while the user is awaited, and sounds once when that begins. */
export function signalTurn(view: FightView | undefined, requests: string[]): void {
  const waits = !!view && waitsOnUser(view);
  markTitle(waits || requests.length > 0);
  if (hasLooked && requests.some((id) => !requested.includes(id))) chime();
  requested = requests;
  // A pause only suspends a player's turn.
  if (view && isPaused(view) && !waits) return;
  const turn = waits ? `${view.loaded.combat.id} ${view.fight.round}` : undefined;
  // A sound asked for as the page loads would come at the first click, whenever that is.
  if (turn && turn !== waitedIn && hasLooked) chime();
  [waitedIn, hasLooked] = [turn, true];
}
