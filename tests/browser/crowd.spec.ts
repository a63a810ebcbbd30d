import { accept, card, choice, createActors, fromMenu, heading, moveDialog, next, question } from "./support/fight.ts";
import { row, submit, tool, warning } from "./support/fight.ts";
import { take } from "./support/hand.ts";
import { command } from "./support/referee.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";
import { hector, jehan, startBrawl, toto } from "./support/tavern.ts";

const names = (page) => page.locator("#combat .combatant .pda-name");
const shortcut = (gm, label) => gm.locator("#combat .pda-shortcuts").getByRole("button", { name: label });

test("one GM runs a crowd", async ({ table }) => {
  test.slow();
  const { gm, player } = await startBrawl(table, [toto, jehan, hector]);
  const intents = () => gm.locator("#combat .side-enemies .pda-intent");

  await test.step("three copies come late and hidden, without disturbing whoever is acting", async () => {
    await createActors(gm, "elhen", [{ ...hector, name: "Brigand" }]);
    await row(player, "Toto").locator(".pda-adjust").last().click();
    await tool(gm, "Ajouter des combattants").click();
    await question(gm).getByLabel("Brigand").fill("200");
    await accept(gm);
    await expect(warning(gm, "200 combattants au plus")).toBeVisible();
    await tool(gm, "Ajouter des combattants").click();
    await question(gm).getByLabel("Brigand").fill("3");
    await question(gm).getByRole("checkbox", { name: "Cachés" }).check();
    await accept(gm);
    await expect(names(gm)).toHaveText(["Jehan", "Toto", "Hector", "Brigand 1", "Brigand 2", "Brigand 3"]);
    await submit(player);
    await expect(row(gm, "Toto").locator(".pda-intent")).toBeVisible();
    await expect(names(player)).toHaveCount(3);
  });

  await test.step("reveal, hide, remove and reorder", async () => {
    await fromMenu(gm, "Brigand 1", "Révéler");
    await fromMenu(gm, "Hector", "Cacher");
    await row(gm, "Brigand 3").locator("[data-action=expandRow]").click();
    await row(gm, "Brigand 3").getByRole("button", { name: "Retirer" }).click();
    await fromMenu(gm, "Brigand 1", "Déplacer dans l’ordre");
    await moveDialog(gm).locator("[name=target]").selectOption({ label: "Toto" });
    await submit(gm);
    await expect(names(player)).toHaveText(["Jehan", "Brigand 1", "Toto"]);
    await expect(names(gm)).toHaveText(["Jehan", "Brigand 1", "Toto", "Hector", "Brigand 2"]);
    await finishWrites(gm);
  });

  await test.step("one choice serves several NPCs, and the GM plays for an absent player", async () => {
    await take(gm, "Hector");
    await row(gm, "Hector").getByRole("checkbox").check();
    await choice(row(gm, "Hector"), "Esquiver").click();
    await expect(intents()).toHaveText(Array(3).fill(/esquive/i));
    await fromMenu(gm, "Jehan", "Jouer par défaut");
    await expect(heading(player)).toHaveText("Tour 1 Résolution");
  });

  await test.step("missing choices are completed by default, and the last round is repeated", async () => {
    await queueFaces(gm, [9]);
    await next(gm, "Jouer à sa place").click();
    await expect(player.locator("#chat .pda-lead").filter({ hasText: "manque" })).toHaveCount(1);
    await next(gm, "Tour suivant").click();
    await shortcut(gm, "Comme au tour passé").click();
    await expect(intents()).toHaveText(Array(3).fill(/esquive/i));
    await tool(gm, "Annuler la dernière action").click();
    await expect(intents()).toHaveCount(0);
  });

  await test.step("automatic NPCs play until a player is awaited", async () => {
    await shortcut(gm, "PNJ automatiques").click();
    await expect(intents()).toHaveText(Array(3).fill(/attaque/i));
    await expect(player.locator("#combat .pda-status")).toHaveText("On attend Jehan et Toto.");
    await queueFaces(gm, [9, 9, 9]);
    await choice(row(player, "Toto"), "Autre chose").click();
    await choice(row(gm, "Jehan"), "Autre chose").click();
    await next(gm, "Tour suivant").click();
    await expect(heading(gm)).toContainText("Tour 3");
    await expect(intents()).toHaveCount(3);
    await expect(gm.locator("#chat .pda-lead").filter({ hasText: "manque" })).toHaveCount(4);
  });

  await test.step("a fighter changes side, flees or surrenders", async () => {
    await fromMenu(gm, "Hector", "Changer de camp");
    await moveDialog(gm).locator("[name=side]").selectOption("allies");
    await submit(gm);
    await expect(row(gm, "Hector")).toContainText("Alliés");
    await fromMenu(gm, "Brigand 1", "Se rendre");
    await expect(row(player, "Brigand 1")).toContainText("S’est rendu");
    await fromMenu(gm, "Brigand 2", "Fuir");
    await expect(row(gm, "Brigand 2")).toContainText("En fuite");
    await tool(gm, "Terminer le combat").click();
    await expect(card(player, "Fin du combat")).toContainText("Alliés");
  });
});

test("one choice arms each NPC of a side with its own weapon, and a rewind offers only played rounds", async ({
  table,
}) => {
  const igor = { ...hector, name: "Igor", items: [{ ...hector.items[0], name: "Hache" }] };
  const { gm, ids } = await startBrawl(table, [toto, jehan, hector, igor, { ...hector, name: "Varek" }]);
  const intent = (name) => row(gm, name).locator(".pda-intent");
  await command(gm, { type: "setSide", fighter: ids.Varek, args: { side: "third" } });
  await row(gm, "Hector").getByLabel("Cible").selectOption({ label: "Toto" });
  await row(gm, "Hector").getByRole("checkbox").check();
  await choice(row(gm, "Hector"), "Épée").click();
  await expect(intent("Hector")).toHaveText("attaque Toto (Épée)");
  await expect(intent("Igor")).toHaveText("attaque Toto (Hache)");
  for (const name of ["Varek", "Jehan"]) await expect(intent(name)).toHaveCount(0);

  for (let phases = 0; phases < 2; phases++) await command(gm, { type: "next", ruling: { force: true } });
  await expect(heading(gm)).toHaveText("Tour 2 Déclarations");
  await tool(gm, "Revenir au début").click();
  await expect(question(gm).locator("option")).toHaveText(["Tour 1"]);
});

test("another's move neither shuts an open list nor swallows a click", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, jehan, hector, { ...hector, name: "Igor" }]);
  const declareMeanwhile = async (name) => {
    const known = () => player.evaluate(() => game.combats.contents[0].system.fight);
    const before = await known();
    await command(gm, { type: "declare", fighter: ids[name], args: { kind: "other" } });
    await expect.poll(known).not.toBe(before);
    await player.waitForTimeout(200);
  };
  await row(player, "Toto").getByLabel("Cible").click();
  await declareMeanwhile("Hector");
  await expect(player.locator("#combat select:open")).toHaveCount(1);
  await player.keyboard.press("Escape");
  await expect(row(player, "Hector")).not.toContainText("à jouer");

  await choice(row(player, "Toto"), "Esquiver").hover();
  await player.mouse.down();
  await declareMeanwhile("Igor");
  await player.mouse.up();
  await expect(row(player, "Toto").locator(".pda-intent")).toHaveText("esquive");
});
