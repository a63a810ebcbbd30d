import { bands } from "./support/bands.ts";
import { accept, card, choice, createActors, fromMenu, openSheet, row } from "./support/fight.ts";
import { createFight, setSetting, statusesOf, stored, tool, warning } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { settled, storedJournal } from "./support/journal.ts";
import { openFight } from "./support/map-fight.ts";
import { createScene, hud, openHud, token } from "./support/map.ts";
import { command, fighterIds, narrate, reload } from "./support/referee.ts";
import { expect, queueFaces, test, USERS } from "./support/table.ts";

const picker = (gm) => gm.locator("#pda-effects");
const editor = (page) => page.locator(".pda-effect-editor");
const offer = (gm, name: string) => picker(gm).locator("[data-dragged]").filter({ hasText: name });
const icons = (page, name: string) => token(page, name).locator(".table-status");
const close = (window) => window.locator("[data-action=close]").click();

test("the GM writes effects, applies them in a fight and takes them back; a secret one stays unseen", async ({
  table,
}) => {
  const tokens = ["Isaure", "Korvath", "Pillard"].map((actor, rank) => ({ actor, at: [12 + rank, 4] }));
  const { gm, player, start } = await openFight(table, { tokens });
  await setSetting(gm, "openOdds", true);
  const surprised = (view: string) => gm.locator(view).getByRole("checkbox", { name: "Adversaires" });
  await surprised(".pda-turn").click();
  await expect(surprised("#combat")).toBeChecked();
  await settled(table, player);
  await surprised("#combat").click();
  await expect(surprised("#combat")).not.toBeChecked();
  await settled(table);
  await gm.locator(".pda-turn [data-pda=board]").click();
  await surprised("#pda-board").click();
  await expect(surprised("#combat")).toBeChecked();
  await close(gm.locator("#pda-board"));
  await tool(gm, "Annuler").click();
  await expect(surprised("#combat")).not.toBeChecked();
  await start();

  await fromMenu(gm, "Isaure", "Effets");
  await offer(gm, "Obscurité").getByRole("button", { name: "Tous" }).click();
  await expect(row(player, "Korvath")).toContainText("Obscurité");
  const attack = choice(row(player, "Isaure"), "Épée");
  await expect(attack).toContainText(/28\s%/);

  // Written under a ready one's name, it takes that one's place rather than adding to it.
  await picker(gm).getByRole("button", { name: "Nouvel effet" }).click();
  await editor(gm).getByLabel("Nom").fill("obscurité");
  await editor(gm).getByRole("button", { name: "Aide ou gêne" }).click();
  await editor(gm).getByLabel("Valeur").fill("2");
  await editor(gm).getByLabel("Appliquer à").selectOption("Tous");
  await expect(editor(gm).getByRole("status")).toHaveText(
    "Obscurité : gêne de 2 toutes les attaques, tout le monde, 3 tours",
  );
  await editor(gm).getByRole("button", { name: "Confirmer" }).click();
  await expect(row(player, "Korvath").locator(".pda-effect-chip")).toHaveText(["Obscurité (3)"]);
  await expect(offer(gm, "Obscurité")).toHaveCount(1);

  await picker(gm).getByRole("button", { name: "Nouvel effet" }).click();
  await editor(gm).getByLabel("Nom").fill("Mauvais œil");
  await editor(gm).getByRole("button", { name: "Trait modifié" }).click();
  await editor(gm).getByLabel("Trait", { exact: true }).selectOption("Agilité");
  await editor(gm).getByLabel("Valeur").fill("2");
  await editor(gm).getByLabel("Caché aux joueurs").check();
  await editor(gm).getByRole("button", { name: "Dégâts" }).click();
  await editor(gm).getByLabel("Dégâts à chaque tour").fill("beaucoup");
  await editor(gm).getByRole("button", { name: "Confirmer" }).click();
  await expect(editor(gm).getByRole("alert")).toContainText("doit être un nombre entier de 1 à 999, ou des dés");
  await expect(editor(gm).getByRole("status")).toHaveText("Mauvais œil : Agilité −2, 3 tours, en secret");
  expect(await inspect(gm, ".pda-effect-editor")).toEqual([]);
  await editor(gm).getByRole("button", { name: "Supprimer cette ligne" }).last().click();
  await editor(gm).getByRole("button", { name: "Confirmer" }).click();
  await expect(icons(gm, "Isaure")).toHaveCount(2);
  expect(await inspect(gm, "#pda-effects")).toEqual([]);

  const agility = () => player.evaluate(() => game.actors.find(({ name }) => name === "Isaure").system.stats.agility);
  await expect.poll(agility).toBe(3);
  const sheet = await openSheet(player, "Isaure");
  await expect(sheet.locator(".pda-effects b")).toHaveText(["Obscurité"]);
  expect(await player.content()).not.toContain("Mauvais œil");
  await expect(attack).toContainText(/28\s%/);
  await expect(icons(player, "Isaure")).toHaveCount(1);

  await tool(gm, "Annuler").click();
  await expect.poll(agility).toBe(5);

  await gm.evaluate(async () => {
    const changes = ["stats.agility", "pv.value"].map((path) => ({ key: `system.${path}`, mode: 2, value: "-2" }));
    await game.combat.combatants
      .find(({ name }) => name === "Korvath")
      .actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Entorse", changes }]);
  });
  const korvath = () => gm.evaluate(() => canvas.scene.tokens.contents[1].actor._source.system);
  await close(sheet);
  await queueFaces(gm, [6, 6]);
  await attack.click();
  await expect(card(gm, "Épée")).toContainText("Entorse");
  await expect.poll(async () => (await korvath()).pv.value).toBeLessThan(20);
  await tool(gm, "Annuler").click();
  await expect.poll(korvath).toMatchObject({ pv: { value: 20 }, stats: { agility: 5 } });

  await offer(gm, "Mauvais œil").locator("img").dragTo(row(gm, "Korvath"));
  await expect(icons(gm, "Korvath")).toHaveCount(2);
  await offer(gm, "Couvert").locator("img").dragTo(token(gm, "Isaure"));
  await expect(card(player, "Couvert")).toContainText("Isaure est sous l’effet");
  await picker(gm).getByRole("button", { name: "Retirer à tous (Obscurité)" }).click();
  await expect(icons(player, "Pillard")).toHaveCount(0);

  await gm.evaluate(() => void game.actors.find(({ name }) => name === "Isaure").items.contents[0].sheet.render(true));
  const [sword, dataTransfer] = [gm.locator(".pda-item-sheet"), await gm.evaluateHandle(() => new DataTransfer())];
  await offer(gm, "Poison").dispatchEvent("dragstart", { dataTransfer });
  await sword.dispatchEvent("drop", { dataTransfer });
  await editor(gm).getByRole("button", { name: "Confirmer" }).click();
  await expect(sword.locator(".pda-effects b")).toContainText("Poison");
  await close(sword);

  await offer(gm, "Mauvais œil").getByRole("button", { name: "Supprimer de ma liste" }).click();
  await accept(gm);
  await expect(offer(gm, "Mauvais œil")).toHaveCount(0);

  await gm.evaluate(() => game.combat.delete().then(() => undefined));
  await expect(gm.locator(".table-status")).toHaveCount(0);
  expect(stored(table, "Isaure")).toMatchObject({ effects: [], system: { stats: { agility: 5 } } });
});

test("a macro's bonus to hit points is never stored, by a blow that reaches it, by care or by an undo", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [ida, orc] = [{ name: "Ida", system: { pv: { value: 3 } } }, { name: "Orc" }];
  await createFight(gm, "skirmish", [{ ...ida, owner: "player1" }, orc]);
  await setSetting(gm, "confirmHarm", "never");
  await gm.evaluate(async () => {
    for (const [name, value] of Object.entries({ Ida: "5", Orc: "-2" })) {
      const effect = { name: "Sort", changes: [{ key: "system.pv.value", mode: 2, value }] };
      await game.actors.find((actor) => actor.name === name).createEmbeddedDocuments("ActiveEffect", [effect]);
    }
  });
  await command(gm, { type: "start" });
  const ids = await fighterIds(gm);
  const pv = () => ["Ida", "Orc"].map((name) => stored(table, name).system.pv.value);
  await narrate(gm, ids.Ida, ids.Orc, { healing: 2 });
  await narrate(gm, ids.Orc, ids.Ida, { loss: 10 });
  expect(pv()).toEqual([0, 20]);
  await gm.evaluate(() => game.system.api.undo(game.combat, { dialog: false }));
  expect(pv()).toEqual([3, 20]);
});

test("a returning GM finishes an effect half given, which then runs out with no edit by hand", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "skirmish", bands("skirmish").slice(0, 2));
  await setSetting(gm, "confirmHarm", "never");
  await command(gm, { type: "start" });
  const actors = () => table.world().documents.Actor;
  const stats = actors().map(({ system }) => system.stats);
  const borne = () => actors().map(({ effects }) => effects.filter(({ type }) => type === "effect").length);

  // The journal's entry lands, and one actor's effect.
  table.faults.cutAfterWrites(USERS.gm._id, 2);
  await gm.evaluate(() => {
    const effect = { name: "Givre", traits: [{ path: "stats.agility", amount: -20 }], duration: { unit: "rounds" } };
    void game.system.api.effects.apply(game.actors.contents[0], effect, { scope: "all" });
  });
  await expect.poll(() => borne().sort()).toEqual([0, 1]);
  await reload(gm);
  await settled(table);
  expect(borne()).toEqual([1, 1]);

  await gm.evaluate(async () => {
    while (game.combat.round < 3) await game.combat.nextTurn();
  });
  expect(borne()).toEqual([0, 0]);
  await gm.evaluate(() => game.system.api.undo(game.combat, { dialog: false }));
  expect(borne()).toEqual([1, 1]);
  await command(gm, { type: "end" });
  expect(borne()).toEqual([0, 0]);
  expect(actors().map(({ system }) => system.stats)).toEqual(stats);
  expect(
    storedJournal(table.world())
      .live.slice(1)
      .filter(({ byHand }) => byHand),
  ).toEqual([]);
});

for (const generation of [13, 14]) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("a macro's effect, an item's and the palette change a sheet, and only the palette its source", async ({
      table,
    }) => {
      const gm = await table.join("gm");
      const items = [{ name: "Cotte", kind: "armor" }];
      await createActors(gm, "elhen", [{ name: "Toto", owner: "player1", system: { stats: { agility: 3 } }, items }]);
      await createScene(gm, { tokens: [{ actor: "Toto", at: [3, 4] }] });
      const agility = () => gm.evaluate(() => game.actors.contents[0].system.stats.agility);

      await openHud(gm, "Toto");
      await hud(gm).locator("[data-action=togglePalette]").click();
      await expect(hud(gm).locator("[data-status-id]:not([data-status-id^=elhen])")).toHaveCount(1);
      await hud(gm).locator("[data-status-id=elhen-serious]").click();
      await expect.poll(() => statusesOf(gm, "Toto")).toEqual(["elhen-serious"]);
      expect(stored(table, "Toto").system.wounds.serious).toBe(1);
      await hud(gm).getByRole("button", { name: "Effets" }).click();
      await offer(gm, "Poison").getByRole("button", { name: "Toto" }).click();
      await expect(icons(gm, "Toto")).toHaveCount(2);
      await gm.evaluate(() => game.time.advance(600));
      await expect(icons(gm, "Toto")).toHaveCount(1);
      await close(picker(gm));

      await gm.evaluate(async () => {
        const [toto] = game.actors.contents;
        const changes = [{ key: "system.stats.agility", mode: 2, value: "-2" }];
        await toto.createEmbeddedDocuments("ActiveEffect", [{ name: "Entorse", changes }]);
        await game.system.api.effects.apply(toto, { name: "Élan", traits: [{ path: "stats.agility", amount: 4 }] });
        await game.system.api.effects.apply(toto, { name: "Rien", healing: "1d1" });
        await toto.items.contents[0].sheet.render(true);
      });
      await expect(warning(gm, "Cet effet est refusé")).toContainText("de 2 à 100 faces");
      // As Foundry does for whatever is embedded in a compendium's document.
      await gm.evaluate(() => {
        const find = globalThis.fromUuidSync;
        globalThis.fromUuidSync = (uuid) => {
          if (/\.(Item|ActiveEffect)\./.test(uuid)) throw new Error(`${uuid} cannot be found at once.`);
          return find(uuid);
        };
      });
      const item = gm.locator(".pda-item-sheet");
      await item.getByText("Ajouter un effet").click();
      await item.getByRole("button", { name: "Nouvel effet" }).click();
      await editor(gm).getByLabel("Nom").fill("Pesante");
      await editor(gm).getByRole("button", { name: "Trait modifié" }).click();
      await editor(gm).getByLabel("Trait", { exact: true }).selectOption("Agilité");
      await editor(gm).getByRole("button", { name: "Confirmer" }).click();
      await expect.poll(agility).toBe(3 - 2 + 4 - 1);
      await close(item);

      const sheet = await openSheet(gm, "Toto");
      await expect(sheet.locator(".pda-effects small")).toHaveText([
        /^Agilité −2$/,
        /\+4, tout le combat/,
        /l’objet sert/,
      ]);
      const field = sheet.locator("[name='system.stats.agility']");
      await expect(field).toHaveAccessibleDescription("Compte pour 4 avec les effets");
      await field.fill("5");
      await sheet.locator("[data-name='system.equipped']").click();
      await expect.poll(agility).toBe(5 - 2 + 4);
      await sheet.getByRole("button", { name: "Retirer (Élan)" }).click();
      await expect.poll(agility).toBe(5 - 2);
      expect(stored(table, "Toto").system.stats.agility).toBe(5);
    });
  });
}
