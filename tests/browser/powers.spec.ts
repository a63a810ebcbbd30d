import { bar } from "./support/clicks.ts";
import { accept, card, choice, createActors, createFight, moveDialog, openSheet, question } from "./support/fight.ts";
import { setSetting, showChat, stored, submit, warning } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { openFight } from "./support/map-fight.ts";
import { passUntil } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";

const ORCS = ["Orc 1", "Orc 2", "Orc 3"];

test("a player writes a fireball, throws it at three orcs, and drinks a potion", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const drink = { kind: "consumable", quantity: 2, targets: "self", healing: { amount: "4" } };
  const items = [{ name: "Potion", kind: "power", system: drink }];
  const mage = { name: "Mage", owner: "player1", system: { pv: { value: 9 } }, items } as const;
  await setSetting(gm, "confirmHarm", "never");
  await createFight(gm, "skirmish", [mage, ...ORCS.map((name) => ({ name }))], player);
  const pv = (...names: string[]) => names.map((name) => stored(table, name).system.pv.value);
  const sheet = await openSheet(player, "Mage");

  await sheet.locator("[data-kind=power] [data-action=addItem]").click();
  const form = player.locator(".pda-power-sheet");
  const type = async (label: string, text: string) => {
    await form.getByLabel(label, { exact: true }).fill(text);
    await player.keyboard.press("Tab");
  };
  await type("Nom", "Boule de feu");
  await form.getByLabel("Agit sur").selectOption("several");
  await form.getByLabel("Jet de chaque cible").selectOption("agility");
  await type("Dégâts", "deux dés");
  await expect(form.getByRole("alert")).toContainText(/Dégâts.*doit être un nombre/);
  await expect(form.getByLabel("Dégâts", { exact: true })).toHaveValue("deux dés");
  expect(await inspect(player, ".pda-power-sheet")).toEqual([]);
  await type("Dégâts", "2d6");
  await expect(form.locator(".pda-facts")).toContainText(/3 cibles au plus[^]*Agilité[^]*2d6 pv de dégâts/);
  await expect(form.getByRole("alert")).toHaveCount(0);
  await form.getByRole("button", { name: "Montrer dans le chat" }).click();
  await expect(card(gm, "Boule de feu")).toContainText("2d6 pv de dégâts");
  await form.locator("[data-action=close]").click();

  const potion = sheet.locator("[data-order]").filter({ hasText: "Potion" });
  await potion.click();
  await expect.poll(() => pv("Mage"), "one click, before the fight").toEqual([13]);
  await expect(potion).toContainText("× 1");
  const dataTransfer = await player.evaluateHandle(() => new DataTransfer());
  const slot = player.locator('#hotbar [data-slot="1"]');
  await potion.dispatchEvent("dragstart", { dataTransfer });
  await slot.dispatchEvent("drop", { dataTransfer });
  await sheet.locator("[data-action=close]").click();
  await slot.locator("img").click();
  await expect.poll(() => pv("Mage"), "and one from the hotbar").toEqual([17]);

  await passUntil(gm, "Mage", "actions");
  await choice(bar(player), "Boule de feu").click();
  for (const name of ORCS) await moveDialog(player).getByLabel(name).check();
  expect(await inspect(player, ".pda-move")).toEqual([]);
  await queueFaces(gm, [1, 3, 4, 6, 1]);
  await submit(player);
  await expect(card(player, "Mage utilise")).toContainText(
    /premier orc subit une perte de 7 pv[^]*deuxième orc résiste[^]*troisième orc subit/,
  );
  await expect.poll(() => pv(...ORCS)).toEqual([13, 20, 13]);

  await showChat(gm);
  await card(gm, "Mage utilise").getByRole("button", { name: "Corriger ce résultat" }).click();
  await question(gm).getByRole("checkbox", { name: "Orc 3", exact: true }).uncheck();
  await question(gm).getByRole("combobox", { name: "Issue" }).nth(1).selectOption("false");
  await accept(gm);
  await expect(question(gm).locator(".pda-changes")).toContainText("Orc 3");
  await accept(gm);
  await expect.poll(() => pv(...ORCS)).toEqual([13, 13, 20]);
});

test("outside a fight a discipline is paid for, and waits on its card for the GM's character", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const gaze = { cost: { blood: 2 }, test: { trait: "manipulation" }, harm: { amount: "1" } };
  const items = [{ name: "Regard", kind: "power", system: gaze }];
  await createActors(gm, "vampire", [
    { name: "Mahaut", owner: "player1", system: { blood: 3 }, items },
    { name: "Garde" },
  ]);
  await gm.evaluate(
    async () => void (await game.actors.find(({ name }) => name === "Garde").update({ ownership: { default: 1 } })),
  );
  const sheet = await openSheet(player, "Mahaut");
  await sheet.locator("[data-kind=power] [data-action=openItem]").click();
  await player.locator(".pda-effect-models summary").click();
  await player.locator(".pda-effect-models").getByRole("button", { name: "Entrave" }).click();
  await player.locator(".pda-effect-editor [type=submit]").click();
  await expect(player.locator(".pda-power-sheet .pda-facts")).toContainText("Entrave");
  await player.locator(".pda-power-sheet [data-action=close]").click();

  const button = sheet.locator("[data-order]").filter({ hasText: "Regard" });
  await expect(button).toContainText(/50\s%.*2 points de sang/);
  await button.click();
  await moveDialog(player).getByLabel("Cible").selectOption({ label: "Garde" });
  await queueFaces(player, [8]);
  await submit(player);
  await showChat(gm);
  await card(gm, "Regard").getByRole("button", { name: "Appliquer (Garde)" }).click();
  await expect(card(gm, "Regard")).toContainText("Appliqué (Garde)");
  await expect.poll(() => stored(table, "Garde").effects.map(({ name }) => name)).toEqual(["held"]);
  expect([stored(table, "Garde").system.health.lethal, stored(table, "Mahaut").system.blood]).toEqual([1, 1]);
  await button.click({ modifiers: ["Shift"] });
  await expect(warning(player, /coûte 2 points de sang, et Mahaut ne peut en dépenser que 1/)).toBeVisible();
});

test("a radius catches someone hidden, of whom the player's dialog and card say nothing", async ({ table }) => {
  const tokens = [
    { actor: "Isaure", at: [1, 1], actorLink: true },
    { actor: "Korvath", at: [7, 1], actorLink: true },
    { actor: "Pillard", at: [8, 1], actorLink: true, hidden: true },
  ];
  const { gm, player, start } = await openFight(table, { tokens });
  await setSetting(gm, "openOdds", true);
  await gm.evaluate(async () => {
    const system = { targets: "several", range: 10, radius: 2, harm: { amount: "3" } };
    const mage = game.actors.find(({ name }) => name === "Isaure");
    await mage.createEmbeddedDocuments("Item", [{ name: "Boule de feu", type: "skirmishPower", system }]);
  });
  await start();
  await choice(bar(player), "Boule de feu").click();
  await expect(moveDialog(player)).toContainText(/rayon de 2\sm\s: Korvath\.[^]*Cible blessée/);
  await submit(player);
  await expect(card(gm, "Boule de feu")).toContainText(/Korvath subit[^]*pillard subit/i);
  await expect(card(player, "Boule de feu").locator(".pda-line")).toHaveText([/Korvath subit/]);
});
