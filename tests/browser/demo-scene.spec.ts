import { question, warning } from "./support/fight.ts";
import { token } from "./support/map.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, ready, test } from "./support/table.ts";

test.describe("a demo's scene", () => {
  test.use({ firstLaunch: true, generation: 14 });

  test("is replaced at a second launch, and done without if it fails or the canvas is off", async ({ table }) => {
    const gm = await table.join("gm");
    const world = () => {
      const { Scene, Combat, Actor, Folder } = table.world().documents;
      const placed = Combat.flatMap(({ combatants }) => combatants.map(({ tokenId }) => !!tokenId));
      return { scenes: Scene.length, actors: Actor.length, folders: Folder.length, placed };
    };
    let launches = 0;
    const launch = async () => {
      if (launches > 0) {
        await showTab(gm, "settings");
        await gm.locator("[data-menu$=welcome]").click();
      }
      await gm.locator("[data-rule-set=skirmish] [data-demo]").click();
      if (launches > 0) await question(gm).getByRole("button", { name: "Recommencer" }).click();
      await expect(gm.locator("#chat .pda-demo")).toHaveCount(++launches, { timeout: 30_000 });
    };
    const withMap = { scenes: 1, actors: 7, folders: 1, placed: Array(9).fill(true) };
    const without = { scenes: 0, actors: 12, folders: 2, placed: Array(9).fill(false) };

    await launch();
    await launch();
    expect(world()).toEqual(withMap);
    await expect(token(gm, "Pillard 3")).toBeVisible();
    expect(table.world().documents.Scene[0].levels[0].background.src).toMatch(/skirmish\.svg$/);

    await gm.evaluate(() => void (Scene.create = () => Promise.reject(new Error("no scene"))));
    await launch();
    expect(world()).toEqual(without);
    await expect(warning(gm, "le combat continue sans elle")).toBeVisible();
    expect(table.errors.splice(0)).toEqual([expect.stringContaining("no scene")]);

    await gm.evaluate(() => game.settings.set("core", "noCanvas", true).then(() => 0));
    await gm.reload();
    await ready(gm);
    await launch();
    expect(world()).toEqual(without);
  });
});
