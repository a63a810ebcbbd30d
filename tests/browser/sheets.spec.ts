import { accept, card, choice, createActors, createFight, moveDialog, next, openSheet } from "./support/fight.ts";
import { statusesOf, stored, submit, warning } from "./support/fight.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

test("the roll dialog states its goal; Enter rolls, Escape spends nothing, Shift skips it", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [toto]);
  await gm.close();
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Toto");
  const miller = sheet.getByRole("button", { name: /^Meunier/ });
  await expect(miller).toHaveAttribute("data-tooltip-text", "d10 ≤ Base 4 + Niveau 4 − Moyen 2 = 6");

  await miller.click();
  await expect(moveDialog(player).locator("[type=submit]")).toBeFocused();
  await player.keyboard.press("Escape");
  await expect(moveDialog(player)).toHaveCount(0);
  await expect(sheet).toBeVisible();

  await miller.click();
  await moveDialog(player).getByLabel("Difficulté").selectOption("hard");
  await expect(moveDialog(player)).toContainText(/40\s%\s+réussite sur 4 ou moins/);
  await moveDialog(player).getByLabel("Modificateur").fill("99");
  await expect(moveDialog(player).getByRole("alert")).toContainText(/Modificateur.*au plus 20/);
  await moveDialog(player).getByLabel("Modificateur").fill("1");
  await moveDialog(player).getByLabel("Motif").fill("Bonne lanterne");
  await expect(moveDialog(player)).toContainText("réussite sur 5 ou moins");
  await queueFaces(player, [5, 10]);
  await player.keyboard.press("Enter");
  await expect(card(player, "Toto réussit son jet (Meunier)")).toContainText(
    /5\s+moins \(\s*Bonne lanterne \+1\s*\)\s+= 4\s+contre Seuil 4/,
  );

  await sheet.getByRole("button", { name: "Perception" }).click({ modifiers: ["Shift"] });
  await expect(card(player, "échec critique")).toContainText("Perception");
  const rolls = table.world().documents.ChatMessage.map(({ rolls }) => JSON.parse(rolls[0]).class);
  expect(rolls).toEqual(["ElhenProfessionRoll", "ElhenStatRoll"]);
});

test("a sheet refuses a bad value by name, takes items, and applies harm rolled outside a fight", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await createActors(gm, "elhen", [toto, hector]);
  expect([toto, hector].map(({ name }) => stored(table, name).prototypeToken.actorLink)).toEqual([true, false]);
  const imported = await gm.evaluate(async () => {
    const hero = (prototypeToken) => Actor.create({ name: "Hero", type: "elhenCharacter", prototypeToken });
    const heroes = [
      await hero({ actorLink: false, disposition: -1 }),
      await hero({ actorLink: false, disposition: 0 }),
    ];
    return heroes.map(({ prototypeToken }) => prototypeToken.actorLink);
  });
  expect(imported, "the host's default token is replaced, a chosen one kept").toEqual([true, false]);
  const sheet = await openSheet(gm, "Hector");

  for (const [typed, message] of [
    ["99", "au plus 20"],
    ["1.5", "nombre entier"],
    ["", "nombre entier"],
  ]) {
    await sheet.getByRole("spinbutton", { name: "Agilité" }).fill(typed);
    await gm.keyboard.press("Tab");
    await expect(warning(gm, new RegExp(`Agilité.*${message}`))).toBeVisible();
    await expect(sheet.getByRole("spinbutton", { name: "Agilité" })).toHaveValue("1");
  }
  await gm.evaluate(() => game.actors.find(({ name }) => name === "Hector").update({ "system.wounds.light": 7 }));
  await expect(warning(gm, /Blessures légères.*au plus 2/)).toBeVisible();
  await sheet.getByRole("checkbox", { name: "Sonné", exact: true }).check();
  await expect.poll(() => statusesOf(gm, "Hector")).toEqual(["elhen-stunned"]);

  await sheet.locator(".pda-portrait").click();
  await gm.locator("dialog [name=src]").fill("icons/svg/skull.svg");
  await gm.keyboard.press("Enter");
  await expect.poll(() => stored(table, "Hector").img).toBe("icons/svg/skull.svg");

  await gm.evaluate(() => Item.create({ name: "Gambison", type: "elhenArmor" }).then(() => undefined));
  await gm.locator("#sidebar-tabs [data-tab=items]").click();
  await gm.locator("#items .directory-item").dragTo(sheet.locator(".pda-portrait"));
  await sheet.getByRole("button", { name: "Modifier (Gambison)" }).click();
  await gm.locator(".pda-item-sheet").getByRole("spinbutton", { name: "Protection" }).fill("3");
  await gm.keyboard.press("Tab");
  await expect(sheet).toContainText("Protection 3");
  await gm.locator(".pda-item-sheet [data-action=close]").click();
  await sheet.getByRole("button", { name: "Supprimer (Gambison)" }).click();
  await accept(gm);
  await expect(sheet).not.toContainText("Gambison");

  await sheet.getByRole("button", { name: /^Épée/ }).click();
  await moveDialog(gm).getByLabel("Cible", { exact: true }).selectOption({ label: "Toto" });
  await queueFaces(gm, [1, 3]);
  await submit(gm);
  await expect(card(player, "une blessure grave")).toBeVisible();
  expect(stored(table, "Toto").system.wounds.serious).toBe(0);
  await card(player, "une blessure grave").getByRole("button", { name: "Appliquer" }).click();
  await expect(card(gm, "une blessure grave")).toContainText("Appliqué (");
  await expect.poll(() => stored(table, "Toto").system.wounds.serious).toBe(1);
});

test("the table refuses an id that would lose the focus on Foundry, and a dialog that it would strip", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const refusals = await gm.evaluate(async () => {
    const { ApplicationV2, DialogV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Dotted extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { fields: { template: "systems/passe-darmes/templates/dialogs/move-fields.hbs" } };
      _prepareContext = async () => ({ rows: [[{ id: "stats.agility", name: "agility", kind: "number" }]] });
    }
    const content = '<input maxlength="3">';
    const attempts = [
      () => new Dotted().render(true),
      async () => DialogV2.wait({ content, buttons: [{ action: "ok", label: "OK" }] }),
    ];
    return Promise.all(attempts.map((attempt) => attempt().catch(({ message }) => message)));
  });
  expect(refusals).toEqual([expect.stringContaining("not a selector"), expect.stringContaining("no attribute")]);
});

test("a sheet shows its fighter's intention until the fighter falls", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "elhen", [toto, hector]);
  await next(gm, "Lancer le combat").click();
  const sheet = await openSheet(gm, "Toto");
  await choice(sheet, "Esquiver").click();
  await expect(sheet.locator(".pda-strip")).toContainText(/Déclarations\s+esquive/);
  await sheet.getByLabel("Coma").check();
  await expect(sheet.locator(".pda-strip")).toHaveText("Tour 1 · Déclarations");
});

test("creation dialogs offer only the types of the world's rule set", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en" });
  await createActors(gm, "elhen", []);
  await gm.locator("#sidebar-tabs [data-tab=items]").click();
  await gm.locator("#items [data-control=create]").click();
  await expect(gm.locator("dialog [name=type] option")).toHaveText(
    ["Trade or hobby", "Weapon", "Armour", "Gear", "Power"].map((type) => `${type} (Elhen)`),
  );
});
