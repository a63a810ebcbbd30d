import { pair } from "./support/bands.ts";
import { accept, createActors, createFight, next, openSheet, question, row } from "./support/fight.ts";
import { showTracker, statusesOf, stored, tool } from "./support/fight.ts";
import { awaitedNames, command, fighterIds } from "./support/referee.ts";
import { expect, test } from "./support/table.ts";

// What becomes of those who leave a fight.

test("what lasts for a fight ends for whoever leaves it, and a passive defense with the shield", async ({ table }) => {
  const gm = await table.join("gm");
  const [hero, rival] = pair("vampire");
  const shielded = { ...hero, items: [{ name: "Écu", kind: "shield" }] };
  await createFight(gm, "vampire", [shielded, rival]);
  const ids = await fighterIds(gm);
  await command(gm, { type: "start" });
  for (const fighter of Object.values(ids))
    await command(gm, { type: "prepare", fighter, args: { dexterity: 1, celerity: 1 }, ruling: { force: true } });
  for (let i = 0; i < 2; i++) {
    const [name] = await awaitedNames(gm);
    await command(gm, {
      type: "declare",
      fighter: ids[name],
      args: { target: ids[name === "Rival 1" ? "Héros 1" : "Rival 1"] },
    });
  }
  await command(gm, { type: "goPassive", fighter: ids["Héros 1"] });
  const lasting = ["vampire-boosted", "vampire-celerity"];
  await expect.poll(() => statusesOf(gm, "Héros 1")).toEqual([...lasting, "vampire-passive"]);
  const sheet = await openSheet(gm, "Héros 1");
  await sheet.locator("[data-item-id] [data-name*=equipped]").click();
  await expect.poll(() => statusesOf(gm, "Héros 1")).toEqual(lasting);
  await expect(row(gm, "Héros 1")).not.toContainText(/passive/i);

  const keeps = async (name) => [stored(table, name).system.boosts.dexterity, await statusesOf(gm, name)];
  await row(gm, "Héros 1").locator("[data-action=expandRow]").click();
  await row(gm, "Héros 1").getByRole("button", { name: "Retirer" }).click();
  await expect.poll(() => keeps("Héros 1")).toEqual([0, []]);
  expect(await keeps("Rival 1")).toEqual([1, lasting]);
  await gm.evaluate(() => game.combats.active.delete().then(() => 0));
  await expect.poll(() => keeps("Rival 1")).toEqual([0, []]);

  await createFight(gm, "elhen", [{ name: "Toto", system: { wounds: { dazed: true, stunned: true, light: 1 } } }]);
  await command(gm, { type: "start" });
  await gm.evaluate(() => game.combats.active.delete().then(() => 0));
  await expect
    .poll(() => stored(table, "Toto").system.wounds)
    .toMatchObject({ dazed: false, stunned: false, light: 1 });
});

test("a copy's number is never used again, and no copy passes for its model", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "skirmish", [{ name: "Orc" }, { name: "Chef" }]);
  await showTracker(gm);
  const names = gm.locator("#combat .pda-name");
  const add = async (opener, counts: object) => {
    await opener.click();
    for (const [name, count] of Object.entries(counts))
      await question(gm).getByLabel(name, { exact: true }).fill(String(count));
    await accept(gm);
  };
  const remove = async (name: string) => {
    await row(gm, name).locator("[data-action=expandRow]").click();
    await row(gm, name).getByRole("button", { name: "Retirer" }).click();
    await expect(row(gm, name)).toHaveCount(0);
  };
  await add(next(gm, "Préparer un combat"), { Orc: 2, Chef: 1 });
  await expect(names).toHaveText(["Chef", "Orc 1", "Orc 2"]);
  await remove("Orc 2");
  await remove("Chef");
  await gm.evaluate(() =>
    game.actors
      .find(({ name }) => name === "Orc 2")
      .delete()
      .then(() => 0),
  );
  await add(tool(gm, "Ajouter des combattants"), { Orc: 1, Chef: 1 });
  await expect(names).toHaveText(["Chef 2", "Orc 1", "Orc 3"]);
  await tool(gm, "Ajouter des combattants").click();
  await expect(question(gm).locator(".pda-recruits span")).toHaveText(["Chef", "Chef (copie)", "Orc"]);
});
