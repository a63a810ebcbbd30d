import { card, choice, createFight, next, row, tool } from "./support/fight.ts";
import { settled } from "./support/journal.ts";
import { command } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

/** Stops each window that opens from now on between its first drawing and the rest, until the answer is called. */
async function stallOpenings(page) {
  await page.evaluate(() => {
    const { api, sheets } = foundry.applications;
    const stalled = new Promise((resolve) => (globalThis.release = resolve));
    for (const { prototype } of [api.ApplicationV2, sheets.ActorSheetV2]) {
      const { _onFirstRender } = prototype;
      prototype._onFirstRender = async function (...args) {
        await _onFirstRender.apply(this, args);
        await stalled;
      };
    }
  });
  return () => page.evaluate(() => globalThis.release());
}

test("a window catches up with a fight that moved while it was opening", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "elhen", [toto, hector]);
  await next(gm, "Lancer le combat").click();
  await choice(row(gm, "Hector"), "Épée").click();
  await choice(row(gm, "Toto"), "Autre chose").click();
  await queueFaces(gm, [1, 1]);
  await choice(row(gm, "Hector"), "Lancer l’attaque").click();
  await expect(card(gm, "blessure légère")).toHaveCount(1);

  let release = await stallOpenings(gm);
  await tool(gm, "Écrire le récit").click();
  await gm.locator("#scene-controls [data-tool=pdaBoard]").click();
  await gm.evaluate(() => void game.actors.find(({ name }) => name === "Hector").sheet.render(true));
  const recap = gm.locator(".pda-recap-page");
  const blows = [gm.locator(".pda-board"), gm.locator(".pda-sheet")].map((one) => choice(one, "Lancer l’attaque"));
  await expect(recap).toContainText("blesse légèrement");
  await expect(gm.locator(".pda-board, .pda-sheet")).toHaveCount(2);
  await tool(gm, "Annuler").dispatchEvent("click");
  await expect(choice(row(gm, "Hector"), "Lancer l’attaque")).toBeAttached();
  await quiet(table, gm);
  for (const blow of blows) await expect(blow).toHaveCount(0);
  await release();
  await expect(recap).not.toContainText("blesse légèrement");
  for (const blow of blows) await expect(blow).toHaveCount(1);

  release = await stallOpenings(gm);
  await command(gm, { type: "end" });
  await expect(gm.locator(".pda-aftermath")).toBeAttached();
  await tool(gm, "Annuler").dispatchEvent("click");
  await expect(choice(row(gm, "Hector"), "Lancer l’attaque")).toBeAttached();
  await quiet(table, gm);
  await release();
  await expect(gm.locator(".pda-aftermath")).toHaveCount(0);
});

/** Waits until the last write has been read, and the drawing that it asked for is past. */
async function quiet(table, page) {
  await settled(table, page);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
}
