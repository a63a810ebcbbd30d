// Moving the foe's token, during the short fight.
import { hasMap } from "../../canvas/guard.ts";
import { clearTrails, displaceToken, isPlacingKeyDown, readMovement, walkToken } from "../../canvas/movement.ts";
import type { TokenMove } from "../../canvas/movement.ts";
import { placeAt, placeOf, positionOf } from "../../data/places.ts";
import { write } from "../../data/write.ts";
import { PasseDArmesToken } from "../../documents/token.ts";
import { pause } from "../../wait.ts";
import { expect, expectFrom, need, type Checks } from "./probe.ts";
import { combat } from "./scratch.ts";

function foesToken(): TokenDocument {
  need(hasMap(), "a map on view");
  return expect(combat().combatants.find(({ token }) => !!token)?.token, "a fighter's token");
}

/** The place so many spaces to the right of a token, and so many down. */
function beside(token: TokenDocument, across: number, down: number): string {
  const here = positionOf(placeOf(token));
  const size = token.parent?.grid.size ?? 0;
  return placeAt({ ...here, x: here.x + across * size, y: here.y + down * size });
}

/** Gives the movements that a task sets off, each of which is answered after a while, as the referee would. */
async function answering(allows: boolean, task: () => Promise<unknown>): Promise<TokenMove[]> {
  const { prototype } = PasseDArmesToken;
  const own = prototype["_preUpdateMovement"];
  const heard: TokenMove[] = [];
  prototype["_preUpdateMovement"] = async function (this: TokenDocument, movement) {
    const move = readMovement(this, movement);
    if (move) heard.push(move);
    await pause();
    return allows;
  };
  await task().finally(() => (prototype["_preUpdateMovement"] = own));
  return heard;
}

export const MOVEMENT_CHECKS: Checks = {
  async movement() {
    const token = foesToken();
    const [start, path] = [placeOf(token), [beside(token, 2, 0), beside(token, 2, 2)]];
    const [plain] = await answering(false, () => write(token, { x: positionOf(beside(token, 1, 0)).x }));
    expectFrom("The method that _preUpdateMovement gets for a plain update", plain?.method, "api");
    expectFrom("A token's place, after _preUpdateMovement gave false", placeOf(token), start);
    const [walk] = await answering(true, () => walkToken(token, path));
    expectFrom("The origin and corners that _preUpdateMovement gets", [walk?.from, walk?.steps], [start, path]);
    expectFrom("A token's place, after TokenDocument#move", placeOf(token), path.at(-1));
    await displaceToken(token, start);
    expectFrom("A token's place, after a move with the action displace", placeOf(token), start);
  },

  async trails() {
    const token = foesToken();
    await walkToken(token, [beside(token, 1, 0)]);
    expect(token.movementHistory.length, "a walk in TokenDocument#movementHistory");
    await clearTrails(combat());
    expectFrom("Its length, after Combat#clearMovementHistories", token.movementHistory.length, 0);
  },

  ruler() {
    const { TokenRuler } = foundry.canvas.placeables.tokens;
    expect(CONFIG.Token.rulerClass.prototype instanceof TokenRuler, "a TokenRuler in CONFIG.Token.rulerClass");
    for (const method of ["_getSegmentStyle", "_getGridHighlightStyle", "_getWaypointLabelContext"])
      expect(method in TokenRuler.prototype, `TokenRuler#${method}`);
    expectFrom("game.keyboard.isModifierActive, with Alt up", isPlacingKeyDown(), false);
  },
};
