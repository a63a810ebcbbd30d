import { SCRATCH } from "../trust/ledger.ts";
import { pair } from "./support/bands.ts";
import { card, createActors, createFight, fromMenu, moveDialog, openSheet, row } from "./support/fight.ts";
import { setSetting, showTracker, stored, submit, tool, warning } from "./support/fight.ts";
import { settled } from "./support/journal.ts";
import { awaitedNames, clearWorld, command, fighterIds, narrate, passUntil } from "./support/referee.ts";
import { openAndClick } from "./support/sidebar.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";

// What a sheet does while its character is in a fight: in which one, and at what cost.

test("in a fight, care from the sheet and a settled description cost what they should", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [hero, rival] = pair("skirmish");
  const mail = { name: "Cotte", kind: "armor", system: { absorption: 3, cracks: 1 } };
  await createFight(gm, "skirmish", [{ ...hero, items: [mail] }, rival], player);
  const ids = await fighterIds(gm);
  await passUntil(gm, "Héros 1", "actions");
  await narrate(gm, ids["Rival 1"], ids["Héros 1"], SCRATCH.skirmish);
  const pv = () => stored(table, "Héros 1").system.pv.value;
  const hurt = pv();
  const sheet = await openSheet(player, "Héros 1");
  await sheet.getByRole("button", { name: "Soigner" }).click();
  await submit(player);
  await expect(card(player, "regagne 3 pv")).toBeAttached();
  await finishWrites(gm);
  expect([pv(), (await awaitedNames(gm)).includes("Héros 1")]).toEqual([hurt + 3, false]);
  await sheet.getByRole("button", { name: "Réparer (Cotte)" }).click();
  await expect(warning(player, "sont des actions longues")).toBeVisible();
  await tool(gm, "Annuler la dernière action").click();
  await expect.poll(pv).toBe(hurt);
  await settled(table);
  await clearWorld(gm);

  await createFight(gm, "vampire", pair("vampire"), player);
  await passUntil(gm, "Héros 1", "prepare");
  await fromMenu(player, "Héros 1", "Décrire");
  await moveDialog(player).locator("[name=words]").fill("Je renverse la table.");
  await submit(player);
  await openAndClick(card(gm, "Je renverse la table.").locator("[data-command*=narrate]"));
  await submit(gm);
  await expect(card(player, "Le MJ tranche")).toBeAttached();
  await finishWrites(gm);
  expect(await awaitedNames(gm)).toContain("Héros 1");
});

test("a sheet plays in the active fight, and never in one that was left running", async ({ table }) => {
  const gm = await table.join("gm");
  await setSetting(gm, "confirmHarm", "never");
  const [hero, rival] = pair("skirmish");
  await createFight(gm, "skirmish", [hero, rival]);
  await passUntil(gm, "Héros 1", "actions");
  const old = () => table.world().documents.Combat[0].system.fight;
  const left = old();
  await createActors(gm, "skirmish", [{ ...rival, name: "Troll" }]);
  await gm.evaluate(async () => {
    const combat = await Combat.create({});
    await combat.activate();
    const actors = game.actors.filter(({ name }) => name !== "Rival 1");
    await combat.createEmbeddedDocuments(
      "Combatant",
      actors.map(({ id }) => ({ actorId: id })),
    );
  });
  const sheet = await openSheet(gm, "Héros 1");
  const strike = () =>
    sheet
      .locator("[data-order*=strike]")
      .first()
      .click({ modifiers: ["Shift"] });
  await strike();
  await expect(card(gm, "Héros 1").locator(".pda-die").first()).toBeAttached();
  await passUntil(gm, "Héros 1", "actions");
  // A hit: a miss could be answered by a fall, which costs the second action.
  await queueFaces(gm, [6, 6, 1, 4]);
  await strike();
  await expect(row(gm, "Héros 1")).toContainText("1 action");
  await expect(gm.locator("#chat .pda-card").last()).toContainText("Héros 1 touche le troll");

  await gm.evaluate(() =>
    game.combats.active.combatants
      .find(({ name }) => name === "Héros 1")
      .delete()
      .then(() => 0),
  );
  const messages = () => table.world().documents.ChatMessage.length;
  const before = messages();
  await strike();
  await expect.poll(messages).toBe(before + 1);
  expect(old()).toBe(left);
});

test("harm rolled outside a fight reaches a fighter through the referee", async ({ table }) => {
  const gm = await table.join("gm");
  const [hero, rival] = pair("esteren");
  await createActors(gm, "esteren", [{ ...rival, name: "Archer" }]);
  await createFight(gm, "esteren", [hero, rival]);
  await setSetting(gm, "confirmHarm", "never");
  await command(gm, { type: "start" });
  await (await openSheet(gm, "Archer")).locator("[data-order*=strike]").first().click();
  await moveDialog(gm).getByLabel("Cible").selectOption({ label: "Héros 1" });
  await queueFaces(gm, [9]);
  await submit(gm);
  const wounds = () => stored(table, "Héros 1").system.health.wounds;
  await openAndClick(gm.locator("#chat [data-pda=applyHarm]"));
  await expect.poll(wounds).toBeGreaterThan(0);
  await settled(table);
  await showTracker(gm);
  await tool(gm, "Annuler la dernière action").click();
  await expect.poll(wounds).toBe(0);
});
