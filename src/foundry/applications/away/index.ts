import { refusal } from "../../../engine/phrase.ts";
import { actorAt } from "../../data/characters.ts";
import { combatOf } from "../../data/seats.ts";
import { commandIn, queueOf, type QueuedMove } from "../../referee/queue-store.ts";
import { notify, text, warn } from "../../words.ts";
import { dataOf } from "../base.ts";
import { registerControls, type Control } from "../controls.ts";
import { changeQueued, playClicked } from "../play.ts";
import { refreshViews } from "../refresh.ts";
import { discard, tellLateWithdrawals, withdraw } from "./queueing.ts";
import { fightOf, turnOf } from "./view.ts";

function onQueued(control: (actor: Actor, move: QueuedMove) => Promise<unknown>): Control {
  return async (button) => {
    const actor = actorAt(dataOf(button, "actor"));
    if (!actor) return;
    const move = queueOf(actor).find(({ stamp }) => stamp === dataOf(button, "stamp"));
    if (move) await control(actor, move);
    else warn(refusal("stale"));
    refreshViews();
  };
}

/** The turn bar may be hidden, or gone with its fight. */
function tellOfReturnedMoves(): void {
  if (game.user.isGM) return;
  for (const actor of game.actors)
    if (actor.isOwner && queueOf(actor).some(({ reason }) => reason))
      notify("info", text("away.onSheet", { name: actor.name }));
}

export function registerQueue(): void {
  registerControls({
    withdrawQueued: onQueued((actor, move) => withdraw(actor, move, combatOf(actor)?.id)),
    changeQueued: onQueued(async (_actor, move) => {
      const [loaded, command] = [fightOf(move), commandIn(move.instruction)];
      const turn = loaded && command && turnOf(loaded, move, command);
      if (turn) await changeQueued(loaded, command, turn);
    }),
    resendQueued: onQueued(async (actor, move) => {
      const [loaded, command] = [fightOf(move), commandIn(move.instruction)];
      if (loaded && command && (await playClicked(loaded, command, true))) await discard(actor, move);
    }),
  });
  Hooks.on("updateCombat", tellLateWithdrawals);
  Hooks.once("ready", tellOfReturnedMoves);
}
