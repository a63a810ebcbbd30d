import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

test.use({ firstLaunch: true });

test("a first-time GM is led to the bar, the board and the map, and can take the tour again", async ({ table }) => {
  const gm = await table.join("gm");
  const step = gm.locator(".table-tour-step");
  const board = gm.locator("#pda-board");
  const press = (name: string) => step.getByRole("button", { name }).click();
  const reach = (title: string) => expect(step.getByRole("heading")).toHaveText(title);

  await gm.locator("[data-rule-set=skirmish]").getByRole("button", { name: "Visite guidée" }).click();
  for (const title of ["La barre de tour", "Le grand bouton", "Le plateau", "La carte"]) {
    await reach(title);
    await expect(board).toHaveCount(title === "Le plateau" ? 1 : 0);
    await press("Suivant");
  }
  await reach("Le dernier mot est à vous");
  await press("Terminer");
  await expect(gm.locator("#tour, #pda-tour-map")).toHaveCount(0);

  await test.step("again, with the bar hidden, and left at the board", async () => {
    await gm.locator("#pda-turn-bar [data-action=hide]").click();
    await showTab(gm, "settings");
    await gm.getByRole("button", { name: "Mener un combat" }).click();
    for (const title of ["La barre de tour", "Le grand bouton"]) await reach(title).then(() => press("Suivant"));
    await reach("Le plateau");
    await gm.keyboard.press("Escape");
    await expect(gm.locator("#tour, #pda-board")).toHaveCount(0);
    await gm.locator("#pda-turn-bar .pda-next").click();
    await expect.poll(() => table.world().documents.Combat[0].round).toBe(1);
  });
});
