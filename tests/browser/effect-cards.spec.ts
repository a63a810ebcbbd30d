import {
  card,
  createActors,
  createFight,
  heading,
  next,
  setSetting,
  showChat,
  showTracker,
  stored,
} from "./support/fight.ts";
import { expect, queueFaces, test } from "./support/table.ts";

test("a round's close waits for the harm of an effect, and a roll names no secret one to a player", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const mara = { name: "Mara", owner: "player1", gender: "feminine", system: { attributes: { wits: 4 } } } as const;
  await createFight(gm, "vampire", [mara, { name: "Garde" }]);
  await setSetting(gm, "confirmHarm", "always");
  const effects = [
    { name: "Venin", harm: { amount: "1d4+1" }, traits: [{ path: "attributes.wits", amount: -1 }] },
    { name: "Malédiction", secret: true, modifiers: [{ help: -2, rolls: ["initiative"] }] },
  ];
  await queueFaces(gm, [9, 1, 2]);
  await gm.evaluate(async (effects) => {
    const { api } = game.system;
    const fighter = game.combat.combatants.find(({ name }) => name === "Mara").id;
    for (const effect of effects) await api.command(game.combat, { type: "applyEffect", fighter, args: { effect } });
    await api.command(game.combat, { type: "start" });
    for (let awaited; (awaited = api.fight(game.combat).fighters.find((one) => one.awaited));)
      await api.command(game.combat, { type: "pass", fighter: awaited.id });
  }, effects);

  await next(gm, /suivant/i).click();
  await showChat(gm);
  const tick = card(gm, "Venin : Mara subit 3 niveaux de dégâts létaux");
  await expect(tick).toBeVisible();
  expect(stored(table, "Mara").system.health?.lethal ?? 0).toBe(0);
  await tick.getByRole("button", { name: "Confirmer le coup" }).click();
  await showTracker(gm);
  await expect(heading(gm)).toContainText("Tour 2");
  await expect.poll(() => stored(table, "Mara").system.health.lethal).toBe(3);

  await showChat(player);
  await expect(card(player, "Venin : Mara")).toBeVisible();
  const rolls = await player.evaluate(() =>
    game.messages.contents.flatMap(({ rolls }) => rolls.map(({ formula, total }) => `${formula} = ${total}`)),
  );
  expect(rolls).toEqual(["1d10 + 1[Astuce] = 2", "1d4 + 1[Valeur fixe] = 3"]);
  await card(player, "Initiative").getByText("Dés et départages").click();
  await expect(card(player, "Initiative")).toContainText(/Astuce \[Venin −1\].*Circonstances/s);
  await expect(player.locator("#chat")).not.toContainText("Malédiction");
  await showChat(gm);
  await card(gm, /sous l’effet.*Malédiction/)
    .getByRole("button", { name: /Révéler/ })
    .click();
  await expect(card(player, "Malédiction")).toBeVisible();
});

test("a request's odds and an item's sheet tell a player nothing of what the GM has in store", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActors(gm, "skirmish", [{ name: "Aude", owner: "player1", items: [{ name: "Cape", kind: "armor" }] }]);
  await setSetting(gm, "effects", JSON.stringify({ skirmish: [{ name: "Souffle du dragon" }] }));
  await gm.evaluate(async () => {
    const [{ api }, aude] = [game.system, game.actors.contents[0]];
    await api.effects.apply(aude, { name: "Guigne", secret: true, modifiers: [{ help: -1, rolls: ["check"] }] });
    await api.requestRoll([aude], { check: { trait: "agility", difficulty: 8 } }, { dialog: false });
  });
  await expect(gm.locator("#chat")).toContainText(/33\s%/);
  await expect(player.locator("#chat")).toContainText(/50\s%/);

  await player.evaluate(() => void game.actors.contents[0].items.contents[0].sheet.render(true));
  const models = player.locator(".pda-effect-models");
  await expect(models).toContainText("Poison");
  await expect(models).not.toContainText("dragon");
});
