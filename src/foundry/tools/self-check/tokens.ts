// From tokens to a fight, on a demo's scene that no player is shown.
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { RULE_SETS } from "../../../rules/index.ts";
import { createDemoScene } from "../../canvas/demo-scene.ts";
import { fromMiddle, placeTokens } from "../../canvas/placing.ts";
import { hideTokens, viewedTokens } from "../../canvas/roster.ts";
import { pointOut } from "../../canvas/sight.ts";
import { addFighters } from "../../data/roster.ts";
import { write } from "../../data/write.ts";
import { SYSTEM_ID } from "../../system.ts";
import { catalogOf, language } from "../import/catalog.ts";
import { dropEffect } from "./effects.ts";
import { doors, measuring } from "./measuring.ts";
import { eventually, expect, expectFrom, hearing, need, type Checks } from "./probe.ts";
import { combat, createActors, foe, hero, loaded, SCRATCH } from "./scratch.ts";

const scene = (): Scene => expect(game.scenes.get(SCRATCH), "a scene");
const tokenOf = (actor: Actor): TokenDocument =>
  expect(
    scene().tokens.find(({ actorId }) => actorId === actor.id),
    "a token",
  );

/** Puts the scene on view for this user alone, then the one that was. */
async function viewing(task: () => unknown): Promise<void> {
  const before = need(canvas?.ready && canvas.scene, "a map on view") as Scene;
  await scene().view();
  try {
    await task();
  } finally {
    await before.view();
  }
}

/** In order: each check works on what those before it made. */
export const TOKEN_CHECKS: Checks = {
  viewed() {
    need(canvas?.ready, "a map on view");
    expect(viewedTokens()?.scene, "canvas.scene and its tokens");
  },

  async demoScene() {
    const ruleSet = RULE_SETS[0] as RuleSet;
    await createActors(ruleSet);
    const { map } = (await catalogOf(ruleSet)).demo[language()];
    await createDemoScene(SCRATCH, SYSTEM_ID, map, [
      { actor: hero(), spots: [[1, 1]] },
      { actor: foe(), spots: [[2, 1]] },
    ]);
    expect(JSON.stringify(scene().toObject()).includes(map.background), "Scene.create to keep the background");
    expectFrom("Fetching that background", (await fetch(foundry.utils.getRoute(map.background))).status, 200);
    expect(scene().walls.size, "Scene.create to keep the walls");
    const { type, units } = scene().toObject().grid;
    expectFrom("The new scene's grid", [type, units], [CONST.GRID_TYPES.SQUARE, "m"]);
    expectFrom(
      "sight.enabled, on a hero's token and a foe's",
      [hero(), foe()].map((one) => tokenOf(one).sight.enabled),
      [true, false],
    );
    expectFrom("The setting core.noCanvas", typeof game.settings.get("core", "noCanvas"), "boolean");
  },

  measuring,

  doors,

  drawing: () => hearing(["canvasTearDown", "canvasReady", "sightRefresh"], () => viewing(() => undefined)),

  mapDrops: () =>
    viewing(async () => {
      const token = expect(tokenOf(hero()).object, "TokenDocument#object on the scene on view");
      await pointOut(token);
      const { x, y } = expect(canvas?.clientCoordinatesFromCanvas(token.center), "a point of the screen");
      const map = document.elementsFromPoint(x, y).find((element) => element.closest("#board"));
      await dropEffect(expect(map, "#board under the token"), "dropCanvasData", { clientX: x, clientY: y });
    }),

  async placing() {
    const near = fromMiddle(scene(), 0);
    const ids = [1, 2].map(() => foundry.utils.randomID());
    await placeTokens(
      scene(),
      ids.map((id) => ({ id, actor: foe(), near })),
    );
    const tokens = ids.map((id) => expect(scene().tokens.get(id), "a token with the id that it was given"));
    const corners = tokens.map(({ _source: { x, y } }) => [x, y]);
    expect(new Set(corners.map(String)).size === 2, "a space for each token");
    expect(
      corners.flat().every((pixels) => pixels % scene().grid.size === 0),
      "tokens on the grid",
    );
    for (const token of tokens) await token.delete();
  },

  async alias() {
    await hearing(["updateToken"], () => write(hero(), { "prototypeToken.name": "*" }));
    expectFrom("A linked token's name, after updateEmbeddedDocuments", tokenOf(hero()).name, "*");
    expectFrom("The alias of ChatMessage.getSpeaker", ChatMessage.getSpeaker({ actor: hero(), alias: "*" }).alias, "*");
    expect(hero().sheet?.title, "a sheet's title");
  },

  async placed() {
    await Combat.create({ _id: SCRATCH, active: false }, { keepId: true });
    const [own, token] = [tokenOf(hero()), tokenOf(foe())];
    await addFighters(combat(), [{ actor: hero() }, { actor: expect(token.actor, "a token's actor"), token }]);
    await combat().createEmbeddedDocuments("Combatant", [{ actorId: SCRATCH, tokenId: own.id, sceneId: SCRATCH }]);
    expectFrom(
      "Combatants with a token, once tokenId is written",
      combat().combatants.filter((one) => !!one.token).length,
      2,
    );
    expectFrom(
      "Sides, from CONST.TOKEN_DISPOSITIONS",
      new Set(loaded().fight.fighters.map(({ side }) => side)).size,
      2,
    );
    await hideTokens([token]);
    await eventually(() => combat().combatants.some(({ hidden }) => hidden), "a hidden token to hide its fighter");
    await hearing(["deleteToken"], () => token.delete());
    await eventually(() => loaded().actors.size === 1, "a deleted token's fighter to leave");
    await hearing(["preDeleteCombatant", "deleteCombatant"], () => combat().combatants.contents[0]?.delete());
    await hearing(["deleteActor"], () => foe().delete());
  },
};
