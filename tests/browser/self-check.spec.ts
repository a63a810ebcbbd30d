import { createFight } from "./support/fight.ts";
import { expect, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

async function runSelfCheck(gm): Promise<string> {
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.getByRole("button", { name: "Vérifier le système" }).click();
  await gm.getByRole("button", { name: "Lancer le diagnostic" }).click();
  return gm.getByRole("textbox", { name: "Rapport" }).inputValue({ timeout: 200_000 });
}

test.describe.configure({ timeout: 240_000 });

test.describe("v14", () => {
  test.use({ generation: 14 });

  test("the self-check passes, and leaves a world with a fight in progress as it was", async ({ table }) => {
    const gm = await table.join("gm");
    await createFight(gm, "elhen", [toto, hector]);
    await gm.evaluate(() => game.combats.contents[0].startCombat().then(() => undefined));
    const before = table.world();

    const report = await runSelfCheck(gm);
    expect(report).not.toContain("FAIL");
    expect(report).toMatch(/^Passe d'Armes \d.*, Foundry 14/);
    expect(report.match(/^ok +\w+\.fight$/gm)).toHaveLength(4);
    expect(table.world()).toEqual(before);
  });
});

test("the self-check names what a broken host does wrong, and still cleans up", async ({ table }) => {
  const gm = await table.join("gm");
  await expect.poll(() => table.world().settings["passe-darmes.lease"]).toBeTruthy();
  const before = table.world();
  await gm.route("**/simulator-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "{" }));
  await gm.evaluate(() => {
    const breakFor = (prototype, method, type, broken) => {
      const sound = prototype[method];
      prototype[method] = function (...args) {
        const subject = this instanceof Combat ? this.combatants.contents[0]?.actor : "item" in this ? this.item : this;
        return (subject?.type.startsWith(type) ? broken : sound).apply(this, args);
      };
    };
    delete game.time.advance;
    CONFIG.TextEditor.enrichers.length = 0;
    breakFor(Actor.prototype, "toggleStatusEffect", "elhen", () => undefined);
    breakFor(foundry.applications.sheets.ItemSheetV2.prototype, "_onRender", "skirmish", () => {
      throw new Error(`Alice may not read ${location.origin}/secret`);
    });
    breakFor(Combat.prototype, "update", "vampire", async () => undefined);
    const { fromData } = foundry.dice.Roll;
    foundry.dice.Roll.fromData = (data) =>
      fromData(data.class.startsWith("Esteren") ? { ...data, class: "Roll" } : data);
  });

  const report = await runSelfCheck(gm);
  const failed = report.match(/(?<=^FAIL ).*/gm);
  expect(failed).toEqual(
    expect.arrayContaining([
      "members",
      "links",
      "worker",
      "elhen.statuses",
      "skirmish.sheets",
      "vampire.fight",
      "esteren.cards",
    ]),
  );
  expect(report).toContain("[user] may not read [address]");
  expect(report).toMatch(/^ok +elhen\.fight$/m);
  await expect(gm.locator(".pda-self-check [role=status]")).toContainText(`en échec : ${failed.length}.`);
  expect(table.world()).toEqual(before);
  table.errors.length = 0;
});
