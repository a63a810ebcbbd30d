import { accept, card, choice, fromMenu, moveDialog, question, row, tool, warning } from "./support/fight.ts";
import { GREEN, onToken, openFight, RED, targets, trails, YELLOW } from "./support/map-fight.ts";
import {
  cellOf,
  createScene,
  dragToken,
  expectAt,
  holdToken,
  pressOnToken,
  rulerColors,
  rulerLabel,
  selectToken,
  viewScene,
} from "./support/map.ts";
import { fighterIds, holdWrites, reload, request } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";

test("a player pays for what a token walks, and is refused what the rules forbid", async ({ table }) => {
  const { gm, player, start } = await openFight(table, {
    vision: true,
    tokens: [
      { actor: "Isaure", at: [1, 5] },
      { actor: "Korvath", at: [12, 5] },
      { actor: "Pillard", at: [2, 10] },
    ],
  });
  const isaure = row(player, "Isaure");
  await dragToken(player, "Isaure", [2, 5]);
  await expectAt(gm, "Isaure", [2, 5]);
  await start();

  await test.step("lists give the distances to those in sight, and a blow from afar is refused", async () => {
    const list = [/^Pillard · 5\sm, hors de portée$/, /^Korvath · 10\sm, hors de portée$/];
    await expect(targets(isaure)).toHaveText(list);
    await expect(targets(player.locator("#pda-turn-bar"))).toHaveText(list);
    await choice(isaure, "Épée").dispatchEvent("click");
    await expect(warning(player, /Pillard est à 5\sm/)).toBeVisible();
    await expect(player.locator("#pda-turn-bar")).toContainText("faites glisser votre pion");

    await gm.evaluate(() => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [0, 800, 600, 800] }]).then(Boolean));
    await expect(targets(isaure)).toHaveText([/^Korvath · 10\sm/, "Pillard"]);
    await isaure.locator("select").selectOption({ label: "Pillard" });
    await choice(isaure, "Épée").click();
    await expect(warning(player, "Pillard est hors de portée.")).toBeVisible();
    await expect(isaure).toContainText("2 actions");
  });

  await test.step("the ruler gives the price, and a drag is refused if too long, or onto an enemy", async () => {
    await holdToken(player, "Isaure", [12, 5]);
    await expect(rulerLabel(player)).toHaveText(/^10\sm · place occupée$/);
    await player.mouse.up();
    await expect(warning(player, "Korvath occupe déjà cette place")).toBeVisible();
    await holdToken(player, "Isaure", [13, 4]);
    await expect(rulerLabel(player)).toHaveText(/^11\sm · trop loin$/);
    expect(await rulerColors(player)).toEqual([...Array(5).fill(GREEN), ...Array(5).fill(YELLOW), RED]);
    await player.mouse.up();
    await expect(warning(player, /ne peut plus parcourir que 10\sm/)).toBeVisible();
    await expectAt(player, "Isaure", [2, 5]);
  });

  await test.step("a drag is paid for once, checkpoints and all, and Ctrl+Z refunds it", async () => {
    const waypoints = "[{ x: 400, y: 500, checkpoint: true }, { x: 600, y: 500 }]";
    expect(await onToken(player, "Isaure", `move(${waypoints})`)).toBe(true);
    for (const page of [gm, player]) await expectAt(page, "Isaure", [6, 5]);
    await expect(isaure).toContainText("1 action");
    await dragToken(player, "Isaure", [10, 5]);
    await expect(choice(row(gm, "Korvath"), "Hache")).toBeVisible();
    await expectAt(player, "Isaure", [10, 5]);
    await pressOnToken(player, "Isaure", "Control+z");
    await expectAt(gm, "Isaure", [6, 5]);
    await expect(isaure).toContainText("1 action");
  });

  await test.step("the referee takes no origin on trust, and no walk for another's fighter", async () => {
    const { Isaure, Korvath } = await fighterIds(gm);
    const at = (x: number) => `${table.world().documents.Scene[0]._id} ${x} 500 0 1 1`;
    const walk = (fighter, from, to) => request(player, { kind: "walk", fighter, from: at(from), steps: [at(to)] });
    expect([await walk(Isaure, 1400, 1500), await walk(Isaure, 600, 1500), await walk(Korvath, 1200, 1100)]).toEqual(
      ["stale", "tooFar", "notOwner"].map((key) => `refusals.${key}`),
    );
  });

  await test.step("keys pressed faster than the referee answers each make a step, past the turn's end", async () => {
    await selectToken(player, "Isaure");
    const { held, release } = holdWrites(table, (name) => name === "JournalEntryPage");
    for (let count = 0; count < 5; count++) await player.keyboard.press("ArrowRight");
    await expect.poll(() => held).toHaveLength(1);
    release();
    await expectAt(gm, "Isaure", [11, 5]);
    await expect(card(player, "Isaure se déplace")).toContainText(/9\sm/);
  });

  await test.step("once another has acted, neither a key, an update nor Ctrl+Z moves the token", async () => {
    await choice(row(gm, "Korvath"), "Finir son tour").click();
    await expect(choice(row(gm, "Pillard"), "Lance")).toBeVisible();
    await pressOnToken(player, "Isaure", "ArrowUp");
    await expect(warning(player, "Ce n’est pas à Isaure de jouer")).toBeVisible();
    expect(await onToken(player, "Isaure", "update({ y: 0 })")).toBe(false);
    await player.keyboard.press("Control+z");
    await expect(warning(player, "Seul le MJ peut revenir dessus")).toBeVisible();
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await player.keyboard.press("Control+z");
    await expect(warning(player, "le pion reste en place")).toBeVisible();
    await expectAt(player, "Isaure", [11, 5]);
  });
});

test.describe("v14", () => {
  test.use({ generation: 14 });

  test("the GM walks or places an NPC, and the fight moves tokens and puts them back", async ({ table }) => {
    const { gm, player, start } = await openFight(table, {
      tokens: [
        { actor: "Isaure", at: [4, 5] },
        { actor: "Korvath", at: [7, 5] },
        { actor: "Pillard", at: [4, 9] },
      ],
      walls: [
        [
          [3, 8],
          [6, 8],
        ],
      ],
    });
    await start();
    const [undo, redo] = [tool(gm, "Annuler la dernière action"), tool(gm, "Rétablir")];

    await test.step("an open dialog follows a placement, and a push moves the token", async () => {
      await dragToken(gm, "Korvath", [5, 5]);
      await row(player, "Isaure")
        .getByRole("button", { name: /\(Épée/ })
        .click();
      await dragToken(gm, "Korvath", [7, 5]);
      await expect(moveDialog(player)).toContainText(/Korvath est à 3\sm/);
      await dragToken(gm, "Korvath", [5, 5]);
      await expect(moveDialog(player).getByLabel("Cible")).toContainText("Korvath · au contact");
      await queueFaces(gm, [1, 1, 4]);
      await moveDialog(player).locator("[type=submit]").click();
      await expectAt(player, "Isaure", [3, 5]);
      await undo.click();
      await expectAt(player, "Isaure", [4, 5]);
      await redo.click();
      await expectAt(player, "Isaure", [3, 5]);
      await choice(row(player, "Isaure"), "Finir son tour").click();
    });

    await test.step("the NPC whose turn it is pays, unless Alt is held, and no undo takes a placement back", async () => {
      const korvath = row(gm, "Korvath");
      await expect(choice(korvath, "Hache")).toBeVisible();
      await holdToken(gm, "Korvath", [8, 5]);
      await expect(rulerLabel(gm)).toHaveText(/^3\sm · 1 action \(Alt\s: placement libre\)$/);
      await gm.mouse.up();
      await expect(korvath).toContainText("1 action");
      await expectAt(gm, "Korvath", [8, 5]);
      await holdToken(gm, "Korvath", [8, 3]);
      await gm.keyboard.down("Alt");
      await gm.mouse.up();
      await expectAt(gm, "Korvath", [8, 3]);
      await gm.keyboard.up("Alt");
      await undo.click();
      await expect(korvath).toContainText("2 actions");
      await expectAt(gm, "Korvath", [8, 3]);

      await choice(korvath, "Hache").dispatchEvent("click");
      await expect(question(gm)).toContainText(/Isaure est à 5\sm/);
      await queueFaces(gm, [6, 6, 1]);
      await accept(gm);
      await expect(card(gm, "Korvath")).toContainText("action imposée");
      await choice(korvath, "Finir son tour").click();
    });

    await test.step("with the GM on another scene, an NPC walks round the wall and strikes", async () => {
      await createScene(gm, { name: "Crypte", active: false });
      await viewScene(gm, "Crypte");
      await queueFaces(gm, [6, 6, 1]);
      await fromMenu(gm, "Pillard", "par défaut");
      await expect(card(player, "Le pillard touche Isaure")).toBeAttached();
      await expect.poll(async () => (await cellOf(player, "Pillard"))[1]).toBe(6);
    });

    await test.step("a rewind outlives a placement during its preview, and the GM's reload", async () => {
      await gm.evaluate(() => void game.combats.contents[0].previousRound());
      await expect(question(gm)).toBeVisible();
      await gm.evaluate(() => game.scenes.active.tokens.contents[0].update({ x: 0 }).then(Boolean));
      const { held } = holdWrites(table, (name) => name === "Token");
      await accept(gm);
      await expect.poll(() => held).not.toHaveLength(0);
      table.faults.reset();
      await reload(gm);
      await expectAt(player, "Pillard", [4, 9]);
      await expectAt(player, "Isaure", [0, 5]);
    });

    await test.step("the end clears the trails", async () => {
      await dragToken(player, "Isaure", [2, 5]);
      await expectAt(gm, "Isaure", [2, 5]);
      expect(await trails(player)).toBeGreaterThan(0);
      await tool(gm, "Terminer le combat").click();
      await expect.poll(() => trails(player)).toBe(0);
    });
  });
});
