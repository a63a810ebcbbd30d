import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { heading, tool } from "./support/fight.ts";
import { storedJournal } from "./support/journal.ts";
import { expect, test } from "./support/table.ts";
import { hector, startBrawl, toto } from "./support/tavern.ts";

/** The source files in the scripts that a page has fetched, as their source maps list them. */
async function sourcesFetchedBy(page): Promise<string> {
  const files = unzipSync(readFileSync("dist/passe-darmes.zip"));
  const urls: string[] = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const maps = urls.flatMap((url) => files[`${url.split("/systems/passe-darmes/")[1]}.map`] ?? []);
  return maps.flatMap((map) => JSON.parse(strFromU8(map)).sources).join("\n");
}

async function openFrom(gm, tab: string, selector: string) {
  await gm.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  await gm.locator(selector).click();
}

const savedRecaps = (table) => table.world().documents.JournalEntry.filter(({ flags }) => !flags?.["passe-darmes"]);

test("no tool is fetched at login or in play, and each is when it is opened", async ({ table }) => {
  const { gm, player } = await startBrawl(table, [toto, hector]);
  for (const page of [gm, player]) {
    const sources = await sourcesFetchedBy(page);
    expect(sources).toContain("src/foundry/main.ts");
    expect(sources).not.toMatch(
      /src\/(importer|simulator|recap|foundry\/tools\/[\w-]+)\/|papaparse|markdown-it|htmlparser2|bbob|exodus/,
    );
  }

  for (const [source, window, open] of [
    ["src/simulator/simulate.ts", ".pda-simulator", () => tool(gm, "Simuler").click()],
    ["tools/encounters/store.ts", ".pda-encounters", () => tool(gm, "Rencontres").click()],
    ["src/recap/recap.ts", ".pda-recap", () => gm.locator("#combat [data-pda=recap]").click()],
    ["src/importer/roster.ts", ".pda-import", () => openFrom(gm, "actors", ".pda-roster-buttons [name=import]")],
    ["src/importer/export.ts", ".pda-export", () => openFrom(gm, "actors", ".pda-roster-buttons [name=export]")],
    ["tools/welcome/demo.ts", ".pda-welcome", () => openFrom(gm, "settings", "[data-menu$=welcome]")],
    ["tools/self-check/run.ts", ".pda-self-check", () => openFrom(gm, "settings", "[data-menu$=selfCheck]")],
  ] as const) {
    expect(await sourcesFetchedBy(gm)).not.toContain(source);
    await open();
    await expect(gm.locator(window)).toBeVisible();
    expect(await sourcesFetchedBy(gm)).toContain(source);
    await gm.locator(`${window} [data-action=close]`).click();
  }
});

test("a fight ends, and play goes on, when the recap's script cannot be had", async ({ table }) => {
  const { gm, player } = await startBrawl(table, [toto, hector]);
  await gm.route("**/scripts/{recap,simulator}-*.js", (route) => route.abort());
  const failure = (name: string) => gm.locator(".notification.error").filter({ hasText: name });

  await tool(gm, "Simuler").click();
  await expect(failure("Simul")).toContainText(/Impossible de charger.*rechargez la page/);

  await gm.locator("#combat .pda-tools [data-pda=end]").click();
  await expect(gm.locator(".pda-aftermath")).toBeVisible();
  await expect(failure("Récit")).toHaveCount(1);
  await expect.poll(() => storedJournal(table.world()).done).toBe(storedJournal(table.world()).head);
  expect(savedRecaps(table)).toEqual([]);

  await gm.locator("#combat [data-pda=undo]").click();
  await expect(heading(player)).toContainText("Déclarations");
  expect(table.errors.splice(0).filter((error) => !/ERR_FAILED|dynamically imported/.test(error))).toEqual([]);
});
