// The practice table's own map, with no fight on it.
import { createActors } from "./support/fight.ts";
import {
  cellOf,
  clickToken,
  createScene,
  deleteToken,
  dragToken,
  dropOnMap,
  expectAt,
  GRIDS,
  holdToken,
  hoverToken,
  pressOnToken,
  rulerLabel,
  selectToken,
  targetToken,
  toggleCombat,
  toggleHidden,
  token,
  viewScene,
} from "./support/map.ts";
import { showTab } from "./support/sidebar.ts";
import { catchUp, expect, ready, test } from "./support/table.ts";

const HERO = { actor: "Isaure", at: [2, 2], sight: { enabled: true } };

async function sitDown(table, plan) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, "skirmish", [{ name: "Isaure", owner: "player1" }, { name: "Pillard" }]);
  await createScene(gm, plan);
  await catchUp(player);
  return { gm, player };
}

test("a player walks, opens a door, sees and targets; the GM places, hides and removes", async ({ table }) => {
  const { gm, player } = await sitDown(table, {
    vision: true,
    tokens: [HERO, { actor: "Pillard", at: [9, 4] }],
    walls: [
      [
        [6, 0],
        [6, 4],
      ],
      [[6, 4], [6, 5], { door: 1 }],
      [
        [6, 5],
        [6, 12],
      ],
    ],
  });

  await test.step("drag, keys and Ctrl+Z, up to a wall", async () => {
    await holdToken(player, "Isaure", [2, 4], [4, 4]);
    await expect(rulerLabel(player)).toHaveText("4 m");
    await player.mouse.up();
    await expectAt(gm, "Isaure", [4, 4]);
    await dragToken(player, "Isaure", [8, 4]);
    await expectAt(player, "Isaure", [5, 4]);
    await pressOnToken(player, "Isaure", "ArrowUp");
    await expectAt(player, "Isaure", [5, 3]);
    await player.keyboard.press("Control+z");
    await expectAt(gm, "Isaure", [5, 4]);
  });

  await test.step("what is behind the door, or hidden, is not seen, and is not the player's to move", async () => {
    await expect(token(player, "Pillard")).toBeHidden();
    await player.locator(".table-door").click();
    await targetToken(player, "Pillard");
    await expect(token(player, "Pillard")).toHaveAttribute("data-targeted", "true");
    await expect(token(gm, "Pillard").locator(".table-target circle")).toHaveCount(1);
    await selectToken(player, "Pillard");
    await expect(token(player, "Pillard")).toHaveAttribute("aria-pressed", "false");
    await expect(player.evaluate(() => canvas.tokens.placeables[1].document.update({ x: 0 }))).rejects.toThrow(
      /lacks permission/,
    );
    await toggleHidden(gm, "Pillard");
    await expect(token(player, "Pillard")).toBeHidden();
  });

  await test.step("a combatant goes with a token that the GM deletes, and not with one that a player does", async () => {
    const combatants = () => table.world().documents.Combat[0]?.combatants.length;
    await toggleCombat(gm, "Pillard");
    await expect.poll(combatants).toBe(1);
    await toggleCombat(gm, "Isaure");
    await expect.poll(combatants).toBe(2);
    await deleteToken(gm, "Pillard");
    await expect.poll(combatants).toBe(1);
    await player.evaluate(() => canvas.tokens.placeables[0].document.delete().then(() => 0));
    await expect(player.locator(".table-notice")).toHaveText("Aucun de vos pions ne voit sur cette scène.");
  });

  await test.step("actors are dropped from the sidebar and from a compendium", async () => {
    await showTab(gm, "actors");
    await dropOnMap(gm, gm.locator("#actors .directory-item", { hasText: "Pillard" }), [3, 7]);
    await token(gm, "Pillard").waitFor();
    expect(await cellOf(gm, "Pillard")).toEqual([3, 7]);
    await showTab(gm, "compendium");
    await gm.locator("#compendium details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
    await dropOnMap(gm, gm.locator("#compendium .directory-item", { hasText: "Prior Anselme" }), [9, 7]);
    await expect(gm.locator(".table-token")).toHaveCount(2);
    expect(table.world().documents.Actor.map(({ name }) => name)).toContain("Prior Anselme");
  });

  await test.step("a box selects both, the wheel zooms, and double clicks target and open a sheet", async () => {
    await gm.mouse.move(220, 90);
    await gm.mouse.down();
    await gm.mouse.move(1000, 660);
    await gm.mouse.up();
    await gm.keyboard.press("ArrowDown");
    await expectAt(gm, "Pillard", [3, 8]);
    await expectAt(gm, "Prior Anselme", [9, 8]);
    const frame = token(gm, "Pillard").locator(".table-frame");
    const { width } = await frame.boundingBox();
    await hoverToken(gm, "Pillard");
    await gm.mouse.wheel(0, -100);
    await expect.poll(async () => (await frame.boundingBox()).width).toBeGreaterThan(width);
    await clickToken(gm, "Pillard", "right", 2);
    await expect(token(gm, "Pillard")).toHaveAttribute("data-targeted", "true");
    await clickToken(gm, "Pillard", "left", 2);
    await gm.locator(".application.sheet [data-action=close]").click();
  });

  await test.step("the GM creates a scene with no grid, shows it, and deletes it", async () => {
    const control = (name: string) => gm.locator(`#scene-navigation [data-control=${name}]`);
    const shown = player.locator("#scene-navigation [aria-current]");
    await control("create").click();
    await gm.getByLabel("Grille").selectOption("Aucune");
    await gm.getByRole("button", { name: "Enregistrer" }).click();
    await control("activate").click();
    await expect(shown).toHaveText("Scène");
    expect(await player.evaluate(() => [canvas.grid.isGridless, canvas.grid.distance])).toEqual([true, 1]);
    await control("delete").click();
    await gm.getByRole("button", { name: "Oui" }).click();
    await expect(player.locator(".table-notice")).toHaveText("Le MJ ne montre aucune scène.");
  });
});

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("a move is judged by its mover at each checkpoint, and walls count only on view", async ({ table }) => {
      const { gm, player } = await sitDown(table, {
        tokens: [HERO],
        walls: [
          [
            [6, 0],
            [6, 12],
          ],
        ],
      });
      for (const page of [gm, player]) {
        await page.evaluate(() => {
          const heard = (globalThis.heard = []);
          globalThis.hero = game.scenes.active.tokens.contents[0];
          Hooks.on("preMoveToken", (_token, { method, chain, passed, pending, destination }) => {
            heard.push(`${method} ${chain.length}: ${passed.cost}+${pending.cost}`);
            return destination.y < 900;
          });
          Hooks.on("moveToken", ({ x }, { destination }) => heard.push(`${x} to ${destination.x}`));
        });
      }
      const move = (page, waypoints) =>
        page.evaluate((all) => window.hero.move(all).then((done) => [done, window.hero._source.x]), waypoints);

      const early = generation === 13;
      expect(await move(player, [{ x: 300, checkpoint: true }, { x: 500 }])).toEqual([true, early ? 300 : 500]);
      await expect
        .poll(() => player.evaluate("heard"))
        .toEqual(["api 0: 1+2", "200 to 300", "api 1: 2+0", "300 to 500"]);
      await expect.poll(() => gm.evaluate("heard")).toEqual(["200 to 300", "300 to 500"]);
      expect(await move(player, { y: 900 })).toEqual([false, 500]);
      expect(await player.evaluate(() => window.hero.update({ x: 800 }).then(() => window.hero._source.x))).toBe(548);
      expect(await move(player, { x: 800, action: "displace" })).toEqual([true, 800]);

      const trails = await gm.evaluate(async () => {
        const combat = await Combat.create({ scene: window.hero.parent.id, active: true });
        await combat.createEmbeddedDocuments("Combatant", [
          { tokenId: window.hero.id, sceneId: window.hero.parent.id },
        ]);
        const after = (done) => done.then(() => window.hero.movementHistory.map(({ x }) => x));
        const unrecorded = await after(window.hero.move({ x: 700 }));
        await combat.startCombat();
        const recorded = await after(window.hero.move({ x: 900 }));
        return [unrecorded, recorded, await after(window.hero.revertRecordedMovement()), window.hero._source.x];
      });
      expect(trails).toEqual([[], [700, 800, 900], [], 700]);
      await gm.evaluate(() => game.combat.delete().then(() => 0));

      await createScene(gm, {
        name: "Lande",
        active: false,
        grid: { type: GRIDS.hexRows },
        tokens: [{ ...HERO, name: "Double" }],
      });
      await viewScene(gm, "Lande");
      await holdToken(gm, "Double", [4, 5]);
      await expect(rulerLabel(gm)).toHaveText("4 m");
      await gm.mouse.up();
      await expectAt(gm, "Double", [4, 5]);
      expect(await move(gm, { x: 200 })).toEqual([true, 200]);

      const kept = await gm.evaluate(
        () => "background" in new Scene({ name: "Vieille", background: { src: "a.svg" } }),
      );
      expect(kept).toBe(early);

      await player.evaluate(() => game.settings.set("core", "noCanvas", true));
      await player.reload();
      await ready(player);
      await expect(player.locator(".table-notice")).toHaveText("La carte est désactivée dans les réglages.");
      expect(await player.evaluate(() => [canvas.ready, game.scenes.active.tokens.contents[0].object])).toEqual([
        false,
        null,
      ]);
    });
  });
}
