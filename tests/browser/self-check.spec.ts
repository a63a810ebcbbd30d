import { readFileSync } from "node:fs";
import { createFight } from "./support/fight.ts";
import { createScene } from "./support/map.ts";
import { expect, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

async function runSelfCheck(gm): Promise<string> {
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.getByRole("button", { name: "Vérifier le système" }).click();
  await gm.getByRole("button", { name: "Lancer le diagnostic" }).click();
  return gm.getByRole("textbox", { name: "Rapport" }).inputValue({ timeout: 200_000 });
}

const namesIn = (report: string, outcome: string): string[] =>
  [...report.matchAll(new RegExp(`^(?:${outcome}) +([\\w.]+)`, "gm"))].map(([, name]) => name);

/** The checks that each row of the API page names, by row. */
function documentedChecks(): string[][] {
  const tables = readFileSync("docs/foundry-api.md", "utf8").split("## Package and settings")[1];
  const rows = tables.split("\n").filter((line) => /^\| (?!API |--)/.test(line));
  return rows.map((row) => row.split("|").at(-2).match(/\w+/g) ?? []);
}

/** Unlike Foundry, the table stores an emptied macro slot, and has no clock until it first moves. */
function worldOf(table) {
  const { documents, settings } = table.world();
  const User = documents.User.map(({ hotbar = {}, ...user }) => [user, Object.values(hotbar).filter(Boolean)]);
  return { documents: { ...documents, User }, settings: { "core.time": 0, ...settings } };
}

/** The table has no module. This stands for Dice So Nice. */
async function addMapAndDice(gm) {
  await createScene(gm, { tokens: [{ actor: "Blessé", at: [2, 2] }] });
  await gm.evaluate(() => {
    const done = async () => true;
    game.dice3d = { showForRoll: done, waitFor3DAnimationByMessageID: done, setMessageUpdateHideSelector: done };
  });
}

test.describe.configure({ timeout: 240_000 });

test.describe("v14", () => {
  test.use({ generation: 14 });

  test("the self-check tries each row of the API page, and leaves a world in play as it was", async ({ table }) => {
    const gm = await table.join("gm");
    await table.join("player1");
    await createFight(gm, "elhen", [toto, hector]);
    await gm.evaluate(async () => {
      await Actor.create({ name: "Blessé", type: "elhenCharacter", system: { wounds: { light: 1 } } });
      await game.combats.contents[0].startCombat();
      // It must note none of the check's cards and fights.
      const mission = { opened: Date.now(), from: Date.now() + 10 };
      await JournalEntry.create({ name: "Mission", flags: { "passe-darmes": { mission } } });
    });
    await addMapAndDice(gm);
    const before = worldOf(table);

    const report = await runSelfCheck(gm);
    expect(report).not.toContain("FAIL");
    expect(report).toMatch(/^Passe d'Armes \d.*, Foundry 14/);
    expect(namesIn(report, "NOT TRIED")).toEqual(["clipboard"]);
    expect(report.match(/^ok +\w+\.fight$/gm)).toHaveLength(4);
    expect(worldOf(table)).toEqual(before);
    const left = await gm.evaluate(() => [
      game.user.targets.size + canvas.tokens.controlled.length,
      game.settings.get("core", "messageMode"),
      document.querySelectorAll(".application").length,
    ]);
    expect(left).toEqual([0, "public", 1]);

    const rows = documentedChecks();
    const run = namesIn(report, "ok|NOT TRIED").map((name) => name.split(".").at(-1));
    expect(rows.filter((checks) => checks.length === 0)).toEqual([]);
    expect(new Set([...rows.flat(), "leftovers", "restore"])).toEqual(new Set(run));
  });
});

test("the self-check names what a broken host does wrong, and still cleans up", async ({ table }) => {
  const gm = await table.join("gm");
  await expect.poll(() => table.world().settings["passe-darmes.lease"]).toBeTruthy();
  const before = worldOf(table);
  await gm.route("**/simulator-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "{" }));
  await gm.addStyleTag({ content: ".pda-export .window-content::after { content: ''; min-width: 900px }" });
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
    game.tooltip.activate = () => undefined;
    Object.defineProperty(ChatMessage.prototype, "isContentVisible", { value: true });
    CONFIG.Actor.trackableAttributes.skirmishCharacter.bar = [];
    const { get } = game.settings;
    game.settings.get = (scope, key) => (scope === "core" ? null : get(scope, key));
    breakFor(Actor.prototype, "toggleStatusEffect", "elhen", () => undefined);
    breakFor(foundry.applications.sheets.ItemSheetV2.prototype, "_onRender", "skirmish", () => {
      throw new Error(`Alice may not read ${location.origin}/secret`);
    });
    breakFor(Combat.prototype, "update", "vampire", async () => undefined);
    const { fromData } = foundry.dice.Roll;
    foundry.dice.Roll.fromData = function (data) {
      return fromData.call(this, data.class.startsWith("Esteren") ? { ...data, class: "Roll" } : data);
    };
  });

  const report = await runSelfCheck(gm);
  const failed = namesIn(report, "FAIL");
  expect(failed.filter((name) => !name.startsWith("vampire."))).toEqual([
    ...["time", "worker", "windows", "links", "tooltip", "modes", "secrets", "tokens.demoScene"],
    ...["elhen.statuses", "skirmish.sheets", "skirmish.tokens", "esteren.cards"],
  ]);
  expect(failed).toContain("vampire.fight");
  expect(report, "no check waits on the user").not.toContain("no answer");
  expect(report, "the call, what was expected, what came, and what depends on it").toMatch(
    /FAIL tooltip\s+#tooltip, after game.tooltip.activate: expected ".+", got ".*"\s+At stake: Tooltips, as plain text/,
  );
  expect(report).toMatch(/getTrackedAttributes: expected "pv", got ""[^]*At stake: Token bars \(CONFIG.Actor/);
  expect(report).toContain("[user] may not read [address]");
  expect(report).toContain("NOT TRIED socket: needs a player online");
  await expect(gm.locator(".pda-self-check [role=status]")).toContainText(`en échec : ${failed.length}.`);
  await expect(gm.locator(".pda-self-check")).toContainText(`non tentées : ${namesIn(report, "NOT TRIED").length}.`);
  expect(worldOf(table)).toEqual(before);
  table.errors.length = 0;
});
