import { installDiceSoNice, landDice } from "./support/dice-so-nice.ts";
import { card, choice, createActors, next, openSheet, row, setSetting } from "./support/fight.ts";
import { fromMenu, showTracker, tool, warning } from "./support/fight.ts";
import {
  createScene,
  dragToken,
  openHud,
  selectToken,
  targetToken,
  toggleHidden,
  token,
  viewScene,
} from "./support/map.ts";
import { command, fighterIds, narrate, reload } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const bar = (page) => page.locator("#pda-turn-bar");
const aim = (within) => within.getByLabel("Cible").locator("option:checked");
const clickRow = (page, name) => row(page, name).locator(".token-image").click();

/** Starts a fight between all the tokens of all the scenes. */
async function startFight(gm, ...players) {
  await gm.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
    const combatants = tokens.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });
  for (const page of [gm, ...players]) await showTracker(page);
  await command(gm, { type: "start" });
  return fighterIds(gm);
}

/** What is drawn over the map, as "attack Toto Hector". */
function expectMarks(page, marks: string[]) {
  const read = () =>
    [...document.querySelectorAll<SVGElement>('#map [data-name^="pda."]')].map(({ dataset }) => {
      const [, kind, ...ids] = dataset.name.split(".");
      return [kind, ...ids.map((id) => canvas.scene.tokens.get(id)?.name)].join(" ");
    });
  return expect.poll(async () => (await page.evaluate(read)).sort()).toEqual(marks.toSorted());
}

function expectTargets(page, names: string[]) {
  return expect.poll(() => page.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(names);
}

/** Notes what flashes on the map, and over which token, since the page loaded. */
async function watchFlashes(page) {
  const watch = () => {
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const note = (node) => {
      const [x, y] = middle(node);
      const gap = (one) => Math.hypot(middle(one)[0] - x, middle(one)[1] - y);
      const [nearest] = [...document.querySelectorAll(".table-token")].sort((a, b) => gap(a) - gap(b));
      globalThis.flashes.push(`${nearest.dataset.name}: ${node.textContent || "ping"}`);
    };
    globalThis.flashes = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      added.filter((node) => node.matches?.(".table-floating, .table-ping")).forEach(note);
    }).observe(document, { childList: true, subtree: true });
  };
  await page.addInitScript(watch);
  await page.evaluate(watch);
}

/** All the flashes since the last call, in any order. */
async function expectFlashes(page, flashes: string[]) {
  await expect.poll(() => page.evaluate(() => globalThis.flashes.toSorted())).toEqual(flashes.toSorted());
  await page.evaluate(() => (globalThis.flashes = []));
}

/** Toto faces Hector and Basile. Rôdeur is behind a wall. */
async function openTavern(table, ...users) {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [toto, hector, { ...hector, name: "Basile" }, { ...hector, name: "Rôdeur" }]);
  // An attack from afar would open a dialog.
  await setSetting(gm, "distance", "ignored");
  await createScene(gm, {
    vision: true,
    walls: [
      [
        [11, 0],
        [11, 12],
      ],
    ],
    tokens: [
      { actor: "Toto", at: [6, 5], sight: { enabled: true } },
      { actor: "Hector", at: [7, 5] },
      { actor: "Basile", at: [5, 4] },
      { actor: "Rôdeur", at: [13, 5] },
    ],
  });
  const players = await Promise.all(users.map((user) => table.join(user)));
  for (const page of [gm, ...players]) await watchFlashes(page);
  return { gm, player: players[0], ids: await startFight(gm, ...players) };
}

test("tokens and views aim each other, and the map shows the fight without betraying it", async ({ table }) => {
  const { gm, player, ids } = await openTavern(table, "player1");
  const hit = (name, injury) => narrate(gm, ids.Basile, ids[name], { injuries: [injury] });

  await test.step("a target on the map aims the bar, the sheet and the board, and they aim the map", async () => {
    await targetToken(player, "Hector");
    await expect(aim(bar(player))).toContainText("Hector");
    await bar(player).getByLabel("Cible").selectOption(ids.Basile);
    await expectTargets(player, ["Basile"]);
    await targetToken(gm, "Hector");
    await expect.poll(() => player.evaluate(() => game.users.activeGM.targets.size)).toBe(1);
    const sheet = await openSheet(player, "Toto");
    await expect(aim(sheet), "another user's target changes nothing").toContainText("Basile");
    await sheet.getByLabel("Cible").selectOption(ids.Rôdeur);
    await expectTargets(player, []);
    await expect(aim(bar(player))).toContainText("Rôdeur");
    await sheet.locator("[data-action=close]").click();
    await targetToken(player, "Basile");
    await player.keyboard.press("KeyK");
    const board = player.locator("#pda-board");
    await expect(board.locator(".pda-tile.is-aimed")).toContainText("Basile");
    await board.locator(".pda-tile", { hasText: "Hector" }).click();
    await expectTargets(player, ["Hector"]);
    await board.locator("[data-action=close]").click();
  });

  await test.step("a selected token is taken in hand, and each of the GM's fighters keeps its own aim", async () => {
    await selectToken(gm, "Hector");
    await expect(row(gm, "Hector")).toHaveClass(/is-unfolded/);
    await row(gm, "Hector").getByLabel("Cible").selectOption(ids.Toto);
    await expectTargets(gm, ["Toto"]);
    await clickRow(gm, "Rôdeur");
    await expect(token(gm, "Rôdeur")).toHaveAttribute("aria-pressed", "true");
    await expect(row(gm, "Rôdeur")).toHaveClass(/is-unfolded/);
    await expectTargets(gm, []);
    await expectFlashes(gm, ["Rôdeur: ping"]);
    await clickRow(player, "Rôdeur");
    await clickRow(player, "Hector");
    await expectFlashes(player, ["Hector: ping"]);
    await fromMenu(player, "Toto", "Trouver sur la carte");
    await expectFlashes(player, ["Toto: ping"]);
  });

  await test.step("markers and lines stand only on tokens in sight, and follow an undo", async () => {
    await expectMarks(player, ["awaited Toto", "awaited Hector", "awaited Basile"]);
    const hud = await openHud(player, "Toto");
    await expect(hud.locator(".pda-choose")).toHaveText(await bar(player).locator(".pda-choose").allTextContents());
    await choice(hud, "Poings").click();
    await expectMarks(gm, ["attack Toto Hector", "awaited Rôdeur", "awaited Hector", "awaited Basile"]);
    await command(gm, { type: "declare", fighter: ids.Rôdeur, args: { kind: "attack", target: ids.Toto } });
    await expectMarks(gm, ["attack Toto Hector", "attack Rôdeur Toto", "awaited Hector", "awaited Basile"]);
    await toggleHidden(gm, "Basile");
    await expectMarks(player, ["attack Toto Hector", "awaited Hector"]);
    await row(gm, "Basile").getByLabel("Cible").selectOption(ids.Hector);
    await expect(aim(gm.locator("#token-hud"))).toContainText("Hector");
    await expectTargets(gm, []);
    await tool(gm, "Annuler la dernière action").click();
    await expectMarks(gm, ["attack Toto Hector", "awaited Rôdeur", "awaited Hector", "awaited Basile"]);
  });

  await test.step("a result floats once its dice have landed", async () => {
    for (const name of ["Hector", "Basile", "Rôdeur"])
      await command(gm, { type: "declare", fighter: ids[name], args: { kind: "other" } });
    await installDiceSoNice(player);
    await queueFaces(gm, [9]);
    await choice(player.locator("#token-hud"), "Lancer l’attaque").click();
    await expectFlashes(gm, ["Hector: Manqué"]);
    await hit("Hector", "scratch");
    await expectFlashes(player, ["Hector: Égratignure"]);
    await landDice(player);
    await expectFlashes(player, ["Hector: Manqué"]);
    await expectFlashes(gm, ["Hector: Égratignure"]);
  });

  await test.step("nothing floats for an undo, the unseen, a secret, a blow that waits or is spared, or a reload", async () => {
    await tool(gm, "Annuler la dernière action").click();
    await expect(card(player, "égratignure")).toHaveCount(0);
    await hit("Basile", "scratch");
    await hit("Rôdeur", "scratch");
    const secret = { target: ids.Toto, harm: { injuries: ["dazed"] } };
    await command(gm, { type: "narrate", fighter: ids.Hector, args: secret, visibility: "gm" });
    await hit("Toto", "coma");
    await expect(card(player, "attend la confirmation")).toHaveCount(1);
    await bar(gm).getByRole("button", { name: "Épargner" }).click();
    await expectFlashes(player, ["Toto: Épargné"]);
    await hit("Toto", "coma");
    await reload(player);
    await expectMarks(player, []);
    await next(gm, "Confirmer le coup").click();
    await expectFlashes(player, ["Toto: Coma"]);
  });
});

test.describe("v14", () => {
  test.use({ generation: 14 });

  test("a duel's ring follows its tokens, and no mark crosses to another scene", async ({ table }) => {
    const gm = await table.join("gm");
    const armed = (name, damage) => ({ name, items: [{ name: "Épée", kind: "weapon", system: { damage } }] });
    const isaure = { ...armed("Isaure", "5"), owner: "player1", system: { stats: { eloquence: 8 } } };
    const korvath = { ...armed("Korvath", "5"), system: { powerful: true } };
    await createActors(gm, "skirmish", [isaure, korvath, armed("Guetteur", "1")]);
    await createScene(gm, { name: "Tour", active: false, tokens: [{ actor: "Guetteur", at: [6, 5] }] });
    await createScene(gm, {
      tokens: [
        { actor: "Isaure", at: [6, 5] },
        { actor: "Korvath", at: [7, 5] },
      ],
    });
    await watchFlashes(gm);
    const ids = await startFight(gm);
    await queueFaces(gm, [6, 4, 5, 6]);
    await choice(row(gm, "Isaure"), "Ne pas tenter").click();
    await row(gm, "Isaure").getByLabel("Cible").selectOption(ids.Korvath);
    await choice(row(gm, "Isaure"), "Défier").click();
    await expectMarks(gm, ["duel Isaure Korvath"]);

    const ring = gm.locator('[data-name^="pda.duel"]');
    const { width } = await ring.boundingBox();
    await dragToken(gm, "Korvath", [9, 5]);
    await expect.poll(async () => (await ring.boundingBox()).width).toBeGreaterThan(width * 1.7);

    await clickRow(gm, "Guetteur");
    await viewScene(gm, "Tour");
    await expectMarks(gm, ["awaited Guetteur"]);
    await expect(choice(await openHud(gm, "Guetteur"), "Finir son tour")).toBeVisible();
    await narrate(gm, ids.Isaure, ids.Korvath, { loss: 1 });
    await viewScene(gm, "Cour");
    await expectMarks(gm, ["duel Isaure Korvath"]);
    await narrate(gm, ids.Korvath, ids.Isaure, { loss: 5 });
    await expectFlashes(gm, ["Isaure: −5"]);
    await gm.evaluate(() => game.combats.contents[0].delete().then(() => 0));
    await expectMarks(gm, []);
  });
});

test("if the map throws anywhere, or is off, the fight goes on without it", async ({ table }) => {
  const { gm, ids } = await openTavern(table);
  const declare = (name) =>
    command(gm, { type: "declare", fighter: ids[name], args: { kind: "attack", target: ids.Toto } });
  const gestures = {
    aim: () => gm.locator("#combat").getByLabel("Cible").selectOption(ids.Toto),
    find: () => clickRow(gm, "Basile"),
    float: () => narrate(gm, ids.Basile, ids.Hector, { injuries: ["scratch"] }),
  };
  /** What is broken, as code, and what comes upon it. */
  const faults: [string, () => Promise<unknown>][] = [
    ["for (const token of canvas.tokens.placeables) token.setTarget = fail", gestures.aim],
    ["game.user.targets[Symbol.iterator] = fail", () => gm.evaluate(() => Hooks.callAll("userConnected", game.user))],
    ["canvas.animatePan = async () => fail()", gestures.find],
    ["canvas.interface.createScrollingText = async () => fail()", gestures.float],
    [
      "Object.defineProperty(canvas.tokens, 'controlled', { get: fail })",
      () => gm.evaluate(() => canvas.tokens.placeables[0].control({ releaseOthers: false })),
    ],
    [
      "Object.defineProperty(canvas.tokens.hud, 'document', { get: fail })",
      () => gm.evaluate(() => Hooks.callAll("renderTokenHUD", canvas.tokens.hud, document.body)),
    ],
    ["PIXI.Graphics.prototype.drawPolygon = fail", () => declare("Hector")],
  ];
  for (const [fault, gesture] of faults) {
    await test.step(fault, async () => {
      await expect(gm.locator('[data-name^="pda.awaited"]').first()).toBeVisible();
      await gm.evaluate(`{ const fail = () => { throw new Error("Broken map") }; ${fault}; undefined }`);
      await gesture();
      await expect(warning(gm, "le combat continue sans elle")).toBeVisible();
      await gestures.aim();
      await gestures.find();
      await expectMarks(gm, []);
      expect(table.errors.splice(0)).toEqual([expect.stringContaining("Broken map")]);
      if (fault !== faults.at(-1)[0]) await reload(gm);
    });
  }

  await declare("Rôdeur");
  await gm.evaluate(() => game.settings.set("core", "noCanvas", true));
  await reload(gm);
  await gestures.find();
  await gestures.float();
  await expect(gm.locator("#combat .is-awaited .pda-name")).toHaveText(["Toto"]);
  await expect(warning(gm, "carte")).toHaveCount(0);
});
