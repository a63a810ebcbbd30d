import {
  card,
  choice,
  createFight,
  next,
  row,
  showChat,
  showTracker,
  statusesOf,
  stored,
  tool,
} from "./support/fight.ts";
import { expect, finishWrites, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("the tavern fight: a dodge that ties, a punch, a pause and a sword", async ({ table }) => {
      const gm = await table.join("gm");
      const player = await table.join("player1");
      await createFight(gm, "elhen", [toto, hector], player);
      const wounds = () => stored(table, "Toto").system.wounds;
      const declare = async (totos, hectors) => {
        await choice(row(player, "Toto"), totos).click();
        await expect(row(gm, "Toto").locator(".pda-intent")).toBeVisible();
        await choice(row(gm, "Hector"), hectors).click();
      };
      const roll = async (page, name, faces) => {
        await queueFaces(gm, faces);
        await choice(row(page, name), "Lancer l’attaque").click();
      };
      await next(gm, "Lancer le combat").click();

      await declare("Esquiver", "Poings");
      await roll(gm, "Hector", [2]);
      await queueFaces(gm, [4, 5]);
      await showChat(player);
      await choice(card(player, "à moins d’une esquive"), "Lancer l’esquive").click();
      await showTracker(player);
      await expect(card(player, "mais Toto esquive")).toContainText(/0 pour Hector, 0 pour Toto[^]*Départage/);
      await expect(player.locator("#chat .pda-card")).toHaveCount(1);
      await next(gm, "Tour suivant").click();

      await declare("Poings", "Poings");
      await roll(player, "Toto", [5]);
      await expect(card(player, "Toto attaque Hector à mains nues, et le manque")).toContainText("= 5");
      await roll(gm, "Hector", [2, 3]);
      await expect(card(player, "le voilà légèrement sonné")).toContainText(/= 2\s+contre Seuil 2[^]*= 5/);
      expect(wounds().dazed).toBe(true);
      await expect.poll(() => statusesOf(player, "Toto")).toEqual(["elhen-dazed"]);
      await next(gm, "Tour suivant").click();

      await expect(row(player, "Toto")).toContainText("Légèrement sonné");
      await declare("Autre chose", "Autre chose");
      await next(gm, "Tour suivant").click();
      await expect.poll(() => statusesOf(player, "Toto")).toEqual([]);

      await declare("Épée", "Épée");
      await roll(gm, "Hector", [4, 6]);
      await expect(card(player, "le plonge dans le coma")).toContainText("attend la confirmation du MJ");
      expect(wounds().coma).toBe(false);
      await next(gm, "Confirmer le coup").click();
      await expect(row(player, "Toto")).toContainText("Dans le coma, à soigner sous 60 min");
      // The turn is simultaneous: Toto still strikes.
      await roll(player, "Toto", [1]);
      await expect(card(gm, /Toto attaque Hector au contact/)).toContainText("= 3");
      await expect(row(player, "Toto").locator(".pda-intent"), "the fallen have no intent left").toHaveCount(0);

      await next(gm, "Terminer le combat").click();
      await expect(card(player, "Fin du combat")).toContainText("Adversaires");
      expect(wounds()).toMatchObject({ coma: true, dazed: false });
      await finishWrites(gm);
      await tool(gm, "Annuler la dernière action").dispatchEvent("click");
      await expect(player.locator("#combat .pda-phase")).toHaveText("Résolution");
    });
  });
}
