import { bar } from "./support/clicks.ts";
import { accept, createActors, createFight, moveDialog, openSheet, question } from "./support/fight.ts";
import { submit, tool, turnTo, warning } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { command, fighterIds, narrate } from "./support/referee.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";
import { hector, jehan, toto } from "./support/tavern.ts";

const NAME = "Le gué <img src=x> [b]";

const missions = (page) => page.locator(".pda-missions");
const story = (page) => missions(page).getByRole("textbox");
const press = (page, name: string) => missions(page).getByRole("button", { name, exact: true }).click();
const clearChat = (gm) =>
  gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => 0));
const storedMission = (table) =>
  table.world().documents.JournalEntry.flatMap(({ flags }) => flags?.["passe-darmes"]?.mission ?? [])[0];

async function openFromDirectory(page) {
  await showTab(page, "actors");
  await page.locator("#actors").getByRole("button", { name: "Missions" }).click();
}

async function openMission(gm, name: string) {
  await gm.locator("[data-tool=pdaMissions]").click();
  await question(gm).getByLabel("Nom de la mission").fill(name);
  await accept(gm);
}

test("a mission tells what players did with no GM, and keeps it when the chat is cleared", async ({ table }) => {
  let gm = await table.join("gm");
  const healer = { name: "Maëlle", owner: "player1", gender: "feminine", system: { purse: 9 } } as const;
  await createActors(gm, "elhen", [healer, { ...jehan, system: { wounds: { light: 1 } } }]);
  await openMission(gm, " ");
  await expect(warning(gm, "Donnez un nom")).toBeVisible();
  await openMission(gm, NAME);
  await expect(story(gm)).toContainText(NAME);
  await gm.locator("[data-tool=pdaAskRoll]").click();
  await gm.locator(".pda-request-dialog").getByLabel("Pour les joueurs").selectOption("Difficulté secrète");
  await gm.locator(".pda-request-dialog").getByRole("button", { name: "Demander" }).click();
  await expect(story(gm)).toContainText(/Jets attendus\s*Jehan et Maëlle\s: un jet de Perception/);
  await gm.close();

  const player = await table.join("player1");
  await queueFaces(player, [2, 1, 1]);
  await bar(player)
    .getByRole("button", { name: /^Lancer/ })
    .click();
  const sheet = await openSheet(player, "Maëlle");
  await sheet.getByRole("button", { name: "Jet de soins" }).click();
  await submit(player);
  await expect(moveDialog(player)).toHaveCount(0);
  await turnTo(sheet, "belongings");
  await sheet.getByRole("button", { name: "Donner à… (Bourse)" }).click();
  await question(player).getByRole("spinbutton").fill("4");
  await accept(player);
  await openFromDirectory(player);
  await missions(player).getByLabel("Avec les chiffres").check();
  await expect(story(player)).toContainText(/Maëlle réussit\..*Maëlle .*soins.*4 pièces.*attendus\s*Jehan\s:/s);
  await expect(missions(player).getByRole("button", { name: /Clore|publié/ })).toHaveCount(0);
  await player.close();

  gm = await table.join("gm");
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openFromDirectory(gm);
  await expect(story(gm)).toContainText("4 pièces");
  expect(await inspect(gm, ".pda-missions")).toEqual([]);
  await press(gm, "BBCode");
  expect(await gm.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^\[center]\[b]Le gué <\u200bimg src=x> \[\u200bb]/,
  );
  await press(gm, "Marquer comme publié");
  await expect(story(gm)).not.toContainText("Maëlle");

  await queueFaces(gm, [9]);
  await bar(gm).getByRole("button", { name: "Lancer pour les absents" }).dispatchEvent("click");
  await expect(story(gm)).toContainText("Retour au jet de Perception. Jehan échoue.");
  await expect.poll(() => Object.values(storedMission(table).notes).join()).toContain('"success":false');
  await gm.evaluate(async () => {
    await game.messages.find(({ system }) => system.card?.includes("tend.")).update({ whisper: [game.user.id] });
  });
  await clearChat(gm);
  await press(gm, "Annuler cette publication");
  await expect(story(gm)).toContainText(/Maëlle réussit\. Jehan échoue\..*4 pièces\)\.$/s);
  await expect(story(gm)).not.toContainText("soins");
  await missions(gm).getByLabel("Version").selectOption("gm");
  await expect(story(gm)).toContainText("soins");
});

test("a mission follows a fight through a post, an undo and its closing, and is read once closed", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await createFight(gm, "elhen", [toto, hector, { ...hector, name: "Basile" }]);
  await gm.evaluate(async () => {
    const [combat] = game.combats.contents;
    await combat.setFlag("passe-darmes", "name", "Embuscade");
    await combat.combatants.find(({ name }) => name === "Basile").update({ hidden: true });
  });
  await openMission(gm, "Le gué");
  await expect(story(gm)).toContainText("Rien à raconter");
  await command(gm, { type: "start" });
  const { Toto, Hector, Basile } = await fighterIds(gm);
  await narrate(gm, Basile, Toto, { injuries: ["light"] });
  await expect(story(gm)).toContainText(/Embuscade\s*Tour 1\s*Quelqu’un.*Toto, à vous/s);

  // What is marked is the text that was edited, not what has happened since.
  await story(gm).locator("p").first().click();
  await gm.keyboard.type("Il pleut.");
  await narrate(gm, Toto, Hector, { injuries: ["light"] });
  await expect(missions(gm)).toContainText("La mission a avancé");
  await press(gm, "Marquer comme publié");
  await expect(story(gm)).toContainText(/Tour 1 \(suite\)\s*Toto/);
  await press(gm, "Marquer comme publié");
  await expect(story(gm)).not.toContainText("Tour 1 (suite)");
  await tool(gm, "Annuler").click();
  await expect(story(gm)).toContainText("Rectificatif");

  await command(gm, { type: "end" });
  await gm.evaluate(() => game.combats.contents[0].delete().then(() => 0));
  await gm.waitForFunction(() => !game.journal.some((entry) => entry.getFlag("passe-darmes", "done")));
  await clearChat(gm);
  await gm.locator("[data-tool=pdaMissions]").click();
  await press(gm, "Renommer la mission");
  await question(gm).getByLabel("Nom de la mission").fill("Le pont");
  await accept(gm);
  await finishWrites(gm);
  await press(gm, "Nouvelle mission");
  await expect(question(gm)).toContainText(/Le pont\s» sera close/);
  await question(gm).getByLabel("Nom de la mission").fill("La tour");
  await accept(gm);
  await expect(story(gm)).toContainText(/La tour\s*Rien à raconter/);
  expect(storedMission(table)).toMatchObject({ notes: null, times: null, fights: null });

  await missions(gm).getByLabel("Mission", { exact: true }).selectOption({ index: 1 });
  await missions(gm).getByLabel("Langue").selectOption("en");
  await expect(story(gm)).toContainText(/Le pont\s*Embuscade\s*Turn 1\s*Someone.*After the fight/s);
  await expect(story(gm)).not.toContainText("Basile");
  await missions(gm).getByLabel("Version").selectOption("gm");
  await expect(story(gm)).toContainText("Basile goes for Toto");
});
