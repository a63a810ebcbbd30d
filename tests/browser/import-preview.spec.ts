import { question, setSetting, stored } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { expect, test } from "./support/table.ts";

const POST = `Salut à tous !

[b]Renaud[/b]
Clan : Brujah
Force : 3 (5), Dextérité : beaucoup
Équipement : une épée, 12 deniers

[b]Vieilles Blessures[/b]
Vigueur : 2
Il boite depuis le siège d'Acre.
Mahaut la rousse, sa goule, le suit partout.
Astuce : 4`;

test("the GM settles, corrects, merges and splits sheets before anything is created", async ({ table }) => {
  const gm = await table.join("gm");
  await setSetting(gm, "traits", JSON.stringify({ vampire: [{ id: "clan", label: "Clan", kind: "text" }] }));
  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.getByRole("button", { name: "Importer" }).click();
  const window = gm.locator(".pda-import");
  const names = window.locator(".pda-preview strong");
  await window.locator("[name=ruleSet]").selectOption("vampire");
  await window.locator("textarea").fill(POST);
  await expect(names).toHaveText(["Renaud", "Vieilles Blessures"]);
  await expect(window.getByRole("status")).toContainText("beaucoup");
  await window.getByText("Dans la biographie, faute de champ").first().click();
  await expect(window.locator(".pda-preview").getByText("Salut à tous")).toBeVisible();
  await window.getByLabel("valeur permanente").selectOption("5");

  await window.getByRole("button", { name: "Corriger Vieilles Blessures" }).click();
  await window.getByRole("button", { name: "Réunir au précédent" }).click();
  await expect(names).toHaveText(["Renaud"]);

  await window.getByRole("button", { name: "Corriger Renaud" }).click();
  await window.getByLabel("Autre valeur").selectOption("Dextérité");
  const dexterity = window.getByRole("textbox", { name: "Dextérité" });
  await dexterity.fill("40");
  await dexterity.press("Enter");
  await expect(window.getByRole("alert")).toContainText("Dextérité");
  await expect(window.locator("[type=submit]")).toHaveCount(0);
  expect(await inspect(gm, ".pda-import")).toEqual([]);
  await dexterity.fill("4");
  await dexterity.press("Enter");
  await expect(window.getByRole("alert")).toHaveCount(0);

  await window.getByLabel("Autre valeur").selectOption("XP");
  await window.getByRole("textbox", { name: "XP" }).fill("7");
  await window.getByRole("textbox", { name: "XP" }).press("Enter");
  await expect(window.locator(".pda-preview .pda-tag").last()).toContainText("7");

  await window.getByLabel("Couper avant").selectOption({ index: 8 });
  await window.getByRole("button", { name: "Corriger #2" }).click();
  await window.getByRole("textbox", { name: "Nom", exact: true }).fill("Mahaut");
  await window.locator("[data-action=close]").click();
  await question(gm).locator("[data-action=no]").click();
  expect(table.world().documents.Actor).toEqual([]);
  await window.getByRole("button", { name: "Créer 2 personnages" }).click();

  await expect.poll(() => table.world().documents.Actor.map(({ name }) => name)).toEqual(["Renaud", "Mahaut"]);
  await expect(window).toHaveCount(0);
  expect(stored(table, "Renaud").system).toMatchObject({
    attributes: { strength: 5, dexterity: 4, stamina: 2, wits: 1 },
    traits: { clan: "Brujah" },
    purse: 12,
    biography: expect.stringContaining("Il boite"),
  });
  expect(stored(table, "Mahaut").system.attributes.wits).toBe(4);
});
