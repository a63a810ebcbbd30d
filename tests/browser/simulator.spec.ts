import { createActors, createFight, next, showTracker, tool } from "./support/fight.ts";
import { expect, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const guards = [1, 2].map((number) => ({ ...hector, name: `Garde ${number}` }));

async function type(input, value: number) {
  await input.fill(String(value));
  await input.press("Tab");
}

test("the GM simulates the fight under way in a worker, stops it, and changes nothing", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "elhen", [{ ...hector, name: "Aubrée", owner: "player1" }, ...guards]);
  await next(gm, "Lancer le combat").click();
  await expect(tool(gm, "Écrire le récit")).toBeVisible();
  await expect.poll(() => table.world().documents.JournalEntry[0]?.flags["passe-darmes"]?.done).toBe(2);
  const world = table.world();
  const worker = gm.waitForEvent("worker");
  await tool(gm, "Simuler").click();
  await worker;

  const simulator = gm.locator(".pda-simulator");
  const status = simulator.getByRole("status");
  const allies = async () => parseFloat(await simulator.locator("li.side-allies b").innerText());
  await expect(status).toHaveText(/10\s000 combats joués/, { timeout: 30_000 });
  await expect(simulator).toContainText("Depuis l’état présent du combat");
  await expect(simulator.getByRole("row", { name: /Garde ×\s2/ })).toBeVisible();
  expect(await allies()).toBeLessThan(25);

  await type(simulator.getByLabel("Nombre de combats").first(), 1_000_000);
  await expect.poll(() => simulator.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await type(simulator.getByRole("group", { name: "Garde" }).getByRole("spinbutton"), 1);
  await expect(simulator.getByRole("row", { name: /^Garde \d/ })).toBeVisible();
  await simulator.getByRole("button", { name: "Arrêter" }).click();
  await expect(status).toContainText("Arrêté après");
  expect(await allies()).toBeGreaterThan(30);
  await expect.poll(() => gm.workers().length).toBe(0);

  await type(simulator.getByRole("group", { name: "Garde" }).getByRole("spinbutton"), 0);
  await expect(simulator.getByRole("alert")).toContainText("au moins deux camps");
  expect(table.world()).toEqual(world);
});

test("chosen actors give the same result for the same seed, with or without a worker", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [toto, hector]);
  await showTracker(gm);
  await gm.locator("#combat").getByRole("button", { name: "Simuler" }).click();
  const simulator = gm.locator(".pda-simulator");
  await type(simulator.locator("[name=runs]"), 500);
  for (const label of ["Toto", "Hector"]) {
    await simulator.getByLabel("Ajouter un personnage").selectOption({ label });
    await expect(simulator.getByRole("group", { name: label })).toBeVisible();
  }
  const results = async () => {
    await expect(simulator.getByRole("status")).toHaveText("500 combats joués.");
    return simulator.locator(".pda-sim-results").innerText();
  };
  const inWorker = await results();

  await gm.evaluate(() => delete globalThis.Worker);
  await type(simulator.getByLabel("Graine"), 2);
  await expect.poll(results).not.toBe(inWorker);
  await type(simulator.getByLabel("Graine"), 1);
  await expect.poll(results).toBe(inWorker);
});

test("a Vampire fight gives the same result before its start as just after", async ({ table }) => {
  const gm = await table.join("gm");
  const system = {
    attributes: { strength: 3, dexterity: 4, stamina: 2 },
    abilities: { melee: 3, dodge: 4 },
    disciplines: { celerity: 1 },
  };
  const items = [{ name: "Épée", kind: "weapon", system: { damage: 2, guards: true } }];
  await createFight(gm, "vampire", [
    { name: "Mara", owner: "player1", system, items },
    { name: "Aude", owner: "player2", system, items },
    { name: "Le Baron", system, items },
    { name: "Sbire", system: { ...system, nature: "mortal" }, items },
  ]);
  const simulator = gm.locator(".pda-simulator");
  const simulate = async () => {
    await gm.locator("#combat [data-pda=simulate]").click();
    await type(simulator.locator("[name=runs]"), 500);
    await expect(simulator.getByRole("status")).toHaveText("500 combats joués.");
    return simulator.locator(".pda-sim-results").innerText();
  };
  const beforeStart = await simulate();
  await expect(simulator).not.toContainText("Depuis l’état présent du combat");
  await simulator.locator("[data-action=close]").click();

  await next(gm, "Lancer le combat").click();
  await expect(tool(gm, "Écrire le récit")).toBeVisible();
  expect(await simulate()).toBe(beforeStart);
  await expect(simulator).toContainText("Depuis l’état présent du combat");
});
