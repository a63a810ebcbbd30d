// What the fight shows on the map. These skip the guard, so that they can say what made it give the map up.
import { ruleSetOfType } from "../../../rules/documents.ts";
import { refreshViews } from "../../applications/refresh.ts";
import { scrollText } from "../../canvas/floating.ts";
import { paintMarks } from "../../canvas/markers.ts";
import { pointOut, seenToken } from "../../canvas/sight.ts";
import { SYSTEM_ID } from "../../system.ts";
import { expect, expectFrom, find, hearing, need, type Checks } from "./probe.ts";

function tokenInSight(): Token {
  const tokens = canvas?.ready ? canvas.tokens?.placeables : [];
  const token = tokens?.find(({ actor, document }) => actor && seenToken(document));
  return need(token, "a map with a token in sight");
}

export const FEEDBACK_CHECKS: Checks = {
  async marks() {
    const token = tokenInSight();
    const { document, center, w, h } = token;
    expect([center.x, center.y, w, h].every(Number.isFinite), "numbers in Token#center, w and h");
    expectFrom("TokenDocument#isSecret, for a GM", document.isSecret, false);
    const ours = (): unknown[] => canvas?.controls?.children.filter(({ name }) => name?.startsWith("pda.")) ?? [];
    try {
      paintMarks((["awaited", "attack", "duel"] as const).map((kind) => ({ kind, tokens: [document, document] })));
      expectFrom("Our PIXI.Graphics in canvas.controls", ours().length, 3);
      paintMarks([]);
      expectFrom("Our PIXI.Graphics in canvas.controls, once destroyed", ours().length, 0);
      await hearing(["refreshToken"], () => token.refresh());
    } finally {
      refreshViews();
    }
  },

  floating: () => scrollText(tokenInSight().document, SYSTEM_ID, "state"),

  finding: () => pointOut(tokenInSight()),

  async hud() {
    const token = tokenInSight();
    const hud = expect(canvas?.tokens?.hud, "canvas.tokens.hud");
    try {
      // The types lack this method of the HUD.
      await hearing(["renderTokenHUD"], () => (hud as unknown as { bind(token: Token): unknown }).bind(token));
      await find(hud.element, "#pda-hud");
      if (ruleSetOfType(token.actor?.type)) await find(hud.element, ".col.left .fa-fire-flame-curved");
    } finally {
      await hud.close();
    }
  },
};
