import { readFileSync } from "node:fs";
import {
  accept,
  card,
  choice,
  next,
  question,
  row,
  setSetting,
  showChat,
  showTracker,
  tool,
  warning,
} from "./support/fight.ts";
import { reload } from "./support/referee.ts";
import { editedWorld } from "./support/saved-world.ts";
import { expect, finishWrites, queueFaces, ready, test, USERS } from "./support/table.ts";
import { hector, startBrawl, toto } from "./support/tavern.ts";

const named = (table, start: string) =>
  table.world().documents.JournalEntry.filter(({ name }) => name.startsWith(start));
const journals = (table) => named(table, "Journal de l’arbitre");
const textsOf = (entries) => entries.map(({ pages }) => pages.map(({ text }) => text.content).join());
const [playersRecaps, gmRecaps] = ["Récit du combat", "Récit pour le MJ"].map(
  (start) => (table) => textsOf(named(table, start)),
);

async function strike(gm, faces: number[]) {
  await choice(row(gm, "Hector"), "Épée").click();
  await choice(row(gm, "Toto"), "Autre chose").click();
  await queueFaces(gm, faces);
  await choice(row(gm, "Hector"), "Lancer l’attaque").click();
}

/** Hector, whom the players cannot see, wounds Toto. */
async function ambush(table) {
  const { gm, player, ids } = await startBrawl(table, [toto, hector]);
  await gm.evaluate(
    (id) =>
      game.combats.contents[0].combatants
        .get(id)
        .update({ hidden: true })
        .then(() => 0),
    ids.Hector,
  );
  await strike(gm, [1, 1]);
  await expect(next(gm, "Tour suivant")).toBeVisible();
  await expect(gm.locator("#combat [aria-busy]")).toHaveCount(0);
  return { gm, player };
}

async function expectClosed(table) {
  await expect.poll(() => journals(table)).toEqual([]);
  expect(table.world().documents.Combat).toEqual([]);
  expect(gmRecaps(table)).toEqual([expect.stringMatching(/Hector.*Toto/s)]);
  expect(playersRecaps(table)).toEqual([expect.stringContaining("Toto")]);
  expect(playersRecaps(table)[0]).not.toContain("Hector");
}

test("a closed fight leaves its cards and a recap for each side of the screen, and no journal", async ({ table }) => {
  const { gm, player } = await ambush(table);
  await tool(gm, "Terminer le combat").click();
  await expect.poll(() => playersRecaps(table)).toHaveLength(1);
  await expect(gm.locator("[aria-busy]")).toHaveCount(0);
  await tool(gm, "Annuler la dernière action").click();
  await expect.poll(() => playersRecaps(table)).toEqual([]);
  await expect(gm.locator("[aria-busy]")).toHaveCount(0);
  await tool(gm, "Terminer le combat").click();
  const story = gm.locator(".pda-aftermath");
  const expectTold = async (state: RegExp) => {
    await expect(story).toContainText(state);
    await expect.poll(() => playersRecaps(table)).toEqual([expect.stringMatching(state)]);
    await expect(gm.locator("[aria-busy]")).toHaveCount(0);
  };
  await expectTold(/Toto\S*\s: une blessure légère/);
  await showChat(gm);
  await card(gm, "Hector touche").getByRole("button", { name: "Annuler ce résultat" }).click();
  await accept(gm);
  await showTracker(gm);
  await expectTold(/Toto\S*\s: indemne/);
  await tool(gm, "Rétablir").click();
  await expectTold(/Toto\S*\s: une blessure légère/);
  await gm.evaluate(async () => {
    const [page] = game.journal.find(({ name }) => name.startsWith("Récit")).pages;
    await page.update({ "text.content": `${page.text.content}<p>Il pleut.</p>` });
  });
  await tool(gm, "Annuler la dernière action").click();
  await tool(gm, "Rétablir").click();
  await expect(tool(gm, "Terminer le combat")).toHaveCount(0);
  await expectTold(/Toto\S*\s: une blessure légère/);
  await story.getByRole("button", { name: "Retoucher et copier" }).click();
  const recap = gm.locator(".pda-recap");
  await expect(recap.getByLabel("Avec les chiffres")).toBeEnabled();
  await story.getByRole("button", { name: "Clore le combat" }).press("Enter");
  await expect(question(gm)).toContainText("en deux versions");
  await accept(gm);
  await expectClosed(table);
  await expect(recap).toContainText(/Le combat est clos[^]*Tour 1/);
  await expect(recap.getByLabel("Avec les chiffres")).toBeDisabled();

  await reload(player);
  await expect(card(player, "Toto")).toContainText("Dégâts");
  await player.locator("#sidebar-tabs [data-tab=journal]").click();
  const listed = player.locator("#sidebar .directory-item:visible");
  await expect(listed).toHaveText([/Récit du combat \(.*\)\s: Toto\s*$/]);
  await listed.getByRole("button").click();
  await expect(player.locator(".journal-sheet")).toContainText(/Tour 1[^]*Il pleut\./);
});

test("a closing is safe to cut short after any of its writes", async ({ table }) => {
  const { gm } = await ambush(table);
  await finishWrites(gm);
  const remove = () => gm.evaluate(() => void Combat.deleteDocuments(game.combats.map(({ id }) => id)));
  const state = () =>
    [playersRecaps, gmRecaps, () => table.world().documents.Combat, journals].map((all) => all(table).length);
  for (const left of [
    [1, 0, 1, 1],
    [1, 1, 1, 1],
    [1, 1, 0, 1],
  ]) {
    table.faults.cutAfterWrites(USERS.gm._id, 1);
    await remove();
    await expect.poll(state).toEqual(left);
    const lease = table.world().settings["passe-darmes.lease"];
    await gm.reload();
    await ready(gm);
    await expect.poll(() => table.world().settings["passe-darmes.lease"]).not.toBe(lease);
    await finishWrites(gm);
  }
  await expectClosed(table);
});

test("a fight that goes with no recap keeps its journal, which is told at the next login", async ({ table }) => {
  const { gm, player } = await ambush(table);
  await setSetting(gm, "confirmHarm", "always");
  await next(gm, "Tour suivant").click();
  await strike(gm, [1, 9]);
  await expect(card(player, "coma")).toHaveCount(1);
  await gm.evaluate(async () => {
    const keeps = Hooks.on("preDeleteCombat", () => false);
    Hooks.on("preCreateJournalEntry", () => false);
    await game.combats.contents[0].delete();
    Hooks.off("preDeleteCombat", keeps);
  });
  expect([table.world().documents.Combat.length, journals(table).length]).toEqual([1, 1]);
  await test.step("a closing takes back the blow that is held, and refuses the click that crosses it", async () => {
    await expect(card(player, "coma")).toHaveCount(0);
    await choice(row(gm, "Hector"), "Lancer l’attaque").click();
    await expect(warning(gm, "en train de clore")).toBeVisible();
  });
  await gm.evaluate(() => game.combats.contents[0].delete().then(() => 0));
  await expect(warning(gm, /Le récit n’a pas pu être enregistré.*Journal de l’arbitre/)).toBeVisible();
  expect(table.world().documents.JournalEntry).toEqual(journals(table));
  expect(journals(table)).toHaveLength(1);
  await gm.reload();
  await expectClosed(table);
});

test.describe("a released world", () => {
  test.use({
    savedWorld: editedWorld((documents) => {
      // Three fights were closed. The cards of one are gone, and the journal of another has lost its first page.
      const [, skirmish] = documents.Combat.splice(0, 3);
      documents.ChatMessage = documents.ChatMessage.filter(({ system }) => !system.card.includes(skirmish._id));
      documents.JournalEntry[2].pages.shift();
    }),
  });

  test("keeps its journals until the GM asks, and then their recaps", async ({ table, savedWorld }) => {
    const saved = JSON.parse(readFileSync(savedWorld, "utf8")).documents;
    const gm = await table.join("gm");
    await showTracker(gm);
    await tool(gm, "Terminer le combat").click();
    await expect.poll(() => playersRecaps(table)).toEqual([expect.stringContaining("Gwenola")]);
    await gm.evaluate(async () => {
      const combatant = game.combats.contents[0].combatants.find(({ name }) => name.includes("Gwenola"));
      await (combatant.token ?? combatant.actor).update({ name: "Soizic" });
    });
    await expect(gm.locator(".pda-aftermath li", { hasText: /Soizic\s:/ })).toBeVisible();
    await gm.locator(".pda-aftermath").getByRole("button", { name: "Clore le combat" }).click();
    await expect(question(gm)).toContainText("Alléger le monde");
    await accept(gm);
    await expect.poll(() => table.world().documents.Combat).toEqual([]);
    await reload(gm);
    expect(gmRecaps(table)).toEqual([expect.stringContaining("Soizic")]);
    expect(playersRecaps(table)).toEqual([expect.stringContaining("Soizic")]);
    expect(named(table, "Récit du combat")[0].name).not.toContain("Gwenola");

    const lighten = async () => {
      await gm.locator("#sidebar-tabs [data-tab=settings]").click();
      await gm.getByRole("button", { name: "Alléger le monde" }).click();
    };
    await lighten();
    await expect(question(gm).getByRole("checkbox")).toHaveCount(4);
    await expect(question(gm).getByRole("checkbox", { name: "Maëlis" })).toBeChecked();
    await expect(question(gm).getByRole("checkbox", { name: "Aucun récit" })).not.toBeChecked();
    await question(gm).getByRole("button", { name: "Annuler" }).click();
    expect(journals(table).slice(0, 3)).toEqual(saved.JournalEntry.slice(0, 3));
    expect(journals(table)).toHaveLength(4);

    await lighten();
    await accept(gm);
    await expect(gm.locator(".notification.info")).toHaveText("3 journaux supprimés.");
    expect(journals(table)).toEqual([saved.JournalEntry[2]]);
    const told = ["Soizic", "Maëlis", "Isaure"].map((name) => expect.stringMatching(`(Tour|Passe) 1[^]*${name}`));
    for (const recaps of [playersRecaps, gmRecaps]) expect(recaps(table)).toEqual(told);

    await lighten();
    await question(gm).getByRole("checkbox").check();
    await accept(gm);
    await expect.poll(() => journals(table)).toEqual([]);
  });
});
