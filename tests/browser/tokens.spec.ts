import {
  accept,
  card,
  createActors,
  fromMenu,
  next,
  openSheet,
  question,
  row,
  showTracker,
  warning,
} from "./support/fight.ts";
import { barOf, createScene, deleteToken, toggleCombat, toggleHidden, token } from "./support/map.ts";
import { command, narrate } from "./support/referee.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test, USERS } from "./support/table.ts";
import { hector, jehan, toto } from "./support/tavern.ts";

/** The fight's sides by name, as this user may see them. */
const sides = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      game.system.api.fight(game.combats.active)?.fighters.map(({ name, side }) => [name, side]) ?? [],
    ),
  );

const editToken = (page, name: string, changes: object) =>
  page.evaluate(
    ([name, changes]) =>
      game.scenes.active.tokens
        .find((one) => one.name === name)
        .update(changes)
        .then(() => 0),
    [name, changes],
  );

test("a fight is made from the placed tokens, and follows them", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createActors(gm, "elhen", [toto, jehan, { ...hector, name: "Brigand" }]);
  await createScene(gm, {
    tokens: [
      { actor: "Brigand", at: [6, 2], hidden: true },
      { actor: "Brigand", at: [5, 2] },
      { actor: "Brigand", at: [4, 2] },
      { actor: "Brigand", at: [7, 2], name: "Badaud", disposition: 0 },
      { actor: "Brigand", at: [2, 2], name: "Loup", disposition: 1 },
      { actor: "Toto", at: [3, 2] },
    ],
  });
  for (const page of [gm, player]) await showTracker(page);

  await test.step("tokens come first, with their sides; namesakes are numbered, the hidden last", async () => {
    await next(gm, "Préparer un combat").click();
    await expect(question(gm).locator(".pda-recruits span")).toHaveText([
      "Loup Brigand · Alliés",
      "Toto Alliés",
      "Brigand Adversaires · pion caché",
      "Brigand Adversaires",
      "Brigand Adversaires",
      "Badaud Brigand · Troisième camp",
      "Brigand",
      "Jehan",
    ]);
    await question(gm).getByLabel("Jehan").check();
    await accept(gm);
    const seen = { Jehan: "allies", Loup: "allies", Toto: "allies", "Brigand 1": "enemies", "Brigand 2": "enemies" };
    await expect.poll(() => sides(gm)).toEqual({ ...seen, "Brigand 3": "enemies" });
    await expect.poll(() => sides(player)).toEqual(seen);
  });

  await command(gm, { type: "start" });
  const ids = await gm.evaluate(() =>
    Object.fromEntries(game.system.api.fight(game.combats.active).fighters.map(({ name, id }) => [name, id])),
  );
  await test.step("the placed brigand is wounded, by a hidden one that nobody names", async () => {
    await narrate(gm, ids["Brigand 3"], ids["Brigand 2"], { injuries: ["light"] });
    expect([(await barOf(gm, "Brigand 1")).value, (await barOf(gm, "Brigand 2")).value]).toEqual([6, 5]);
    expect(table.world().documents.Actor.map(({ system }) => system.wounds.light)).toEqual([0, 0, 0]);
    await expect(card(player, "le deuxième brigand")).toContainText("quelqu’un");
    for (const view of ["#sidebar", "#pda-turn-bar"])
      expect(await player.locator(view).innerHTML()).not.toMatch(/brigand 3|troisième brigand/i);
  });

  await test.step("hiding and sides follow the token", async () => {
    await toggleHidden(gm, "Brigand 3");
    await expect(row(player, "Brigand 3")).toBeAttached();
    await toggleHidden(gm, "Loup");
    await expect(row(player, "Loup")).toHaveCount(0);
    await fromMenu(gm, "Loup", "Révéler");
    await expect(token(player, "Loup")).toBeVisible();
    await editToken(gm, "Loup", { disposition: -1 });
    await expect.poll(async () => (await sides(player)).Loup).toBe("enemies");
  });

  const jehansToken = () => gm.evaluate((id) => game.combats.active.combatants.get(id).token?.parent.name, ids.Jehan);
  await test.step("a deleted token's fighter leaves, even if the host keeps its combatant", async () => {
    await deleteToken(gm, "Brigand 1");
    await gm.evaluate(async (user) => {
      await game.actors
        .find(({ name }) => name === "Brigand")
        .update({ "prototypeToken.actorLink": true, [`ownership.${user}`]: 3 });
    }, USERS.player1._id);
    await expect(token(player, "Brigand 1")).toHaveCount(0);
    await expect.poll(() => player.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).length)).toBe(2);
    await player.evaluate(async () => {
      await game.scenes.active.tokens.find(({ name }) => name === "Brigand 2").delete();
    });
    await expect.poll(async () => Object.keys(await sides(gm)).sort()).toEqual(["Brigand 3", "Jehan", "Loup", "Toto"]);
    expect(table.world().documents.Combat[0].combatants).toHaveLength(5);
  });

  await test.step("a token attaches to its actor's fighter, when placed or put in the fight", async () => {
    await showTab(gm, "actors");
    await gm.locator("#actors .directory-item", { hasText: "Jehan" }).locator("[data-control=place]").click();
    await expect.poll(jehansToken).toBe("Cour");
    await createScene(gm, { name: "Cave", tokens: [{ actor: "Jehan", at: [3, 2] }] });
    await toggleCombat(gm, "Jehan");
    await expect.poll(jehansToken).toBe("Cave");
    expect(Object.keys(await sides(gm))).toHaveLength(4);
  });

  await test.step("an alias reaches the placed tokens, which keep their number", async () => {
    const sheet = await openSheet(gm, "Brigand");
    await sheet.getByLabel("Alias").fill("Ombre");
    await sheet.getByLabel("Alias").press("Tab");
    await expect(player.locator("#combat .pda-name")).toHaveText(["Jehan", "Loup", "Toto", "Ombre 3"]);
  });

  await test.step("if the map throws, the GM is told and still picks fighters", async () => {
    await gm.evaluate(() =>
      Object.defineProperty(canvas.tokens, "controlled", {
        configurable: true,
        get() {
          delete canvas.tokens.controlled;
          throw new Error("no tokens");
        },
      }),
    );
    await gm.locator("#combat [data-pda=add]").first().dispatchEvent("click");
    await expect(question(gm).locator(".pda-recruits span")).toHaveText(["Brigand alias Ombre"]);
    await expect(warning(gm, "le combat continue sans elle")).toBeVisible();
    expect(table.errors.splice(0)).toEqual([expect.stringContaining("no tokens")]);
  });

  await test.step("if tokens cannot be written, a fighter is still hidden, and the GM is not told again", async () => {
    await question(gm).locator("[data-action=no]").click();
    await gm.evaluate(
      () => void (Scene.prototype.updateEmbeddedDocuments = () => Promise.reject(new Error("no write"))),
    );
    await fromMenu(gm, "Ombre 3", "Cacher");
    await expect(player.locator("#combat .pda-name")).toHaveText(["Jehan", "Loup", "Toto"]);
    await expect.poll(() => table.errors).toEqual([expect.stringContaining("no write")]);
    await expect(gm.locator(".notification", { hasText: "le combat continue sans elle" })).toHaveCount(1);
    table.errors.length = 0;
  });
});
