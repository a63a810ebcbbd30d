import { bar } from "./support/clicks.ts";
import { accept, createActors, createFight, moveDialog, openSheet, question, setSetting } from "./support/fight.ts";
import { showChat, stored, submit, warning } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { command } from "./support/referee.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, jehan, toto } from "./support/tavern.ts";

const dialog = (gm) => gm.locator(".pda-request-dialog");
const card = (page) => page.locator("#chat .pda-request").last();
const line = (page, name: string) => card(page).locator("[data-line]", { hasText: name });
const button = (within, name: string | RegExp) => within.getByRole("button", { name });

test("the party's Perception takes three clicks, and each character rolls once", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [toto, jehan, { ...jehan, name: "Maud", owner: "player3" }, hector]);
  const tabs = await Promise.all([table.join("player1"), table.join("player1")]);
  await gm.evaluate(() => {
    window.clicks = 0;
    addEventListener("click", () => window.clicks++, { capture: true });
  });

  await gm.locator("[data-tool=pdaAskRoll]").click();
  await expect(dialog(gm)).toContainText("Toto 50");
  expect(await inspect(gm, ".pda-request-dialog")).toEqual([]);
  await button(dialog(gm), "Demander").click();
  expect(await gm.evaluate("clicks")).toBe(2);
  await expect(tabs[0]).toHaveTitle(/▶/);
  expect(await inspect(tabs[0], "#pda-turn-bar")).toEqual([]);

  await queueFaces(gm, [9, 2]);
  await button(bar(gm), "Lancer pour les absents").click();
  await expect(bar(gm)).toContainText("On attend Toto.");
  expect(await gm.evaluate("clicks")).toBe(3);

  // Each tab rolls before it hears of the other: their writes are held back until both are ready.
  for (const [rank, tab] of tabs.entries()) {
    await queueFaces(tab, [[3, 8][rank]]);
    await tab.evaluate(() => {
      const actor = game.actors.find(({ name }) => name === "Toto");
      const update = actor.update.bind(actor);
      actor.update = (...args) => new Promise((resolve) => (window.release = () => resolve(update(...args))));
    });
    await button(bar(tab), /^Lancer/).dblclick();
    await tab.waitForFunction("window.release");
  }
  await tabs[0].evaluate("release()");
  await expect(bar(tabs[0])).toContainText("Réussite");
  await tabs[1].evaluate("release()");
  await expect(warning(tabs[1], "déjà été fait")).toBeVisible();
  for (const page of [gm, ...tabs]) await expect(bar(page)).toContainText("2 réussites sur 3.");
  expect(await inspect(gm, "#chat .pda-request")).toEqual([]);

  // The card is the GM's, and keeps the rolls whatever becomes of the sheet.
  await expect.poll(() => JSON.parse(table.world().documents.ChatMessage[0].system.answers).roller2).toHaveLength(1);
  await button(bar(gm), "Clore la demande").click();
  await expect(bar(tabs[0])).toBeHidden();
  await gm.evaluate(() => game.actors.find(({ name }) => name === "Toto").delete());
  await expect(line(tabs[0], "Toto")).toContainText("Réussite");
});

test("a secret contest and a table's trait wait for a player who comes when the GM has gone", async ({ table }) => {
  let gm = await table.join("gm");
  await setSetting(gm, "traits", JSON.stringify({ elhen: [{ id: "flair", label: "Flair", initial: 2 }] }));
  await createActors(gm, "elhen", [toto, hector]);
  await gm.evaluate(() => game.actors.find(({ name }) => name === "Hector").update({ ownership: { default: 1 } }));
  const sheet = await openSheet(gm, "Toto");
  await button(sheet, "Baratin").click({ button: "right" });
  const field = (label: string) => dialog(gm).getByLabel(label, { exact: true });
  await expect(dialog(gm)).toContainText("Choisissez l’adversaire.");
  await field("Jet de").selectOption("Meunier");
  await field("Pour les joueurs").selectOption("Difficulté secrète");
  await field("Adversaire").selectOption("Hector");
  await field("Adversaire · Seuil").fill("77");
  await expect(dialog(gm)).toContainText("de −20 à 20");
  await field("Adversaire · Seuil").fill("7");
  await queueFaces(gm, [6]);
  await button(dialog(gm), "Demander").click();
  await expect(line(gm, "Hector")).toContainText("contre Seuil 7");

  await gm.locator("[data-tool=pdaAskRoll]").click();
  await field("Jet de").selectOption("Flair");
  await field("Épreuve").selectOption("Jet prolongé");
  await field("Total à atteindre ensemble").fill("6");
  await field("Pour les joueurs").selectOption("Difficulté secrète");
  await button(dialog(gm), "Demander").click();
  await expect(dialog(gm)).toHaveCount(0);
  await gm.close();

  const player = await table.join("player1");
  const [contest, search] = ["Baratin", "Flair"].map((hasText) => bar(player).locator(".pda-request", { hasText }));
  await queueFaces(player, [2, 1, 4, 3]);
  await button(contest, /^Lancer/).click();
  await expect(contest).toContainText("Toto l’emporte sur Hector.");
  await expect(contest).toContainText(/Dés\s: 2/);
  await button(search, "Essai 1/3").click();
  await button(search, "Essai 2/3").click();
  await expect(search).toContainText(/Dés\s: 4 · 3\s+2 réussites sur 2\s+L’objectif est atteint/);
  await showChat(player);
  const secret = player.locator("#chat .pda-request").first();
  for (const shown of [contest, secret]) await expect(shown).not.toContainText(/Seuil|Moyen|Marges/);

  await button(await openSheet(player, "Toto"), "Baratin").click();
  await moveDialog(player).getByLabel("Cible", { exact: true }).selectOption("Hector");
  await expect(moveDialog(player).locator(".pda-odds-chance")).toHaveCount(0);
  await expect(moveDialog(player).getByLabel("Seuil de Volonté")).toHaveCount(0);

  gm = await table.join("gm");
  await button(bar(gm), "Révéler").first().click();
  await expect(secret).toContainText("contre Seuil 7");
  const told = await player.evaluate(() => game.system.api.rollRequest(game.messages.contents[1]));
  expect(told).toMatchObject({ awaited: [], success: true });

  // When her own character resists, her bar says whom.
  await gm.evaluate(async () => {
    const [roller, opponent] = ["Hector", "Toto"].map((one) => game.actors.find(({ name }) => name === one));
    const terms = { check: { trait: "charisma" }, kind: "opposed", opponent };
    await game.system.api.requestRoll([roller], terms, { dialog: false });
  });
  const resisted = bar(player).locator(".pda-request", { hasText: "Charisme" });
  await expect(resisted.locator("[data-line]")).toHaveText([/Hector/, /Toto\s+Lancer/]);
});

test("Willpower is spent on a request, and sheets roll plain dice and Skirmish's characteristics", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await createActors(gm, "vampire", [{ name: "Aude", owner: "player1" }]);
  await showTab(gm, "actors");
  await button(gm.locator("#actors"), "Demander un jet").click();
  await expect(dialog(gm).locator("[name='check.with']")).toHaveValue("alertness");
  await dialog(gm).locator("[name='check.trait']").selectOption("wits");
  await expect(dialog(gm).locator("[name='check.with']")).toHaveValue("");
  await dialog(gm).locator("[type=submit]").click();
  await showChat(gm);
  await button(card(gm), "Options du jet").click();
  await question(gm).getByLabel("Volonté").check();
  await queueFaces(gm, [2, 4, 3, 5]);
  await accept(gm);
  await expect(card(gm)).toContainText("Aude réussit son jet (Astuce).");
  await expect.poll(() => stored(table, "Aude").system.willpower.value).toBe(2);

  await createActors(gm, "skirmish", [{ name: "Bran" }]);
  const sheet = await openSheet(gm, "Bran");
  await button(sheet, "Éloquence").click({ modifiers: ["Shift"] });
  await expect(gm.locator("#chat")).toContainText("Bran réussit son jet (Éloquence).");
  await button(sheet, "Jet libre").click();
  await moveDialog(gm).getByLabel("Nombre de dés").fill("2");
  await submit(gm);
  await expect(gm.locator("#chat")).toContainText("Bran lance 2d6 et obtient 8.");

  // A fight clears the bar of a request that awaits nothing more.
  await createFight(gm, "elhen", [toto, hector]);
  await expect(bar(gm).locator(".pda-request")).toHaveCount(1);
  await command(gm, { type: "start" });
  await expect(bar(gm).locator(".pda-request")).toHaveCount(0);
});
