import {
  accept,
  card,
  choice,
  createActors,
  createFight,
  moveDialog,
  openSheet,
  question,
  setSetting,
  showChat,
  stored,
  submit,
} from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { settled } from "./support/journal.ts";
import { passUntil } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";

test("the herbalist stops a coma's deadline from her sheet, and the patient's player applies it", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [
    { name: "Maëlle", owner: "player1", items: [{ name: "Herboriste", kind: "profession", system: { level: 2 } }] },
    { name: "Toto", owner: "player2", system: { wounds: { coma: true } } },
  ]);
  await gm.close();
  const [healer, patient] = await Promise.all([table.join("player1"), table.join("player2")]);
  await (await openSheet(healer, "Maëlle")).getByRole("button", { name: "Jet de soins" }).click();
  await expect(moveDialog(healer)).toContainText(/Herboriste[^]*60\s%/);
  await queueFaces(healer, [6]);
  await submit(healer);
  await showChat(patient);
  await queueFaces(patient, [4]);
  await card(patient, "Maëlle soigne Toto")
    .getByRole("button", { name: /Appliquer/ })
    .click();
  await expect
    .poll(() => stored(table, "Toto").system.recovery)
    .toMatchObject({ treated: true, unconscious: 4 * 86_400 });
});

test("the GM sets care and rest, a player improvises from the bar, and the wounded are tended after", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await setSetting(gm, "ruleSet", "skirmish");
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.getByRole("button", { name: "Régler les soins" }).click();
  const settings = gm.locator(".pda-care-settings");
  await settings.getByLabel("Choisir le jet de soins").check();
  await settings.getByLabel("Jet de", { exact: true }).selectOption("eloquence");
  await settings.getByLabel(/chaque jour/).fill("2");
  await settings.getByLabel(/une réussite/).fill("beaucoup");
  await settings.locator("[type=submit]").click();
  await expect(settings.getByRole("alert")).toContainText("Rendu par une réussite");
  expect(await inspect(gm, ".pda-care-settings")).toEqual([]);
  await settings.getByLabel(/une réussite/).fill("5");
  await settings.locator("[type=submit]").click();
  await expect(settings).toHaveCount(0);

  const torches = { name: "Torche", kind: "gear", system: { quantity: 3 } };
  await createFight(gm, "skirmish", [
    { name: "Aude", owner: "player1", system: { stats: { eloquence: 7 } }, items: [torches] },
    { name: "Odon", owner: "player2", system: { pv: { value: 4 } } },
    { name: "Orc" },
  ]);
  await passUntil(gm, "Aude", "actions");
  const carried = () => ["Aude", "Odon"].map((name) => stored(table, name).items.map(({ system }) => system.quantity));
  await (await openSheet(player, "Aude")).getByRole("button", { name: "Donner à… (Torche)" }).click();
  await question(player).getByRole("spinbutton").fill("2");
  await accept(player);
  await expect.poll(carried).toEqual([[1], [2]]);
  await settled(table, gm);
  await gm.evaluate(() => game.system.api.undo(game.combats.contents[0], { dialog: false }));
  await expect.poll(carried).toEqual([[3], []]);
  await player.evaluate(() =>
    game.actors
      .find(({ name }) => name === "Aude")
      .sheet.close()
      .then(() => 0),
  );

  const bar = player.locator(".pda-turn-minor");
  await choice(bar, "Improviser").click();
  await moveDialog(player)
    .getByLabel(/Avec quoi/)
    .fill("Chaise");
  await moveDialog(player).getByLabel("Lancer l’objet").check();
  expect(await inspect(player, ".pda-move")).toEqual([]);
  await queueFaces(gm, [6, 6, 4, 1]);
  await submit(player);
  await expect.poll(() => stored(table, "Orc").system.pv.value).toBe(16);
  expect(carried()).toEqual([[3], []]);
  await expect(moveDialog(player)).toHaveCount(0);
  await choice(bar, "Improviser").click();
  await moveDialog(player).getByLabel("Que faire").selectOption("seize");
  await queueFaces(gm, [6, 1]);
  await submit(player);
  await showChat(player);
  await expect(card(player, "Aude empoigne")).toBeVisible();

  await gm.evaluate(() => game.system.api.command(game.combats.contents[0], { type: "end" }));
  const aftermath = gm.locator(".pda-aftermath");
  await expect(aftermath.getByLabel("Qui soigne").locator(":checked")).toHaveText(/Aude \(83\s%\)/);
  await aftermath.locator(".pda-chore", { hasText: "Odon" }).getByRole("button", { name: "Jet de soins" }).click();
  await queueFaces(gm, [2]);
  await submit(gm);
  await expect.poll(() => stored(table, "Odon").system.pv.value).toBe(9);
  await expect(aftermath).toContainText(/(plaies d’|se penche sur )Odon/);
  expect(await inspect(gm, ".pda-aftermath")).toEqual([]);
  await aftermath.locator("[data-unit=day]").click();
  await expect.poll(() => stored(table, "Odon").system.pv.value).toBe(11);
});
