// Where Foundry's own behaviour meets ours: its sidebar, its tokens, its sounds and its order of messages.
import { bands } from "./support/bands.ts";
import {
  accept,
  createActors,
  createFight,
  heading,
  question,
  row,
  setSetting,
  showChat,
  showTracker,
  warning,
} from "./support/fight.ts";
import { toggleCombat, token } from "./support/map.ts";
import { command, fighterIds, narrate, playOn, reload } from "./support/referee.ts";
import { popOut, showTab, toggleSidebar } from "./support/sidebar.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";
import { hector, jehan, toto } from "./support/tavern.ts";

const fighters = (page) => page.locator("#combat .pda-name");

async function placeTokens(gm, names: string[]) {
  await showTab(gm, "actors");
  for (const name of names) {
    await gm.locator("#actors .directory-item").filter({ hasText: name }).locator("[data-control=place]").click();
    await token(gm, name).waitFor();
  }
  await showTracker(gm);
}

test("one sidebar: a message out of sight floats or lights a pip, and every copy follows it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const say = async (text: string) => {
    await gm.locator("#chat-message").fill(text);
    await gm.keyboard.press("Enter");
  };
  const edit = (content: string) =>
    gm.evaluate(
      (content) =>
        game.messages.contents
          .at(-1)
          .update({ content })
          .then(() => 0),
      content,
    );
  const pip = player.locator("#sidebar-tabs .has-pip");
  const notices = player.locator("#chat-notifications .message-content");
  const onView = player.locator("#sidebar-content > :visible");

  await expect(onView).toHaveId("chat");
  await showTracker(player);
  await expect(onView).toHaveId("combat");
  expect((await onView.boundingBox()).width).toBe(300);
  await say("Un");
  await expect(pip).toHaveCount(1);
  await showChat(player);
  await expect(pip).toHaveCount(0);

  await toggleSidebar(player);
  await expect(onView).toHaveCount(0);
  await finishWrites(gm);
  await edit("Deux");
  await expect(player.locator("#chat .message-content")).toHaveText("Deux");
  await expect(notices.or(pip), "an update is not announced").toHaveCount(0);
  // A notice stays for as long as the pointer is on it.
  await player.mouse.move(1150, 740);
  await say("Trois");
  await notices.hover();
  await finishWrites(gm);
  await edit("Quatre");
  await expect(notices).toHaveText("Quatre");

  const popout = await popOut(player, "chat");
  await expect(popout.locator(".message-content")).toHaveText(["Deux", "Quatre"]);
  await gm.locator("#chat .chat-message").last().click({ button: "right" });
  await gm.getByRole("button", { name: "Rendre privé" }).click();
  await expect(player.locator(".message-content")).toHaveText(["Deux", "Deux"]);
  await finishWrites(gm);
  await gm.locator("#chat .chat-message").last().click({ button: "right" });
  await gm.getByRole("button", { name: "Révéler à tout le monde" }).click();
  await expect(popout.locator(".message-content")).toHaveText(["Deux", "Quatre"]);
});

test("a finished fight takes no more tokens, and a second one is prepared beside it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, "elhen", [toto, hector, jehan, { ...hector, name: "Loup" }]);
  await gm.evaluate(() =>
    game.actors
      .find(({ name }) => name === "Hector")
      .update({ "prototypeToken.texture.src": "tokens/garde.webm" })
      .then(() => 0),
  );
  await placeTokens(gm, ["Toto", "Hector", "Jehan", "Loup"]);
  for (const name of ["Toto", "Hector"]) {
    await toggleCombat(gm, name);
    await expect(row(gm, name)).toBeVisible();
  }

  await test.step("a token that is a video is shown by its actor's portrait", async () => {
    const portrait = await gm.evaluate(() => game.actors.find(({ name }) => name === "Hector").img);
    await expect(row(player, "Hector").locator("img").first()).toHaveAttribute("src", portrait);
    await command(gm, { type: "start" });
    const ids = await fighterIds(gm);
    await narrate(gm, ids.Hector, ids.Toto, { injuries: ["light"] });
    await expect(player.locator("#chat .chat-message img")).toHaveAttribute("src", portrait);
  });

  await command(gm, { type: "end" });
  await gm.locator("#pda-aftermath [data-action=close]").click();
  await test.step("a macro is told why", async () => {
    await gm.evaluate(async () => {
      const actorId = game.actors.find(({ name }) => name === "Jehan").id;
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId }]);
    });
    await expect(warning(gm, "Ce combat est terminé")).toBeVisible();
  });

  await test.step("the GM is offered a new fight for the tokens", async () => {
    await toggleCombat(gm, "Loup");
    await expect(question(gm)).toContainText("Le combat affiché est terminé");
    await toggleCombat(gm, "Jehan");
    await accept(gm);
    await expect(fighters(player)).toHaveText(["Jehan", "Loup"]);
    expect(table.world().documents.Combat.map(({ combatants }) => combatants.length)).toEqual([2, 2]);
  });

  await test.step("the tracker and its pop-out bear a write to the fight that is not on view", async () => {
    const popout = await popOut(gm, "combat");
    await expect(popout.locator(".pda-name")).toHaveText(["Jehan", "Loup"]);
    await gm.evaluate(async () => {
      const heard = new Promise((resolve) =>
        Hooks.on(
          "renderCombatTracker",
          (_app, _element, _context, { renderContext }) => renderContext === "updateCombat" && resolve(0),
        ),
      );
      await game.combats.contents[0].update({ sort: 1 });
      await heard;
    });
    await popout.locator(".pda-fights button").first().click();
    await expect(heading(gm)).toContainText("Combat terminé");
    await popout.locator("[data-action=close]").click();
  });

  await test.step("the finished fight is closed, and a third is prepared", async () => {
    await gm.locator("#combat").getByRole("button", { name: "Clore le combat" }).click();
    await accept(gm);
    await expect(fighters(gm)).toHaveText(["Jehan", "Loup"]);
    await gm.locator("#combat").getByRole("button", { name: "Nouveau combat" }).click();
    await expect(question(gm)).toContainText("Ajouter des combattants");
    await expect(gm.locator("#combat .pda-fights button")).toHaveCount(2);
  });
});

test("the host's marker, its sounds and a module's carousel follow our turns", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const blade = { name: "Épée", kind: "weapon", system: { damage: "1" } };
  const names = ["Isaure", "Pillard"];
  await createActors(gm, "skirmish", [
    { name: "Isaure", owner: "player1", items: [blade] },
    { name: "Pillard", items: [blade] },
  ]);
  await placeTokens(gm, names);
  for (const name of names) {
    await toggleCombat(gm, name);
    await expect(row(gm, name)).toBeVisible();
  }
  await showTracker(player);
  await player.evaluate(async () => {
    await game.settings.set("core", "combatTheme", "epic");
    // As modules do: sorted with an unbound comparison, whenever the tracker is drawn.
    Hooks.on("renderCombatTracker", () => {
      const { combatants, _sortCombatants } = game.combat;
      globalThis.carousel = combatants.contents.sort(_sortCombatants).map(({ name }) => name);
    });
  });
  const marked = player.locator(".table-token[aria-current=true]");
  const heard = () => player.evaluate(() => practiceTable.playedSounds.filter((src) => src.includes("epic")));

  await gm.evaluate(() => game.combat.rollInitiative([game.combat.turns[0].id]).then(() => 0));
  await expect(warning(gm, "L’ordre de jeu suit")).toBeVisible();
  await queueFaces(gm, [1, 6]);
  await command(gm, { type: "start" });
  await expect(marked).toHaveAttribute("data-name", "Pillard");
  await expect.poll(() => player.evaluate("carousel")).toEqual(["Pillard", "Isaure"]);
  await command(gm, { type: "pass", fighter: (await fighterIds(gm)).Pillard });
  await expect(marked).toHaveAttribute("data-name", "Isaure");
  // The host would now say that Isaure is next.
  await gm.locator("#combat [data-pda=undo]").first().click();
  await expect(marked).toHaveAttribute("data-name", "Pillard");
  await command(gm, { type: "end" });
  await expect(marked).toHaveCount(0);
  expect(await heard()).toEqual(["sounds/epic/startEncounter", "sounds/epic/yourTurn"]);
});

test("cards keep the fight's order through a reload, and one that is brought back takes its place", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await createFight(gm, "skirmish", bands("skirmish"));
  await setSetting(gm, "confirmHarm", "never");
  await command(gm, { type: "start" });
  await playOn(gm, ({ round }) => round > 1);
  const messages = gm.locator("#chat .chat-message");
  const shown = () => messages.evaluateAll((all) => all.map(({ dataset }) => dataset.messageId));

  const made = table.world().documents.ChatMessage;
  const stamps = made.map(({ timestamp }) => timestamp);
  expect(stamps).toEqual([...new Set(stamps)].sort((a, b) => a - b));
  expect(stamps.at(-1)).toBeLessThanOrEqual(Date.now());
  const order = made.map(({ _id }) => _id);
  await expect.poll(shown).toEqual(order);

  const early = messages.filter({ has: gm.locator("[data-pda=undoCard]") }).nth(1);
  const undone = gm.locator(`#chat [data-message-id="${await early.getAttribute("data-message-id")}"]`);
  await undone.locator("[data-pda=undoCard]").dispatchEvent("click");
  await accept(gm);
  await expect(undone).toHaveCount(0);
  await gm.locator("#combat [data-pda=redo]").click();
  await expect(undone).toHaveCount(1);
  await expect.poll(shown).toEqual(order);
  await reload(gm);
  expect(await shown()).toEqual(order);
});
