import { RULE_SETS } from "../../src/rules/index.ts";
import { installDiceSoNice, landDice } from "./support/dice-so-nice.ts";
import { card, choice, createActors, setSetting, showChat, showTracker } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { command } from "./support/referee.ts";
import { sheetRoll } from "./support/rolls.ts";
import { popOut, toggleSidebar } from "./support/sidebar.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, startBrawl, toto } from "./support/tavern.ts";

const MOST_PX = 120;
const CARDS_MEASURED = 24;

/** Plays by the GM's own buttons, a phase at a click, until the chat holds enough cards or the fight is over. */
function playOn(gm) {
  return gm.evaluate(async (enough) => {
    const [combat] = game.combats.contents;
    while (game.messages.size <= enough && combat.phase !== "over") {
      await ui.combat.render();
      const button =
        document.querySelector("#combat [data-scope=phase]") ?? document.querySelector("#combat .pda-next");
      button.click();
      while (button.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }, CARDS_MEASURED);
}

async function medianHeight(page, count: number): Promise<number> {
  await showChat(page);
  const messages = page.locator("#chat .pda-message");
  await expect(messages).toHaveCount(count);
  expect((await page.locator("#chat").boundingBox()).width).toBeLessThanOrEqual(300);
  const heights = await messages.evaluateAll(async (all) => {
    // A font is only fetched once some text on view needs it.
    all[0].getBoundingClientRect();
    await document.fonts.ready;
    return all.map((one) => one.getBoundingClientRect().height);
  });
  return heights.sort((a, b) => a - b)[heights.length >> 1];
}

const names = (list) => list.locator("li > span > b").allTextContents();

test.describe("a demo fight", () => {
  test.use({ firstLaunch: true });

  for (const { id } of RULE_SETS) {
    test(`of ${id} has short cards, and lists in the order of play`, async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      // Like NPCs tie on their first initiative.
      await queueFaces(gm, Array(10).fill(3));
      await setSetting(gm, "confirmHarm", "never");
      await gm.locator(`#pda-welcome [data-rule-set=${id}]`).getByText("Jouer le combat d’essai").click();
      await expect(gm.locator("#chat .pda-demo")).toBeAttached();
      await playOn(gm);

      const count = table.world().documents.ChatMessage.length - 1;
      expect(count).toBeGreaterThan(15);
      const medians = [await medianHeight(gm, count), await medianHeight(player, count)];
      for (const median of medians) {
        expect(median).toBeGreaterThan(0);
        expect(median).toBeLessThanOrEqual(MOST_PX);
      }
      for (const tool of ["amendCard", "undoCard"])
        await expect(gm.locator(`#chat [data-pda=${tool}]`).last(), "with no need to unfold").toBeVisible();
      if (id === "elhen") return;

      const initiative = card(player, /Initiative du tour|attitudes sont révélées/);
      const listed = await names(initiative);
      const order = await gm.evaluate(() => game.system.api.fight(game.combats.contents[0]).fighters);
      expect(listed.length).toBeGreaterThan(2);
      expect(listed).toEqual(order.map(({ name }) => name).filter((name) => listed.includes(name)));
      await expect(player.locator("#chat .pda-die:visible")).toHaveCount(0);
      await expect(player.locator("#chat .pda-test-title").filter({ hasText: "Départage" })).not.toHaveCount(0);
      if (id !== "vampire") return;

      const intentions = card(player, "Intentions du tour 1.");
      expect(await names(intentions)).toEqual((await names(card(player, "Initiative du tour 1"))).reverse());
      await expect(intentions).toContainText(/Arbalétrier 2\s+attaque Sanche des Causses \(Arbalète\)/);
      await expect(card(player, "Le premier arbalétrier")).toBeVisible();
    });
  }
});

/** Hector's fist is on its way to Toto, who has declared a dodge. */
async function threaten(gm, player, ids) {
  await command(player, { type: "declare", fighter: ids.Toto, args: { kind: "dodge" } });
  await command(gm, { type: "declare", fighter: ids.Hector, args: { kind: "attack", target: ids.Toto } });
  await queueFaces(gm, [1]);
  await command(gm, { type: "attack", fighter: ids.Hector });
  await expect(card(player, "à moins d’une esquive")).toBeAttached();
}

test("a card unfolds at a click and stays so, or by a setting, in each of its copies", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, hector]);
  await threaten(gm, player, ids);
  await showChat(player);
  const blow = card(player, "Hector");
  await expect(blow.locator(".pda-figure")).toHaveText(["Corps à corps 1 contre Seuil 2"]);
  await expect(blow.locator(".pda-die")).toBeHidden();
  await expect(player.locator("#chat .chat-message [id]")).toHaveCount(0);
  expect(await inspect(player, "#chat .chat-message")).toEqual([]);

  await blow.locator(".pda-fold > summary").press("Enter");
  await expect(blow.locator(".pda-why li").first()).toBeVisible();
  await queueFaces(gm, [9, 3]);
  await choice(blow, "Lancer l’esquive").click();
  await expect(blow.locator(".pda-die:visible")).toHaveText(["1", "9", "3"]);
  const popout = await popOut(player, "chat");
  await expect(popout.locator(".pda-die:visible")).toHaveCount(3);

  await showChat(gm);
  const gms = card(gm, "Hector touche Toto");
  await expect(gms.locator(".pda-die:visible")).toHaveCount(0);
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.getByLabel("Détail des cartes").selectOption("dice");
  await showChat(gm);
  await expect(gms.locator(".pda-die:visible")).toHaveCount(3);
  await expect(gms.locator(".pda-why li:visible")).toHaveCount(0);
  await setSetting(gm, "cardDetail", "all");
  await expect(gms.locator(".pda-why li").first()).toBeVisible();
  expect(await inspect(gm, "#chat .chat-message")).toEqual([]);

  await gm.locator("#chat").getByRole("button", { name: "Supprimer le message" }).click();
  await expect(player.locator(".pda-card")).toHaveCount(0);
});

test("a result that lands on a card is announced once its dice stop, and modules keep their part", async ({
  table,
}) => {
  const { gm, player, ids } = await startBrawl(table, [toto, hector]);
  await installDiceSoNice(player);
  await player.evaluate(() =>
    Hooks.on("renderChatMessageHTML", (_message, html) => html.querySelector(".pda-lead").append(" Vu.")),
  );
  await showChat(player);
  await threaten(gm, player, ids);
  await landDice(player);
  await showChat(gm);
  await showTracker(gm);

  await queueFaces(gm, [9, 3]);
  await choice(card(player, "Hector"), "Lancer l’esquive").click();
  await expect(gm.locator("#sidebar-tabs [data-tab=chat]")).toHaveClass(/has-pip/);
  const hit = card(player, /Hector touche Toto.* Vu\./);
  await expect(hit).toBeAttached();
  await expect(hit).toBeHidden();
  await toggleSidebar(player);
  const notices = player.locator("#chat-notifications .chat-message");
  await expect(notices).toHaveCount(0);
  await landDice(player);
  await expect(notices.locator(".pda-lead:visible")).toHaveText([/Hector touche Toto/]);
  await notices.getByRole("button", { name: "Fermer" }).click();
  await expect(notices).toHaveCount(0);
});

test("a secret card is revealed by Foundry's menu or by its own button", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, { ...hector, name: "Brigand" }]);
  await Promise.all([gm, player].map(showChat));
  const revealByMenu = async (text) => {
    await card(gm, text).click({ button: "right" });
    await gm.locator("#context-menu [data-control=reveal]").click();
  };
  await command(player, { type: "declare", fighter: ids.Toto, args: { kind: "other" } });
  const sword = await gm.evaluate(() => game.actors.find(({ name }) => name === "Brigand").items.contents[0].id);
  await command(gm, {
    type: "declare",
    fighter: ids.Brigand,
    args: { kind: "attack", target: ids.Toto, weapon: sword },
  });
  await queueFaces(gm, [9]);
  await gm.locator("#roll-mode").selectOption("gmroll");
  await command(gm, { type: "attack", fighter: ids.Brigand });
  await expect(card(player, "Le brigand fait un jet secret")).toBeVisible();
  await expect(player.locator("[data-pda=revealCard]")).toHaveCount(0);
  await card(gm, "manque").getByRole("button", { name: "Révéler à tous" }).click();
  await expect(card(player, "Le brigand attaque Toto au contact (Épée), et le manque.")).toBeVisible();
  await expect(gm.locator("[data-pda=revealCard]")).toHaveCount(0);

  // A hidden attacker stays unnamed, and so does its weapon.
  await command(gm, { type: "next" });
  await gm.evaluate((id) => game.combats.contents[0].combatants.get(id).update({ hidden: true }), ids.Brigand);
  await command(player, { type: "declare", fighter: ids.Toto, args: { kind: "dodge" } });
  await command(gm, {
    type: "declare",
    fighter: ids.Brigand,
    args: { kind: "attack", target: ids.Toto, weapon: sword },
  });
  await queueFaces(gm, [1]);
  await command(gm, { type: "attack", fighter: ids.Brigand });
  await revealByMenu("va toucher");
  const unnamed = card(player, "Quelqu’un va toucher Toto au contact, à moins d’une esquive.");
  await expect(unnamed.locator(".pda-test-title")).toHaveText("Contact");
  await queueFaces(gm, [9, 1]);
  await choice(unnamed, "Lancer l’esquive").click();
  await expect(card(player, "Quelqu’un touche Toto"), "it stays revealed as it goes on").toBeVisible();
  await expect(player.locator("#chat .chat-message").last()).not.toContainText(/brigand|épée|arme\b\)/i);
});

test("outside a fight, cards fold too, keep a blind roll blind, and label what happened", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createActors(gm, "elhen", [toto]);
  await createActors(gm, "vampire", [{ name: "Mara", owner: "player1" }]);
  await createActors(gm, "esteren", [{ name: "Yldiane", owner: "player1" }]);
  await player.waitForFunction(() => game.actors.size === 3);
  const roll = async (name, faces, type, args) => {
    await queueFaces(player, faces);
    await sheetRoll(player, name, { type, args });
  };

  await roll("Toto", [4], "statCheck", { stat: "agility", modifier: -2 });
  const check = card(player, "Toto réussit");
  await expect(check.locator(".pda-die")).toBeHidden();
  await expect(check.locator(".pda-figure")).toHaveText("Jet de caractéristique 4 contre Seuil 5");
  await expect(check.locator(".pda-term.is-help")).toHaveText("Agilité +2");
  await expect(check.locator(".pda-term.is-hindrance")).toHaveText("Modificateur −2");

  await roll("Mara", [2], "roll", { attribute: "strength", willpower: true });
  await expect(card(player, "Mara").locator(".pda-verdict")).toHaveText("Réussite, Volonté +1");
  await roll("Yldiane", [10, 4], "test", { domain: "feats" });
  await expect(card(player, "Yldiane").locator(".pda-figure").last()).toContainText("4 (non confirmé)");

  await installDiceSoNice(player);
  await player.locator("#roll-mode").selectOption("blindroll");
  await roll("Toto", [1, 7], "strike", {});
  await expect(player.locator("#chat .chat-message").last()).toContainText("Un jet secret.");
  expect(await player.evaluate(() => globalThis.facesShown), "the damage die").toEqual([]);
  await card(gm, "Toto touche").click({ button: "right" });
  await gm.locator("#context-menu [data-control=reveal]").click();
  await expect(card(player, "Toto touche").locator(".pda-die")).toHaveText(["1", "7"]);
});
