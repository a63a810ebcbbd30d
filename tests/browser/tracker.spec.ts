import { bands } from "./support/bands.ts";
import { choice, createFight, heading, row, setSetting } from "./support/fight.ts";
import { command } from "./support/referee.ts";
import { expect, test } from "./support/table.ts";
import { hector, jehan, startBrawl, toto } from "./support/tavern.ts";

const rows = (page) => page.locator("#combat .combatant");
const stateOf = (gm) => gm.evaluate(() => JSON.parse(game.combats.contents[0].system.fight));

for (const ruleSet of ["elhen", "skirmish", "vampire", "esteren"]) {
  test(`${ruleSet}: the GM sees ten fighters without scrolling, in every phase of a round`, async ({ table }) => {
    const gm = await table.join("gm");
    const eight = bands(ruleSet);
    await setSetting(gm, "confirmHarm", "never");
    await createFight(gm, ruleSet, [...eight, { ...eight[0], name: "Héros 5" }, { ...eight[1], name: "Rival 5" }]);
    const overflow = () => gm.locator("#combat ol").evaluate((list) => list.scrollHeight - list.clientHeight);
    const phases = new Set();
    await gm.evaluate(() => game.combats.contents[0].startCombat().then(() => undefined));
    for (let { seq, fight } = await stateOf(gm); fight.round < 2; { seq, fight } = await stateOf(gm)) {
      if (!phases.has(fight.phase)) {
        await expect(heading(gm)).toContainText(await gm.evaluate(phaseName, [ruleSet, fight.phase]));
        await expect(rows(gm)).toHaveCount(10);
        expect(await overflow(), fight.phase).toBe(0);
        expect(await gm.locator("#combat .combatant:has(.pda-choose)").count()).toBeLessThan(2);
        phases.add(fight.phase);
      }
      await gm.locator("#combat .pda-next").press("Enter");
      await expect.poll(async () => (await stateOf(gm)).seq, { intervals: [30] }).toBeGreaterThan(seq);
      await expect(gm.locator("#combat [aria-busy]")).toHaveCount(0);
    }
    expect(phases.size).toBeGreaterThan(1);
  });
}

function phaseName([ruleSet, phase]) {
  return game.i18n.localize(`PDA.${ruleSet}.phases.${phase}.name`);
}

test("like NPCs fold into one line in a crowd, and any of them can be taken in hand", async ({ table }) => {
  const brigands = Array.from({ length: 9 }, (_, i) => ({ ...hector, name: `Brigand ${i + 1}` }));
  const { gm, player } = await startBrawl(table, [toto, jehan, ...brigands]);
  const group = (page) => page.locator("#combat .pda-group button");
  await expect(group(player)).toHaveText(/Brigand\s+×9\s+9 à jouer/);
  await expect(rows(player)).toHaveCount(2);

  await group(gm).click();
  await expect(rows(gm)).toHaveCount(11);
  await row(gm, "Brigand 7").getByRole("button", { name: "à jouer" }).click();
  await group(gm).click();
  await expect(rows(gm).locator(".pda-name")).toHaveText(["Jehan", "Toto", "Brigand 7"]);
  await choice(row(gm, "Brigand 7"), "Esquiver").click();
  await expect(group(player)).toContainText("8 à jouer");
  await expect(row(gm, "Brigand 7")).toHaveCount(0);
});

test("an aim lapses when its target falls, unless the fallen is picked on purpose", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, jehan, hector, { ...hector, name: "Igor" }]);
  await setSetting(gm, "confirmHarm", "never");
  const target = row(player, "Toto").getByLabel("Cible");
  await target.selectOption({ label: "Igor" });
  await expect(target.locator("[selected]")).toHaveText("Igor");
  await command(gm, { type: "setPresence", fighter: ids.Igor, args: { presence: "surrendered" } });
  await expect(target.locator(":checked")).toHaveText("Hector");
  await target.selectOption({ label: "Igor (hors de combat)" });
  await command(gm, { type: "declare", fighter: ids.Hector, args: { kind: "other" } });
  await expect(row(player, "Hector")).not.toContainText("à jouer");
  await expect(target.locator(":checked")).toHaveText("Igor (hors de combat)");
});

test("a command leaves untouched the rows that it does not concern", async ({ table }) => {
  const { gm, player, ids } = await startBrawl(table, [toto, jehan, hector, { ...hector, name: "Igor" }]);
  await expect(row(player, "Igor")).toContainText("à jouer");
  await player.evaluate(() => {
    window.touched = new Set();
    const rowOf = ({ target }) => (target.closest ? target : target.parentElement)?.closest(".combatant");
    const note = (changes) => changes.forEach((change) => window.touched.add(rowOf(change)?.dataset.combatantId));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(note).observe(document.querySelector("#combat ol"), everything);
  });
  await command(gm, { type: "declare", fighter: ids.Igor, args: { kind: "other" } });
  await expect(row(player, "Igor")).not.toContainText("à jouer");
  expect(await player.evaluate(() => [...window.touched].filter(Boolean))).toEqual([ids.Igor]);
});
