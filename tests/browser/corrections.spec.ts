import {
  accept,
  card,
  createFight,
  question,
  row,
  showChat,
  showTracker,
  stored,
  tool,
  warning,
} from "./support/fight.ts";
import { command, fighterIds } from "./support/referee.ts";
import { catchUp, expect, queueFaces, ready, test } from "./support/table.ts";
import { hector, jehan, startBrawl, toto } from "./support/tavern.ts";

// The buttons and the macros. tests/trust plays the same gestures on random fights, in every rule set.

const arrow = (within) => within.getByRole("button", { name: "Annuler ce résultat" });
const gavel = (within) => within.getByRole("button", { name: "Corriger ce résultat" });

/** Each card's text and the faces of its Rolls, whatever their order in the chat. */
const cards = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      game.messages.map(({ id, rolls }) => [
        id,
        [document.querySelector(`#chat [data-message="${id}"]`)?.textContent, rolls.map(({ faces }) => faces)],
      ]),
    ),
  );

test("two blows of one click are spared, undone, corrected and redone apart", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, jehan, hector]);
  const wounds = () => stored(table, "Toto").system.wounds;
  const [first, second] = ["Jehan", "Hector"].map(
    (name) => (page) => card(page, new RegExp(`^\\s*${name} |coup d.{1,2}${name}`)),
  );
  await command(player, { type: "declare", fighter: ids.Toto, args: { kind: "dodge" } });
  for (const name of ["Jehan", "Hector"]) {
    const args = { kind: "attack", target: ids.Toto, weapon: stored(table, name).items[0]._id };
    await command(gm, { type: "declare", fighter: ids[name], args });
  }
  await queueFaces(gm, [1, 1, 9, 9, 1]);
  for (const name of ["Jehan", "Hector"]) await command(gm, { type: "attack", fighter: ids[name] });
  await command(player, { type: "dodge", fighter: ids.Toto });

  await showChat(gm);
  await test.step("the question is on the coma's card, and the light wound stays", async () => {
    await expect(first(gm)).toContainText(/coma[^]*attend la confirmation/);
    await expect(second(gm)).toContainText("En suspens");
    await expect(second(gm).getByRole("button", { name: "Épargner" })).toHaveCount(0);
    await first(gm).getByRole("button", { name: "Épargner" }).click();
    await expect(first(player).locator(".pda-lead")).toContainText("Toto est épargné");
    await expect.poll(wounds).toMatchObject({ coma: false, light: 1 });
  });

  await test.step("the first card is undone, and the second keeps the dodge; a redo survives a reload", async () => {
    await expect(second(player)).toContainText("blessure légère");
    await expect(second(player)).not.toContainText("En suspens");
    const before = await cards(player);
    await arrow(first(gm)).click();
    await expect(question(gm)).toContainText(/Aucune fiche ne change[^]*Toto est épargné/);
    await expect(question(gm)).not.toContainText("Nouveaux dés");
    await accept(gm);
    await expect(second(player).locator(".pda-die")).toHaveText(["1", "9", "1"]);
    await expect(row(player, "Jehan")).toContainText("à jouer");
    await gm.reload();
    await ready(gm);
    await showTracker(gm);
    await tool(gm, "Rétablir").click();
    await expect.poll(() => cards(player)).toEqual(before);
  });

  await test.step("a bad face is named, and the dialog comes back as it was filled", async () => {
    await showChat(gm);
    await gavel(second(gm)).click();
    await question(gm)
      .getByRole("textbox", { name: /Dégâts/ })
      .fill("11");
    await question(gm).getByRole("checkbox", { name: "Blessure grave" }).check();
    await question(gm).getByRole("checkbox", { name: "Blessure légère" }).uncheck();
    await accept(gm);
    await expect(warning(gm, "ne peut pas faire 11")).toBeVisible();
    await expect(question(gm)).toHaveCount(1);
    await expect(question(gm).getByRole("checkbox", { name: "Blessure grave" })).toBeChecked();
    await question(gm)
      .getByRole("textbox", { name: /Dégâts/ })
      .fill("1");
    await accept(gm);
    await expect(question(gm).locator(".pda-changes li")).toHaveText([/1 → 0/, /0 → 1/]);
    await accept(gm);
    await expect(second(player)).toContainText(/Toto, qui subit une blessure grave[^]*au lieu d’une blessure légère/);
    await expect.poll(wounds).toMatchObject({ light: 0, serious: 1 });
  });
});

test("a preview rolls the die that it lacks, once, and is refused if a sheet changes under it", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, hector]);
  const wounds = () => stored(table, "Toto").system.wounds;
  await command(player, { type: "declare", fighter: ids.Toto, args: { kind: "other" } });
  const args = { kind: "attack", target: ids.Toto, weapon: stored(table, "Hector").items[0]._id };
  await command(gm, { type: "declare", fighter: ids.Hector, args });
  await queueFaces(gm, [9, 3, 10, 10]);
  await command(gm, { type: "attack", fighter: ids.Hector });
  await Promise.all([gm, player].map(showChat));
  const preview = async () => {
    await gavel(card(gm, "Hector attaque")).click();
    await question(gm).getByRole("combobox", { name: "Issue" }).selectOption("true");
    await accept(gm);
    await expect(question(gm).locator(".pda-new-dice li")).toHaveText([/Dégâts\s*3/]);
  };

  await preview();
  await question(gm).locator("[data-action=no]").click();
  await expect(question(gm)).toHaveCount(0);
  await command(player, { type: "describe", fighter: ids.Toto, words: "Ouf !" });
  await preview();
  await expect(question(gm).locator(".pda-changes li")).toHaveText([/Toto · .*0 → 1/]);
  await accept(gm);
  await expect(card(player, "Hector touche").locator(".pda-die")).toHaveText(["9", "3"]);
  await expect.poll(wounds).toMatchObject({ serious: 1 });

  await arrow(card(gm, "Hector touche")).click();
  await expect(question(gm).locator(".pda-changes li")).toHaveText([/1 → 0/]);
  await gm.evaluate(() =>
    game.actors
      .find(({ name }) => name === "Toto")
      .update({ "system.wounds.serious": 0 })
      .then(() => 0),
  );
  await accept(gm);
  await expect(warning(gm, "a changé depuis l’aperçu")).toBeVisible();
  await expect(card(player, "Hector touche")).toBeVisible();

  await gm.evaluate(
    (id) =>
      game.combat.combatants
        .get(id)
        .delete()
        .then(() => 0),
    ids.Toto,
  );
  await gavel(card(gm, "Hector touche")).click();
  await question(gm).getByRole("checkbox", { name: "Blessure légère" }).check();
  await accept(gm);
  await expect(question(gm)).toContainText(/ont quitté le combat[^]*Toto · .*0 → 1/);
});

test("a blind blow does not tell its player that it waits for the GM", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, hector]);
  await command(gm, { type: "declare", fighter: ids.Hector, args: { kind: "other" } });
  const weapon = stored(table, "Toto").items[0]._id;
  await command(player, { type: "declare", fighter: ids.Toto, args: { kind: "attack", target: ids.Hector, weapon } });
  await showChat(player);
  await player.locator("#roll-mode").selectOption("blindroll");
  await queueFaces(gm, [1, 10]);
  await command(player, { type: "attack", fighter: ids.Toto, args: { modifier: 20 } });
  await expect(card(gm, "Toto touche")).toContainText("attend la confirmation");
  await expect(player.locator("#combat .pda-status")).toHaveText("On attend le MJ.");
  await expect(player.locator("#chat")).toContainText("jet secret");
  await expect(player.locator("#chat")).not.toContainText("confirmation");
});

test("macros undo one blow of a duel and redo it, with the buttons' rights and preview", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const duelist = (name, owner?) => ({
    name,
    owner,
    system: { pv: { value: 30, max: 30 }, powerful: true },
    items: [{ name: "Épée", kind: "weapon", system: { damage: "8" } }],
  });
  await createFight(gm, "skirmish", [duelist("Isaure", "player1"), duelist("Korvath")], player);
  const ids = await fighterIds(gm);
  await queueFaces(gm, [6, 1, 6, 3, 6, 6, 1, 6, 6, 1]);
  await command(gm, { type: "start" });
  // After a macro's command, the duel's exchanges do not play themselves.
  const send = (page, sent) => page.evaluate((sent) => game.system.api.command(game.combat, sent), sent);
  await send(gm, { type: "challenge", fighter: ids.Isaure, args: { target: ids.Korvath, modifier: 20 } });
  await catchUp(player);
  await send(player, { type: "clash", fighter: ids.Isaure });
  const message = await card(gm, "Korvath touche Isaure").getAttribute("data-message");
  /** What the call resolves to, and the pv at that very moment. */
  const call = (page, name: string, options: { message?: string; dialog?: boolean } = {}) =>
    page.evaluate(
      async ([name, { message, dialog }]) => [
        await game.system.api[name](game.combat, { message: message && game.messages.get(message), dialog }),
        ...["Isaure", "Korvath"].map((who) => game.actors.find((one) => one.name === who).system.pv.value),
        game.messages.size,
      ],
      [name, options] as const,
    );

  expect(await call(gm, "redo")).toEqual([false, 22, 22, 5]);
  expect(await call(player, "undo", { message, dialog: false })).toEqual([false, 22, 22, 5]);
  await expect(warning(player, "Seul le MJ")).toBeVisible();
  const declined = call(gm, "undo", { message });
  await question(gm).locator("[data-action=no]").click();
  expect(await declined).toEqual([false, 22, 22, 5]);
  expect(await call(gm, "undo", { message, dialog: false })).toEqual([true, 30, 22, 4]);
  expect(await call(gm, "undo")).toEqual([true, 30, 30, 2]);
  expect(await call(gm, "redo")).toEqual([true, 30, 22, 4]);
  expect(await call(gm, "redo")).toEqual([true, 22, 22, 5]);

  const chatter = await gm.evaluate(async () => (await ChatMessage.create({ content: "Bonjour" })).id);
  expect(await call(gm, "undo", { message: chatter })).toEqual([false, 22, 22, 6]);
  await expect(warning(gm, "pas une carte de ce combat")).toBeVisible();
});
