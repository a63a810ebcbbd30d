import { RULE_SETS } from "../../src/rules/index.ts";
import { SCRATCH } from "../trust/ledger.ts";
import { bands } from "./support/bands.ts";
import {
  accept,
  createActors,
  createFight,
  moveDialog,
  next,
  openSheet,
  turnTo,
  question,
  row,
} from "./support/fight.ts";
import { showTracker, stored, tool } from "./support/fight.ts";
import { settled, storedFight } from "./support/journal.ts";
import { clearWorld, command, fighterIds, narrate, playOn, reload, request } from "./support/referee.ts";
import { setRollMode } from "./support/sidebar.ts";
import { expect, queueFaces, seedDice, test, USERS } from "./support/table.ts";

// Faults met at real tables, in every rule set. Those of the network are in referee.spec.ts, and those that need no
// browser in tests/trust/table-cases.test.ts.

const MARKUP = "<img src=x onerror=alert(1)> [b]*{{x}}";
const names = (page) => page.locator("#combat .combatant .pda-name");
const actorsOf = (gm) =>
  gm.evaluate(() => game.combats.contents[0].combatants.map(({ actor }) => JSON.stringify(actor.system.toObject())));

test("copies, sheets and names, in every rule set", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "en" });
  for (const page of [gm, player]) await showTracker(page);

  for (const { id } of RULE_SETS) {
    await seedDice(gm);
    const sketches = bands(id);
    const hero = { ...sketches[0], name: MARKUP, items: sketches[0].items.map((item) => ({ ...item, name: MARKUP })) };
    const brigand = { ...sketches.find(({ owner }) => !owner), name: "Brigand" };
    await createActors(gm, id, [hero, brigand]);
    const model = stored(table, "Brigand").system;

    await test.step(`${id}: one of three unlinked tokens is wounded alone`, async () => {
      await gm.evaluate(async () => {
        const actorId = game.actors.find(({ name }) => name === "Brigand").id;
        const scene = await Scene.create({ name: "Gué", active: true });
        const data = [1, 2, 3].map((n) => ({ name: `Orc ${n}`, actorId, actorLink: false }));
        const tokens = await scene.createEmbeddedDocuments("Token", data);
        const combat = await Combat.create({ scene: scene.id, active: true });
        await combat.createEmbeddedDocuments(
          "Combatant",
          tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id, actorId })),
        );
        await combat.startCombat();
      });
      const [ids, [sound]] = [await fighterIds(gm), await actorsOf(gm)];
      await narrate(gm, ids["Orc 1"], ids["Orc 2"], SCRATCH[id]);
      await expect.poll(async () => (await actorsOf(player)).map((one) => one === sound)).toEqual([true, false, true]);
      expect(stored(table, "Brigand").system).toEqual(model);
      const left = await gm.evaluate(async () => {
        await game.scenes.active.tokens.find(({ name }) => name === "Orc 2").delete();
        return game.system.api.fight(game.combats.active).fighters.map(({ name }) => name);
      });
      expect(left.sort(), "the sidebar's actor does not take a deleted token's place").toEqual(["Orc 1", "Orc 3"]);
      await gm.evaluate(async () => {
        await game.combats.contents[0].delete();
        await game.scenes.active.delete();
      });
    });

    await test.step(`${id}: with no scene, four copies have their own wounds, and are targets in a list`, async () => {
      await next(gm, "Préparer un combat").click();
      await gm.locator(".pda-recruits").getByLabel("Brigand").fill("4");
      await gm.locator(".pda-recruits").getByRole("checkbox").check();
      await accept(gm);
      for (const page of [gm, player]) await expect(names(page)).toHaveCount(5);
      await gm.evaluate(() => game.combats.contents[0].startCombat().then(() => 0));
      const ids = await fighterIds(gm);
      await narrate(gm, ids["Brigand 1"], ids["Brigand 2"], SCRATCH[id]);
      const unhurt = (name) => JSON.stringify(stored(table, name).system) === JSON.stringify(model);
      expect(["", " 1", " 2", " 3", " 4"].map((n) => unhurt(`Brigand${n}`))).toEqual([true, true, false, true, true]);
      const lists = gm.locator("#combat .pda-target");
      await playOn(gm, () => lists.count());
      await expect(lists.first().locator("option")).toHaveCount(4);
      await expect(lists.first()).toContainText(/(Brigand \d[^]*){3}/);
    });

    const sheet = await openSheet(player, MARKUP);
    await test.step(`${id}: a wound leaves the biography being typed, and its cursor`, async () => {
      await turnTo(sheet, "story");
      await sheet.locator("prose-mirror .toggle").dispatchEvent("click");
      await player.keyboard.type("Né à");
      await player.keyboard.press("ArrowLeft");
      const [ids, before] = [await fighterIds(gm), stored(table, MARKUP).system];
      await narrate(gm, ids["Brigand 1"], ids[MARKUP], SCRATCH[id]);
      const wounded = stored(table, MARKUP).system;
      expect(wounded).not.toEqual(before);
      await expect(player.locator("#chat .pda-card").last()).toContainText(MARKUP);
      await player.keyboard.type("l");
      await sheet.locator("prose-mirror .save").dispatchEvent("click");
      await expect.poll(() => stored(table, MARKUP).system).toEqual({ ...wounded, biography: "Né là" });
    });

    await test.step(`${id}: a name made of markup shows as typed`, async () => {
      await expect(sheet.locator("[name=name]")).toHaveValue(MARKUP);
      await expect(sheet.locator("[data-item-id]").first()).toContainText(MARKUP);
      await tool(gm, "Revenir au début").click();
      await accept(gm);
      await expect(gm.locator(".pda-changes").first()).toContainText(MARKUP);
      for (const page of [gm, player]) await expect(page.locator("img[src=x]")).toHaveCount(0);
      await question(gm).locator("[data-action=no]").click();
    });

    await test.step(`${id}: limited permission shows the portrait and the public description only`, async () => {
      const changes = {
        ownership: { [USERS.player1._id]: 1 },
        "system.biography": "Balafré.",
        "system.notes": "Traître.",
      };
      await gm.evaluate(
        (changes) =>
          game.actors
            .find(({ name }) => name === "Brigand")
            .update(changes)
            .then(() => 0),
        changes,
      );
      await player.waitForFunction(() => game.actors.find(({ name }) => name === "Brigand").limited);
      const content = (await openSheet(player, "Brigand")).locator(".window-content");
      const gameName = await sheet.locator(".pda-game").textContent();
      await expect(content).toHaveText(`${gameName} Brigand Biography Balafré.`);
      await expect(content.locator("img, input, select, button")).toHaveCount(1);
    });
    await clearWorld(gm);
  }
});

test("secrets, cancelled dialogs and reloads, in every rule set", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const player = await table.join("player1");

  for (const { id } of RULE_SETS) {
    await seedDice(gm);
    const sketches = bands(id);
    const hero = sketches[0];
    const rivals = sketches.filter(({ owner }) => !owner);
    const lurker = { ...rivals[0], name: "Vouivre", items: rivals[0].items.map((item) => ({ ...item, name: "Croc" })) };
    await createFight(gm, id, [hero, lurker, rivals[3]], player);
    const ids = await fighterIds(gm);
    const sheet = await openSheet(player, hero.name);

    await test.step(`${id}: a blind check tells the player nothing`, async () => {
      await setRollMode(player, "blindroll");
      const seen = [];
      for (const luck of [0, 0.85]) {
        await player.evaluate((luck) => void (CONFIG.Dice.randomUniform = () => luck), luck);
        await sheet
          .locator("[data-order*=strike]")
          .first()
          .click({ modifiers: ["Shift"] });
        await expect(gm.locator("#chat .pda-card:has(.pda-die)")).toHaveCount(seen.length + 1);
        await expect(player.locator("#chat .chat-message")).toHaveCount(seen.length + 1);
        seen.push((await player.locator("#chat .message-content").last().innerHTML()).replace(/data-\w+="\w*"/g, ""));
      }
      expect(seen[0]).toBe(seen[1]);
      await setRollMode(player, "publicroll");
    });

    await gm.evaluate(async (id) => {
      const [combat] = game.combats.contents;
      await combat.combatants.get(id).update({ hidden: true });
      await combat.startCombat();
    }, ids.Vouivre);

    await test.step(`${id}: a cancelled dialog spends nothing`, async () => {
      const opener = ":is(.pda-adjust, .pda-choose[data-asks]:not(.is-refused))";
      const isOffered = async () => {
        await settled(table, player);
        await player.evaluate(() => ui.combat.render().then(() => 0));
        return (await row(player, hero.name).locator(opener).count()) > 0;
      };
      while (!(await isOffered())) await gm.evaluate(() => game.combats.contents[0].nextTurn().then(() => 0));
      const before = table.world().documents;
      await sheet.locator(`.pda-strip ${opener}`).first().click();
      await expect(moveDialog(player)).toBeVisible();
      for (const field of await moveDialog(player).locator("[name=celerity], [name=modifier]").all())
        await field.fill("1");
      await moveDialog(player).locator("[type=submit]").press("Escape");
      await expect(moveDialog(player)).toHaveCount(0);
      expect(table.world().documents).toEqual(before);
    });

    await test.step(`${id}: nothing names a hidden NPC for two rounds, and its blow comes from someone`, async () => {
      const aimed = { type: "declare", fighter: ids[hero.name], args: { actions: [{ target: ids.Vouivre }] } };
      expect(await request(player, { kind: "play", commands: [aimed] })).toBe("refusals.missingTarget");
      await narrate(gm, ids.Vouivre, ids[hero.name], SCRATCH[id]);
      await playOn(gm, async ({ round }) => {
        expect(
          await player
            .locator("#combat, #chat, .pda-sheet")
            .evaluateAll((all) => String(all.map((one) => one.outerHTML))),
        ).not.toMatch(/Vouivre|Croc/);
        return round > 2;
      });
      await expect(gm.locator("#chat .chat-log")).toContainText("Vouivre");
      await expect(player.locator("#chat")).toContainText(/quelqu’un/i);
    });
    // A fight that has ended is still saving its recap.
    const recapped = () => table.world().documents.JournalEntry.some(({ flags }) => flags["passe-darmes"]?.recapped);
    await expect.poll(recapped).toBe(storedFight(table.world()).fight.phase === "over");
    await clearWorld(gm);
  }

  await test.step("equal speeds keep one order on every client, through a new name and a reload", async () => {
    const twins = ["Anna", "Bran", "Cara", "Dorn"].map((name, i) => ({ name, owner: i ? undefined : "player1" }));
    await createFight(gm, "esteren", twins, player);
    await command(gm, { type: "start" });
    await queueFaces(gm, [2, 9, 4, 7]);
    await playOn(gm, ({ phase }) => phase === "actions");
    await gm.evaluate(async () => {
      await game.actors.find(({ name }) => name === "Cara").update({ name: "Aalis" });
      await game.combats.contents[0].combatants.find(({ name }) => /Cara|Aalis/.test(name)).update({ name: "Aalis" });
    });
    const before = storedFight(table.world());
    await Promise.all([gm, player].map(reload));
    for (const page of [gm, player]) {
      await expect(names(page)).toHaveText(["Bran", "Dorn", "Aalis", "Anna"]);
      await expect(row(page, "Bran").locator(".token-initiative")).toHaveAttribute("data-tooltip-text", /9/);
      await expect(page.locator("#combat .pda-intent")).toHaveCount(4);
    }
    expect(storedFight(table.world())).toEqual(before);
  });
});

test("an impossible face leaves the dialog open, with its words", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "esteren", bands("esteren").slice(0, 1));
  await (await openSheet(gm, "Héros 1")).getByRole("button", { name: "Prouesses" }).click();
  const dialog = moveDialog(gm);
  await dialog.getByLabel("Description").fill("Il saute le ruisseau.");
  await dialog.getByLabel("Dés réels").fill("11");
  await gm.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("11");
  await expect(dialog.getByLabel("Description")).toHaveValue("Il saute le ruisseau.");
  await dialog.getByLabel("Dés réels").fill("7");
  await gm.keyboard.press("Enter");
  await expect(gm.locator("#chat .pda-words")).toHaveText(["Il saute le ruisseau."]);
  await expect(dialog).toHaveCount(0);
});
