import { pair } from "./support/bands.ts";
import { createFight, row, setSetting, tool } from "./support/fight.ts";
import { standing } from "./support/journal.ts";
import { holdWrites, passUntil } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";

test("a double click counts once, even if the button is redrawn in between", async ({ table }) => {
  const gm = await table.join("gm");
  await setSetting(gm, "confirmHarm", "never");
  await createFight(gm, "skirmish", pair("skirmish"));
  await passUntil(gm, "Héros 1", "actions");
  // A hit, so that the same button is there for the second action.
  await queueFaces(gm, [6, 6, 1, 4]);
  await gm.clock.install();

  /** The page's clock stands still, but for the 250 ms between the two clicks. */
  async function clickTwice(button, isDone: () => unknown) {
    await button.hover();
    await gm.clock.pauseAt(await gm.evaluate(() => Date.now() + 5000));
    await button.hover();
    const click = () => gm.mouse.down().then(() => gm.mouse.up());
    await click();
    await expect.poll(isDone).toBe(true);
    await gm.clock.runFor(250);
    await gm.evaluate(() => ui.combat.render().then(() => 0));
    await click();
    await gm.clock.resume();
    await expect(gm.locator(".pda-click-cover, [aria-busy=true]")).toHaveCount(0);
  }

  const attacks = () => standing(table).filter(({ command }) => command.type === "attack").length;
  const isIdle = async () => (await gm.locator("[aria-busy=true]").count()) === 0;
  await clickTwice(
    row(gm, "Héros 1").locator("[data-move=attack] .pda-choose").first(),
    async () => attacks() > 0 && isIdle(),
  );
  expect(attacks()).toBe(1);

  await tool(gm, "Terminer le combat").click();
  const now = () => gm.evaluate(() => game.time.worldTime);
  const hours = gm.locator(".pda-aftermath [data-unit=hour]");
  await hours.waitFor();
  const start = await now();
  await clickTwice(hours, async () => (await now()) > start && isIdle());
  expect((await now()) - start).toBe(3600);
});

test("a redrawn button is busy until it is answered, and already takes the next action's click", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "skirmish", pair("skirmish"));
  await passUntil(gm, "Héros 1", "actions");
  await queueFaces(gm, [6, 6, 1, 4, 6, 6, 1, 4]);
  const { release } = holdWrites(table, (name) => name === "ChatMessage");
  const attack = row(gm, "Héros 1").locator("[data-move=attack] .pda-choose").first();
  await attack.press("Enter");
  await expect(row(gm, "Héros 1")).toContainText("1 action");
  await expect(attack).toHaveAttribute("aria-busy", "true");
  await attack.press("Enter");
  release();
  await expect(gm.locator("[aria-busy]")).toHaveCount(0);
  expect(standing(table).filter(({ command }) => command.type === "attack")).toHaveLength(2);
});
