import { seededDice } from "../../src/engine/rolls/dice.ts";
import { answer, bar, redrawBar, fourAgainstSix, press } from "./support/clicks.ts";
import { choice, createFight, tool } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { storedFight } from "./support/journal.ts";
import { clearWorld, fighterIds, reload, request } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";

const next = (gm) => bar(gm).locator(".pda-next");
const accept = (gm) => bar(gm).locator(".pda-turn-sequel button, .pda-next").first();
const awaited = (gm) => gm.evaluate(() => game.combat.awaited.map(({ name }) => name));

/**
 * Every click of every user, from the first step of a round to the GM's click that opens the next. Each player presses
 * the first button of their bar, on the target that it offers; the GM accepts each list of proposals, and confirms each grave
 * blow. Not counted: starting the fight, and one click for each standing answer, which holds for the whole fight.
 * docs/figures.md gives these figures.
 */
const ROUNDS = [
  { ruleSet: "vampire", answers: [], clicks: 28, byGm: 12 },
  { ruleSet: "vampire", answers: ["Pas de sang, une action", "Toujours passive"], clicks: 19, byGm: 11 },
  {
    ruleSet: "vampire",
    answers: ["Pas de sang, une action", "Toujours passive", "Attaquer sans attendre"],
    clicks: 11,
    byGm: 7,
  },
  { ruleSet: "elhen", answers: ["Lancer mes dés"], clicks: 9, byGm: 5 },
  { ruleSet: "skirmish", answers: ["Doubler l’attaque"], clicks: 10, byGm: 4 },
  { ruleSet: "esteren", answers: [], clicks: 14, byGm: 6 },
];

test("a round of four players against six NPCs, in clicks", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const players = await Promise.all([1, 2, 3, 4].map((rank) => table.join(`player${rank}` as "player1")));
  const pages = [gm, ...players];
  const onEach = (run: () => unknown) => Promise.all(pages.map((page) => page.evaluate(run)));
  await onEach(() => document.addEventListener("click", () => globalThis.clicks++, true));

  for (const { ruleSet, answers, clicks, byGm } of ROUNDS) {
    await test.step(`${ruleSet}, with ${answers.length} standing answers`, async () => {
      await clearWorld(gm);
      await createFight(gm, ruleSet, fourAgainstSix(ruleSet));
      for (const name of answers) {
        await Promise.all(players.map((player) => answer(player, name).click()));
        for (const player of players) await expect(answer(player, name)).toHaveAttribute("aria-pressed", "true");
      }
      const dice = seededDice(1);
      await gm.evaluate(() => void practiceTable.queuedFaces.splice(0));
      await queueFaces(gm, [...Array(10).fill(5), ...dice("", "", 600, ruleSet === "skirmish" ? 6 : 10)]);
      await press(table, next(gm));
      await onEach(() => (globalThis.clicks = 0));
      while (storedFight(table.world()).fight.round === 1) {
        await redrawBar(gm);
        const hero = !storedFight(table.world()).held && (await awaited(gm)).find((name) => name.startsWith("Héros"));
        await press(
          table,
          hero
            ? bar(players[hero.at(-1) - 1])
                .locator(".pda-choose:not(.is-refused)")
                .first()
            : accept(gm),
        );
      }
      const counts = await onEach(() => globalThis.clicks);
      expect.soft([counts.reduce((a, b) => a + b), counts[0]]).toEqual([clicks, byGm]);
    });
  }
});

test("a standing answer is its owner's, survives a reload, yields to an undo and can be taken back", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [hero, other, , , rival] = fourAgainstSix("vampire");
  await createFight(gm, "vampire", [hero, other, rival]);
  await press(table, next(gm));
  const ids = await fighterIds(gm);
  const ready = answer(player, "Pas de sang, une action");

  await press(table, ready);
  await expect.poll(() => awaited(gm)).toEqual(["Héros 2", "Rival 1"]);
  await reload(player);
  await expect(ready).toHaveAttribute("aria-pressed", "true");
  expect(await inspect(player, "#pda-turn-bar")).toEqual([]);

  await test.step("a macro that sends the step goes on", async () => {
    const { seq } = storedFight(table.world());
    expect(await player.evaluate((id) => game.combat.combatants.get(id).play("prepare"), ids["Héros 1"])).toBe(true);
    expect(storedFight(table.world()).seq).toBe(seq);
  });

  await test.step("nobody answers for another's fighter, or with an unknown answer", async () => {
    const give = (name, answer) => request(player, { kind: "answer", fighter: ids[name], answer, enabled: true });
    expect(await give("Héros 2", "ready")).toBe("refusals.notOwner");
    expect(await give("Héros 1", "always")).toBe("refusals.unknownCommand");
  });

  await test.step("once undone, the step is asked, whatever others play", async () => {
    await expect(tool(gm, "Rétablir")).toBeDisabled();
    await press(table, tool(gm, "Annuler la dernière action"));
    await expect(tool(gm, "Rétablir")).toBeEnabled();
    await press(table, next(gm));
    await expect.poll(() => awaited(gm)).toEqual(["Héros 1", "Héros 2"]);
    await press(table, choice(bar(player), "Prêt"));
  });

  await ready.click();
  await expect(ready).toHaveAttribute("aria-pressed", "false");
  expect(storedFight(table.world()).answers).toEqual({ [ids["Héros 1"]]: [] });
});

test("the GM changes one NPC's proposal, and one click plays the others as shown", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "elhen", fourAgainstSix("elhen"));
  await press(table, next(gm));
  const lines = bar(gm).locator("[data-proposal]");
  await expect(lines).toHaveText(Array(6).fill(/attaque .*\d+\s%/));
  expect(await inspect(gm, "#pda-turn-bar")).toEqual([]);

  await bar(gm).getByRole("button", { name: "Changer (Rival 3)" }).click();
  await expect(bar(gm).getByRole("group", { name: "Rival 3", exact: true })).toBeVisible();
  await press(table, choice(bar(gm), "Esquiver"));
  await expect(lines).toHaveCount(5);
  const shown = await lines.locator(".pda-proposed").allInnerTexts();
  await press(table, next(gm));
  const intents = gm.locator("#combat .side-enemies .pda-intent");
  await expect(intents).toHaveText(shown.map((one) => one.replace(/\s\d+\s%$/, "")).toSpliced(2, 0, "esquive"));
  expect(await awaited(gm)).toEqual(["Héros 1", "Héros 2", "Héros 3", "Héros 4"]);
});
