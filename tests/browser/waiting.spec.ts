import { bar } from "./support/clicks.ts";
import { choice, createFight, stored } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { command, holdWrites } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, jehan, startBrawl, toto } from "./support/tavern.ts";

const title = (page) => bar(page).getByRole("status");
const next = (gm, label: string) => bar(gm).locator(".pda-next").filter({ hasText: label });
const results = (page) => bar(page).locator(".pda-turn-result");
const board = (page) => page.locator("#pda-board");
const openBoard = (page) => bar(page).getByRole("button", { name: "Ouvrir le plateau" }).click();

test("the GM's habits choose nothing for a player who is here, and a player is told when the GM is not", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createFight(gm, "elhen", [toto, jehan, hector]);
  await expect(title(player)).toHaveText("Le MJ prépare le combat.");

  for (const label of ["Lancer le combat", "Faire jouer les PNJ", "Jouer pour les absents"])
    await next(gm, label).press("Enter");
  await expect(title(gm)).toHaveText("On attend Toto.");
  await expect(next(gm, "Jouer à sa place")).not.toBeFocused();
  await gm.keyboard.press("Enter");
  await gm.keyboard.press("Shift+N");
  // The referee takes requests in turn, so whatever those keys sent is played before this.
  const standing = bar(player).getByRole("button", { name: "Même intention" });
  await standing.click();
  await expect(standing).toHaveAttribute("aria-pressed", "true");
  await expect(bar(player).locator(".pda-turn-when")).toHaveText("Tour 1 · Déclarations");
  await expect(title(player)).toHaveText(/À vous\s+Toto/);

  await gm.close();
  await expect(bar(player)).toContainText("Le MJ est absent");
  await table.join("gm");
  await expect(bar(player)).not.toContainText("Le MJ est absent");
  await expect(title(player)).toHaveText(/À vous\s+Toto/);
});

test("misses hide no wound, and the bar and the board say which blow waits for whom", async ({ table }) => {
  const rivals = ["Hector", "Ivon", "Jacquot"].map((name) => ({ ...hector, name }));
  const { gm, player, ids } = await startBrawl(table, [toto, ...rivals]);
  const declare = async () => {
    for (const { name } of rivals) {
      const weapon = stored(table, name).items[0]._id;
      await command(gm, { type: "declare", fighter: ids[name], args: { kind: "attack", target: ids.Toto, weapon } });
    }
  };

  await declare();
  await expect(bar(player).locator(".pda-turn-threat").first()).toHaveText(/Hector attaque Toto/);
  await choice(bar(player), "Autre chose").click();
  await queueFaces(gm, [2, 1, 9, 9]);
  await next(gm, "Faire jouer les PNJ").press("Enter");
  await expect(results(player)).toHaveText([/Hector touche Toto/, /Ivon.*manque/, /Jacquot.*manque/]);
  await expect(results(gm)).toHaveCount(2);

  await next(gm, "Tour suivant").press("Enter");
  await expect(title(player)).toHaveText(/À vous/);
  await declare();
  for (const page of [gm, player]) await openBoard(page);
  await expect(board(player).locator(".pda-board-status")).toHaveText("À vous");
  await choice(board(player), "Esquiver").click();
  await expect(board(player).locator(".pda-board-status")).toContainText("On attend Hector");
  await queueFaces(gm, [2, 9, 9]);
  // The card lands after the fight's own write.
  const { release } = holdWrites(table, (name) => name === "ChatMessage");
  await board(gm).getByRole("button", { name: "Faire jouer les PNJ" }).click();
  await expect(choice(board(player), "Lancer l’esquive")).toBeVisible();
  release();
  await expect(board(player).locator(".pda-board-latest")).toContainText(/^Hector.*à moins d’une esquive/);
  expect(await inspect(player, "#pda-board")).toEqual([]);

  await queueFaces(gm, [10, 10]);
  await choice(board(player), "Lancer l’esquive").click();
  await expect(board(gm).locator(".pda-board-latest")).toContainText("Hector touche Toto");
  await expect(results(player).last()).toContainText("À confirmer par le MJ");
  await board(gm).getByRole("button", { name: "Épargner" }).click();
  await expect(bar(player)).not.toContainText("À confirmer");
});
