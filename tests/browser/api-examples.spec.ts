import { readFileSync } from "node:fs";
import { bands } from "./support/bands.ts";
import { card, createActors, createFight, setSetting, showChat } from "./support/fight.ts";
import { storedFight } from "./support/journal.ts";
import { command } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { toto } from "./support/tavern.ts";

const EXAMPLES = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

/** Runs, as a macro, the example of the manual that has these words. */
function runExample(page, words: string) {
  const found = EXAMPLES.filter((code) => code.includes(words));
  expect(found).toHaveLength(1);
  return page.evaluate(`(async () => {${found[0]}})()`);
}

test("the manual's example posts its three rolls", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, "elhen", [toto]);
  await expect.poll(() => player.evaluate(() => game.actors.size)).toBe(1);
  await runExample(player, "buildRoll");
  await expect(gm.locator("#chat .pda-card")).toHaveText([/Perception/, /succès/, /Keen nose\s\+5/]);
});

test("the manual's examples play a Skirmish fight", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createFight(gm, "skirmish", bands("skirmish").slice(0, 2), player);
  await setSetting(gm, "confirmHarm", "never");
  await command(gm, { type: "start" });
  await expect.poll(() => player.evaluate(() => game.combat.phase)).toBe("heroic");

  await showChat(player);
  await queueFaces(gm, [6]);
  await runExample(player, "attemptHeroicAction");
  await expect(card(player, "Héros 1").filter({ hasText: "Réussite" })).toBeVisible();
  expect(await player.evaluate(() => game.combat.awaited.map(({ name }) => name))).not.toContain("Héros 1");

  const { seq } = storedFight(table.world());
  await runExample(gm, "commands[0]");
  expect(storedFight(table.world()).seq).toBe(seq + 1);

  await runExample(gm, "Fever");
  const effects = () => gm.evaluate(() => game.system.api.effects.list(game.combat.turns[0].actor));
  expect(await effects()).toMatchObject([{ name: "Fever", left: 7200 }]);
  await gm.evaluate(() => game.system.api.effects.remove(game.combat.turns[0].actor, "fever"));
  expect(await effects()).toEqual([]);
});
