import {
  accept,
  choice,
  createActors,
  heading,
  next,
  question,
  row,
  showTracker,
  tool,
  warning,
} from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { cellOf, createScene, token } from "./support/map.ts";
import { holdWrites } from "./support/referee.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";
import { hector, jehan, startBrawl, toto } from "./support/tavern.ts";

const guard = { ...hector, name: "Garde" };

async function openEncounters(gm) {
  await showTracker(gm);
  await gm.locator("#combat").getByRole("button", { name: "Rencontres" }).click();
  return gm.locator(".pda-encounters");
}

async function type(field, value: string) {
  await field.fill(value);
  await field.press("Tab");
}

const launchButton = (window) => window.getByRole("button", { name: "Lancer", exact: true });

test("the GM prepares an ambush during a fight, weighs it, and launches it twice", async ({ table }) => {
  const { gm, player } = await startBrawl(table, [toto, hector]);
  await createActors(gm, "elhen", [jehan, guard]);
  const window = await openEncounters(gm);
  await window.getByRole("button", { name: "Nouvelle rencontre" }).click();
  await type(window.getByLabel("Nom", { exact: true }), "Le gué (<b>nuit</b>)");
  await window.getByRole("button", { name: "Ajouter" }).click();
  await question(gm).getByLabel("Garde").fill("5");
  await accept(gm);
  const odds = window.getByRole("status");
  await expect(odds).toContainText("Mortelle");

  const guards = window.getByRole("listitem", { name: "Garde" });
  await type(guards.getByLabel("Nombre"), "0");
  await expect(warning(gm, "Nombre de Garde")).toBeVisible();
  await expect(guards.getByLabel("Nombre")).toHaveValue("5");
  await guards.getByRole("button", { name: "Combien en mettre" }).click();
  const even = guards.getByRole("button", { name: /^Équilibrée ×/ });
  await even.click({ timeout: 60_000 });
  await expect(odds).toContainText(`Équilibrée ${await even.locator("small").innerText()}`);
  await window.getByLabel("Jehan").uncheck();
  await expect(odds).toContainText("Mortelle");
  await window.getByLabel("Tout le groupe").check();
  await type(guards.getByLabel("Nombre"), "2");
  await finishWrites(gm);
  const slowLink = holdWrites(table, () => true);
  await guards.getByLabel("Cachés aux joueurs").check();
  await gm.evaluate(() => foundry.applications.instances.get("pda-encounters").redraw());
  await expect(guards.getByLabel("Cachés aux joueurs"), "a tick stays while it is being saved").toBeChecked();
  slowLink.release();
  await window.getByRole("checkbox", { name: "Alliés" }).check();
  await guards.getByRole("button", { name: "Effets" }).click();
  await gm.getByRole("button", { name: /^Garde \(.*couvert\)/i }).click();
  await gm.locator("#pda-effects [data-action=close]").click();
  await expect(guards).toContainText(/couvert/i);
  expect(await inspect(gm, ".pda-encounters")).toEqual([]);

  await showTab(player, "journal");
  await expect(player.locator("body")).not.toContainText(/Le gué|Rencontres/);
  expect(table.world().documents.Combat).toHaveLength(1);

  await launchButton(window).dblclick();
  await expect(question(gm)).toContainText("Toto combat déjà ailleurs");
  // A hasty GM would start the fight before its surprise is in.
  const { held, release } = holdWrites(table, (name) => name === "Actor");
  await accept(gm);
  await expect.poll(() => held).not.toHaveLength(0);
  await gm.evaluate(() =>
    game.combats
      .find(({ round }) => !round)
      .startCombat()
      .then(() => 0),
  );
  await expect(warning(gm, "pas encore toute en place")).toBeVisible();
  release();
  await expect(window).toBeHidden();
  expect(table.world().documents.Combat).toHaveLength(2);
  await expect(row(gm, "Garde 2")).toContainText(/couvert/i);
  await expect(gm.locator("#combat").getByRole("checkbox", { name: "Alliés" })).toBeChecked();
  await showTracker(player);
  await expect(row(player, "Jehan")).toBeVisible();
  await expect(player.locator("body")).not.toContainText(/Le gué|Garde \d|Surprise/);

  await next(gm, "Lancer le combat").click();
  await expect(player.locator("#combat .pda-fight-name")).toHaveText("Le gué (<b>nuit</b>)");
  await expect(row(player, "Jehan")).toContainText("Surprise");
  await finishWrites(gm);
  await gm.locator("#combat").getByRole("button", { name: "Toute la phase" }).click();
  // A guard is seen once it has struck, and not for having declared it.
  for (const page of [gm, player]) await expect(heading(page)).toContainText("Résolution");
  await expect(player.locator("#combat")).not.toContainText("Garde");
  await queueFaces(gm, [9]);
  const striker = await gm.evaluate(async () => {
    const [first] = game.combats.active.awaited;
    await first.play("attack");
    return first.name;
  });
  await expect(player.locator("#combat .pda-name", { hasText: "Garde" })).toHaveText([striker]);
  await finishWrites(gm);
  await tool(gm, "Terminer le combat").click();
  const titles = () => table.world().documents.JournalEntry.map(({ name }) => name.split("Le gué (<b>nuit</b>) — ")[1]);
  await expect
    .poll(() => titles().filter(Boolean).sort())
    .toEqual([
      expect.stringMatching(/^Journal de l’arbitre \([^()]+\)$/),
      expect.stringMatching(/^Récit du combat \([^()]+\)$/),
    ]);

  await gm.locator(".pda-aftermath [data-action=close]").click();
  await gm.evaluate(() => game.combats.contents[0].delete().then(() => 0));
  await openEncounters(gm);
  await window.getByRole("button", { name: /^Lancer \(Le gué/ }).dblclick();
  await expect(window).toBeHidden();
  expect(table.world().documents.Combat.map(({ combatants }) => combatants.length)).toEqual([4, 4]);
});

test("with every enemy hidden, a player's buttons aim at no friend until she picks one", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, jehan, hector]);
  await gm.evaluate((id) => game.combats.active.combatants.get(id).update({ hidden: true }).then(Boolean), ids.Hector);
  const [aim, sword] = [row(player, "Toto").getByLabel("Cible"), choice(row(player, "Toto"), "Épée")];
  await expect(aim.locator(":checked")).toHaveText("Aucun ennemi en vue");
  await expect(sword).toHaveClass(/is-refused/);
  await aim.selectOption("Jehan");
  await expect(sword).not.toHaveClass(/is-refused/);
  await expect(aim.locator("option")).toHaveText(["Jehan"]);
});

test.describe("v14", () => {
  test.use({ generation: 14 });

  test("an encounter keeps its tokens' places, replaces the fallen, and says what has been deleted", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await createActors(gm, "elhen", [toto, hector, guard]);
    const tokens = [2, 3].map((column, i) => ({ actor: "Garde", at: [column, 2], name: `Garde ${i + 1}` }));
    await createScene(gm, { tokens });
    const window = await openEncounters(gm);
    await window.getByRole("button", { name: "Nouvelle rencontre" }).click();
    await window.getByRole("button", { name: "Ajouter" }).click();
    for (const { name } of tokens) await question(gm).getByLabel(name).check();
    await question(gm).getByLabel("Hector").fill("1");
    await accept(gm);
    await expect(window.getByRole("listitem", { name: "Garde" }).getByLabel("Nombre")).toHaveValue("2");
    await createScene(gm, { name: "Taverne" });

    const placed = () => table.world().documents.Scene.find(({ name }) => name === "Cour").tokens;
    await launchButton(window).click();
    await expect(window).toBeHidden();
    await expect(token(gm, "Toto")).toBeVisible();
    await expect(gm.locator("#combat")).not.toContainText("Nouvelle rencontre");
    expect(new Set(placed().map(({ x, y }) => `${x} ${y}`)).size).toBe(4);
    expect(table.world().documents.Combat[0].combatants.filter(({ tokenId }) => tokenId)).toHaveLength(4);

    await gm.evaluate(async () => {
      await game.combats.contents[0].delete();
      const named = (name) => canvas.scene.tokens.find((one) => one.name === name);
      await named("Garde 1").delete();
      await named("Hector").actor.modifyTokenAttribute(named("Hector").bar1.attribute, 0);
    });
    await launchButton(await openEncounters(gm)).click();
    await expect(window).toBeHidden();
    expect(new Set(placed().map(({ x, y }) => `${x} ${y}`)).size).toBe(5);
    expect(await cellOf(gm, "Garde 3")).toEqual([2, 2]);

    await gm.evaluate(async () => {
      await game.combats.contents[0].delete();
      await game.scenes.active.delete();
      await game.actors.find(({ name }) => name === "Hector").delete();
    });
    await launchButton(await openEncounters(gm)).click();
    for (const where of [window, question(gm)])
      await expect(where).toContainText(/Hector\s» a été supprimée.*Cour\s» a été supprimée/s);
    await accept(gm);
    await expect(window).toBeHidden();
    expect(table.world().documents.Combat[0].combatants.map(({ name }) => name)).toEqual([
      "Toto",
      "Garde 1",
      "Garde 2",
    ]);
  });
});

test("of 200 encounters, only those on view are simulated, one at a time", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [toto, guard]);
  await gm.evaluate(async () => {
    const actor = game.actors.find(({ name }) => name === "Garde").id;
    const effects = (i) => [{ scope: "all", effect: { name: `Brume ${i}` } }];
    const json = (i) =>
      i === 3 ? "{" : JSON.stringify({ ruleSet: "elhen", groups: [{ actor }], effects: effects(i) });
    const entry = (_, i) => ({ name: `Salle ${i + 1}`, flags: { "passe-darmes": { encounter: json(i) } } });
    await JournalEntry.createDocuments(Array.from({ length: 200 }, entry));
    const workers = (globalThis.workers = { started: 0, running: 0, most: 0 });
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        workers.started++;
        workers.most = Math.max(workers.most, ++workers.running);
      }
      terminate() {
        workers.running--;
        super.terminate();
      }
    };
  });
  const window = await openEncounters(gm);
  const rows = window.locator(".pda-encounter-row");
  await expect(rows).toHaveCount(200);
  await expect(rows.nth(3)).toContainText("Données illisibles");
  await expect(rows.nth(2)).toContainText("%");
  await window.getByRole("searchbox").fill("salle 200");
  await expect(rows).toHaveText([/Salle 200.*%/s]);
  const { started, most } = await gm.evaluate(() => globalThis.workers);
  expect(started).toBeLessThan(20);
  expect(most).toBe(1);
});
