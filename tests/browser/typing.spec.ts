import { createActors, openSheet, turnTo, stored } from "./support/fight.ts";
import { expect, test } from "./support/table.ts";
import { toto } from "./support/tavern.ts";

const HELD_MS = 300;

test("values typed in a row are all saved, and a press that follows one counts", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [toto]);
  const sheet = await openSheet(gm, toto.name);
  const stats = sheet.locator("input[name^='system.stats.']");
  const names = await stats.evaluateAll((inputs) => inputs.map(({ name }) => name.split(".").at(-1)));
  const statsStored = () => names.map((name) => stored(table, toto.name).system.stats[name]);

  await test.step("each value is half typed when the one before it comes back", async () => {
    await stats.first().selectText();
    for (const i of names.keys()) {
      await gm.keyboard.type("1");
      if (i > 0) await expect(stats.nth(i - 1)).toHaveAttribute("value", `1${i - 1}`);
      await gm.keyboard.type(String(i));
      await expect(stats.nth(i)).toBeFocused();
      do await gm.keyboard.press("Tab");
      while (await sheet.locator("button:focus").count());
    }
    await expect.poll(statsStored).toEqual(names.map((_, i) => 10 + i));
  });

  await test.step("someone else's change leaves the text being typed", async () => {
    await stats.first().fill("7");
    await gm.evaluate(() => game.actors.contents[0].update({ name: "Titi" }).then(() => undefined));
    await expect(sheet.locator("[name=name]")).toHaveValue("Titi");
    await expect(stats.first()).toHaveValue("7");
  });

  await test.step("a button is held while the value is saved", async () => {
    await sheet.locator(".pda-roll").first().click({ delay: HELD_MS });
    await expect(gm.locator(".pda-move")).toBeVisible();
    expect(stored(table, "Titi").system.stats[names[0]]).toBe(7);
    await gm.keyboard.press("Escape");
  });

  await test.step("and so is the text editor's", async () => {
    await turnTo(sheet, "story");
    await sheet.locator("[name=name]").fill("Tutu");
    const editor = sheet.locator("prose-mirror").first();
    await editor.hover();
    await editor.locator(".toggle").click({ delay: HELD_MS });
    await expect(editor.getByRole("textbox")).toBeVisible();
    expect(stored(table, "Tutu")).toBeDefined();
  });
});
