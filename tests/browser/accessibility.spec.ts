import { RULE_SETS } from "../../src/rules/index.ts";
import { card, choice, createFight, moveDialog, next, openSheet, question, row, tool } from "./support/fight.ts";
import { showChat, showTracker } from "./support/fight.ts";
import { take } from "./support/hand.ts";
import { inspect } from "./support/inspect.ts";
import { expect, queueFaces, test } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

const LONG_NAME = "Marie-Hildegarde de La Rochefoucauld-Montmorency, dite Anticonstitutionnellementintraitable";
const WINDOWS = ".application.pda:not(#combat, #pda-turn-bar)";
const LAST_CARDS = "#chat .chat-message:nth-last-child(-n + 2) .pda-card";
const MOST_CLICKS = 30;

/** The headings at which the tracker stops in the demo fights. Other phases pass at once. */
const PHASES = {
  elhen: ["Déclarations", "Résolution"],
  skirmish: ["Action héroïque", "Actions", "Résolutions spéciales"],
  vampire: ["Sang et actions", "Intentions", "Défenses", "Résolution", "Célérité : passe 1", "Fin du tour"],
  esteren: ["Attitudes", "Actions"],
};

async function expectSound(page, selector: string) {
  await page.locator(selector).first().waitFor({ state: "attached" });
  expect.soft(await inspect(page, selector), selector).toEqual([]);
}

/** Inspects the open windows once `awaited` is among them, then closes them. */
async function expectSoundWindows(page, awaited: string) {
  await page.locator(awaited).first().waitFor();
  await expectSound(page, WINDOWS);
  for (const close of await page.locator(`${WINDOWS} [data-action=close]`).elementHandles())
    await close.dispatchEvent("click");
  await expect(page.locator(WINDOWS)).toHaveCount(0);
}

/** Plays out the phase, or else moves the fight on, and waits for the tracker to show it. */
function playOn(gm) {
  return gm.evaluate(async () => {
    const button = document.querySelector("#combat [data-scope=phase]") ?? document.querySelector("#combat .pda-next");
    button.click();
    while (button.ariaBusy) await new Promise(requestAnimationFrame);
    await ui.combat.render();
  });
}

/** Sets up the demo fight with seeded dice, and gives a hero, her items and a foe very long names. */
async function openDemo(gm, ruleSet: string) {
  await gm.locator(`[data-rule-set=${ruleSet}] [data-demo]`).click();
  await gm.locator("#chat .pda-demo").waitFor();
  await gm.evaluate(async (name) => {
    const { combatants } = game.combats.contents[0];
    const [hero, foe] = [false, true].map((npc) => combatants.find(({ actor }) => actor.system.npc === npc));
    await hero.update({ name });
    await hero.actor.update({ name });
    await hero.actor.updateEmbeddedDocuments(
      "Item",
      hero.actor.items.map(({ id }) => ({ _id: id, name: `${name} (objet)` })),
    );
    await foe.update({ name: name.toUpperCase() });
  }, LONG_NAME);
  await showTracker(gm);
}

test.describe("with long names, in both themes", () => {
  test.use({ firstLaunch: true });

  for (const { id } of RULE_SETS) {
    test(`${id}: each phase, the cards, the sheets and the dialogs, at 1024×700`, async ({ table }) => {
      const gm = await table.join("gm");
      await gm.setViewportSize({ width: 1024, height: 700 });
      await openDemo(gm, id);
      await row(gm, LONG_NAME).locator("[data-action=expandRow]").click();
      await next(gm, "Lancer le combat").click();
      await expect(gm.locator("#combat .pda-round")).toHaveText(/1/);

      const sheet = await openSheet(gm, LONG_NAME);
      await sheet.locator("[data-kind=weapon] [data-action=openItem]").first().click();
      await expectSoundWindows(gm, ".pda-item-sheet");

      const unseen = new Set(PHASES[id]);
      const heading = gm.locator("#combat :is(.pda-phase, .pda-panel h3)").last();
      const adjust = gm.locator("#combat .is-awaited .pda-choice:has(.pda-chance) .pda-adjust").first();
      for (let clicks = 0; clicks < MOST_CLICKS && unseen.size > 0; clicks++) {
        if (unseen.delete((await heading.innerText()).trim().replace(/\s/g, " "))) {
          await expectSound(gm, "#combat, #pda-turn-bar");
          if (await adjust.count()) {
            await adjust.click();
            await expectSoundWindows(gm, ".pda-move .pda-odds");
          }
        }
        await playOn(gm);
      }
      expect([...unseen], "phases never reached").toEqual([]);

      await showChat(gm);
      await gm.locator("#chat .pda-fold:has(.pda-test) > summary").last().click();
      await expectSound(gm, `${LAST_CARDS}, #chat .pda-card:has(.pda-fold[open])`);

      await showTracker(gm);
      await gm.locator("#combat [data-pda=board]").click();
      await expectSoundWindows(gm, "#pda-board");
      await tool(gm, "Simuler la rencontre").click();
      await gm.locator("[name=runs]").fill("100");
      await gm.keyboard.press("Tab");
      await gm.getByText("100 combats joués").waitFor();
      await tool(gm, "Écrire le récit").click();
      await expect(gm.locator(".pda-recap-page p").first()).toContainText(/\p{Ll}\./u);
      await expectSoundWindows(gm, ".pda-recap");
    });
  }

  test("a duel", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.getByRole("button", { name: "Garder tous les jeux" }).click();
    await createFight(gm, "skirmish", [
      { name: LONG_NAME, owner: "player1", system: { stats: { eloquence: 9 } } },
      { name: LONG_NAME.toUpperCase(), system: { powerful: true } },
    ]);
    await next(gm, "Lancer le combat").click();
    await queueFaces(gm, [6, 1, 6]);
    await choice(row(gm, LONG_NAME), "Ne pas tenter").click();
    await choice(row(gm, LONG_NAME), "Défier").click();
    await expect(gm.locator("#combat .pda-panel")).toContainText("Duel");
    await expectSound(gm, `#combat, ${LAST_CARDS}`);
  });

  test("the other windows", async ({ table }) => {
    const gm = await table.join("gm");
    await expectSound(gm, "#pda-welcome, #combat");
    await openDemo(gm, "elhen");
    await tool(gm, "Ajouter des combattants").click();
    await expectSoundWindows(gm, ".pda-recruits");
    await expectSound(gm, "#combat");

    for (let clicks = 0; clicks < 3; clicks++) await playOn(gm);
    await showChat(gm);
    await gm.locator("#chat").getByRole("button", { name: "Corriger ce résultat" }).last().click();
    await expectSoundWindows(gm, ".pda-question");
    await showTracker(gm);
    await tool(gm, "Revenir au début d’un tour").click();
    await expectSoundWindows(gm, ".pda-question");
    if (await next(gm, "Confirmer le coup").count()) await playOn(gm);
    await tool(gm, "Terminer le combat").click();
    await gm.getByRole("button", { name: "Retoucher et copier" }).click();
    await expectSoundWindows(gm, "text=BBCode");
    await expectSound(gm, "#combat");

    await gm.locator("#sidebar-tabs [data-tab=actors]").click();
    await gm.getByRole("button", { name: "Exporter" }).click();
    await gm.getByRole("button", { name: "Importer" }).click();
    await gm.locator(".pda-import textarea").fill(`Nom : ${LONG_NAME}\nÂge : 31\nForce : +1\nArme : Épée`);
    await expectSoundWindows(gm, ".pda-preview > li");

    await gm.locator("#sidebar-tabs [data-tab=settings]").click();
    await gm.getByRole("button", { name: "Choisir les règles maison" }).click();
    await gm.getByRole("button", { name: "Vérifier le système" }).click();
    await expectSoundWindows(gm, ".pda-self-check");
  });
});

test("the inspection finds each kind of fault", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    const faulty = `<p style="color: #222; white-space: nowrap">PDA.${"lost".repeat(30)}</p><button></button>`;
    document.querySelector("#combat header").insertAdjacentHTML("beforeend", faulty);
  });
  const faults = (await inspect(gm, "#combat")).join("\n");
  for (const fault of ["raw key", "too wide", "button-name", "color-contrast (dark)"]) expect(faults).toContain(fault);

  await gm.evaluate((text) => {
    const cut = (name, tooltip) =>
      `<p class="${name}" data-tooltip-text="${tooltip}" style="overflow: hidden; text-overflow: ellipsis; white-space: nowrap">${text}</p>`;
    document.querySelector("#combat header").innerHTML = cut("whole", text) + cut("partial", text.slice(0, 20));
  }, LONG_NAME);
  expect(await inspect(gm, "#combat")).toEqual([expect.stringContaining("too wide: p.partial")]);
});

test("a player attacks by keyboard alone, and the focus survives each redraw", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const redraw = (page) => page.evaluate(() => ui.combat.render().then(() => undefined));
  const tabTo = async (control) => {
    const isFocused = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 40 && !(await isFocused()); presses++) await player.keyboard.press("Tab");
    await redraw(player);
    await expect(control).toBeFocused();
  };
  await createFight(gm, "elhen", [toto, hector, { ...hector, name: "Igor" }], player);
  await next(gm, "Lancer le combat").click();

  const together = row(gm, "Hector").locator("[data-together]");
  await together.check();
  await redraw(gm);
  await expect(together).toBeChecked();

  await tabTo(row(player, "Toto").getByLabel("Cible"));
  await player.keyboard.press("ArrowDown");
  const adjust = row(player, "Toto").getByRole("button", { name: "Ajuster (Épée)" });
  await tabTo(adjust);
  await expect(adjust).toHaveAttribute("data-keyboard-focus", "true");
  await player.keyboard.press("Enter");
  await expect(moveDialog(player).locator("[type=submit]")).toBeFocused();
  await redraw(player);
  await player.keyboard.press("Escape");
  await expect(adjust).toBeFocused();
  await player.keyboard.press("Space");
  await expect(moveDialog(player).locator("[type=submit]")).toBeFocused();
  await player.keyboard.press("Enter");
  await expect(row(player, "Toto").locator(".pda-intent")).toContainText("Igor");

  await row(gm, "Hector").getByRole("button", { name: "Ajuster (Autre chose)" }).click();
  await expect(moveDialog(gm).locator("[name=words]")).toBeVisible();
  await expect(moveDialog(gm).locator("[name=faces]"), "a declaration rolls no dice").toHaveCount(0);
  await gm.keyboard.press("Enter");

  // The button that had the focus is gone: the next one to play inherits it.
  await expect(choice(row(player, "Toto"), "Lancer l’attaque")).toBeFocused();
  await queueFaces(gm, [9]);
  await player.keyboard.press("Enter");
  await expect(card(player, "Toto attaque Igor")).toContainText("Échec");
  await expect(player.locator("#combat :focus")).toHaveCount(1);

  await (await openSheet(player, "Toto")).locator(".pda-title").press("Shift+Tab");
  await player.keyboard.press("Enter");
  await expect(player.getByLabel("Adresse"), "the portrait's picker").toBeVisible();
});

test("the focus stays in the chat when a card is redrawn or undone", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "elhen", [toto, hector]);
  await next(gm, "Lancer le combat").click();
  await choice(row(gm, "Hector"), "Poings").click();
  await choice(await take(gm, "Toto"), "Esquiver").click();
  await queueFaces(gm, [1]);
  await choice(row(gm, "Hector"), "Lancer l’attaque").click();
  await showChat(gm);
  const blow = card(gm, "Hector");
  const tabTo = async (control) => {
    await control.press("Shift+Tab");
    await gm.keyboard.press("Tab");
    await expect(control).toBeFocused();
  };

  for (const control of [blow.locator("summary").first(), choice(blow, "Lancer l’esquive")]) {
    await tabTo(control);
    await gm.evaluate(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
    await expect(control).toBeFocused();
  }
  await queueFaces(gm, [10, 1]);
  await gm.keyboard.press("Enter");
  await expect(blow, "its button is gone").toBeFocused();

  await tabTo(blow.getByRole("button", { name: "Annuler ce résultat" }));
  await gm.keyboard.press("Enter");
  await expect(question(gm).locator(":focus")).toHaveText("Confirmer");
  await gm.keyboard.press("Enter");
  await expect(blow).toContainText("s’apprête");
  await expect(blow).toBeFocused();
});
