import { card, choice, createActors, createFight, moveDialog, next, openSheet, row } from "./support/fight.ts";
import { showChat, showTracker, statusesOf, stored, submit, type Sketch } from "./support/fight.ts";
import { expect, finishWrites, queueFaces, ready, test } from "./support/table.ts";

const sword = { name: "Épée", kind: "weapon", system: { damage: 2, guards: true } };

/** Attacks with 7 dice and dodges with 8. */
const mara: Sketch = {
  name: "Mara",
  owner: "player1",
  gender: "feminine",
  system: {
    attributes: { strength: 2, dexterity: 4, stamina: 2, wits: 5 },
    abilities: { melee: 3, dodge: 4, alertness: 4 },
    disciplines: { celerity: 2 },
  },
  items: [sword],
};

const aude: Sketch = {
  name: "Aude",
  owner: "player2",
  gender: "feminine",
  system: { attributes: { strength: 2, dexterity: 3, wits: 3 }, abilities: { melee: 2, dodge: 2, alertness: 3 } },
  items: [sword],
};

function guard(name: string, wits: number, melee = 2): Sketch {
  const system = { attributes: { strength: 2, dexterity: 3, stamina: 4, wits }, abilities: { melee, dodge: 2 } };
  return { name, system, items: [sword] };
}

const loadDice = (gm, count: number, face: number) => queueFaces(gm, Array(count).fill(face));
const field = (page, name: string) => moveDialog(page).locator(`[name="${name}"]`);
const adjust = (within, label: string) => within.getByRole("button", { name: new RegExp(`\\(${label}\\)`) }).click();
const names = (page) => page.locator("#combat .combatant .pda-name");
const rollNamed = (within, title: string) =>
  within.locator(".pda-test").filter({ hasText: new RegExp(`^\\s*${title}`) });

/** A fighter's row, with its buttons on show. */
async function inHand(page, name: string) {
  await showTracker(page);
  const own = row(page, name);
  await own.locator("[data-pda=take], .pda-choose").first().waitFor();
  await own.evaluate((element) => element.querySelector("[data-pda=take]")?.click());
  return own;
}

test("a whole turn: Mara's split, the three defenses, a delay and two Celerity passes", async ({ table }) => {
  const gm = await table.join("gm");
  const first = await table.join("player1");
  const second = await table.join("player2", { theme: "dark" });
  await createFight(gm, "vampire", [guard("Sbire", 1), aude, guard("Brute", 3, 4), mara], first, second);
  const pages = { Mara: first, Aude: second, Brute: gm, Sbire: gm };
  const act = async (name: string, label: string | RegExp, target?: string) => {
    const own = await inHand(pages[name], name);
    if (target) await own.getByRole("combobox").selectOption({ label: target });
    await choice(own, label).click();
  };
  await next(gm, "Lancer le combat").click();

  // Steps 1 to 4. Overspending is refused, and costs nothing.
  await loadDice(gm, 4 + 3, 2);
  await act("Mara", "Sang et actions");
  await field(first, "strength").fill("2");
  await expect(moveDialog(first).getByRole("alert")).toHaveText(/permet 1 point de sang par tour, pas 2/);
  await submit(first);
  expect(stored(table, "Mara").system.blood).toBe(10);
  for (const [name, value] of Object.entries({ strength: "1", celerity: "2", count: "3" }))
    await field(first, name).fill(value);
  await submit(first);
  await expect(card(second, "Mara dépense 3 points de sang")).toContainText("+1 en Force et 2 actions de Célérité");
  await act("Brute", "Sang et actions");
  await field(gm, "count").fill("2");
  await submit(gm);
  for (const name of ["Aude", "Sbire"]) await act(name, "Prêt");

  // Step 5, upward.
  await expect(names(first)).toHaveText(["Sbire", "Brute", "Aude", "Mara"]);
  await act("Sbire", "Épée", "Aude");
  await act("Brute", "Épée", "Mara");
  await expect(row(second, "Sbire")).toContainText(/attaque Aude \(Épée\)/i);
  await act("Aude", "Épée", "Sbire");
  await row(first, "Mara").getByRole("combobox").selectOption({ label: "Brute" });
  await adjust(row(first, "Mara"), "Épée");
  const pools = moveDialog(first).locator(".pda-fields .pda-note");
  await expect(pools).toHaveText(["4 dés", "3 dés", "2 dés"]);
  await field(first, "actions.2.kind").selectOption("dodge");
  await expect(pools).toHaveText(["4 dés", "3 dés", "3 dés"]);
  await submit(first);

  // Step 6: Aude's Willpower holds, the henchman's does not.
  await expect(gm.locator("#combat .pda-phase")).toHaveText("Défenses");
  await act("Brute", "Défense passive");
  await act("Sbire", "Esquive active");
  await expect(card(first, "Sbire ne parvient pas à se raviser")).toContainText("en défense passive");
  await loadDice(gm, 3 + 16, 6);
  await act("Aude", "Parade active");
  await expect(card(first, "Aude renonce à une action pour parer")).toContainText("3 succès");
  await act("Mara", "Aucune défense");

  // Step 7, downward. Mara lets the brute strike first, and spends her dodge before he rolls.
  await expect(names(first)).toHaveText(["Mara", "Aude", "Brute", "Sbire"]);
  await act("Mara", "Retarder");
  await act("Brute", "Lancer l’attaque");
  await expect(card(first, "Brute s’apprête à attaquer Mara").locator(".pda-die")).toHaveCount(0);
  await showChat(first);
  await choice(card(first, "Brute s’apprête à attaquer Mara"), /Esquiver\s*3 dés/).click();
  const blow = card(second, "Brute touche Mara");
  await expect(blow.locator(".pda-test-title")).toHaveText([/Attaque/, /Esquive/, /Dégâts/, /Absorption/]);
  await expect(blow.locator(".pda-die")).toHaveCount(5 + 3 + 6 + 2);
  await expect(blow).toContainText(/4 niveaux de dégâts létaux[^]*Blessure grave, 2 dés en moins/);
  await expect.poll(() => statusesOf(second, "Mara")).toContain("vampire-wounded");

  await loadDice(gm, 4, 2);
  await act("Brute", "Lancer l’attaque");

  // She steps in before the henchman. Her sixes fail against a passive defense.
  await loadDice(gm, 2 + 1 + 5 + 5 + 5, 6);
  await act("Mara", /Lancer l’attaque\s*2 dés/);
  await expect(rollNamed(card(second, "Mara attaque la brute"), "Attaque")).toContainText(/Action divisée −3[^]*7/);
  await act("Mara", /Lancer l’attaque\s*1 dé/);
  await act("Sbire", "Lancer l’attaque");
  await showChat(second);
  await choice(card(second, "Sbire va toucher Aude"), "Parer").click();
  await showChat(first);
  await expect(card(first, "mais Aude pare le coup")).toBeVisible();

  // Step 8, twice. A Celerity action cannot be split.
  await expect(first.locator("#combat .pda-panel")).toContainText("passe 1");
  await adjust(await inHand(first, "Mara"), "Épée");
  await field(first, "count").fill("2");
  await expect(moveDialog(first).getByRole("alert")).toHaveText(/Une action de Célérité ne se divise pas/);
  await submit(first);
  await field(first, "count").fill("1");
  await submit(first);
  await act("Mara", /Lancer l’attaque\s*5 dés/);

  await expect(second.locator("#combat .pda-panel")).toContainText("passe 2");
  await Promise.all(
    [gm, first].map((page) =>
      page
        .reload()
        .then(() => ready(page))
        .then(() => showTracker(page)),
    ),
  );
  await expect(row(first, "Mara")).toContainText("Sang 7");
  await act("Mara", "Épée", "Brute");
  await loadDice(gm, 5 + 10 + 4, 7);
  await act("Mara", "Lancer l’attaque");
  await expect(card(second, "Mara touche la brute")).toContainText("6 niveaux de dégâts létaux");
  await expect(next(gm, "Tour suivant")).toBeVisible();
  expect(stored(table, "Mara").system).toMatchObject({
    blood: 7,
    boosts: { strength: 1 },
    attributes: { strength: 2 },
  });
});

test.describe("v14", () => {
  test.use({ generation: 14 });

  test("a turn with six NPCs costs the GM at most 12 clicks", async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    // The two players' initiatives cut the NPCs into three groups.
    const npcs = [1, 2, 5, 7, 8, 10].map((wits) => guard(`Garde ${wits}`, wits));
    await createFight(gm, "vampire", [mara, { ...aude, owner: "player1" }, ...npcs], player);
    await next(gm, "Lancer le combat").click();
    await finishWrites(gm);
    await loadDice(gm, 400, 2);
    await gm.evaluate(() => document.addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));

    const standing = async (page) =>
      String(await page.locator("#combat :is(h2, .is-awaited .pda-name)").allTextContents());
    const usual = /Prêt|Épée|Défense passive|Lancer l’attaque/;
    for (const [round, button] of [
      [1, next(gm, "PNJ")],
      [2, gm.locator("#combat [data-scope=repeat]")],
    ]) {
      await gm.evaluate(() => (window.clicks = 0));
      const mine = choice(player.locator("#combat .is-awaited"), usual).first();
      while (await gm.locator("#combat .pda-round").getByText(`Tour ${round}`).isVisible()) {
        const before = await standing(gm);
        // The players move first whenever they can, as they would at a table.
        if (await gm.locator("#combat .side-allies.is-awaited").count()) await mine.click();
        else await button.or(next(gm, "Tour suivant")).click();
        await expect.poll(() => standing(gm)).not.toBe(before);
        await expect.poll(() => standing(player)).toBe(await standing(gm));
      }
      const clicks = await gm.evaluate(() => window.clicks);
      expect(clicks).toBeLessThanOrEqual(12);
      // Each guard has split his action in two.
      await expect(gm.locator("#chat .pda-lead").filter({ hasText: /^(Le \S+ g|G)arde( \d+)? attaque/ })).toHaveCount(
        12 * round,
      );
    }

    // One choice serves for every NPC who is awaited.
    for (const name of ["Mara", "Aude"]) await choice(await inHand(player, name), "Prêt").click();
    await expect(gm.locator("#combat .is-awaited")).toHaveCount(6);
    for (const [name, label] of Object.entries({ "Garde 10": "Prêt", "Garde 1": "Esquive" })) {
      await (await inHand(gm, name)).locator("[data-together]").check();
      await choice(row(gm, name), label).click();
      await expect(gm.locator("#combat .pda-phase")).toHaveText("Intentions");
    }
    await expect(player.locator("#combat .pda-intent")).toHaveText(["esquive", "esquive", "esquive"]);
  });

  test("the sheet: dots, health marks, blood, and any attribute with any ability", async ({ table }) => {
    const gm = await table.join("gm", { theme: "dark", lang: "en" });
    const player = await table.join("player1");
    const falconry = { name: "Fauconnerie", kind: "ability", system: { rating: 1, specialty: "Autours" } };
    await createActors(gm, "vampire", [{ ...mara, items: [sword, falconry] }]);
    const sheet = await openSheet(player, "Mara");
    const system = () => stored(table, "Mara").system;
    const press = (name: string | RegExp) => sheet.getByRole("button", { name, exact: true }).click();

    await press("Perception 3");
    await press("Célérité 2");
    await press("Fauconnerie 2");
    await press(/^Blessure légère/);
    await press(/^Contusion.*contondants/);
    await expect.poll(system).toMatchObject({
      attributes: { perception: 3 },
      disciplines: { celerity: 1 },
      health: { bashing: 1, lethal: 1 },
    });
    await sheet.getByLabel("Spécialités et hauts niveaux").check();
    await sheet.getByLabel("Spécialité (Mêlée)").fill("Épées");
    await player.keyboard.press("Enter");
    await expect.poll(() => system().specialties.melee).toBe("Épées");

    await press("Perception");
    await field(player, "ability").selectOption({ label: "Fauconnerie" });
    await field(player, "specialty").check();
    await field(player, "willpower").check();
    await expect(moveDialog(player)).toContainText("4 dés, difficulté 6");
    await queueFaces(player, [10, 7, 1, 3, 8]);
    await submit(player);
    const roll = card(player, "Mara obtient 3 succès (Perception + Fauconnerie)");
    await expect(roll.locator(".pda-die")).toHaveText(["10", "7", "1", "3", "8"]);
    await expect(roll.locator(".is-cancel")).toHaveText("1");

    await press("Dépenser du sang");
    await field(player, "dexterity").fill("1");
    await field(player, "heal").fill("1");
    await submit(player);
    await expect(sheet.getByRole("button", { name: "Dextérité +1" })).toBeVisible();
    await press("Fin de la scène");
    await expect.poll(system).toMatchObject({
      blood: 8,
      boosts: { dexterity: 0 },
      health: { bashing: 1, lethal: 0 },
      willpower: { value: 2 },
    });
  });
});
