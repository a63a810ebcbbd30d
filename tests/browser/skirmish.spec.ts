import { card, choice, createFight, heading, moveDialog, next, openSheet, question, row } from "./support/fight.ts";
import { showChat, showTracker, statusesOf, stored, submit, tool, warning } from "./support/fight.ts";
import { openAndClick } from "./support/sidebar.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";

const weapon = (name, damage) => ({ name, kind: "weapon", system: { damage } });
const mail = { name: "Mailles", kind: "armor", system: { absorption: 4 } };
const pv = (value) => ({ value, max: value });

const isaure = {
  name: "Isaure",
  owner: "player1",
  gender: "feminine",
  system: { stats: { eloquence: 8 } },
  items: [weapon("Épée", "1d6+4"), mail],
};
const korvath = {
  name: "Korvath",
  system: { pv: pv(10), powerful: true, malus: 1 },
  items: [weapon("Espadon", "9"), mail],
};
const raider = { name: "Pillard", items: [weapon("Lance", "6")] };

async function open(table, sketches) {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await createFight(gm, "skirmish", sketches, player);
  await next(gm, "Lancer le combat").click();
  /** The referee rolls, whoever clicks. */
  const play = async (within, label, faces = []) => {
    await queueFaces(gm, faces);
    await openAndClick(choice(within, label));
  };
  const playMinor = async (page, name, label) => {
    await openAndClick(row(page, name).locator("[data-action=expandRow]"));
    await choice(row(page, name), label).click();
  };
  return { gm, player, play, playMinor, items: (name) => stored(table, name).items };
}

test("a heroic action, then a duel won with a trophy", async ({ table }) => {
  const { gm, player, play, items } = await open(table, [isaure, korvath, raider]);

  await expect(row(player, "Isaure")).toContainText("Peut galvaniser");
  await play(row(player, "Isaure"), /Action héroïque\s+50/, [4]);
  await play(card(player, "réussit une action héroïque"), "Agir en premier", [1, 6, 5]);
  await expect(player.locator("#combat .pda-name")).toHaveText(["Isaure", "Korvath", "Pillard"]);
  await expect(row(player, "Isaure")).toContainText(/2 actions[^]*Héroïque dès le tour 4/);
  await expect.poll(() => statusesOf(player, "Isaure")).toEqual(["skirmish-inspired"]);

  await play(row(player, "Isaure"), /Défier\s+50/, [4]);
  await expect(player.locator("#combat .pda-panel")).toContainText(/Duel[^]*Isaure[^]*Korvath/);
  await expect(heading(player)).toContainText("Duel");
  await play(row(gm, "Pillard"), "Lance");
  await expect(question(gm)).toContainText("Isaure est en duel");
  await question(gm).locator("[data-action=no]").click();

  // Once the battle's last fighter has acted, both exchanges play themselves.
  const [korvathAlone, isaureAlone] = [
    [1, 6, 6, 5],
    [6, 6, 6, 5, 6],
  ];
  await play(row(gm, "Pillard"), "Finir son tour", [...korvathAlone, ...isaureAlone]);
  await showChat(player);
  await expect(card(player, "Korvath prend Isaure de vitesse")).toBeVisible();
  await expect(card(player, "Korvath touche Isaure")).toContainText(/lui ôte 5 pv[^]*fendue[^]*absorbe 2/);
  await expect(card(player, "Isaure blesse profondément Korvath")).toContainText("attend la confirmation");
  await expect(card(player, "remporte son duel")).toHaveCount(0);
  await next(gm, "Confirmer le coup").click();
  await expect(card(player, "Isaure blesse profondément Korvath")).not.toContainText("attend la confirmation");
  await expect(card(player, "remporte son duel")).toBeVisible();
  expect(stored(table, "Isaure").system).toMatchObject({ stats: { eloquence: 9 }, pv: { value: 15 } });
  await expect(choice(card(player, "remporte son duel"), "trophées")).toHaveCount(0);

  await play(card(gm, "remporte son duel"), "trophées");
  await moveDialog(gm).getByLabel("Espadon").check();
  await submit(gm);
  await expect(card(player, "prend un trophée")).toContainText("Espadon");
  expect(items("Korvath").map(({ name }) => name)).toEqual(["Mailles"]);

  const sheet = await openSheet(player, "Isaure");
  const line = (name) => sheet.locator(".pda-items li").filter({ hasText: name });
  await expect(line("Mailles")).toContainText("Absorbe 2 sur 4 · 1 fente");
  await sheet.getByRole("button", { name: "Vendre (Espadon)" }).click();
  await expect(line("Espadon")).toContainText("Trophée vendu");
  await showTracker(gm);
  await tool(gm, "Terminer le combat").click();
  await expect(heading(player)).toContainText("Combat terminé");
  await sheet.getByRole("button", { name: "Réparer (Mailles)" }).click();
  await expect(line("Mailles")).toContainText("Absorbe 4");
  await expect(line("Espadon").locator("[data-action=roll], [data-action=setValue]")).toHaveCount(0);
  await sheet.getByRole("button", { name: "Modifier (Espadon)" }).click();
  await expect(player.locator(".pda-item-sheet [type=checkbox]")).toHaveAttribute("name", "system.sold");
});

test("a challenge refused, an unreadable weapon, a riposte and the GM's event", async ({ table }) => {
  const armed = { ...isaure, items: [...isaure.items, weapon("Relique", "beaucoup")] };
  const { gm, player, play, playMinor } = await open(table, [armed, korvath]);
  await play(row(player, "Isaure"), "Ne pas tenter", [6, 1]);

  await play(row(player, "Isaure"), "Relique");
  await expect(warning(player, "beaucoup")).toContainText("illisible");
  await play(row(player, "Isaure"), "Défier", [3]);
  await expect(card(player, "Korvath dédaigne le défi d’Isaure")).toContainText("= 10");
  await expect.poll(() => statusesOf(player, "Isaure")).toEqual(["skirmish-spurned"]);

  await play(row(gm, "Korvath"), "Espadon", [1, 2, 1, 3, 3]);
  await expect(card(player, "et la manque")).toContainText(/La riposte d’Isaure \(Épée\) ôte 3 pv[^]*ébréchée/);
  await expect(row(player, "Korvath")).toContainText("1 action simple");
  await expect(row(gm, "Korvath")).toContainText("7 / 10 pv");
  await expect(row(player, "Korvath")).not.toContainText("10 pv");
  await play(row(gm, "Korvath"), "Se déplacer");

  await finishWrites(gm);
  await playMinor(gm, "Isaure", "Événement");
  await moveDialog(gm).getByLabel("Dégâts").fill("2");
  await submit(gm);
  await expect(card(player, "Un événement touche Isaure")).toContainText("Isaure perd 2 pv");

  // Nobody may try a heroic action any more, so the turn goes straight to its initiative.
  await queueFaces(gm, [6, 1]);
  await next(gm, "Tour suivant").click();
  await showChat(player);
  await expect(card(player, "Initiative du tour 2")).toBeVisible();
  await playMinor(player, "Isaure", "Défier");
  await expect(warning(player, "a été refusé")).toBeVisible();
  await expect(row(player, "Isaure")).toContainText("2 actions");
});

test.describe("v14", () => {
  test.use({ generation: 14 });

  test("a duel outlasts the end of the fight, and is drawn", async ({ table }) => {
    const { gm, player, play } = await open(table, [isaure, korvath, raider]);
    await play(row(player, "Isaure"), "Ne pas tenter", [6, 5, 4]);
    // With real dice, her exchanges wait for her. Korvath's play themselves.
    await row(gm, "Isaure").getByRole("button", { name: "Ajuster (Défier" }).click();
    await moveDialog(gm).getByLabel("Dés réels").fill("6");
    await submit(gm);
    await showChat(gm);
    await expect(card(gm, "relève le défi")).toBeVisible();

    const bothMiss = [1, 1, 1, 1, 6, 6];
    const exchanges = player.locator("#chat .pda-card").filter({ hasText: "frappent en même temps" });
    for (const [turn, played] of [
      ["encore deux tours", 2],
      ["Dernier tour", 4],
    ]) {
      await gm.evaluate(() => game.combats.contents[0].endCombat().then(() => undefined));
      await expect(player.locator("#combat .pda-panel")).toContainText(turn);
      await expect(row(gm, "Isaure")).toHaveClass(/is-awaited/);
      await play(row(player, "Isaure"), "Jouer l’échange", [...bothMiss, ...bothMiss]);
      await expect(exchanges).toHaveCount(played);
      await expect(row(gm, "Korvath")).not.toHaveClass(/is-awaited/);
    }

    await showChat(player);
    await expect(card(player, "sur une égalité")).toBeVisible();
    await expect(player.locator("#combat .pda-phase")).toHaveText("Combat terminé");
    expect(stored(table, "Isaure").system.stats.eloquence).toBe(8);
    await expect.poll(() => statusesOf(player, "Isaure")).toEqual([]);
  });
});
