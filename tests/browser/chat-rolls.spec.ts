import type { Locator, Page } from "@playwright/test";
import { selectToken } from "./support/map.ts";
import { expect, queueFaces, ready, test, USERS, type TestTable } from "./support/table.ts";

const last = (page: Page): Locator => page.locator("#chat .chat-message").last();

/** Types in the chat box, and waits for the message. */
async function say(page: Page, text: string, faces: number[] = []): Promise<void> {
  const messages = page.locator("#chat .chat-message");
  const before = await messages.count();
  await queueFaces(page, faces);
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
  await expect(messages).toHaveCount(before + 1);
}

/** The player's character has 3 in perception. The GM has a token whose own perception is 1. */
async function seat(table: TestTable): Promise<{ gm: Page; player: Page }> {
  const gm = await table.join("gm", { theme: "dark" });
  await gm.evaluate(async (playerId) => {
    const create = (name, stats, ownership = {}) =>
      Actor.create({ name, type: "elhenCharacter", system: { stats }, ownership });
    const hero = await create("Ysolde", { perception: 3, agility: -2 }, { [playerId]: 3 });
    await game.users.get(playerId).update({ character: hero.id });
    const guard = await create("Garde", { perception: 0 });
    const tokens = [{ name: "Sentinelle", actorId: guard.id, x: 2800, y: 2200 }];
    const scene = await Scene.create({ name: "Pont", active: true, tokens });
    await scene.tokens.contents[0].actor.update({ "system.stats.perception": 1 });
  }, USERS.player1._id);
  return { gm, player: await table.join("player1") };
}

for (const generation of [13, 14] as const) {
  test.describe(`on v${generation}`, () => {
    test.use({ generation });

    test("a typed roll reads the speaker's sheet, and a bad one is explained and kept", async ({ table }) => {
      const { gm, player } = await seat(table);
      await say(player, "/r 1d10 + @stats.agility # <b>Saut</b>", [7]);
      await expect(last(gm).locator(".message-sender")).toHaveText("Ysolde");
      await expect(last(gm).locator(".flavor-text")).toHaveText("<b>Saut</b>");
      await expect(last(gm).locator(".dice-formula, .roll, .dice-total")).toHaveText(["1d10 - 2", "7", "5"]);

      await say(gm, "/roll 1d10 + @stats.perception", [7]);
      await expect(last(gm).locator(".dice-formula")).toHaveText("1d10 + 0");
      await selectToken(gm, "Sentinelle");
      await say(gm, "/roll 1d10 + @stats.perception", [7]);
      await expect(last(player).locator(".message-sender, .dice-total")).toHaveText(["Sentinelle", "8"]);

      for (const [typed, reason] of [
        ["/r 1d10 + <i>", "1d10 + <i>"],
        ["/r", "Indiquez une formule"],
        ["/danse", "pas de commande /danse"],
      ]) {
        await player.locator("#chat-message").fill(typed);
        await player.keyboard.press("Enter");
        await expect(player.locator(".notification.error").last()).toContainText(reason);
        await expect(player.locator("#chat-message")).toHaveValue(typed);
      }
      expect(table.world().documents.ChatMessage).toHaveLength(3);
    });

    test("a command or the current mode decides who reads a roll", async ({ table }) => {
      const { gm, player } = await seat(table);
      const bystander = await table.join("player2");
      await player.locator("#roll-mode").selectOption({ label: "Jet privé au MJ" });
      const cases = [
        ["/r", "1", "1", "?"],
        ["/pr", "2", "2", "2"],
        ["/blindroll", "3", "?", "?"],
        ["/sr", "?", "4", "?"],
        ["/gmroll", "5", "5", "?"],
      ];
      for (const [index, [command, ...totals]] of cases.entries()) {
        await say(player, `${command} 1d6 # Secret`, [index + 1]);
        for (const [reader, page] of [gm, player, bystander].entries()) {
          await expect(page.locator("#chat .dice-total").nth(index)).toHaveText(totals[reader]);
        }
      }
      await expect(last(bystander)).not.toContainText(/Secret|Ysolde|1d6/);
    });

    test("toMessage takes this version's option alone, and markup hides the roll", async ({ table }) => {
      const gm = await table.join("gm");
      const modes = [{ rollMode: "selfroll" }, { messageMode: "self" }];
      const [own, other] = generation === 13 ? modes : modes.reverse();
      const post = (data: object, options: object) =>
        gm.evaluate(([data, options]) => new Roll("2 + 3").toMessage(data, options), [data, options]);
      expect(await post({}, { ...own, create: false })).toMatchObject({ content: "5", whisper: [USERS.gm._id] });
      await expect(post({}, other)).rejects.toThrow("does not offer");
      expect(table.world().documents.ChatMessage).toHaveLength(0);

      await gm.evaluate(async () => {
        for (const content of ["Texte", "<p>Carte</p>"]) await new Roll("2 + 3").toMessage({ content });
      });
      await expect(gm.locator("#chat .message-content")).toHaveText([/^\s*2 \+ 3\s+5\s*$/, "Carte"]);
    });

    test("an inline roll is rolled once by its sender, and a deferred one by whoever clicks", async ({ table }) => {
      const { gm, player } = await seat(table);
      await say(player, "<b>Vu</b> [[1d10 + @stats.perception]], [[1d6[feu]]]{<i>[[1d4]]} et [[rien]]", [7, 2]);
      await gm.reload();
      await ready(gm);
      for (const page of [gm, player]) {
        await expect(last(page).locator(".message-content")).toHaveText("<b>Vu</b> 10, <i>[[1d4]]: 2 et [[rien]]");
      }

      await say(gm, "[[/gmr 1d10 + @stats.perception]]{Guetter}");
      await queueFaces(player, [4]);
      await player.getByRole("button", { name: "Guetter" }).click();
      await expect(last(gm).locator(".flavor-text, .dice-total")).toHaveText(["Guetter", "7"]);
      await expect(last(gm)).toHaveClass(/whisper/);
    });

    test("deferred rolls work in journals and sheets, and enrichHTML takes roll data", async ({ table }) => {
      const { gm, player } = await seat(table);
      await gm.evaluate(async () => {
        const pages = [{ name: "Pont", text: { content: "<p>[[/r 1d10 + @stats.perception]]{Écouter}</p>" } }];
        await JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } });
        const hero = game.actors.find(({ name }) => name === "Ysolde");
        await hero.update({ "system.biography": "<p>[[/r 1d10 + @stats.agility]]{Bondir}</p>" });
      });
      await queueFaces(player, [5, 6, 1]);
      await player.waitForFunction(() => game.user.character.system.biography.includes("Bondir"));
      await player.evaluate(() => void game.journal.find(({ name }) => name === "Notes").sheet.render(true));
      await player.getByRole("button", { name: "Écouter" }).press("Enter");
      await expect(last(gm).locator(".dice-total")).toHaveText("8");
      await player.keyboard.press("Escape");

      await player.evaluate(() => void game.user.character.sheet.render(true));
      await player.getByRole("tab", { name: "Histoire" }).click();
      await player.getByRole("button", { name: "Bondir" }).click();
      await expect(last(gm).locator(".dice-total")).toHaveText("4");

      const enriched = await player.evaluate(() =>
        foundry.applications.ux.TextEditor.implementation.enrichHTML("[[1d10 + @a]] [[/r @a + @b]]", {
          rollData: { a: 20 },
        }),
      );
      expect(enriched).toMatch(/>21<\/a>.*data-formula="20 \+ @b"/);
    });
  });
}
