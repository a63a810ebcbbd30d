import { accept, card, createActors, createFight, next, openSheet, question } from "./support/fight.ts";
import { setSetting, showChat, stored, tool, turnTo, warning } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { command, fighterIds, holdWrites, reload } from "./support/referee.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, finishWrites, test, USERS } from "./support/table.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const purses = (table, ...names) => names.map((name) => stored(table, name).system.purse);
const goods = (table, name) => stored(table, name).items.map((item) => `${item.name} ${item.system.quantity ?? 1}`);
const cells = (screen, name) => screen.locator("tbody tr", { hasText: name }).locator("td");

async function openParty(page) {
  await showTab(page, "actors");
  await press(page.locator("#actors"), "Le groupe");
  return page.locator(".pda-party");
}

async function fill(page, answers) {
  for (const [label, value] of Object.entries(answers)) await question(page).getByLabel(label).fill(String(value));
}

test("the GM runs the party from one screen, and a player sees her share and spends her experience", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, "vampire", [
    { name: "Aude", owner: "player1", system: { blood: 7, attributes: { wits: 4 } } },
    { name: "Odon", owner: "player2", system: { purse: 777, health: { lethal: 2 } } },
    { name: "Ysée", owner: "player2" },
    { name: "Zacharie", owner: "player2" },
    { name: "Le prieur" },
  ]);
  await setSetting(gm, "currency", "écu / écus");
  const [screen, hers] = [await openParty(gm), await openParty(player)];
  await expect(screen.locator(".pda-name")).toHaveText(["Aude", "Odon", "Ysée", "Zacharie"]);
  await press(screen, "Choisir les traits");
  await question(gm).getByLabel("Astuce").check();
  await accept(gm);

  await screen.getByRole("checkbox", { name: "Ysée" }).uncheck();
  await screen.getByRole("button", { name: "Récompenser" }).dblclick();
  await fill(gm, { Motif: "<b>La crypte</b>" });
  await accept(gm);
  await expect(warning(gm, "Indiquez de l’expérience")).toBeVisible();
  await expect(question(gm)).toHaveCount(1);
  await fill(gm, { Expérience: 5, Argent: 3 });
  // He takes no share along.
  await gm.evaluate(() =>
    game.actors
      .find(({ name }) => name === "Zacharie")
      .delete()
      .then(() => 0),
  );
  await question(gm).getByLabel("Répartition").selectOption("shared");
  expect(await inspect(gm, ".pda-question, .pda-party")).toEqual([]);
  await accept(gm);
  await expect.poll(() => purses(table, "Aude", "Odon", "Ysée")).toEqual([2, 778, 0]);

  await gm.evaluate(async () => {
    const [{ effects }, aude] = [game.system.api, game.actors.find(({ name }) => name === "Aude")];
    await effects.apply(aude, { name: "Bénie" });
    await effects.apply(aude, { name: "Maudite", secret: true, traits: [{ path: "attributes.wits", amount: -2 }] });
  });
  await expect(cells(screen, "Aude")).toContainText([/Bénie\s+Maudite/, /^2$/, /^2$/]);
  await expect(cells(hers, "Aude")).toHaveText(["7/7", "Bénie", /^7\//, /\//, "4", "2", "5/5"]);
  await expect(cells(hers, "Odon")).toHaveText(["", /\w/, "Fiche privée"]);
  await expect(hers).not.toContainText("778");
  await expect(hers.locator("[data-pda]:visible")).toHaveText(["Missions", "Aude"]);

  await press(screen, "jours");
  await press(screen, "Demander un jet");
  await expect(gm.locator(".pda-request-dialog [name=rollers]:checked")).toHaveCount(2);
  await showChat(player);
  await expect(card(player, "<b>La crypte</b>")).toContainText("Odon reçoit 5 points d’expérience et 1 écu");
  await expect(card(player, "Le temps passe")).toContainText("1 jour");

  await press(hers, "Aude");
  const sheet = player.locator(".pda-sheet");
  await turnTo(sheet, "belongings");
  await press(sheet, "Dépenser…");
  await fill(player, { Points: 4, Motif: "Esquive" });
  await accept(player);
  await expect(sheet.locator(".pda-experience li")).toHaveText([/−4\s+Esquive/, /\+5\s+<b>La crypte/]);
  await expect(cells(screen, "Aude").last()).toHaveText("1/5");
  expect(await inspect(player, ".pda-sheet")).toEqual([]);
  // She may strike out her own line, and not the GM's.
  await sheet.getByRole("button", { name: /^Rayer/ }).click();
  await accept(player);
  await expect(cells(screen, "Aude").last()).toHaveText("5/5");
});

test("the loot is shared and a trophy sold once, whatever the clicks and the cuts", async ({ table }) => {
  const gm = await table.join("gm");
  const dead = { dead: true, pv: { value: 0 } };
  const rope = { name: "Corde", kind: "gear", system: { quantity: 9, price: 2 } };
  const fangs = { name: "Crocs", kind: "weapon", system: { natural: true } };
  const banner = { name: "Bannière", kind: "gear", system: { trophy: true, price: 40 } };
  await createFight(gm, "skirmish", [
    { name: "Aude", owner: "player1", items: [banner] },
    { name: "Odon", owner: "player2" },
    { name: "Brigand", system: { ...dead, purse: 8 }, items: [rope, { name: "Hache", kind: "weapon" }] },
    { name: "Chef", system: { ...dead, purse: 3 }, items: [{ name: "Dague", kind: "weapon" }, fangs] },
    { name: "Guetteur", system: { purse: 100 } },
    { name: "Fuyard", system: { purse: 100, pv: { value: 1 } } },
  ]);
  await command(gm, { type: "start" });
  await command(gm, { type: "setPresence", fighter: (await fighterIds(gm)).Fuyard, args: { presence: "fled" } });
  await finishWrites(gm);
  await tool(gm, "Terminer le combat").click();
  await expect(gm.locator(".pda-aftermath")).toContainText("Brigand");
  await expect(gm.locator(".pda-aftermath :is([data-patient], option)", { hasText: "Fuyard" })).toHaveCount(0);
  const loot = gm.locator(".pda-loot");
  await expect(loot.locator(".pda-name")).toHaveText(["Brigand", "Chef"]);
  await press(loot, "Tous les objets");
  await expect.poll(() => goods(table, "Aude")).toEqual(["Bannière 1", "Corde 9", "Hache 1"]);
  await expect(loot.locator("li button")).toHaveText(["8 pièces", "Dague", "3 pièces"]);
  await loot.getByLabel("Pour").selectOption("Odon");
  await loot.getByRole("button", { name: "Dague" }).dblclick();
  await expect.poll(() => goods(table, "Odon")).toEqual(["Dague 1"]);

  // A share writes its card, then the fallen, then the heroes.
  for (const [round, writes] of [1, 2, 4].entries()) {
    if (round > 0) {
      await gm.evaluate(async () => {
        for (const [name, purse] of Object.entries({ Brigand: 8, Chef: 3 }))
          await game.actors.find((one) => one.name === name).update({ "system.purse": purse });
      });
      await showTab(gm, "combat");
      await next(gm, "Après le combat").click();
    }
    await press(loot, "Partager 11 pièces");
    table.faults.cutAfterWrites(USERS.gm._id, writes);
    await accept(gm);
    await gm.locator("#halt").waitFor();
    await reload(gm);
    await expect.poll(() => table.world().documents.ChatMessage.at(-1).flags["passe-darmes"].award).toBe(null);
    expect(purses(table, "Aude", "Odon", "Brigand", "Chef")).toEqual([6 * (round + 1), 5 * (round + 1), 0, 0]);
  }
  await gm.close();

  // A sale writes its parcel, the item, its card, then the purse.
  const player = await table.join("player1");
  for (const [name, writes, answers, purse] of [
    ["Bannière", 2, {}, 58],
    ["Corde", 1, { Quantité: 3 }, 64],
    ["Corde", 4, { Quantité: 2, Prix: 5 }, 74],
  ] as const) {
    await press(await openSheet(player, "Aude"), `Vendre (${name})`);
    await fill(player, answers);
    table.faults.cutAfterWrites(USERS.player1._id, writes);
    await accept(player);
    await player.locator("#halt").waitFor();
    await reload(player);
    await expect.poll(() => Object.values(stored(table, "Aude").flags["passe-darmes"].parcels).join("")).toBe("");
    expect(purses(table, "Aude")).toEqual([purse]);
  }
  expect(goods(table, "Aude")).toEqual(["Bannière 1", "Corde 4", "Hache 1"]);
  expect(stored(table, "Aude").items[0].system.sold).toBe(true);
  await showChat(player);
  await expect(player.locator("#chat .pda-card", { hasText: "Aude vend" })).toHaveText([/40/, /6 pièces/, /10 pièces/]);
  await expect(card(player, "Odon prend sa part du butin")).toContainText("Dague");
});

test("two GMs reward at once and share one loot once, and a cut loses neither time nor its card", async ({ table }) => {
  const gms = [await table.join("gm"), await table.join("assistant")];
  const [gm] = gms;
  await createFight(gm, "skirmish", [
    { name: "Aude", owner: "player1" },
    { name: "Brigand", system: { dead: true, pv: { value: 0 }, purse: 8 } },
  ]);
  const cards = () => table.world().documents.ChatMessage.filter(({ flags }) => flags?.["passe-darmes"]);
  const promised = () => cards().flatMap(({ flags }) => Object.values(flags["passe-darmes"]));
  /** Neither GM hears of the other's card before posting. */
  const together = async (click) => {
    const { held, release } = holdWrites(table, (name) => name === "ChatMessage");
    for (const page of gms) await click(page);
    await expect.poll(() => held).toHaveLength(2);
    release();
  };

  await next(gm, "Lancer le combat").click();
  await finishWrites(gm);
  await tool(gm, "Terminer le combat").click();
  for (const page of gms) await press(page.locator(".pda-loot"), "Partager 8 pièces");
  await together(accept);
  await expect(warning(gm, "second partage")).toBeVisible();
  await expect.poll(promised).toEqual([null]);
  expect(purses(table, "Aude", "Brigand")).toEqual([8, 0]);

  for (const [rank, page] of gms.entries()) {
    await page.locator(".pda-aftermath [data-action=close]").click();
    await press(await openParty(page), "Récompenser");
    await fill(page, { Expérience: 1 + rank, Argent: 10 * (1 + rank) });
  }
  await together(accept);
  await expect.poll(promised).toEqual([null, null, null]);
  await expect(cells(gm.locator(".pda-party"), "Aude")).toContainText(["38", "3/3"]);

  const clock = () => gm.evaluate(() => game.time.worldTime);
  const start = await clock();
  await together((page) => press(page.locator(".pda-party"), "heures"));
  await expect.poll(promised).toEqual(Array(5).fill(null));
  expect(await clock(), "as the two cards say").toBe(start + 2 * 3600);

  await gms[1].close();
  await gm.waitForFunction(() => game.users.filter(({ active }) => active).length === 1);
  const before = await clock();
  // After its card, after the card's end time, then after the clock.
  for (const writes of [1, 2, 3]) {
    table.faults.cutAfterWrites(USERS.gm._id, writes);
    await press(gm.locator(".pda-party"), "jours");
    await gm.locator("#halt").waitFor();
    await reload(gm);
    await expect.poll(promised).toEqual(Array(5 + writes).fill(null));
    expect(await clock()).toBe(before + writes * 86_400);
    await openParty(gm);
  }
});
