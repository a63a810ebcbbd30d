import { accept, card, choice, createActors, createFight, moveDialog, next, openSheet } from "./support/fight.ts";
import { question, row, submit, tool, warning } from "./support/fight.ts";
import { take } from "./support/hand.ts";
import { setRollMode } from "./support/sidebar.ts";
import { catchUp, expect, queueFaces, test, USERS } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const links = (page) => page.locator("#chat .pda-link");

test("a roll goes to the hotbar, and the GM asks for one with a link", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const hostile = 'Épée"); throw 1; // <img src=x onerror="throw 2">';
  const miller = { name: "meunier", kind: "profession", system: { level: 1 } };
  const weapons = [hostile, "Fouet", "Dague 10", "Dague 2"].map((name) => ({ name, kind: "weapon" }));
  await createActors(gm, "elhen", [
    { ...toto, items: [...weapons, toto.items[1]] },
    { ...hector, name: "Élise", items: [miller] },
    hector,
  ]);

  const sheet = await openSheet(player, "Toto");
  const arms = sheet.locator("[data-kind=weapon] .pda-roll");
  await expect(arms).toContainText(["Dague 2", "Dague 10", "Épée", "Fouet"]);
  const slot = (rank) => player.locator(`#hotbar [data-slot="${rank}"]`);
  const drag = async (button, rank) => {
    const dataTransfer = await player.evaluateHandle(() => new DataTransfer());
    await expect(button).toHaveAttribute("draggable", "true");
    await button.dispatchEvent("dragstart", { dataTransfer });
    await slot(rank).dispatchEvent("drop", { dataTransfer });
    await expect(slot(rank).locator("img")).toBeVisible();
  };
  await drag(arms.nth(2), 1);
  await drag(arms.nth(2), 2);
  await drag(sheet.getByRole("button", { name: "Agilité" }), 3);
  expect(table.world().documents.Macro.map(({ name }) => name)).toEqual([`${hostile} (Toto)`, "Agilité (Toto)"]);
  await sheet.locator("[data-action=close]").click();
  await slot(1).click();
  await submit(player);
  await expect(card(gm, "Toto")).toContainText(hostile);

  const gmSheet = await openSheet(gm, "Élise");
  // A defense is no check, so it is asked for with a link.
  await gmSheet.getByRole("button", { name: "Esquive" }).click({ button: "right" });
  await question(gm).getByLabel("Difficulté").selectOption("easy");
  await accept(gm);
  await expect(links(player)).toHaveAttribute("data-args", " difficulty=easy");
  await gm.evaluate(async () => {
    await ChatMessage.create({ content: '<p>@Test[professionCheck profession="meunier" difficulty=hard]</p>' });
  });
  await links(player).nth(1).press("Enter");
  await expect(moveDialog(player).getByLabel("Difficulté")).toHaveValue("hard");
  await queueFaces(player, [4]);
  await submit(player);
  // Toto's own trade, at level 2, in the hard column.
  await expect(card(gm, "Meunier")).toContainText("contre Seuil 4");
  await gmSheet.locator("[data-action=close]").click();

  await gm.evaluate(async () => {
    const content =
      "<p>@Test[statCheck stat=agility threshold=8]{Sauter} @Test[evade] @Test[statCheck stat=luck] @Test[fly]</p>";
    const entry = await JournalEntry.create({ name: "Le pont", pages: [{ name: "Le pont", text: { content } }] });
    await entry.sheet.render(true);
  });
  const page = gm.locator(".journal-page-content");
  await expect(page.locator(".pda-link")).toHaveCount(3);
  await expect(page).toContainText("@Test[fly]");
  await page.getByRole("button", { name: "Sauter" }).click({ modifiers: ["Shift"] });
  await expect(question(gm).locator("option")).toHaveText(["Élise", "Hector", "Toto"]);
  await accept(gm);
  await expect(card(player, "Élise")).toContainText("contre Seuil 8");
  await page
    .locator(".pda-link")
    .last()
    .click({ modifiers: ["Shift"] });
  await accept(gm);
  await expect(warning(gm, "stat")).toBeVisible();

  await gm.evaluate(() => game.actors.find(({ name }) => name === "Toto").delete());
  await catchUp(player);
  await links(player).last().click();
  await expect(warning(player, "aucun personnage")).toBeVisible();
  await slot(3).click();
  await expect(warning(player, "n’existe plus")).toBeVisible();
});

/** Notes our hooks, and the dice that Dice So Nice would show this user: a message's new rolls, and those it is handed. */
function listen(page) {
  return page.evaluate(() => {
    const heard = (window.heard = { hooks: [], dice: [], handed: [] });
    for (const hook of ["fightChanged", "phaseChanged", "fightEnded"])
      Hooks.on(`passe-darmes.${hook}`, (combat) => heard.hooks.push(`${hook} ${game.system.api.fight(combat).phase}`));
    const counts = new Map();
    const animate = (message) => {
      if (message.isContentVisible)
        heard.dice.push(...message.rolls.slice(counts.get(message.id)).flatMap(({ faces }) => faces));
      counts.set(message.id, message.rolls.length);
    };
    for (const hook of ["createChatMessage", "updateChatMessage"]) Hooks.on(hook, animate);
    game.dice3d = { showForRoll: async ({ faces }, _user, _synchronize, to) => heard.handed.push({ faces, to }) };
  });
}

test("macros play a fight, modules hear of it, and each die shows once to those who may see it", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await Promise.all([gm, player].map(listen));
  await createFight(gm, "elhen", [toto, hector], player);
  const heard = (page) => page.evaluate(() => window.heard);
  const read = (page) => page.evaluate(() => game.system.api.fight(game.combats.contents[0]));
  const send = (page, command) =>
    page.evaluate((one) => game.system.api.command(game.combats.contents[0], one), command);

  expect(await send(player, { type: "start" })).toBe(false);
  expect(await send(gm, { typo: "start" })).toBe(false);
  expect(await send(gm, { type: "start" })).toBe(true);
  await expect.poll(() => read(player)).toMatchObject({ ruleSet: "elhen", round: 1, phase: "declare" });
  const [mine, theirs] = (await read(player)).fighters;
  expect(mine).toMatchObject({ name: "Toto", side: "allies", vitality: "standing", awaited: true });
  expect(theirs.commands).toEqual([]);
  expect(await send(player, mine.commands[0])).toBe(true);
  await choice(row(gm, "Hector"), "Poings").click();

  await queueFaces(gm, [1, 2]);
  await setRollMode(gm, "gmroll");
  await choice(await take(gm, "Hector"), "Lancer l’attaque").click();
  await expect.poll(async () => (await heard(gm)).handed.flatMap(({ faces }) => faces)).toEqual([1, 2]);
  await queueFaces(gm, [9]);
  await choice(row(player, "Toto"), "Lancer l’attaque").click();
  await expect(next(gm, "Tour suivant")).toBeVisible();
  await tool(gm, "Terminer le combat").click();

  await expect.poll(async () => (await heard(player)).hooks.at(-1)).toBe("fightEnded over");
  await gm.evaluate(() =>
    game.combats.contents[0].combatants.find(({ name }) => name === "Hector").update({ hidden: true }),
  );
  await expect.poll(async () => (await read(player)).fighters.map(({ name }) => name)).toEqual(["Toto"]);
  await queueFaces(player, [7]);
  await setRollMode(player, "blindroll");
  await player.evaluate((uuid) => game.system.api.roll(uuid, { type: "evade" }, { dialog: false }), mine.actor);

  await expect.poll(async () => (await heard(gm)).dice).toEqual([9, 7]);
  const [gms, players] = [await heard(gm), await heard(player)];
  expect(players).toEqual({ hooks: gms.hooks, dice: [9], handed: [] });
  expect(gms.handed.map(({ to }) => to)).toEqual(Array(2).fill([USERS.gm._id, USERS.assistant._id]));
  expect(gms.hooks.filter((hook) => hook.startsWith("fightChanged"))).toHaveLength(6);
  expect(gms.hooks.filter((hook) => !hook.startsWith("fightChanged"))).toEqual([
    ...["phaseChanged declare", "phaseChanged resolve"],
    ...["phaseChanged over", "fightEnded over"],
  ]);
});
