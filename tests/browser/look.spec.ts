import {
  accept,
  createActors,
  moveDialog,
  openSheet,
  question,
  showChat,
  stored,
  submit,
  warning,
} from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { editedWorld } from "./support/saved-world.ts";
import { expect, finishWrites, test } from "./support/table.ts";

const GAMES = { elhen: "Elhen", skirmish: "Escarmouche", vampire: "Vampire", esteren: "Les Ombres d’Esteren" };

const styleOf = (locator, property: string) =>
  locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
const paperOf = (window) => styleOf(window.locator(".window-content"), "background-color");

async function type(field, value: string) {
  await field.fill(value);
  await field.press("Tab");
}

test("each game's sheets name it, and lend their look to its dialogs", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setViewportSize({ width: 1024, height: 700 });
  const looks = [];
  for (const [id, name] of Object.entries(GAMES)) {
    await createActors(gm, id, [{ name: id, items: [{ name: "Épée", kind: "weapon" }] }]);
    const sheet = await openSheet(gm, id);
    await expect(sheet.locator(".pda-game")).toHaveText(name);
    const paper = await paperOf(sheet);
    looks.push([
      paper,
      await styleOf(sheet.locator(".pda-box h2").first(), "font-family"),
      await styleOf(sheet, "--pda-emblem"),
    ]);

    await sheet.getByRole("button", { name: "Modifier (Épée)" }).press("Enter");
    const item = gm.locator(".pda-item-sheet");
    await expect(item.locator(".pda-game")).toHaveText(`${name} · Arme`);
    expect(await paperOf(item)).toBe(paper);
    await item.locator("[data-action=close]").click();

    await sheet.getByRole("button", { name: "Supprimer (Épée)" }).press("Enter");
    expect(await paperOf(question(gm))).toBe(paper);
    await question(gm).locator("[data-action=no]").click();

    await sheet.locator("[data-kind=weapon] .pda-roll").press("Enter");
    expect(await paperOf(moveDialog(gm))).toBe(paper);
    await moveDialog(gm).locator(".window-header [data-action=close]").click();
    await sheet.locator("[data-action=close]").click();
  }
  expect([...new Set(looks.flat())]).toEqual(looks.flat());
  const unread = await gm.evaluate(() => [...document.fonts].filter(({ status }) => status === "error").length);
  expect(unread).toBe(0);
});

test("the nearest theme wins: a card stays light in the chat of a dark page", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  await createActors(gm, "vampire", [{ name: "Aude" }]);
  const sheet = await openSheet(gm, "Aude");
  await sheet.getByRole("button", { name: "Astuce", exact: true }).click({ modifiers: ["Shift"] });
  const ink = () => styleOf(sheet.locator(".window-content"), "color");
  const onCard = await styleOf(gm.locator("#chat .pda-card"), "color");
  expect(await ink()).not.toBe(onCard);
  await gm.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
  expect(await ink()).toBe(onCard);
});

test("a skirmisher's sheet works out its chances, and follows its numbers", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setViewportSize({ width: 1024, height: 700 });
  const system = { stats: { strength: 4, agility: 6, eloquence: 9 } };
  const items = [{ name: "Cotte", kind: "armor", system: { absorption: 10 } }];
  await createActors(gm, "skirmish", [{ name: "Isaure", system, items }]);
  const sheet = await openSheet(gm, "Isaure");
  const cells = (label: string) => sheet.locator("tr", { hasText: label }).locator("td");
  const percents = (...values: number[]) => values.map((value) => `${value} %`);
  await expect(cells("Vous touchez")).toHaveText(percents(92, 83, 72, 58, 42, 28));
  await expect(cells("On vous touche")).toHaveText(percents(17, 28, 42, 58, 72, 83));
  await expect(cells("Défi")).toHaveText(percents(83, 67, 50, 33));
  await expect(cells("Force < 4")).toHaveText(["Vous ripostez", "Il tombe", "Il recule"]);
  await expect(cells("Force > 4")).toHaveText(["Vous ripostez", "Il tombe", "Il recule", "Rien"]);
  await expect(cells("Vous perdez")).toHaveText(["Rien", "Ébréchée (absorbe 9)", "Fendue (5)", "Perte × 2"]);
  await type(sheet.getByRole("spinbutton", { name: "Éloquence" }), "6");
  await expect(cells("Action héroïque")).toHaveText(percents(17));
  expect(await inspect(gm, ".pda-sheet")).toEqual([]);
});

test("the GM's request names what it rolls, whatever was changed in it", async ({ table }) => {
  const gm = await table.join("gm");
  await showChat(gm);
  const posted = gm.locator("#chat .chat-message").last();
  const link = posted.locator(".pda-link");
  const dialog = gm.locator(".pda-request-dialog");
  async function request(sheet, button: string | RegExp, field: string, option: string) {
    await sheet.getByRole("button", { name: button, exact: true }).click({ button: "right" });
    await dialog.getByLabel(field, { exact: true }).selectOption(option);
    await dialog.getByRole("button", { name: "Demander", exact: true }).click();
    await expect(dialog).toBeHidden();
  }

  await createActors(gm, "elhen", [{ name: "Toto", items: [{ name: "Meunier", kind: "profession" }] }]);
  const toto = await openSheet(gm, "Toto");
  await request(toto, "Perception", "Jet de", "Volonté");
  await expect(posted).toContainText("Volonté");
  await request(toto, "Perception", "Jet de", "Meunier");
  await expect(posted).toContainText("Meunier");
  await toto.getByRole("button", { name: "Esquive", exact: true }).click({ button: "right" });
  await question(gm).locator("[name=difficulty]").selectOption("hard");
  await accept(gm);
  await expect(link).toHaveText("Esquive");

  await createActors(gm, "vampire", [{ name: "Aude" }]);
  const aude = await openSheet(gm, "Aude");
  await request(aude, "Vigilance", "Jet de", "Astuce");
  await expect(posted).toContainText("Astuce + Vigilance");
  await request(aude, "Vigilance", "Jet de", "Volonté");
  await expect(posted).toContainText("Volonté");
  await expect(posted).not.toContainText("Vigilance");

  await gm.evaluate(() =>
    ChatMessage.create({ content: "@Test[roll attribute=strength ability=brawl]" }).then(Boolean),
  );
  await expect(link).toHaveText("Force + Bagarre");
});

test("no value passes its maximum, whichever of the two is edited", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "skirmish", [{ name: "Isaure", system: { pv: { max: 10 } } }]);
  const pv = () => stored(table, "Isaure").system.pv;
  expect(pv()).toEqual({ value: 10, max: 10 });
  const isaure = await openSheet(gm, "Isaure");
  const [value, max] = ["Points de vie", "Pv maximum"].map((name) => isaure.getByRole("spinbutton", { name }));
  await type(value, "30");
  await expect(warning(gm, /Points de vie.*ne peut pas dépasser 10/)).toBeVisible();
  await expect(value).toHaveValue("10");
  await type(max, "30");
  await expect.poll(pv, "the unhurt stay unhurt").toEqual({ value: 30, max: 30 });
  await finishWrites(gm);
  await type(max, "12");
  await expect(value).toHaveValue("12");
  await type(value, "5");
  await finishWrites(gm);
  await type(max, "20");
  await expect.poll(pv, "the hurt are not healed").toEqual({ value: 5, max: 20 });
  await finishWrites(gm);
  await gm.evaluate(() => game.actors.contents[0].update({ "system.pv.value": 99 }).then(Boolean));
  expect(pv(), "a macro's cure stops at the top").toEqual({ value: 20, max: 20 });

  await createActors(gm, "vampire", [{ name: "Aude", system: { willpower: { value: 5, max: 5 } } }]);
  const aude = await openSheet(gm, "Aude");
  await aude.locator("[data-name='system.willpower.max']").nth(1).click();
  await expect(aude.locator("[data-name='system.willpower.value']")).toHaveCount(2);
  expect(stored(table, "Aude").system.willpower).toEqual({ value: 2, max: 2 });

  await createActors(gm, "esteren", [{ name: "Yldiane", system: { health: { wounds: 19 } } }]);
  await type((await openSheet(gm, "Yldiane")).locator("[name='system.health.boxes.good']"), "2");
  await expect.poll(() => stored(table, "Yldiane").system.health.wounds).toBe(16);
});

test("a module's bonus to the maximum makes room for more hit points", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    CONFIG.Actor.dataModels.skirmishCharacter.prototype.prepareBaseData = function () {
      this.pv.max += 5;
    };
  });
  await createActors(gm, "skirmish", [{ name: "Isaure" }]);
  await type((await openSheet(gm, "Isaure")).getByRole("spinbutton", { name: "Points de vie" }), "30");
  await expect.poll(() => stored(table, "Isaure").system.pv).toEqual({ value: 25, max: 20 });
});

test.describe("a world that stores 30 pv out of 10", () => {
  test.use({
    savedWorld: editedWorld(({ Actor }) => {
      const actor = Actor.find(({ type }) => type === "skirmishCharacter");
      actor.name = "Pléthorique";
      actor.system.pv = { value: 30, max: 10 };
    }),
  });

  test("keeps them until they are edited", async ({ table }) => {
    const sheet = await openSheet(await table.join("gm"), "Pléthorique");
    const system = () => stored(table, "Pléthorique").system;
    await type(sheet.getByRole("spinbutton", { name: "Force" }), "42");
    await expect.poll(system).toMatchObject({ stats: { strength: 42 }, pv: { value: 30, max: 10 } });
    await type(sheet.getByRole("spinbutton", { name: "Pv maximum" }), "25");
    await expect.poll(() => system().pv).toEqual({ value: 25, max: 25 });
  });
});

test("a dead ghoul spends no blood and rolls nothing, and her player is told why", async ({ table }) => {
  const gm = await table.join("gm");
  const system = { nature: "ghoul", blood: 5, health: { dead: true } };
  await createActors(gm, "vampire", [{ name: "Aude", owner: "player1", gender: "feminine", system }]);
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Aude");
  await sheet.getByRole("button", { name: "Astuce", exact: true }).click({ modifiers: ["Shift"] });
  await expect(warning(player, "Aude est morte, et ne peut plus agir.")).toBeVisible();
  await sheet.getByRole("button", { name: "Dépenser du sang" }).click();
  await moveDialog(player).getByLabel("Force").fill("1");
  await expect(moveDialog(player).getByRole("alert")).toContainText("Aude est morte");
  await submit(player);
  await expect(moveDialog(player)).toBeVisible();
  expect(stored(table, "Aude").system.blood).toBe(5);
  expect(table.world().documents.ChatMessage).toEqual([]);
});
