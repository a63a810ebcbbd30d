import {
  accept,
  card,
  createActors,
  moveDialog,
  openSheet,
  question,
  stored,
  turnTo,
  warning,
} from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { expect, queueFaces, test } from "./support/table.ts";

test("the GM defines traits, a player fills and rolls them, and no change of definition loses a value", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await createActors(gm, "vampire", [{ name: "Mara", owner: "player1", system: { attributes: { wits: 2 } } }]);
  const [sheet, gmSheet] = [await openSheet(player, "Mara"), await openSheet(gm, "Mara")];
  const editor = gm.locator("#pda-traits");
  const press = (root, name: string) => root.getByRole("button", { name, exact: true }).click();
  const values = () => stored(table, "Mara").system.traits;
  await expect(sheet.getByRole("tab", { name: "Traits" })).toHaveCount(0);

  await test.step("from the sheet, with starting groups and a gauge of the table's", async () => {
    await turnTo(gmSheet, "traits");
    await press(gmSheet, "Définir les traits…");
    for (const name of ["Vertus", "Lignée", "Nouveau groupe"]) await press(editor, name);
    await editor.getByLabel("Nom du groupe").nth(2).fill("Ferveur");
    await editor.getByLabel("Nom", { exact: true }).last().fill("courage");
    await editor.locator("[name=kind]").last().selectOption("gauge");
    await editor.locator("[name=max]").last().fill("30");
    await press(editor, "Enregistrer");
    await expect(warning(gm, /Deux traits.*courage/)).toBeVisible();
    await editor.getByLabel("Nom", { exact: true }).last().fill("Vigilance");
    await press(editor, "Enregistrer");
    await expect(warning(gm, /déjà un trait.*Vigilance/)).toBeVisible();
    await editor.getByLabel("Nom", { exact: true }).last().fill("Foi");
    await editor.locator("[data-action=close]").click();
    await expect(question(gm)).toContainText("perdre vos modifications");
    await press(question(gm), "Annuler");
    await press(editor, "Monter (Lignée)");
    expect(await inspect(gm, "#pda-traits")).toEqual([]);
    await press(editor, "Enregistrer");
  });

  await test.step("the player sets them, within their maximum, and rolls one with an attribute", async () => {
    await turnTo(sheet, "traits");
    await expect(sheet.locator(".pda-own-traits h2")).toHaveText(["Lignée", "Vertus", "Ferveur"]);
    await sheet.getByLabel("Clan").fill("Ceux du Nord");
    await sheet.getByRole("spinbutton", { name: "Foi" }).fill("31");
    await press(sheet, "Courage 4");
    await expect(warning(player, /Foi.*30/)).toBeVisible();
    await expect.poll(values).toEqual({ clan: "Ceux du Nord", foi: 30, courage: 4 });
    await press(sheet, "Conscience");
    await moveDialog(player).locator("[name=with]").selectOption({ label: "Astuce" });
    await expect(moveDialog(player)).toContainText("3 dés, difficulté 6");
    await queueFaces(player, [8, 2, 6]);
    await moveDialog(player).locator("[type=submit]").click();
    await expect(card(player, "Conscience + Astuce").locator(".pda-die")).toHaveText(["8", "2", "6"]);
    const formula = `new Roll("@traits.courage + @traits.conscience", game.actors.contents[0].getRollData()).evaluate()`;
    expect(await player.evaluate(`${formula}.then(({ total }) => total)`)).toBe(5);
    const listed = await player.evaluate(() => game.system.api.traits(game.actors.contents[0]).at(-1));
    expect(listed).toEqual({
      id: "foi",
      label: "Foi",
      group: "Ferveur",
      kind: "gauge",
      max: 30,
      initial: 0,
      value: 30,
    });
  });

  await test.step("an effect changes one that was never set, and is not stored", async () => {
    await gmSheet.getByRole("tab", { name: "Traits" }).press("ArrowLeft");
    await gmSheet.locator("[data-pda=effects]").click();
    await press(gm.locator("#pda-effects"), "Nouvel effet");
    const effect = gm.locator(".pda-effect-editor");
    await effect.getByLabel("Nom").fill("Remords");
    await press(effect, "Trait modifié");
    await effect.getByLabel("Trait", { exact: true }).selectOption("Conscience");
    await effect.getByLabel("Valeur").fill("2");
    await effect.locator("[data-action=close]").click();
    await press(question(gm), "Annuler");
    await press(effect, "Confirmer");
    await expect(sheet.locator(".pda-trait-label b")).toHaveText("−1");
    await press(sheet, "Conscience 3");
    await expect(sheet.locator(".pda-trait-label b")).toHaveText("−2");
    expect(values().conscience).toBe(3);
    await gm.locator("#pda-effects [data-action=close]").click();
    await turnTo(gmSheet, "traits");
  });

  await test.step("renamed, lowered and removed, they keep their values, and the GM is told whose", async () => {
    await press(gmSheet, "Définir les traits…");
    await editor.getByLabel("Maximum (Courage)").fill("3");
    await editor.locator("[value=Courage]").fill("Bravoure");
    await press(editor, "Retirer (Clan)");
    await press(editor, "Enregistrer");
    await expect(question(gm).locator("li")).toHaveText([/Clan.*Mara \(Ceux du Nord\)/, /Bravoure.*Mara \(4\)/]);
    await accept(gm);
    await expect(sheet.getByRole("spinbutton", { name: "Bravoure" })).toHaveValue("4");
    await expect(sheet.locator(".pda-set-aside li")).toHaveText(/Clan\s*Ceux du Nord/);
    expect(await inspect(player, ".pda-own-traits, .pda-tabs")).toEqual([]);
    await press(gmSheet, "Rétablir le trait (Clan)");
    await press(editor, "Enregistrer");
    const lineage = sheet.locator(".pda-box", { hasText: "Lignée" });
    await expect(lineage.getByRole("textbox", { name: "Clan" })).toHaveValue("Ceux du Nord");
    expect(values()).toEqual({ clan: "Ceux du Nord", foi: 30, courage: 4, conscience: 3 });
  });

  await test.step("a track of its own is followed by the sheet and the token's bar", async () => {
    await turnTo(gmSheet, "main");
    await gmSheet.getByText("Autre piste").click();
    const setTrack = async (track: string) => {
      await gmSheet.getByLabel("Piste de santé").fill(track);
      await gm.keyboard.press("Enter");
    };
    const bar = () => player.evaluate(() => game.actors.contents[0].system.healthLeft);
    await setTrack("ours");
    await expect(warning(gm, /Piste de santé.*malus/)).toBeVisible();
    await setTrack("0 0 0 1 1 1 3 3 4");
    await gmSheet.getByRole("button", { name: /^Infirmité −4/ }).click();
    await expect.poll(bar).toEqual({ value: 1, max: 10 });
    await expect(sheet.locator(".is-condition").first()).toHaveText("Infirmité (−4)");
    await setTrack("0 2");
    await expect.poll(() => stored(table, "Mara").system.health).toMatchObject({ bashing: 3, track: "0 2" });
  });
});
