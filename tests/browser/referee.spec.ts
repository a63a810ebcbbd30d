import { accept, card, choice, createFight, moveDialog, row, stored, submit, warning } from "./support/fight.ts";
import { settled, storedFight, storedJournal } from "./support/journal.ts";
import { command, fighterIds, narrate, reload, request } from "./support/referee.ts";
import { openAndClick } from "./support/sidebar.ts";
import { expect, queueFaces, test, USERS } from "./support/table.ts";
import { hector, toto } from "./support/tavern.ts";

// Faults met at real tables that come from the network. The referee knows no rule set, so one serves for each case.

const brawler = { ...hector, name: "Jehan", owner: "player2" } as const;
const blade = { name: "Épée", kind: "weapon", system: { damage: "8" } };

test("three GM seats, one referee", async ({ table }) => {
  const [gm, tab, assistant] = [await table.join("gm"), await table.join("gm"), await table.join("assistant")];
  const hero = {
    name: "Isaure",
    owner: "player1",
    system: { stats: { eloquence: 7 }, pv: { value: 30, max: 30 } },
    items: [blade],
  };
  const chief = { name: "Korvath", system: { powerful: true, malus: 1 }, items: [blade] };
  await createFight(tab, "skirmish", [hero, chief], gm, assistant);
  await tab.evaluate(() => game.settings.set("passe-darmes", "confirmHarm", "never"));
  const { Isaure, Korvath } = await fighterIds(tab);
  // Initiative, the challenge, then two exchanges in which Isaure alone strikes, misses and is not answered.
  const miss = [6, 1, 1, 6];
  await queueFaces(tab, [6, 1, 6, ...miss, ...miss]);
  await command(tab, { type: "start" });
  await command(tab, { type: "pass", fighter: Isaure });
  await command(tab, { type: "challenge", fighter: Isaure, args: { target: Korvath } });

  await test.step("two losses at the same moment both count", async () => {
    const { head } = storedJournal(table.world());
    await expect(assistant.locator("#combat .pda-panel")).toContainText("Duel");
    table.faults.delayWrites(30);
    await Promise.all([narrate(tab, Korvath, Isaure, { loss: 5 }), narrate(assistant, Korvath, Isaure, { loss: 7 })]);
    table.faults.reset();
    expect([stored(table, "Isaure").system.pv.value, storedJournal(table.world()).head]).toEqual([18, head + 2]);
  });

  await test.step("the late writes of a replaced referee undo nothing", async () => {
    const earlier = table.world().documents.Combat[0].system.fight;
    await narrate(tab, Korvath, Isaure, { loss: 1 });
    await gm.evaluate(async (earlier) => {
      const seq = JSON.parse(earlier).seq + 1;
      const late = [seq, seq + 1].map((seq) => ({ seq, request: "late", played: [], changes: [] }));
      const [page] = game.journal.contents[0].pages.contents;
      await page.update({ flags: { "passe-darmes": { entries: { [seq]: { 1: JSON.stringify(late) } } } } });
      await game.combats.contents[0].update({ "system.fight": earlier }, { referee: true });
    }, earlier);
    await reload(tab);
    await expect.poll(() => storedFight(table.world()).seq).toBe(JSON.parse(earlier).seq + 1);
    await tab.evaluate(() => game.combats.contents[0].previousTurn().then(() => 0));
    expect(stored(table, "Isaure").system.pv.value).toBe(18);
  });

  await test.step("a duel won gives one point of Eloquence and one card", async () => {
    table.faults.repeatMessages(3);
    const cards = table.world().documents.ChatMessage.length;
    await narrate(assistant, Isaure, Korvath, { loss: 99 });
    for (const page of [gm, tab, assistant])
      await expect(page.locator("#chat .pda-card").filter({ hasText: "gagne 1 point" })).toHaveCount(1);
    expect(stored(table, "Isaure").system.stats.eloquence).toBe(8);
    expect(table.world().documents.ChatMessage.length - cards).toBeLessThanOrEqual(2);
  });
});

test("slow links, absent players and a GM who drops out", async ({ table }) => {
  test.slow();
  const [gm, first, second] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await createFight(gm, "elhen", [toto, brawler, hector], first, second);
  const { Toto, Jehan, Hector } = await fighterIds(gm);
  const wounds = (name) => stored(table, name).system.wounds;
  const state = () => table.world().documents;
  const declare = (fighter, kind, target?, weapon?) =>
    command(gm, { type: "declare", fighter, args: { kind, target, weapon } });
  const swordOf = (name) => stored(table, name).items[0]._id;
  const restart = async () => {
    await settled(table);
    await gm.evaluate(() => void game.combats.contents[0].previousRound());
    await accept(gm);
    await expect(first.locator("#combat .pda-phase")).toHaveText("Déclarations");
    await settled(table);
  };
  await command(gm, { type: "start" });

  await test.step("a command for another's fighter, for the GM only, malformed or too large changes nothing", async () => {
    await expect(row(first, "Toto").locator(".pda-choose").first()).toBeVisible();
    const before = state();
    const play = (...commands) => ({ kind: "play", commands });
    const pass = { type: "pass", fighter: Toto };
    for (const [instruction, reason] of [
      [play({ ...pass, fighter: Jehan }), "refusals.notOwner"],
      [play({ type: "end" }), "refusals.gmOnly"],
      [play({ type: "next", fighter: Toto }), "refusals.gmOnly"],
      [play({ type: "narrate", fighter: Toto }), "refusals.gmOnly"],
      [play({ ...pass, ruling: { force: true } }), "refusals.gmOnly"],
      [{ kind: "revise", revision: { kind: "undo" } }, "refusals.gmOnly"],
      [{ kind: "auto", scope: "all" }, "refusals.gmOnly"],
      [play({ ...pass, type: "toString" }), "refusals.unknownCommand"],
      [play({ ...pass, type: "declare", args: { kind: 7 } }), "invalid.option"],
      [play({ ...pass, extra: 1 }), "invalid.unknown"],
      [null, "invalid.other"],
      [play({ ...pass, args: { padding: "é".repeat(33_000) } }), "refusals.tooLarge"],
      [play({ ...pass, args: { padding: "é".repeat(32_000) } }), "invalid.unknown"],
    ])
      expect(await request(first, instruction), JSON.stringify(instruction).slice(0, 80)).toBe(reason);
    expect(state()).toEqual(before);
  });

  await test.step("a player dodges another player's attack, then an NPC's, with no permission error", async () => {
    for (const [page, name, attacker] of [
      [second, "Jehan", Jehan],
      [gm, "Hector", Hector],
    ]) {
      await declare(Toto, "dodge");
      for (const one of [Jehan, Hector]) await declare(one, ...(one === attacker ? ["attack", Toto] : ["other"]));
      await queueFaces(gm, [1, 9, 3]);
      await choice(row(page, name), "Lancer l’attaque").click();
      await openAndClick(choice(card(first, "à moins d’une esquive"), "Lancer l’esquive"));
      await expect.poll(() => wounds("Toto").dazed).toBe(true);
      await restart();
    }
  });

  await test.step("the GM answers for an idle player, whose late answer changes nothing", async () => {
    await declare(Toto, "dodge");
    await declare(Jehan, "other");
    await declare(Hector, "attack", Toto);
    await queueFaces(gm, [1, 9, 3]);
    await command(gm, { type: "attack", fighter: Hector });
    await card(first, "à moins d’une esquive").locator(".pda-adjust").click();
    await openAndClick(choice(card(gm, "à moins d’une esquive"), "Lancer l’esquive"));
    await expect.poll(() => storedJournal(table.world()).live.at(-1).played[0].command.type).toBe("dodge");
    await expect(card(first, "sonné")).toBeVisible();
    await settled(table);
    const before = state();
    await submit(first);
    await expect(warning(first, "Ce n’est pas à Toto de jouer")).toBeVisible();
    expect(state()).toEqual(before);
    await restart();
  });

  // Jehan's sword, on these faces, deals a serious wound.
  const aimAtToto = async () => {
    await declare(Toto, "other");
    await declare(Hector, "other");
    await declare(Jehan, "attack", Toto, swordOf("Jehan"));
  };
  const strike = choice(row(second, "Jehan"), "Lancer l’attaque");
  const SERIOUS = [1, 3];
  const expectOneBlow = async () => {
    await expect(first.locator("#chat .pda-test-title")).toHaveCount(2);
    await settled(table);
    expect(wounds("Toto")).toMatchObject({ serious: 1, coma: false });
    expect(storedJournal(table.world()).live.filter(({ played }) => played[0]?.command.type === "attack")).toHaveLength(
      1,
    );
  };

  await test.step("on a slow link, two clicks and a third after a reload deal one serious wound", async () => {
    await aimAtToto();
    await queueFaces(gm, SERIOUS);
    let lost = true;
    const sent = [];
    table.faults.dropMessages(Infinity, (payload) => payload.errand && sent.push(payload) && lost);
    await strike.dblclick();
    await reload(second);
    await strike.click();
    await expect.poll(() => new Set(sent.map(({ nonce }) => nonce)).size).toBe(2);
    lost = false;
    // The clicks from before the reload arrive at last.
    await second.evaluate((sent) => sent.forEach((one) => game.socket.emit("system.passe-darmes", one)), [...sent]);
    await expectOneBlow();
    table.faults.reset();
    await restart();
  });

  await test.step("a GM cut off after any write finishes the command once, and the player is told", async () => {
    await aimAtToto();
    for (let writes = 1, whole = false; !whole; writes++) {
      await queueFaces(gm, SERIOUS);
      table.faults.cutAfterWrites(USERS.gm._id, writes);
      await strike.click();
      await expect(second.locator("#combat .pda-status")).toContainText("Aucun MJ");
      const { done, head } = storedJournal(table.world());
      whole = done === head;
      expect(whole && writes < 5, "the journal; actor, combat and card; then the mark").toBe(false);
      if (!whole) await warning(second, "Le MJ s’est déconnecté").click();
      await reload(gm);
      await expectOneBlow();
      await gm.evaluate(() => game.combats.contents[0].previousTurn().then(() => 0));
    }
  });

  await test.step("a deleted weapon or target gives a message and a way on, and old cards still read", async () => {
    await gm.evaluate(() =>
      game.actors
        .find(({ name }) => name === "Jehan")
        .items.contents[0].delete()
        .then(() => 0),
    );
    await strike.click();
    await expect(warning(second, "arme n’est plus").or(moveDialog(second).getByText("arme n’est plus"))).toBeVisible();
    await queueFaces(gm, [1, 3]);
    await submit(second);
    await expect(first.locator("#chat .pda-test-title")).toHaveCount(2);
    await settled(table);
    await gm.evaluate(() =>
      game.actors
        .find(({ name }) => name === "Toto")
        .delete()
        .then(() => 0),
    );
    await expect(gm.locator("#combat .pda-stray")).toHaveCount(1);
    await reload(second);
    await expect(card(second, "Jehan touche Toto")).toContainText("Dégâts");
  });

  await test.step("a deleted journal costs the undo, not the fight", async () => {
    await gm.evaluate(() => JournalEntry.deleteDocuments(game.journal.map(({ id }) => id)).then(() => 0));
    await command(gm, { type: "next" });
    await expect(second.locator("#combat .pda-round")).toHaveText("Tour 2");
    for (let i = 0; i < 2; i++) await gm.evaluate(() => game.combats.contents[0].previousTurn().then(() => 0));
    await expect(warning(gm, "rien à annuler")).toBeVisible();
    await expect(second.locator("#combat .pda-round")).toHaveText("Tour 1");
  });
});
