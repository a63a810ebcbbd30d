import { accept, choice, createActors, createFight, moveDialog, next, question, row } from "./support/fight.ts";
import { statusesOf, stored, submit, tool, warning } from "./support/fight.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const screenOf = (page) => page.locator(".pda-aftermath");
const patient = (page, name) => screenOf(page).locator("[data-patient]").filter({ hasText: name });
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const wounded = (sketch, wounds, recovery = {}) => ({ ...sketch, system: { ...sketch.system, wounds, recovery } });

async function wait(gm, count, unit) {
  await screenOf(gm).getByLabel("Durée").fill(String(count));
  await press(screenOf(gm), unit);
}

test("after a fight, the GM reads the recap, tends the wounded, lets time pass and clears the copies", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await createActors(gm, "elhen", [wounded(hector, { knockedOut: true }, { unconscious: 420 })]);
  await createFight(gm, "elhen", [wounded(toto, { coma: true, light: 1 })], player);
  await tool(gm, "Ajouter des combattants").click();
  await question(gm).locator("input[type=number]").fill("2");
  await accept(gm);
  await expect(gm.locator("#combat .combatant")).toHaveCount(3);
  await next(gm, "Lancer le combat").click();
  await finishWrites(gm);
  await tool(gm, "Terminer le combat").click();

  const screen = screenOf(gm);
  await expect(screen.locator(".pda-recap-page")).toContainText("Toto");
  await expect(screen.locator("[data-pda=patient]")).toHaveText(["Toto", "Hector 1", "Hector 2"]);
  await expect(screenOf(player)).toHaveCount(0);
  await finishWrites(gm);
  await tool(gm, "Annuler la dernière action").click();
  await expect(screen).toHaveCount(0);
  await finishWrites(gm);
  await tool(gm, "Terminer le combat").click();
  await screen.locator("[data-action=close]").click();
  await next(gm, "Après le combat").click();

  await wait(gm, 0, "minutes");
  await expect(warning(gm, "Durée")).toBeVisible();
  await wait(gm, 10, "minutes");
  await expect(patient(gm, "Toto")).toContainText("à soigner sous 50 min");
  await expect(screen.locator("[data-pda=patient]")).toHaveText(["Toto"]);
  await press(patient(gm, "Toto"), "Soigner");
  await queueFaces(gm, [2]);
  await press(gm.locator(".pda-move"), "Confirmer");
  await expect(patient(gm, "Toto")).toContainText("Dans le coma pour 2 jours");
  await expect(patient(gm, "Toto").getByRole("button", { name: "Soigner" })).toHaveCount(0);
  await wait(gm, 2, "jours");
  await expect.poll(() => statusesOf(player, "Toto")).toEqual(["elhen-light"]);

  await press(screen, "Clore et supprimer les copies");
  await expect(question(gm)).toContainText("Hector 1 et Hector 2");
  await press(question(gm), "Annuler");
  expect(stored(table, "Hector 1")).toBeDefined();
  await press(screen, "Clore et supprimer les copies");
  await accept(gm);
  await expect(screen).toHaveCount(0);
  await expect.poll(() => table.world().documents.Folder).toEqual([]);
  expect(table.world().documents.Actor.map(({ name }) => name)).toEqual(["Hector", "Toto"]);

  await press(gm.locator("#combat"), "Soins et repos");
  await expect(patient(gm, "Toto")).toContainText("1 blessure légère");
  await wait(gm, 1, "jours");
  await expect(screen).toContainText("Personne n’a besoin de soins");
});

test("world time counts once, for unlinked tokens too, never backwards and never in a fight", async ({ table }) => {
  const first = await table.join("gm");
  const out = (name) => wounded({ ...hector, name }, { knockedOut: true }, { unconscious: 600 });
  await createActors(first, "elhen", [out("Modèle")]);
  await createFight(first, "elhen", [out("Combattant"), toto]);
  await next(first, "Lancer le combat").click();
  await expect(first.locator("#combat .pda-round")).toHaveText("Tour 1");
  await first.evaluate(async () => {
    const scene = await Scene.create({ name: "Taverne" });
    const actorId = game.actors.find(({ name }) => name === "Modèle").id;
    const tokens = ["Héritier", "À part"].map((name) => ({ name, actorId, actorLink: false }));
    const [, apart] = await scene.createEmbeddedDocuments("Token", tokens);
    await apart.actor.update({ "system.recovery.unconscious": 300 });
  });
  await table.join("gm");
  const assistant = await table.join("assistant");
  const left = () =>
    first.evaluate(() => {
      const tokens = game.scenes.find(({ name }) => name === "Taverne").tokens.map(({ actor }) => actor);
      return [...game.actors, ...tokens].map(({ system }) => system.recovery.unconscious);
    });
  for (const seconds of [60, -600, 30]) await assistant.evaluate((seconds) => game.time.advance(seconds), seconds);
  await expect.poll(left).toEqual([510, 600, 0, 510, 210]);
});

test("each rule set brings its own trophies, care and token bar", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  const sword = { name: "Espadon", kind: "weapon", system: { damage: "9" } };
  const mail = { name: "Mailles", kind: "armor", system: { absorption: 4, cracks: 1 } };
  await createActors(gm, "vampire", [
    { name: "Aubin", system: { blood: 2, health: { lethal: 3 }, boosts: { strength: 1 } } },
  ]);
  await createActors(gm, "esteren", [{ name: "Maïwen", system: { health: { wounds: 6 } } }]);
  await createFight(gm, "skirmish", [
    { name: "Isaure", owner: "player1", system: { stats: { eloquence: 8 }, pv: { value: 12 } }, items: [sword, mail] },
    { name: "Korvath", system: { pv: { value: 5 }, powerful: true }, items: [sword] },
  ]);
  await gm.evaluate(async () => {
    await game.settings.set("passe-darmes", "confirmHarm", "never");
    const scene = await Scene.create({ name: "Gué", active: true });
    const tokens = game.actors.map(({ id, name, prototypeToken }) => ({ ...prototypeToken, name, actorId: id }));
    await scene.createEmbeddedDocuments("Token", tokens);
  });
  const bars = () =>
    gm
      .locator(".table-bar[data-bar=bar1]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.value} / ${dataset.max}`));
  await expect.poll(bars).toEqual(["4 / 7", "13 / 19", "12 / 20", "5 / 20"]);

  await next(gm, "Lancer le combat").click();
  await queueFaces(gm, [1, 6, 1]);
  await choice(row(gm, "Isaure"), "Action héroïque").click();
  // The challenge, then the duel's first exchange, which plays itself.
  await queueFaces(gm, [6, 6, 6, 6, 1]);
  await choice(row(gm, "Isaure"), "Défier").click();
  await expect(row(gm, "Korvath")).toContainText("Mort");
  await finishWrites(gm);
  await tool(gm, "Terminer le combat").click();

  await expect(screenOf(gm)).toContainText("Ceux qui sont tombés");
  await choice(screenOf(gm), /trophées/i).click();
  await moveDialog(gm).getByLabel("Espadon").check();
  await submit(gm);
  await expect(moveDialog(gm)).toHaveCount(0);
  await expect(screenOf(gm).getByRole("heading", { name: "Ceux qui sont tombés" })).toHaveCount(0);
  await patient(gm, "Isaure").getByRole("button", { name: "Réparer" }).click();
  await finishWrites(gm);
  await press(patient(gm, "Isaure"), "Soigner");
  await submit(gm);
  await expect(screenOf(gm).locator("[data-pda=patient]")).toHaveText(["Korvath"]);
  expect(stored(table, "Isaure").items.map(({ system }) => system)).toMatchObject([
    {},
    { cracks: 0 },
    { trophy: true },
  ]);
  await press(screenOf(gm), "Clore le combat");
  await accept(gm);

  await press(gm.locator("#combat"), "Soins et repos");
  await expect(patient(gm, "Aubin")).toContainText("Fin de la scène");
  await press(patient(gm, "Aubin"), "Guérir par le sang");
  await submit(gm);
  await press(patient(gm, "Maïwen"), "Soigner");
  await submit(gm);
  await wait(gm, 1, "heures");
  await expect.poll(() => stored(table, "Aubin").system).toMatchObject({ blood: 0, boosts: { strength: 0 } });
  await expect.poll(bars).toEqual(["6 / 7", "14 / 19", "20 / 20", "0 / 20"]);
});
