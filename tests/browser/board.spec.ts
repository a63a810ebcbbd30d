import { bands } from "./support/bands.ts";
import { choice, createFight, moveDialog, submit, type Sketch } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { command, fighterIds } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const board = (page) => page.locator("#pda-board");
const tile = (page, name: string) =>
  board(page)
    .locator(".pda-tile")
    .filter({ has: page.locator(".pda-tile-name").getByText(name, { exact: true }) });
const arrows = (page) => board(page).locator(".pda-arrow-words li");
const step = (page) => board(page).locator(".pda-steps [aria-current]");
const queue = (page) => board(page).locator(".pda-queue li > span");
const next = (gm, label: string) => board(gm).locator(".pda-next").filter({ hasText: label });
const play = (page, label: string | RegExp) => choice(board(page), label).click();
const open = (page) => page.locator("#scene-controls [data-tool=pdaBoard]").click();

const hide = (gm, id: string, hidden = true) =>
  gm.evaluate(
    ([id, hidden]) =>
      game.combats.contents[0].combatants
        .get(id)
        .update({ hidden })
        .then(() => 0),
    [id, hidden],
  );

async function seat(table, ruleSet: string, sketches: Sketch[]) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createFight(gm, ruleSet, sketches);
  for (const page of [gm, player]) await open(page);
  return { gm, player, ids: await fighterIds(gm) };
}

/** The arrows whose ends are not on the edges of their two tiles, as the browser has drawn them. */
function looseArrows(page) {
  return board(page).evaluate((root) =>
    [...root.querySelectorAll(".pda-arrow")].flatMap((arrow) => {
      const line = arrow.querySelector(".pda-arrow-line");
      const touches = (id: string, length: number) => {
        const { x, y } = line.getPointAtLength(length).matrixTransform(line.getScreenCTM());
        const box = root.querySelector(`[data-combatant-id="${id}"] .pda-tile`).getBoundingClientRect();
        return Math.min(Math.abs(x - box.left), Math.abs(x - box.right)) < 2 && y > box.top && y < box.bottom;
      };
      const { from, to } = arrow.dataset;
      return touches(from, 0) && touches(to, line.getTotalLength()) ? [] : `${from} ${to}`;
    }),
  );
}

test("Elhen, from the board alone: a click aims, blows are simultaneous, and the hidden leave no trace", async ({
  table,
}) => {
  const { gm, player, ids } = await seat(table, "elhen", [
    toto,
    { ...hector, name: "Brigand" },
    hector,
    { ...hector, name: "Ombre" },
  ]);
  await hide(gm, ids.Ombre);
  await expect(step(player)).toHaveText("Préparation");
  await next(gm, "Lancer le combat").click();

  await expect(arrows(player)).toHaveText(["Toto vise Brigand."]);
  await tile(player, "Hector").click();
  await expect(tile(player, "Hector")).toHaveAttribute("aria-pressed", "true");
  await play(player, "Épée");
  for (const name of ["Ombre", "Hector"]) {
    await tile(gm, name).click();
    await expect(tile(gm, name)).toHaveClass(/is-in-hand/);
    await play(gm, "Épée");
    await expect(tile(gm, name)).toContainText("attaque Toto");
  }
  await expect(tile(gm, "Brigand")).toHaveClass(/is-in-hand/);
  await play(gm, "Esquiver");

  await expect(step(player)).toHaveText("Résolution");
  await expect(board(player)).toContainText("Coups simultanés");
  await expect(arrows(gm)).toHaveText(["Ombre attaque Toto.", "Toto et Hector s’affrontent."]);
  await expect(arrows(player)).toHaveText(["Toto et Hector s’affrontent."]);
  await expect(tile(player, "Toto")).toHaveAttribute("aria-description", "Vise Hector. Visé par Hector");
  await tile(gm, "Ombre").click();
  await expect(tile(gm, "Ombre")).toHaveClass(/is-in-hand/);
  await queueFaces(gm, [9]);
  await play(gm, "Lancer l’attaque");
  await expect(arrows(gm)).toContainText(["Ombre vient d’attaquer Toto."]);
  await expect(board(player)).toContainText("2 debout sur 2");
  expect(await board(player).innerHTML()).not.toMatch(new RegExp(`Ombre|${ids.Ombre}|uelqu’un`));
  expect(await inspect(player, "#pda-board")).toEqual([]);

  // Coming out of hiding does not say who struck the blow.
  await hide(gm, ids.Ombre, false);
  await expect(tile(player, "Ombre")).toBeVisible();
  await expect(arrows(player)).toHaveText(["Toto et Hector s’affrontent."]);
});

test("Esteren's stances lie face down, whichever was chosen, then are revealed; the keyboard aims", async ({
  table,
}) => {
  const wolf = (name: string): Sketch => ({ name, system: { creature: { direct: true, speed: 7, attack: 5 } } });
  const { gm, player, ids } = await seat(table, "esteren", [
    { name: "Maëlle", owner: "player1" },
    wolf("Loup A"),
    wolf("Loup B"),
  ]);
  await next(gm, "Lancer le combat").click();
  await play(gm, "Offensive");
  await expect(tile(gm, "Loup A")).toContainText("Offensive");
  await play(gm, "Rapide");
  await expect(board(player).locator(".is-face-down")).toHaveCount(2);
  const [first, second] = await Promise.all(["Loup A", "Loup B"].map((name) => tile(player, name).innerHTML()));
  expect(first.replace("Loup A", "Loup B")).toBe(second);
  expect(await board(player).locator(".pda-ground").innerHTML()).not.toMatch(/offensive|rapide|quick/i);

  await tile(player, "Maëlle").focus();
  for (const key of ["ArrowRight", "End", "Enter"]) await player.keyboard.press(key);
  await expect(board(player).getByRole("combobox", { name: "Cible" })).toHaveValue(ids["Loup B"]);
  await expect(tile(player, "Loup B")).toBeFocused();
  await expect(board(player).locator(".pda-tile[tabindex='0']")).toHaveCount(1);

  await play(player, "Défensive");
  await expect(board(player).locator(".is-face-up")).toHaveCount(3);
  await expect(tile(player, "Loup A")).toContainText("Offensive");
  await expect(board(player).locator(".pda-queue [aria-current]")).toHaveCount(1);
  expect(await inspect(gm, "#pda-board")).toEqual([]);
});

test("Vampire declares from the lowest initiative, and shows its Celerity pass", async ({ table }) => {
  const fighter = (name: string, wits: number, rest = {}): Sketch => ({
    name,
    system: { attributes: { wits, stamina: 5 }, disciplines: { celerity: 1 } },
    ...rest,
  });
  const { gm, player } = await seat(table, "vampire", [
    fighter("Mara", 5, { owner: "player1" }),
    fighter("Brute", 3),
    fighter("Sbire", 1),
  ]);
  await next(gm, "Lancer le combat").click();
  await queueFaces(gm, [2, 2, 2]);
  await play(player, "Sang et actions");
  await moveDialog(player).locator("[name=celerity]").fill("1");
  await submit(player);
  for (const name of ["Brute", "Sbire"]) {
    await expect(tile(gm, name)).toHaveClass(/is-in-hand/);
    await play(gm, "Prêt");
  }

  await expect(queue(player)).toHaveText(["Sbire", "Brute", "Mara"]);
  await expect(board(player).locator(".pda-tempo")).toHaveText("Plus basse initiative d’abord");
  await expect(board(player).locator(".pda-passes li")).toHaveText(["Action du tour", "Célérité 1"]);
  await play(gm, "Poings");
  await expect(arrows(player)).toContainText(["Sbire attaque Mara."]);
  await expect(tile(player, "Sbire")).toContainText(/attaque Mara/i);
  await play(gm, "Autre chose");
  await expect(choice(board(player), "Autre chose")).not.toHaveClass(/is-refused/);
  await play(player, "Autre chose");
  await expect(step(player)).toHaveText("Défenses");
  await command(gm, { type: "next", ruling: { force: true } });
  await expect(queue(player)).toHaveText(["Mara", "Brute", "Sbire"]);
  await command(gm, { type: "next", ruling: { force: true } });
  await expect(board(player).locator(".pda-passes [aria-current]")).toHaveText("Célérité 1");
  expect(await inspect(player, "#pda-board")).toEqual([]);
});

test("Skirmish shows the heroic cooldown, the blows struck and the duel, but no NPC's hit points", async ({
  table,
}) => {
  const sword = { name: "Épée", kind: "weapon", system: { damage: "6" } };
  const { gm, player } = await seat(table, "skirmish", [
    { name: "Isaure", owner: "player1", system: { stats: { eloquence: 8 } }, items: [sword] },
    { name: "Korvath", system: { pv: { value: 37, max: 37 }, powerful: true }, items: [sword] },
  ]);
  const cooldown = board(player).locator(".side-allies .pda-cooldown");
  await next(gm, "Lancer le combat").click();
  await expect(cooldown).toHaveText("Action héroïque possible");
  await queueFaces(gm, [6, 6, 1]);
  await play(player, "Action héroïque");
  await play(player, "Agir en premier");
  await expect(cooldown).toHaveText("Héroïque au tour 4");

  await queueFaces(gm, [6, 6, 3]);
  await play(player, "Épée");
  await expect(board(player).locator(".pda-board-latest")).toContainText("Isaure touche Korvath");
  await expect(tile(gm, "Korvath").locator(".pda-gauge")).toHaveAccessibleName(/31 sur 37/);
  await expect(tile(player, "Korvath").locator(".pda-gauge")).toHaveAccessibleName(/entamée/);
  await expect(tile(player, "Korvath").locator(".pda-gauge")).toHaveAttribute("style", /--left:50%/);
  expect(await tile(player, "Korvath").innerHTML()).not.toMatch(/\b(31|37)\b/);

  await play(player, "Finir son tour");
  await expect(arrows(gm)).toHaveText(["Isaure vient d’attaquer Korvath.", "Korvath vise Isaure."]);
  await expect(tile(gm, "Korvath")).toContainText("Proposé");
  await expect(tile(player, "Korvath")).not.toContainText("Proposé");
  await play(gm, "Finir son tour");
  await queueFaces(gm, [6, 1, 6]);
  await next(gm, "Tour suivant").click();
  await play(player, "Défier");
  await expect(board(player).locator(".pda-board-panel")).toContainText("Duel");
  await expect(arrows(player)).toContainText(["Isaure et Korvath s’affrontent."]);
  expect(await inspect(gm, "#pda-board")).toEqual([]);
});

test("from no fight to a crowd: twenty fit, arrows follow a resize, and a damaged fight says so", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.keyboard.press("k");
  await expect(next(gm, "Préparer un combat")).toBeVisible();
  await gm.keyboard.press("k");
  await expect(board(gm)).toHaveCount(0);

  const [heroes, rivals] = [true, false].map((owned) => bands("elhen").filter(({ owner }) => !!owner === owned));
  const crowd = Array.from({ length: 16 }, (_, i) => ({ ...rivals[i % 4], name: `Soudard ${i + 1}` }));
  await createFight(gm, "elhen", [...heroes, ...crowd]);
  await gm.locator("#combat [data-pda=board]").click();
  await next(gm, "Lancer le combat").click();
  await board(gm).getByRole("button", { name: "Toute la phase par défaut" }).click();
  await expect(step(gm)).toHaveText("Résolution");
  await expect(board(gm).locator(".pda-tile")).toHaveCount(20);
  expect(await board(gm).locator(".pda-arrow").count()).toBeGreaterThan(8);
  const overflow = () =>
    board(gm)
      .locator(".pda-board-field")
      .evaluate((field) => field.scrollHeight - field.clientHeight);
  expect([await overflow(), await looseArrows(gm)]).toEqual([0, []]);

  const handle = await board(gm).locator(".window-resize-handle").boundingBox();
  await gm.mouse.move(handle.x + 4, handle.y + 4);
  await gm.mouse.down();
  await gm.mouse.move(handle.x - 200, handle.y - 220);
  await gm.mouse.up();
  expect(await overflow()).toBeGreaterThan(0);
  expect(await looseArrows(gm)).toEqual([]);

  await tile(gm, "Soudard 2").hover();
  await expect(board(gm).locator(".pda-arrow.is-lit")).not.toHaveCount(0);

  await command(gm, { type: "end", ruling: { force: true } });
  await expect(step(gm)).toHaveText("Combat terminé");
  await expect(board(gm).locator(".pda-arrow")).toHaveCount(0);
  await gm.evaluate(() => game.combats.contents[0].update({ "system.fight": "{" }).then(() => 0));
  await expect(board(gm).locator(".pda-damage")).toBeVisible();
});
