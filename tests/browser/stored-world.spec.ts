import { readFileSync } from "node:fs";
import { setSetting, showTracker, warning } from "./support/fight.ts";
import { expectMirrored } from "./support/order.ts";
import { FORMAT_1 } from "./support/saved-world.ts";
import { expect, ready, test } from "./support/table.ts";

const saved = JSON.parse(readFileSync(FORMAT_1, "utf8"));

test.use({ savedWorld: FORMAT_1 });

test("a world of format 1 opens whole, and its four fights are undone a step and finished", async ({ table }) => {
  const gm = await table.join("gm");
  await expect(gm.locator("#chat .pda-card .pda-lead")).toHaveCount(saved.documents.ChatMessage.length);
  const typesOpened = await gm.evaluate(async () => {
    const documents = [...game.actors, ...game.items];
    for (const { sheet } of documents) await (await sheet.render(true)).close();
    return documents.map(({ type }) => type);
  });
  expect(new Set(typesOpened).size).toBe(
    new Set([...saved.documents.Actor, ...saved.documents.Item].map(({ type }) => type)).size,
  );
  await expectMirrored(gm);
  await expectMirrored(await table.join("player1"));
  expect(table.world().documents).toEqual(saved.documents);
  expect(table.world().settings["passe-darmes.format"]).toBe(3);

  await showTracker(gm);
  await setSetting(gm, "confirmHarm", "never");
  const endings = await gm.evaluate(async () => {
    const { command, fight } = game.system.api;
    const idle = () => new Promise((resolve) => setTimeout(resolve, 20));
    const endings = [];
    for (const combat of game.combats) {
      const { ruleSet, round } = fight(combat);
      const before = combat.system.fight;
      await combat.activate();
      await combat.previousTurn();
      const undone = combat.system.fight !== before;
      for (let clicks = 0; clicks < 2000 && fight(combat).phase !== "over"; clicks++) {
        const button = document.querySelector(`#combat [data-combat="${combat.id}"] .pda-next:not([aria-busy])`);
        if (combat.round > round + 15) await command(combat, { type: "end" });
        button?.click();
        do await idle();
        while (button?.ariaBusy);
      }
      endings.push([ruleSet, undone, fight(combat).phase]);
    }
    return endings;
  });
  expect(endings).toEqual(["elhen", "skirmish", "vampire", "esteren"].map((ruleSet) => [ruleSet, true, "over"]));
});

test("a world from a newer format gets a warning, and is left untouched", async ({ table }) => {
  const gm = await table.join("gm");
  // An icon that only the newer release would know to keep.
  await gm.evaluate(async () => {
    await game.actors.contents[0].createEmbeddedDocuments("ActiveEffect", [{ name: "†", statuses: ["dead"] }]);
  });
  await setSetting(gm, "format", 99);
  const before = table.world();
  await gm.reload();
  await ready(gm);
  await expect(warning(gm, "version plus récente")).toBeVisible();
  const accepted = await gm.evaluate(async () => [
    await game.system.api.command(game.combats.contents[0], { type: "end" }),
    !!(await game.actors.contents[0].update({ "system.npc": !game.actors.contents[0].system.npc })),
  ]);
  expect(accepted).toEqual([false, false]);
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.getByRole("button", { name: "Vérifier le système" }).click();
  await gm.locator("#notifications").evaluate((list) => list.replaceChildren());
  await gm.getByRole("button", { name: "Lancer le diagnostic" }).click();
  await expect(warning(gm, "version plus récente")).toBeVisible();
  await expect(gm.locator(".pda-self-check [role=status]")).toHaveCount(0);
  expect(table.world()).toEqual(before);

  const statuses = await gm.evaluate(async () => [...(await game.actors.contents[0].update({ name: "X" })).statuses]);
  expect(statuses, "the user's own edit sets off no write of ours").toContain("dead");
});
