import { readFileSync } from "node:fs";
import { queued, storedQueue } from "./support/away.ts";
import { bar } from "./support/clicks.ts";
import { accept } from "./support/fight.ts";
import { expectMirrored } from "./support/order.ts";
import { playUntilRound } from "./support/saved-world.ts";
import { expect, test } from "./support/table.ts";

// In each world, the four demo fights have reached their second round, each on its map. Never change a released one.
const FORMAT_2 = "tests/fixtures/world-format-2-on-maps.json";
const FORMAT_3 = "tests/fixtures/world-format-3.json";

async function openWhole(table, file: string, user: string) {
  const { documents } = JSON.parse(readFileSync(file, "utf8"));
  const page = await table.join(user);
  await expect(page.locator("#chat .chat-message")).not.toHaveCount(0);
  await expect(page.locator(".pda-damage")).toHaveCount(0);
  await expectMirrored(page);
  expect(table.world().documents).toEqual(documents);
  return page;
}

/** Takes each fight back into its first round, from the journal as it was saved, then ends that round again. */
async function undoAndPlayOn(gm) {
  for (const id of await gm.evaluate(() => game.combats.map(({ id }) => id))) {
    const round = await gm.evaluate(async (id) => {
      const combat = game.combats.get(id);
      await combat.activate();
      while (combat.round > 1 && (await game.system.api.undo(combat, { dialog: false })));
      return combat.round;
    }, id);
    expect(round).toBe(1);
    await playUntilRound(gm, 2);
  }
  expect(await gm.evaluate(() => game.combats.map(({ round }) => round))).toEqual([2, 2, 2, 2]);
}

test.describe("format 2", () => {
  test.use({ savedWorld: FORMAT_2 });

  test("a world with fights on maps opens whole, and plays on", async ({ table }) => {
    const gm = await openWhole(table, FORMAT_2, "gm");
    await expect.poll(() => table.world().settings["passe-darmes.format"]).toBe(3);
    await undoAndPlayOn(gm);
    const isPoisoned = await gm.evaluate(() =>
      game.system.api.effects.apply(game.combats.active.turns[0].actor, "poisoned"),
    );
    expect(isPoisoned, "what came later works in an old fight").toBe(true);
    await expect(gm.locator("#chat .pda-card").filter({ hasText: "Poison" })).not.toHaveCount(0);
  });
});

test.describe("format 3", () => {
  test.use({ savedWorld: FORMAT_3 });

  test("a world that uses all that the format adds opens whole, and plays on", async ({ table }) => {
    const alice = await openWhole(table, FORMAT_3, "player1");
    await expect(queued(alice)).toContainText("sous la table");
    const gm = await table.join("gm");
    await expect.poll(() => storedQueue(table.world()), "the move that waited is played").toEqual([]);
    await expect(alice.locator("#chat")).toContainText("sous la table");

    const heroes = await gm.evaluate(() => {
      const { effects, traits } = game.system.api;
      const philtreOf = (actor) => actor.items.find(({ name }) => name === "Philtre");
      return game.actors.filter(philtreOf).map((hero) => ({
        effects: effects.list(hero).map(({ ready }) => ready),
        renown: traits(hero)[0].value,
        purse: hero.system.purse,
        philtres: philtreOf(hero).system.quantity,
      }));
    });
    const hero = { effects: expect.arrayContaining(["darkness", "poisoned"]), renown: 3, purse: 10, philtres: 2 };
    expect(heroes).toEqual([hero, hero, hero, hero]);

    const logs = table.world().documents.Actor.filter((actor) => JSON.stringify(actor).includes("La rixe"));
    expect(logs, "an award of experience").toHaveLength(4);

    await gm.locator("[data-tool=pdaMissions]").click();
    await expect(gm.locator(".pda-missions").getByRole("textbox")).toContainText(/Quatre escarmouches[^]*La rixe/);
    await gm.locator(".pda-missions [data-action=close]").click();

    const awaited = () => gm.evaluate(() => game.messages.map(game.system.api.rollRequest).find(Boolean).awaited);
    expect(await awaited()).toHaveLength(3);
    await bar(gm).getByRole("button", { name: "Lancer pour les absents" }).click();
    await expect.poll(awaited).toEqual([]);
    await undoAndPlayOn(gm);

    await gm.locator("[data-tool=pdaEncounters]").click();
    await gm.getByRole("button", { name: "Lancer (La revanche)" }).click();
    await accept(gm);
    await expect(gm.locator(".pda-encounters")).toBeHidden();
    const { combatants, system } = table.world().documents.Combat.at(-1);
    expect(
      combatants.filter(({ hidden }) => hidden),
      "a saved encounter",
    ).toHaveLength(2);
    expect(system.fight).toContain("surprised");
  });
});
