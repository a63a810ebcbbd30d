import { readFileSync } from "node:fs";
import { RULE_SETS } from "../../src/rules/index.ts";
import { row, stored, tool } from "./support/fight.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, ready, test, USERS } from "./support/table.ts";

const MOST_CLICKS = 10;

const welcome = (page, id: string) => page.locator(`#pda-welcome [data-rule-set=${id}]`);

/** One click on the turn bar, which plays out the phase or else moves the fight on. Resolves once the referee has answered, and the views are drawn. */
async function playOn(gm) {
  const everyone = gm.locator("#pda-turn-bar [data-scope=phase]");
  const button = await (
    (await everyone.count()) > 0 ? everyone : gm.locator("#pda-turn-bar .pda-next")
  ).elementHandle();
  await button.click();
  await gm.waitForFunction((button) => button.ariaBusy !== "true", button);
  await gm.evaluate(() =>
    foundry.applications.instances
      .get("pda-turn-bar")
      .render()
      .then(() => undefined),
  );
}

/** A card that tells how an attack roll ended for its target. */
function hasResolvedAttack(table) {
  return table.world().documents.ChatMessage.some(({ system }) => {
    const { events = [] } = JSON.parse(system.card ?? "{}");
    const rolled = events.some(
      ({ type, test }) => test && ["attack", "hit", "brawl", "melee", "ranged"].includes(type),
    );
    return rolled && events.some(({ role, target }) => role === "lead" && target);
  });
}

for (const [rank, { id }] of RULE_SETS.entries()) {
  test.describe(id, () => {
    test.use({ firstLaunch: true, generation: rank % 2 ? 14 : 13 });

    test("an empty world reaches a resolved attack in ten clicks, with the sidebar on the chat", async ({ table }) => {
      const gm = await table.join("gm");
      await welcome(gm, id).getByRole("button", { name: "Jouer le combat d’essai" }).click();
      await expect(gm.locator("#chat .pda-demo")).toContainText("faites glisser votre pion");
      for (let clicks = 1; clicks < MOST_CLICKS && !hasResolvedAttack(table); clicks++) await playOn(gm);
      expect(hasResolvedAttack(table)).toBe(true);
      await expect(gm.locator("#chat .pda-test").first()).toBeAttached();
      await expect(gm.locator("#chat")).toBeVisible();

      const { documents, settings } = table.world();
      expect(settings["passe-darmes.ruleSet"]).toBe(id);
      for (const { _id } of [USERS.player1, USERS.player2, USERS.player3, USERS.player4]) {
        const owned = documents.Actor.filter(({ ownership }) => ownership[_id] === 3);
        expect(owned).toMatchObject([{ system: { npc: false } }]);
      }
    });
  });
}

test.describe("the welcome window", () => {
  test.use({ firstLaunch: true });

  test("asks the GM once, opens again from the settings, and leads to compendia that load", async ({ table }) => {
    const gm = await table.join("gm", { lang: "en" });
    await welcome(gm, "vampire").getByRole("button", { name: "Choose without a fight" }).click();
    await expect.poll(() => table.world().settings["passe-darmes.ruleSet"]).toBe("vampire");
    await gm.reload();
    await ready(gm);

    await showTab(gm, "compendium");
    for (const name of ["Passe d’Armes (English)", "Vampire", "Characters (Vampire)"]) {
      await gm.locator("#compendium summary:visible").getByText(name, { exact: true }).click();
    }
    await gm.locator(".directory-item", { hasText: "Prior Anselme" }).locator("[data-control=import]").click();
    await expect
      .poll(() => stored(table, "Prior Anselme")?.items.map(({ name }) => name))
      .toEqual(["Mace", "Gambeson"]);
    await expect(gm.locator("#pda-welcome")).toHaveCount(0);

    await showTab(gm, "settings");
    await gm.getByRole("button", { name: "Open the welcome window" }).click();
    await expect(welcome(gm, "vampire")).toContainText("This world’s rules");
    await welcome(gm, "vampire").getByRole("button", { name: "GM’s guide" }).click();
    await expect(gm.locator(".journal-sheet")).toContainText("Running Vampire");

    // Loading an entry builds it through its data model.
    const sizes = await gm.evaluate(() =>
      Promise.all([...game.packs.values()].map(async (pack) => (await pack.getDocuments()).length)),
    );
    expect(sizes.filter((size) => size > 0)).toHaveLength(RULE_SETS.length * 6);
  });
});

test("a roster is imported, comes back the same, fights and heals", async ({ table }) => {
  const gm = await table.join("gm");
  await showTab(gm, "actors");
  await gm.getByRole("button", { name: "Importer" }).click();
  const window = gm.locator(".pda-import");
  const preview = window.locator(".pda-preview > li");

  await expect(window.getByPlaceholder(/^Aubrée/)).toBeVisible();
  await window.locator("textarea").fill("Nom;Âge;Force\n\nToto & co;31;beaucoup");
  await expect(window.getByRole("alert")).toContainText(/Ligne 3, colonne «\sForce\s»/);
  await expect(window.getByRole("status")).toContainText("Âge");
  await expect(window.locator("[type=submit]")).toHaveCount(0);

  const csv = "Nom;Camp;Nombre;Force;Métier;Arme\nÉloi <b>;PJ;1;+3;Soldat 3;Dague\nBrute;Orcs;2;1;Garde 2;Gourdin\n";
  const choose = (buffer) =>
    window.locator("[type=file]").setInputFiles({ name: "bande.csv", mimeType: "text/csv", buffer });
  await expect(window.locator(".pda-file")).toHaveText("Choisir un fichier…");
  await choose(Buffer.from(csv, "latin1"));
  await expect(window.locator(".pda-file")).toHaveText("bande.csv");
  await expect(preview).toContainText(["Éloi <b>", "Brute × 2"]);
  const shown = await preview.allInnerTexts();
  expect(table.world().documents.Actor).toEqual([]);
  await window.getByRole("button", { name: "Créer 2 personnages" }).click();
  await expect(row(gm, "Brute 2")).toBeVisible();

  await showTab(gm, "actors");
  await gm.getByRole("button", { name: "Exporter" }).click();
  const download = gm.waitForEvent("download");
  await gm.getByRole("button", { name: "Enregistrer le fichier CSV" }).click();
  const exported = readFileSync(await (await download).path());
  await gm.getByRole("button", { name: "Importer" }).click();
  await choose(exported);
  await expect.poll(async () => (await preview.allInnerTexts()).sort()).toEqual(shown.sort());
  await gm.keyboard.press("Escape");

  await showTab(gm, "combat");
  const isWounded = ({ system: { wounds } }) => wounds.light + wounds.serious > 0;
  const wounded = () => table.world().documents.Actor.filter(isWounded);
  for (let clicks = 0; clicks < 20 && wounded().length === 0; clicks++) await playOn(gm);
  expect(wounded()).not.toEqual([]);
  await tool(gm, "Terminer le combat").click();
  const aftermath = gm.locator(".pda-aftermath");
  const care = aftermath.getByRole("button", { name: "Soigner", exact: true });
  await expect(care).toHaveCount(wounded().length);
  for (let left = wounded().length; left > 0; left--) {
    await care.first().click();
    await expect(care).toHaveCount(left - 1);
  }
  await aftermath.getByLabel("Durée").fill("90");
  await aftermath.getByRole("button", { name: "jours", exact: true }).click();
  await expect.poll(wounded).toEqual([]);
});
