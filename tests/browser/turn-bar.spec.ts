import { RULE_SETS } from "../../src/rules/index.ts";
import { bands } from "./support/bands.ts";
import { card, choice, createFight, moveDialog, showChat, submit, warning, type Sketch } from "./support/fight.ts";
import { stored } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { clearWorld, command, fighterIds, passUntil } from "./support/referee.ts";
import { setRollMode, toggleSidebar } from "./support/sidebar.ts";
import { expect, finishWrites, queueFaces, ready, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const ulric: Sketch = { ...hector, name: "Ulric", owner: "player1" };

const BAR = "#pda-turn-bar";
const bar = (page) => page.locator(BAR);
const title = (page) => bar(page).getByRole("status");
const button = (page, name: string | RegExp) => bar(page).getByRole("button", { name });
const next = (gm, label: string) => bar(gm).locator(".pda-next").filter({ hasText: label });
const words = (page) => bar(page).getByLabel("Description");
const sounds = (page) => page.evaluate(() => practiceTable.playedSounds.length);
const stateOf = (page) => page.evaluate(() => JSON.parse(game.combats.contents[0].system.fight));
const isRecapped = (table) =>
  table.world().documents.JournalEntry.some(({ flags }) => flags?.["passe-darmes"]?.recapped);
/** By keyboard, which no guard against double clicks slows down. */
const play = (page, label: string | RegExp) => choice(bar(page), label).first().press("Enter");

/** Nobody ever opens the tracker. */
async function seat(table, ruleSet: string, sketches: Sketch[]) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createFight(gm, ruleSet, sketches);
  await showChat(gm);
  return { gm, player, ids: await fighterIds(gm) };
}

async function untilDrawn(page, seq: number) {
  await page.waitForFunction((seq) => JSON.parse(game.combats.contents[0].system.fight).seq === seq, seq);
  await page.evaluate(() => foundry.applications.instances.get("pda-turn-bar").render().then(Boolean));
}

test("a player plays a whole fight of each rule set with the bar alone", async ({ table }) => {
  test.slow();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await player.setViewportSize({ width: 1024, height: 700 });

  for (const { id } of RULE_SETS) {
    await test.step(id, async () => {
      const sketches = bands(id).filter(({ name }) => name.endsWith(" 1"));
      await createFight(gm, id, sketches);
      await gm.evaluate((seed) => {
        CONFIG.Dice.randomUniform = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
      }, 7);
      await next(gm, "Lancer le combat").click();
      await finishWrites(gm);
      await expect(title(player)).not.toContainText("prépare le combat");

      let moves = 0;
      for (let state = await stateOf(gm); state.fight.phase !== "over"; state = await stateOf(gm)) {
        await Promise.all([gm, player].map((page) => untilDrawn(page, state.seq)));
        const isCalled = (await title(player).innerText()).match(/À vous/i);
        if (isCalled && ++moves === 2) expect(await inspect(player, BAR)).toEqual([]);
        const pressed = isCalled ? bar(player).locator(".pda-choose:not(.is-refused)") : next(gm, "");
        await pressed.first().press("Enter");
        await expect(bar(isCalled ? player : gm).locator("[aria-busy=true]")).toHaveCount(0);
        await expect.poll(async () => (await stateOf(gm)).seq).toBeGreaterThan(state.seq);
      }
      expect(moves).toBeGreaterThan(1);
      await expect(bar(player)).toContainText("Combat terminé");
      await expect(bar(player).locator(".pda-turn-result").first()).toContainText("Héros 1");
      await expect(player.locator("#combat")).toBeHidden();
      await expect.poll(() => isRecapped(table), "the recap is saved").toBe(true);
      await clearWorld(gm);
      await expect(bar(player)).toBeHidden();
      await toggleSidebar(player);
    });
  }
});

test("the signal, several fighters, threats, results, and the GM's side", async ({ table }) => {
  const lurker = { ...hector, name: "Guetteur" };
  const { gm, player, ids } = await seat(table, "elhen", [toto, ulric, hector, lurker]);
  await gm.evaluate(
    (id) => game.combats.active.combatants.get(id).update({ hidden: true }).then(Boolean),
    ids.Guetteur,
  );
  const plainTitle = await player.title();
  // A browser plays nothing before a first gesture.
  await title(player).click();
  await next(gm, "Lancer le combat").click();

  await expect(title(player)).toHaveText(/À vous\s+Toto/);
  await expect(player).toHaveTitle(`▶ À vous · ${plainTitle}`);
  await expect(bar(gm).locator("[data-proposal]")).toHaveText([/Guetteur/, /Hector/]);
  expect(await inspect(gm, BAR)).toEqual([]);
  for (const fighter of [ids.Hector, ids.Guetteur])
    await command(gm, { type: "declare", fighter, args: { kind: "attack", target: ids.Toto } });
  await expect(bar(player).locator(".pda-turn-threats")).toHaveText(/Contre vous\s:\s+Hector\s+attaque Toto/i);
  await expect(bar(player)).not.toContainText("Guetteur");

  await button(player, /^Ulric/).click();
  await expect(title(player)).toHaveText(/À vous\s+Ulric/);
  await play(player, "Autre chose");
  await expect(title(player)).toHaveText(/À vous\s+Toto/);
  await expect(choice(bar(player), "Esquiver")).toContainText(/\d+\s%/);
  await play(player, "Esquiver");
  await expect(title(player)).toHaveText("On attend Hector.");
  await expect(player).toHaveTitle(plainTitle);
  expect(await sounds(player), "one sound for the two fighters' turn").toBe(1);

  await command(gm, { type: "pass", fighter: ids.Guetteur });
  await queueFaces(gm, [2]);
  await command(gm, { type: "attack", fighter: ids.Hector });
  await expect(bar(player).locator(".pda-turn-pending")).toContainText("à moins d’une esquive");
  expect(await sounds(player)).toBe(2);

  await test.step("a result waits for Dice So Nice", async () => {
    await player.evaluate(() => {
      const landed = new Promise((resolve) => (globalThis.land = resolve));
      game.dice3d = { waitFor3DAnimationByMessageID: () => landed };
    });
    await queueFaces(gm, [4, 5]);
    await play(player, "Lancer l’esquive");
    await expect(bar(player).locator(".pda-turn-result")).toHaveText(/^\s*Les dés roulent…\s*$/);
    await player.evaluate(() => globalThis.land(true));
    await expect(bar(player).locator(".pda-turn-result")).toContainText("mais Toto esquive");
  });

  await button(player, "Sonner").click();
  await next(gm, "Tour suivant").click();
  await expect(player).toHaveTitle(/À vous/);
  expect(await sounds(player)).toBe(2);

  await test.step("a blind blow is kept secret, and waits for the GM", async () => {
    await play(player, "Passer");
    await expect(title(player)).toHaveText(/À vous\s+Ulric/);
    await play(player, "Passer");
    const weapon = await gm.evaluate(() => game.actors.find(({ name }) => name === "Hector").items.contents[0].id);
    await command(gm, { type: "declare", fighter: ids.Hector, args: { kind: "attack", target: ids.Toto, weapon } });
    await command(gm, { type: "pass", fighter: ids.Guetteur });
    await queueFaces(gm, [4, 6]);
    await setRollMode(gm, "blindroll");
    await command(gm, { type: "attack", fighter: ids.Hector });
    await expect(bar(gm).locator(".pda-turn-pending")).toContainText("le plonge dans le coma");
    await expect(title(player)).toHaveText("On attend le MJ.");
    await expect(bar(player)).not.toContainText("coma");
    await expect(next(gm, "Confirmer le coup")).toBeVisible();
    await button(gm, "Épargner").click();
    await expect(next(gm, "Tour suivant")).toBeVisible();
  });

  await button(player, "Ouvrir le plateau").click();
  await expect(player.locator("#pda-board")).toBeVisible();
});

test("a GM who plays the heroes too is shown the NPCs first, on a bar that leaves the map in sight", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.setViewportSize({ width: 1366, height: 768 });
  await createFight(gm, "esteren", bands("esteren"));
  await next(gm, "Lancer le combat").click();
  await expect(bar(gm).locator("[data-proposal]")).toHaveCount(4);
  await expect(bar(gm).locator(".pda-choose")).toHaveCount(0);
  await button(gm, /^Héros 2/).click();
  await expect(choice(bar(gm), "Rapide")).toBeVisible();
  await next(gm, "Faire jouer les PNJ").press("Enter");
  await expect(bar(gm).locator("[data-proposal]")).toHaveCount(0);
  expect((await bar(gm).boundingBox()).height).toBeLessThan(768 * 0.4);
});

test("of a power with many targets, the bar tells a player her own part first", async ({ table }) => {
  const storm = { name: "Orage", kind: "power", system: { targets: "enemies", harm: { amount: "1" } } };
  const heroes = [1, 2, 3, 4, 5, 6].map((n): Sketch => ({ name: `Héros ${n}`, owner: n < 6 ? "player2" : "player1" }));
  const { gm, player, ids } = await seat(table, "skirmish", [...heroes, { name: "Mage", items: [storm] }]);
  await passUntil(gm, "Mage", "actions");
  const item = stored(table, "Mage").items[0]._id;
  await command(gm, { type: "usePower", fighter: ids.Mage, args: { item } });
  await expect(bar(player).locator(".pda-turn-result")).toHaveText(
    /Orage\s»\. Héros 6 [^.]+\.( Héros \d [^.]+\.){3} La suite est dans le chat\./,
  );
});

test("the bar is moved, folded, hidden and played by keys, and never covers the hotbar", async ({ table }) => {
  const rivals = [hector, { ...hector, name: "Ivon" }];
  const { gm, player } = await seat(table, "elhen", [toto, ulric, ...rivals]);
  await expect(next(gm, "Lancer le combat")).toBeVisible();
  await gm.evaluate(() => (document.activeElement as HTMLElement).blur());
  await gm.keyboard.press("Shift+N");
  await expect(title(player)).toHaveText(/À vous\s+Toto/);
  const box = () => bar(player).boundingBox();
  const isClear = () =>
    bar(player).evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const edge = (id: string) => document.getElementById(id).getBoundingClientRect();
      return left >= 0 && top >= 0 && right <= edge("sidebar").left && bottom <= edge("hotbar").top;
    });
  const grip = button(player, "Déplacer la barre");
  const dragTo = async (x: number, y: number) => {
    await grip.hover();
    await player.mouse.down();
    await player.mouse.move(x, y);
    await player.mouse.up();
  };

  const home = await box();
  await dragTo(1360, 760);
  expect((await box()).x).toBeGreaterThan(home.x);
  expect(await isClear()).toBe(true);
  await player.setViewportSize({ width: 1024, height: 240 });
  await expect.poll(isClear, "taller than the room").toBe(true);
  await player.setViewportSize({ width: 1366, height: 768 });
  await dragTo(0, 0);
  await grip.press("ArrowDown");
  await grip.press("ArrowRight");
  await expect.poll(box).toMatchObject({ x: 32, y: 32 });

  await button(player, "Replier").click();
  await player.reload();
  await ready(player);
  await expect(title(player)).toHaveText(/À vous\s+Toto/);
  await expect(bar(player).locator(".pda-choose")).toHaveCount(0);
  expect(await box()).toMatchObject({ x: 32, y: 32 });
  await player.keyboard.press("Shift+B");
  await grip.press("Home");
  await expect.poll(box).toEqual(home);

  await button(player, "Masquer").click();
  await expect(bar(player)).toBeHidden();
  await expect(player).toHaveTitle(/À vous/);
  await player.locator("#scene-controls [data-tool=pdaTurnBar]").click();
  await expect(bar(player)).toBeVisible();
  await player.evaluate(() => (document.activeElement as HTMLElement).blur());
  await player.keyboard.press("h");
  await expect(bar(player)).toBeHidden();
  await player.keyboard.press("h");
  await player.keyboard.press("n");
  await expect(title(player)).toHaveText(/À vous\s+Ulric/);
  await player.keyboard.press("g");
  await expect(choice(bar(player), "Épée")).toHaveAttribute("data-command", RegExp((await fighterIds(gm)).Ivon));
  await player.keyboard.press("b");
  await expect(choice(bar(player), "Épée")).toBeFocused();
  await player.keyboard.press("Enter");
  await expect(title(player)).toHaveText(/À vous\s+Toto/);
  await expect(choice(bar(player), "Épée"), "the focus follows the play").toBeFocused();
  await player.keyboard.press("Escape");
  await player.keyboard.press("v");
  await expect(words(player)).toBeFocused();
});

test("Esteren's words come before the dice, and outlive a redraw and a refusal", async ({ table }) => {
  const sketches = bands("esteren").filter(({ name }) => name.endsWith(" 1"));
  const { gm, player, ids } = await seat(table, "esteren", sketches);
  await next(gm, "Lancer le combat").click();
  await words(player).pressSequentially("Je <b>feinte");
  await command(gm, { type: "stance", fighter: ids["Rival 1"], args: { stance: "movement" } });
  await expect(card(gm, "")).toHaveCount(0);
  await player.keyboard.type("</b>.");
  expect((await words(player).boundingBox()).y).toBeLessThan((await choice(bar(player), "Rapide").boundingBox()).y);
  await play(player, "Décrire");
  await expect(words(player)).toHaveValue("");
  await expect(bar(gm).locator(".pda-turn-described")).toContainText(/Héros 1\s+Je <b>feinte<\/b>\.\s+Trancher/);
  await play(player, "Rapide");

  await words(player).fill("Je frappe bas.");
  await button(player, /^Ajuster/)
    .first()
    .click();
  const inDialog = moveDialog(player).getByLabel("Description");
  await expect(inDialog).toBeFocused();
  await expect(inDialog).toHaveValue("Je frappe bas.");
  await inDialog.fill("Je frappe haut.");
  await moveDialog(player).getByLabel("Modificateur").fill("2");
  await command(gm, { type: "next", ruling: { force: true } });
  await submit(player);
  await expect(warning(player, "Le combat a avancé")).toBeVisible();
  await expect(moveDialog(player)).toContainText("n’a pas été jouée");
  await expect(inDialog).toHaveValue("Je frappe haut.");
  await expect(moveDialog(player).getByLabel("Modificateur")).toHaveValue("2");
  await player.keyboard.press("Escape");
  await expect(words(player)).toHaveValue("Je frappe haut.");
  await play(player, "Standard");
  await expect(card(gm, "Je frappe haut.")).toHaveCount(1);
  await expect(words(player)).toHaveValue("");
});

test("a Vampire answers, delays and steps in from the bar", async ({ table }) => {
  const sword = { name: "Épée", kind: "weapon", system: { damage: 2, guards: true } };
  const vampire = (name: string, wits: number): Sketch => ({
    name,
    system: { attributes: { dexterity: 3, stamina: 4, wits }, abilities: { melee: 2, dodge: 2 } },
    items: [sword],
  });
  const { gm, player, ids } = await seat(table, "vampire", [
    { ...vampire("Mara", 5), owner: "player1" },
    vampire("Brute", 1),
  ]);
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.25));
  await next(gm, "Lancer le combat").click();
  await finishWrites(gm);
  await command(gm, { type: "prepare", fighter: ids.Brute });
  await button(player, "Pas de sang, une action").click();
  await expect(button(player, "Pas de sang, une action")).toHaveAttribute("aria-pressed", "true");
  await expect(title(player)).toHaveText("On attend Brute.");
  await command(gm, { type: "declare", fighter: ids.Brute, args: { target: ids.Mara } });
  await play(player, "Épée");
  await expect(choice(bar(player), "Esquive active")).toContainText(/Volonté \d+\s%/);
  await command(gm, { type: "goPassive", fighter: ids.Brute });
  await play(player, "Défense passive");
  await play(player, "Retarder");
  await expect(title(player)).toHaveText("On attend Brute.");
  await play(player, "Lancer l’attaque");
  await expect(bar(player).locator(".pda-turn-result")).toContainText("Mara attaque la brute");
});
