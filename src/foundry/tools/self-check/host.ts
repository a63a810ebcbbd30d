// The host's services, tried with no document.
import { withoutRecovery } from "../../referee/world-time.ts";
import { mapTargets } from "../../canvas/targets.ts";
import { FORMAT } from "../../migrations.ts";
import { holdsLease } from "../../referee/lease.ts";
import { resumeRefereeing } from "../../referee/referee.ts";
import { diceSoNice } from "../../dice/dice-so-nice.ts";
import { startWorker } from "../simulator/runner.ts";
import { SYSTEM_ID } from "../../system.ts";
import { expect, expectFrom, hearing, need, type Checks } from "./probe.ts";

/** A token of the map on view that the user has left alone. */
function idleToken(): Token {
  const tokens = canvas?.ready ? canvas.tokens?.placeables : [];
  const idle = tokens?.find((token) => token.actor && !token.controlled && !game.user.targets.has(token));
  return need(idle, "a map with an unselected token");
}

export const HOST_CHECKS: Checks = {
  versions() {
    expectFrom("game.release.generation", game.release.generation, parseInt(game.version));
    expectFrom("game.ready", game.ready, true);
  },

  async utils() {
    const { debounce, expandObject, flattenObject, getProperty, mergeObject, randomID } = foundry.utils;
    const merged = mergeObject(expandObject({ "a.b": 1 }), { a: { c: 2 } });
    expectFrom("mergeObject, on expandObject", merged, { a: { b: 1, c: 2 } });
    expectFrom("getProperty", getProperty(merged, "a.b"), 1);
    expectFrom("flattenObject", flattenObject(merged), { "a.b": 1, "a.c": 2 });
    expectFrom("The length of randomID", randomID().length, 16);
    expect("webm" in CONST.VIDEO_FILE_EXTENSIONS, "webm in CONST.VIDEO_FILE_EXTENSIONS");
    await new Promise((resolve) => debounce(resolve, 1)(true));
  },

  async referee() {
    need(game.users.activeGM === game.user && game.user.can("SETTINGS_MODIFY"), "the active GM");
    await resumeRefereeing();
    expectFrom("game.settings.set, then get, of the referee's lease", holdsLease(), true);
    expectFrom("game.settings.get, of the format", game.settings.get(SYSTEM_ID, "format"), FORMAT);
  },

  async time() {
    need(holdsLease(), "the referee's tab");
    const { worldTime, serverTime } = game.time;
    expect(serverTime > 0, "game.time.serverTime above 0");
    const turnBack = (): Promise<number> => game.time.advance(worldTime - game.time.worldTime);
    await withoutRecovery(() => hearing(["updateWorldTime"], () => game.time.advance(1)).finally(turnBack));
  },

  async targets() {
    const token = idleToken();
    const aim = (targeted: boolean): void => token.setTarget(targeted, { releaseOthers: false });
    await hearing(["targetToken"], () => {
      aim(true);
      expect(mapTargets().includes(token.actor as Actor), "the token in User#targets after Token#setTarget");
    }).finally(() => aim(false));
  },

  async selection() {
    expect(game.user.character !== undefined, "an actor or null in User#character");
    const token = idleToken();
    await hearing(["controlToken"], () => {
      need(token.control({ releaseOthers: false }), "the token tools");
      const selected = canvas?.tokens?.controlled.includes(token);
      token.release();
      expect(selected, "the token in canvas.tokens.controlled after Token#control");
    });
  },

  worker() {
    const worker = startWorker();
    return new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject("expected the worker to load");
      // It answers even an empty job.
      worker.postMessage({});
    }).finally(() => worker.terminate());
  },

  async dice3d() {
    const module = need(diceSoNice(), "Dice So Nice");
    const roll = await new foundry.dice.Roll("1d6").evaluate({ allowInteractive: false });
    await module.showForRoll(roll, game.user, true, [game.user.id], false);
    expect(module.waitFor3DAnimationByMessageID, "game.dice3d.waitFor3DAnimationByMessageID");
    need(module.setMessageUpdateHideSelector, "a Dice So Nice that can hide a whole card");
  },

  // Trying it would overwrite what the user has copied.
  clipboard() {
    expect(game.clipboard.copyPlainText, "game.clipboard.copyPlainText");
    need(false, "a click on Copy");
  },
};
