import {
  accept,
  card,
  createActors,
  moveDialog,
  next,
  openSheet,
  question,
  showTracker,
  stored,
  submit,
} from "./support/fight.ts";
import { createScene, token } from "./support/map.ts";
import { command, fighterIds, narrate } from "./support/referee.ts";
import { expect, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

test("players read the alias, in and out of a fight, and a token's own settings stay", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createActors(gm, "elhen", [toto, { ...hector, name: "Duc" }]);
  expect(["Toto", "Duc"].map((name) => stored(table, name).prototypeToken.sight.enabled)).toEqual([true, false]);
  const sheet = await openSheet(gm, "Duc");
  const type = async (field, value: string) => {
    await field.fill(value);
    await field.press("Tab");
  };
  await type(sheet.locator("[name=name]"), "Duc de Morne");
  await expect.poll(() => stored(table, "Duc de Morne")?.prototypeToken.name).toBe("Duc de Morne");
  await type(sheet.getByLabel("Alias"), "Homme masqué");
  await expect.poll(() => stored(table, "Duc de Morne").prototypeToken.name).toBe("Homme masqué");

  await sheet.getByRole("button", { name: "Perception" }).click({ modifiers: ["Shift"] });
  await gm.evaluate(async () => {
    const duke = game.actors.find(({ name }) => name === "Duc de Morne");
    await duke.update({ "ownership.default": 1 });
    await game.system.api.buildRoll(duke, { type: "statCheck", args: { stat: "agility", threshold: 5 } }).toMessage();
    await duke.sheet.close();
  });
  await expect(player.locator("#chat .message-sender")).toHaveText(["Homme masqué", "Homme masqué"]);
  await expect(await openSheet(player, "Duc de Morne")).not.toContainText("Morne");
  const own = await openSheet(player, "Toto");
  await own.getByRole("button", { name: /^Épée/ }).first().click();
  await moveDialog(player).locator("[name=target]").selectOption({ label: "Homme masqué" });
  await submit(player);
  await expect(card(gm, "Toto")).toContainText(/homme masqué/i);

  await showTracker(gm);
  await next(gm, "Préparer un combat").click();
  await question(gm).getByLabel("Duc de Morne alias Homme masqué").fill("2");
  await question(gm).getByLabel("Toto").check();
  await accept(gm);
  await expect(player.locator("#combat .pda-name")).toHaveText(["Toto", "Homme masqué 1", "Homme masqué 2"]);
  await command(gm, { type: "start" });
  const ids = await fighterIds(gm);
  await narrate(gm, ids["Homme masqué 2"], ids.Toto, { injuries: ["light"] });
  await command(gm, { type: "end" });
  await expect.poll(() => table.world().documents.JournalEntry.length).toBeGreaterThan(1);
  const { ChatMessage, JournalEntry, Combat } = table.world().documents;
  expect(JSON.stringify([ChatMessage, JournalEntry, Combat])).not.toContain("Morne");

  await createScene(gm, { tokens: [{ actor: "Toto", at: [3, 2], name: "Pèlerin" }] });
  await expect(token(player, "Pèlerin")).toBeVisible();
  await own.getByRole("button", { name: "Perception" }).dispatchEvent("click", { shiftKey: true });
  await expect(gm.locator("#chat .message-sender").last()).toHaveText("Pèlerin");

  const [chosen, ...kept] = await gm.evaluate(async () => {
    const duke = game.actors.find(({ name }) => name === "Duc de Morne");
    await duke.update({ prototypeToken: { displayBars: 0, bar1: { attribute: null } } });
    const { _id, items: _items, effects: _effects, ...source } = duke.toObject();
    const duplicate = await Actor.create({ ...source, name: "Double" });
    const imported = await Actor.create({ name: "Héros", type: source.type });
    await imported.update({ ...source, name: "Importé" });
    const prototypeToken = { ...source.prototypeToken, sight: { enabled: true } };
    const older = await Actor.create({ ...source, flags: {}, prototypeToken });
    await older.update({ "prototypeToken.sight.enabled": false });
    return [duke, duplicate, imported, older].map((actor) => actor.toObject().prototypeToken);
  });
  expect(kept).toEqual([chosen, chosen, chosen]);
});
