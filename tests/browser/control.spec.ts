import { accept, card, choice, createActors, createFight, fromMenu, moveDialog, next, row } from "./support/fight.ts";
import { setSetting, stored, tool, warning } from "./support/fight.ts";
import { storedFight, storedJournal } from "./support/journal.ts";
import { command, fighterIds, narrate } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

// The controls know no rule set, so Elhen serves for all. tests/trust/undo.test.ts plays them in the other three.

const jehan = { ...hector, name: "Jehan", owner: "player2" } as const;
const question = (gm) => gm.locator(".pda-question");
const names = (page) => page.locator("#combat .combatant .pda-name");
const heading = (page) => page.locator("#combat h2");
const submit = (page) => moveDialog(page).locator("[type=submit]").click();
const shortcut = (gm, label) => gm.locator("#combat .pda-shortcuts").getByRole("button", { name: label });

async function open(table, sketches) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createFight(gm, "elhen", sketches, player);
  await command(gm, { type: "start" });
  return { gm, player, ids: await fighterIds(gm), wounds: (name) => stored(table, name).system.wounds };
}

test("the GM corrects, undoes and confirms results", async ({ table }) => {
  test.slow();
  const { gm, player, ids, wounds } = await open(table, [toto, jehan, hector]);
  const expectWounds = (name, expected) => expect.poll(() => wounds(name)).toMatchObject(expected);
  const declare = (name, args) => command(gm, { type: "declare", fighter: ids[name], args });
  const aimAtToto = async () => {
    for (const name of ["Toto", "Jehan"]) await declare(name, { kind: "other" });
    await declare("Hector", { kind: "attack", target: ids.Toto, weapon: stored(table, "Hector").items[0]._id });
  };
  const blow = (page) => card(page, /Hector (touche|attaque)/);
  const amend = async (edit: (dialog) => Promise<unknown>) => {
    await blow(gm).getByRole("button", { name: "Corriger ce résultat" }).click();
    await edit(question(gm));
    await accept(gm);
    await expect(question(gm)).toContainText("Le combat en sera à");
    await accept(gm);
  };

  await test.step("real dice are typed in the dialog", async () => {
    await aimAtToto();
    await row(gm, "Hector").locator(".pda-adjust").click();
    await moveDialog(gm).locator("[name=faces]").fill("2 3");
    await submit(gm);
    await expect(blow(player).locator(".pda-die")).toHaveText(["2", "3"]);
    await expect(blow(player)).toContainText(/blessure grave[^]*Décision du MJ\s: dés fixés/);
    await expectWounds("Toto", { serious: 1 });
    await expect(blow(player).getByRole("button")).toHaveCount(0);
  });

  await test.step("Pourquoi ? gives each rule and its origin", async () => {
    await blow(player).getByText("Pourquoi").click();
    const rule = blow(player).locator(".pda-why li").filter({ hasText: "Au contact, on retire du dé" });
    await expect(rule.locator(".pda-tag")).toHaveText("Texte d’origine");
    await expect(rule).toBeVisible();
  });

  await test.step("the faces are set", async () => {
    await amend((dialog) => dialog.getByRole("textbox", { name: /Dégâts/ }).fill("1"));
    await expectWounds("Toto", { serious: 0, light: 1 });
    await expect(blow(player).locator(".pda-die")).toHaveText(["2", "1"]);
  });

  await test.step("the outcome is set, and given back to the dice", async () => {
    await amend((dialog) => dialog.getByRole("combobox", { name: "Issue" }).selectOption("false"));
    await expect(blow(player)).toContainText(/et le manque[^]*issue fixée/);
    await expectWounds("Toto", { light: 0 });
    await amend((dialog) => dialog.getByRole("combobox", { name: "Issue" }).selectOption(""));
    await expectWounds("Toto", { light: 1 });
  });

  await test.step("the target changes and the dice stay", async () => {
    await amend((dialog) => dialog.getByRole("combobox", { name: "Cible" }).selectOption({ label: "Jehan" }));
    await expect(blow(player)).toContainText(/Hector touche Jehan[^]*cible changée/);
    await expect(blow(player).locator(".pda-die")).toHaveText(["2", "1"]);
    await expectWounds("Jehan", { serious: 1 });
    expect(wounds("Toto").light).toBe(0);
  });

  await test.step("a card is undone a round later, and the later result stays", async () => {
    await next(gm, "Tour suivant").click();
    await expect(heading(gm)).toContainText("Tour 2");
    await narrate(gm, ids.Jehan, ids.Hector, { injuries: ["light"] });
    await blow(gm).getByRole("button", { name: "Annuler ce résultat" }).click();
    await expect(question(gm).locator(".pda-changes li")).toHaveText([/Jehan · .*1 → 0/]);
    await accept(gm);
    await expect(card(player, "Hector ne porte pas son attaque")).toBeVisible();
    expect([wounds("Jehan").serious, wounds("Hector").light]).toEqual([0, 1]);
    await expect(heading(player)).toContainText("Tour 2");
  });

  await test.step("a rewind shows what changes, and what was edited by hand, before it does anything", async () => {
    await gm.evaluate(() =>
      game.actors
        .find(({ name }) => name === "Hector")
        .update({ "system.wounds.light": 2 })
        .then(() => 0),
    );
    for (const answer of ["no", "yes"]) {
      await tool(gm, "Revenir au début").click();
      await question(gm).getByRole("combobox").selectOption({ label: "Tour 1" });
      await accept(gm);
      await expect(question(gm)).toContainText(/Tour 1, Déclarations[^]*Hector · .*2 → 0[^]*modifiées à la main/);
      expect(wounds("Hector").light).toBe(2);
      await question(gm).locator(`[data-action=${answer}]`).click();
    }
    await expect(player.locator("#chat .pda-card")).toHaveCount(0);
    await expect(heading(player)).toHaveText("Tour 1 Déclarations");
    expect(wounds("Hector").light).toBe(0);
  });

  await test.step("harm waits for the GM for coma and death, always, or never; the GM may spare", async () => {
    const hit = (injury) => narrate(gm, ids.Hector, ids.Toto, { injuries: [injury] });
    await hit("light");
    await hit("coma");
    await expect(card(player, "attend la confirmation").getByRole("button")).toHaveCount(0);
    await command(player, { type: "pass", fighter: ids.Toto });
    await expect(warning(player, "attend d’abord la confirmation")).toBeVisible();
    await card(gm, "attend la confirmation").getByRole("button", { name: "Épargner" }).click();
    await expect(card(player, "aucun dégât")).not.toContainText("attend");
    expect(wounds("Toto")).toMatchObject({ light: 1, coma: false });

    await setSetting(gm, "confirmHarm", "always");
    await hit("light");
    expect(wounds("Toto").light).toBe(1);
    await next(gm, "Confirmer le coup").click();
    await expectWounds("Toto", { light: 2 });
    await expect(card(player, "attend la confirmation")).toHaveCount(0);

    await setSetting(gm, "confirmHarm", "never");
    await hit("coma");
    expect(wounds("Toto").coma).toBe(true);
  });

  await test.step("a move that the rules refuse is forced", async () => {
    const order = { type: "declare", fighter: ids.Toto, args: { kind: "dodge" } };
    await command(player, order);
    await expect(warning(player, "Toto est hors de combat")).toBeVisible();
    for (const name of ["Jehan", "Hector"]) await declare(name, { kind: "other" });
    await queueFaces(gm, [9]);
    const forced = command(gm, { type: "attack", fighter: ids.Jehan, args: { target: ids.Hector } });
    await expect(question(gm)).toContainText("Ce n’est pas à Jehan de jouer");
    await accept(gm);
    await forced;
    await expect(card(player, "Jehan attaque Hector")).toContainText("action imposée");
  });
});

test("one GM runs a crowd", async ({ table }) => {
  test.slow();
  const { gm, player } = await open(table, [toto, jehan, hector]);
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
    await expect(names(gm)).toHaveCount(5);
  });

  await test.step("one choice serves several NPCs, and the GM plays for an absent player", async () => {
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

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("core's own methods go through the referee, under the house rules chosen at the start", async ({ table }) => {
      const [gm, player] = [await table.join("gm"), await table.join("player1")];
      await createFight(gm, "elhen", [toto, hector], player);
      const call = (page, method, ...args) =>
        page.evaluate(([method, args]) => game.combats.contents[0][method](...args).then(() => 0), [method, args]);
      const stands = () => {
        const world = table.world();
        const { fight } = storedFight(world);
        expect(world.documents.Combat[0].round).toBe(fight.round);
        return [fight.round, fight.phase, ...fight.fighters.map(({ state }) => !!state.intent)].join();
      };
      const toggleHouseRule = async () => {
        await gm.locator("#sidebar-tabs [data-tab=settings]").click();
        await gm.getByRole("button", { name: "Choisir les règles maison" }).click();
        const rule = gm.locator(".pda-house-rule").filter({ hasText: "Les tirs ignorent les protections" });
        await expect(rule.locator(".pda-note")).toContainText(/\w+ \w+/);
        await rule.click();
        await gm.locator("#pda-house-rules [type=submit]").click();
        await expect(gm.locator("#pda-house-rules")).toHaveCount(0);
      };

      await toggleHouseRule();
      await call(gm, "rollAll");
      await toggleHouseRule();
      await expect(heading(player)).toContainText("Tour 1");
      await call(gm, "update", { round: 7, turn: 1 });
      await expect(warning(gm, "Le tour ne change que par")).toBeVisible();
      await call(gm, "resetAll");
      await call(player, "nextRound");
      expect(stands()).toBe("1,declare,false,false");

      // A player ends only their own turn.
      for (let i = 0; i < 2; i++) await call(player, "nextTurn");
      expect(stands()).toBe("1,declare,true,false");
      for (const method of ["previousTurn", "endCombat"]) await call(player, method);
      await expect(warning(player, "Seul le MJ")).toBeVisible();
      await call(gm, "nextTurn");
      expect(stands()).toBe("1,resolve,true,true");
      await call(gm, "nextRound");
      expect(stands()).toBe("2,declare,false,false");
      await call(gm, "previousTurn");
      expect(stands()).toBe("1,resolve,true,true");
      await call(gm, "nextTurn");
      await Promise.all([call(gm, "previousRound"), accept(gm)]);
      expect(stands()).toBe("1,declare,false,false");
      await call(gm, "endCombat");
      expect(storedFight(table.world()).fight).toMatchObject({
        phase: "over",
        houseRules: ["rangedIgnoresProtection"],
      });
      await gm.locator("#pda-aftermath [data-action=close]").click();
      await Promise.all([call(gm, "endCombat"), accept(gm)]);
      expect(table.world().documents.Combat).toEqual([]);
      expect(storedJournal(table.world()).head).toBeGreaterThan(5);
    });
  });
}

test("one choice arms each NPC of a side with its own weapon, and a rewind offers only played rounds", async ({
  table,
}) => {
  const igor = { ...hector, name: "Igor", items: [{ ...hector.items[0], name: "Hache" }] };
  const { gm, ids } = await open(table, [toto, jehan, hector, igor, { ...hector, name: "Varek" }]);
  const intent = (name) => row(gm, name).locator(".pda-intent");
  await command(gm, { type: "setSide", fighter: ids.Varek, args: { side: "third" } });
  await row(gm, "Hector").getByLabel("Cible").selectOption({ label: "Toto" });
  await row(gm, "Hector").getByRole("checkbox").check();
  await choice(row(gm, "Hector"), "Épée").click();
  await expect(intent("Hector")).toHaveText("Attaque Toto (Épée)");
  await expect(intent("Igor")).toHaveText("Attaque Toto (Hache)");
  for (const name of ["Varek", "Jehan"]) await expect(intent(name)).toHaveCount(0);

  for (let phases = 0; phases < 2; phases++) await command(gm, { type: "next", ruling: { force: true } });
  await expect(heading(gm)).toHaveText("Tour 2 Déclarations");
  await tool(gm, "Revenir au début").click();
  await expect(question(gm).locator("option")).toHaveText(["Tour 1"]);
});

test("another's move neither shuts an open list nor swallows a click", async ({ table }) => {
  const { gm, player, ids } = await open(table, [toto, jehan, hector, { ...hector, name: "Igor" }]);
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
  await expect(row(player, "Toto").locator(".pda-intent")).toHaveText("Esquive");
});
