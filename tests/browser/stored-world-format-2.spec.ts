import { readFileSync } from "node:fs";
import { accept, card, choice, heading, row, showTracker, stored, tool } from "./support/fight.ts";
import { expect, queueFaces, test } from "./support/table.ts";

// Saved before fights had maps. A closed Skirmish fight, and an Elhen fight in its second turn. In the first, Hector's
// blow was corrected from a serious wound to a light one, and he was given a scratch by hand. Never change it.
const FORMAT_2 = "tests/fixtures/world-format-2.json";
const saved = JSON.parse(readFileSync(FORMAT_2, "utf8")).documents;

test.use({ savedWorld: FORMAT_2 });

test("a world of format 2 opens whole, takes its correction back and plays on", async ({ table }) => {
  const gm = await table.join("gm");
  const wounds = (name: string) => stored(table, name).system.wounds;
  await expect(gm.locator("#chat .pda-card .pda-lead")).toHaveCount(saved.ChatMessage.length);
  await expect(card(gm, "Isaure touche Korvath").getByRole("button")).toHaveCount(0);
  await expect(card(gm, "Hector touche Toto")).toContainText("les dés donnaient 3");
  const totals = await gm.evaluate(() => game.messages.map(({ rolls }) => rolls.map(({ total }) => total)));
  expect(totals).toEqual(saved.ChatMessage.map(({ rolls }) => rolls.map((roll) => JSON.parse(roll).total)));
  expect(table.world().documents).toEqual(saved);
  expect(table.world().settings["passe-darmes.format"]).toBe(3);

  await showTracker(gm);
  await tool(gm, "Rétablir").click();
  await expect(card(gm, "Hector touche Toto").locator(".pda-die")).toHaveText(["2", "3"]);
  await expect.poll(() => wounds("Toto")).toMatchObject({ light: 0, serious: 1 });
  expect(wounds("Hector").scratches).toBe(1);

  await expect(heading(gm)).toContainText("Tour 2");
  await choice(row(gm, "Hector"), "Épée").click();
  await choice(row(gm, "Toto"), "Autre chose").click();
  await queueFaces(gm, [1, 1]);
  await choice(row(gm, "Hector"), "Lancer l’attaque").click();
  await expect.poll(() => wounds("Toto")).toMatchObject({ light: 1, serious: 1 });

  await tool(gm, "Terminer le combat").click();
  await test.step("a players' recap that the GM deletes is not made again", async () => {
    const recaps = () => table.world().documents.JournalEntry.filter(({ name }) => name.startsWith("Récit du"));
    await expect.poll(recaps).toHaveLength(2);
    await gm.evaluate(
      (id) =>
        game.journal
          .get(id)
          .delete()
          .then(() => 0),
      recaps()[1]._id,
    );
  });
  await gm.locator(".pda-aftermath").getByRole("button", { name: "Clore le combat" }).click();
  await accept(gm);
  const names = () => table.world().documents.JournalEntry.map(({ name }) => name.split(" (")[0]);
  await expect.poll(names).toEqual(["Récit du combat", "Récit pour le MJ", "Récit pour le MJ"]);
  expect(table.world().documents.JournalEntry.slice(0, 2)).toEqual(saved.JournalEntry.slice(0, 2));
});
