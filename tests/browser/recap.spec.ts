import { card, choice, createFight, next, row, tool } from "./support/fight.ts";
import { command, fighterIds, narrate } from "./support/referee.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const HOSTILE = "<img src=x onerror=alert(1)> [b]*{{x}}";

test("the GM writes up a round, edits and copies it, and finds one recap after two endings", async ({ table }) => {
  const otherTab = await table.join("gm");
  const gm = await table.join("gm");
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await createFight(gm, "elhen", [{ ...toto, name: HOSTILE }, hector], otherTab);
  await next(gm, "Lancer le combat").click();
  await choice(row(gm, "Hector"), "Épée").click();
  await choice(row(gm, HOSTILE), "Autre chose").click();
  await queueFaces(gm, [1, 1]);
  await choice(row(gm, "Hector"), "Lancer l’attaque").click();
  await next(gm, "Tour suivant").click();
  await finishWrites(gm);

  await tool(gm, "Écrire le récit").click();
  const recap = gm.locator(".pda-recap");
  const page = recap.getByRole("textbox");
  await expect(page).toContainText(`Hector blesse légèrement ${HOSTILE} d’un coup d’épée.`);
  await expect(page).toContainText("Dites si vous attaquez");
  await expect(page.locator("img")).toHaveCount(0);

  await page.locator("p").first().click();
  await gm.keyboard.press("Control+End");
  await gm.keyboard.press("Enter");
  await gm.keyboard.type("Il pleut.");
  await recap.getByLabel("Langue").selectOption("en");
  await recap.getByLabel("Avec les chiffres").check();
  await expect(page).toContainText(/Hector wounds .* lightly .*\(Melee: /);
  await recap.getByLabel("Avec les chiffres").uncheck();
  await recap.getByLabel("Langue").selectOption("fr");
  await expect(page).toContainText("Il pleut.");
  const copied = async (format: string) => {
    await recap.getByRole("button", { name: format }).click();
    return gm.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied("BBCode")).toMatch(
    /^\[b]\[u]Tour 1\[\/u]\[\/b]\n\nHector .* \[\u200bb].*\[list].*\n\nIl pleut\.$/s,
  );
  expect(await copied("Markdown")).toMatch(/^## Tour 1\n\nHector blesse légèrement \\<img .*- \*\*Hector\*\*/s);
  expect(await copied("Texte brut")).toContain(`- ${HOSTILE}\u00a0: une blessure légère.`);
  await gm.keyboard.press("Escape");

  const saved = () => table.world().documents.JournalEntry.filter(({ name }) => name.startsWith("Récit"));
  const texts = () => saved().flatMap(({ pages }) => pages.map(({ text }) => text.content));
  await tool(gm, "Terminer").click();
  await expect
    .poll(texts)
    .toEqual([expect.stringMatching(/&#60;img.*sans vainqueur|&#60;img.*personne ne l’emporte/s)]);
  await finishWrites(gm);
  await finishWrites(otherTab);
  await tool(otherTab, "Annuler").click();
  await choice(row(otherTab, "Hector"), "Épée").click();
  await choice(row(otherTab, HOSTILE), "Autre chose").click();
  // Either tab may be the referee.
  await expect(otherTab.locator("#combat .pda-phase")).toHaveText("Résolution");
  await tool(otherTab, "Terminer").click();
  await expect.poll(texts).toEqual([expect.stringContaining("retient le coup")]);
  expect(saved()).toHaveLength(1);
});

test("an open recap follows an undo, and says that it is stale once it has been edited", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await createFight(gm, "elhen", [toto, hector]);
  await next(gm, "Lancer le combat").click();
  await choice(row(gm, "Hector"), "Épée").click();
  await choice(row(gm, "Toto"), "Autre chose").click();
  const strike = async () => {
    await queueFaces(gm, [1, 1]);
    await choice(row(gm, "Hector"), "Lancer l’attaque").click();
  };
  await strike();
  await expect(card(gm, "blessure légère")).toHaveCount(1);
  await tool(gm, "Écrire le récit").click();
  const recap = gm.locator(".pda-recap");
  const page = recap.getByRole("textbox");
  const warning = recap.getByText("Le combat a changé depuis vos retouches");
  await expect(page).toContainText("Hector blesse légèrement Toto");

  await page.locator("p").first().click();
  await gm.keyboard.type("Il pleut.");
  await expect(warning).toBeHidden();
  await tool(gm, "Annuler").click();
  await expect(warning).toBeVisible();
  await expect(page).toContainText("Il pleut.");
  await recap.getByRole("button", { name: "Réécrire" }).click();
  await expect(warning).toBeHidden();
  await expect(page).not.toContainText(/Il pleut|blesse/);
  await expect(recap.getByLabel("Période").locator("option")).toHaveText(["Tout le combat"]);

  await strike();
  await expect(page).toContainText("Hector blesse légèrement Toto");
  await tool(gm, "Annuler").click();
  await expect(page).toContainText(/Toto\s: indemne/);
  await recap.getByRole("button", { name: "Texte brut" }).click();
  expect(await gm.evaluate(() => navigator.clipboard.readText())).toMatch(/^Où en est-on/);
});

test("a journal that is deleted while the recap is being saved raises no error", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "elhen", [toto, hector]);
  await command(gm, { type: "start" });
  const { Toto, Hector } = await fighterIds(gm);
  await narrate(gm, Hector, Toto, { injuries: ["light"] });
  let release;
  table.faults.holdWrites(({ action, documentName }) =>
    action === "create" && documentName === "JournalEntry" ? new Promise((resolve) => (release = resolve)) : undefined,
  );
  await tool(gm, "Terminer le combat").click();
  await expect.poll(() => release).toBeDefined();
  await gm.evaluate(() => game.journal.contents[0].delete().then(() => 0));
  release();
  await gm.waitForFunction(() => game.journal.size === 1);
  expect(table.world().documents.JournalEntry.map(({ name }) => name)).toEqual([expect.stringContaining("Récit")]);
  expect(table.errors).toEqual([]);
});
