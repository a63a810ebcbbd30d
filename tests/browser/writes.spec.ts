import { RULE_SETS } from "../../src/rules/index.ts";
import { bands } from "./support/bands.ts";
import { accept, card, createFight, setSetting, stored, warning } from "./support/fight.ts";
import { storedFight, storedJournal, worldTime } from "./support/journal.ts";
import { clearWorld, command, fighterIds, holdWrites, narrate, reload } from "./support/referee.ts";
import { expect, queueFaces, test } from "./support/table.ts";

const isaure = { name: "Isaure", owner: "player1", system: { pv: { value: 30, max: 30 } } } as const;
const nextPhase = (gm) => command(gm, { type: "next", ruling: { force: true } });

async function playUntil(table, gm, round: number) {
  while (storedFight(table.world()).fight.round < round) await nextPhase(gm);
}

/** Lets the GM's held writes never land, and brings the GM back. */
async function dropHeldWrites(table, gm) {
  table.faults.reset();
  await reload(gm);
  await expect.poll(() => (({ done, head }) => head - done)(storedJournal(table.world()))).toBe(0);
}

test("a card waits for the journal alone, and the fight's hooks for everything", async ({ table }) => {
  const gm = await table.join("gm");
  await createFight(gm, "skirmish", [isaure, { name: "Korvath" }]);
  await setSetting(gm, "confirmHarm", "never");
  const { Isaure, Korvath } = await fighterIds(gm);
  const isNeeded = (name: string) => /^(Journal|ChatMessage)/.test(name);

  await test.step("at the first click of a fight", async () => {
    const { passed, release } = holdWrites(table, (name) => !isNeeded(name));
    const started = command(gm, { type: "setSide", fighter: Korvath, args: { side: "third" }, words: "Seul !" });
    await expect(card(gm, "Seul")).toBeAttached();
    expect(passed).toEqual(["JournalEntry", "ChatMessage"]);
    release();
    await started;
    await command(gm, { type: "start" });
  });

  await test.step("when a blow changes a sheet", async () => {
    await gm.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("passe-darmes.fightChanged", () => window.heard.push(game.actors.contents[0].system.pv.value));
    });
    const { passed, release } = holdWrites(table, (name) => name === "Actor");
    const struck = narrate(gm, Korvath, Isaure, { loss: 3 });
    await expect(card(gm, /3\spv/)).toBeAttached();
    await expect.poll(() => passed.toSorted()).toEqual(["ChatMessage", "Combat", "JournalEntryPage"]);
    release();
    await struck;
    expect(await gm.evaluate(() => window.heard)).toEqual([27]);
  });

  await test.step("a sheet whose write alone was lost is written on the GM's return", async () => {
    const { head } = storedJournal(table.world());
    holdWrites(table, (name) => name === "Actor");
    void narrate(gm, Korvath, Isaure, { loss: 5 }).catch(() => undefined);
    await expect.poll(() => storedFight(table.world()).seq).toBeGreaterThan(head);
    await dropHeldWrites(table, gm);
    expect(stored(table, "Isaure").system.pv.value).toBe(22);
  });

  await test.step("undoing a card leaves alone the later one that it does not change", async () => {
    const touched = await gm.evaluate(async () => {
      const touched = [];
      for (const action of ["Create", "Update", "Delete"])
        Hooks.on(`pre${action}ChatMessage`, () => touched.push(action));
      await game.system.api.undo(game.combats.contents[0], { message: game.messages.contents.at(-2), dialog: false });
      return touched;
    });
    expect([touched, stored(table, "Isaure").system.pv.value]).toEqual([["Delete"], 25]);
  });
});

test("a roll stores its terms once, and comes back whole", async ({ table }) => {
  const gm = await table.join("gm");
  // A 1 or a 10 would bring a second die.
  await queueFaces(gm, [5]);
  const [made, read] = await gm.evaluate(async () => {
    const roll = game.system.api.dice.EsterenDomainRoll.fromSpec({ terms: [{ label: "Flair", value: 5 }], goal: 14 });
    const message = await roll.toMessage();
    return [roll, ...message.rolls].map(
      ({ spec, terms, total }) => JSON.stringify({ terms, total }) + JSON.stringify(Object.entries(spec).sort()),
    );
  });
  expect(read).toBe(made);
  const { terms, options } = JSON.parse(table.world().documents.ChatMessage[0].rolls[0]);
  expect([terms.length, options.spec.terms, options.test.terms.length]).toEqual([1, undefined, 1]);
});

test("turns move the world's clock, and taking them back moves it back", async ({ table }) => {
  const gm = await table.join("gm");
  const time = () => worldTime(table.world());
  const lengths = { elhen: 5, skirmish: 6, vampire: 3, esteren: 6 };

  for (const { id } of RULE_SETS) {
    await test.step(id, async () => {
      await clearWorld(gm);
      const [hero, , , , rival] = bands(id);
      await createFight(gm, id, [hero, rival]);
      const start = time();
      await command(gm, { type: "start" });
      expect(time()).toBe(start);
      await playUntil(table, gm, 3);
      expect(time()).toBe(start + 2 * lengths[id]);
      await gm.evaluate(() => game.combats.contents[0].previousTurn().then(() => 0));
      expect(time()).toBe(start + lengths[id]);
      await gm.evaluate(() => game.system.api.redo(game.combats.contents[0]));
      expect(time()).toBe(start + 2 * lengths[id]);
      await gm.evaluate(() => game.combats.contents[0].previousTurn().then(() => 0));

      // An hour that the GM has added stays.
      await gm.evaluate(() => game.time.advance(3600));
      const rewound = gm.evaluate(() => game.combats.contents[0].previousRound().then(() => 0));
      await accept(gm);
      await rewound;
      expect(time()).toBe(start + 3600);
    });
  }

  for (const lost of ["core.time", "Combat"]) {
    await test.step(`once, though the write to ${lost} was lost`, async () => {
      const [start, { round }] = [time(), storedFight(table.world()).fight];
      await nextPhase(gm);
      const { held, passed } = holdWrites(table, (name) => name === lost);
      void nextPhase(gm).catch(() => undefined);
      await expect.poll(() => [...held, ...passed]).toEqual(expect.arrayContaining(["core.time", "Combat"]));
      await dropHeldWrites(table, gm);
      expect([storedFight(table.world()).fight.round, time()]).toEqual([round + 1, start + lengths.esteren]);
    });
  }
});

test("nothing is played after its sender was told that it failed", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createFight(gm, "skirmish", [isaure, { name: "Korvath" }], player);
  await command(gm, { type: "start" });
  const { Isaure } = await fighterIds(gm);
  await expect(player.locator("#combat .pda-round")).toHaveText("Tour 1");
  const say = (words: string) =>
    player.evaluate((sent) => game.system.api.command(game.combats.contents[0], sent), {
      type: "describe",
      fighter: Isaure,
      words,
    });
  const waitHalfAMinute = () =>
    Promise.all(
      [gm, player].map(async (page) => page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 30_000)),
    );
  const said = () => storedJournal(table.world()).live.flatMap(({ played }) => played[0]?.command.words ?? []);

  await test.step("a click that reaches the GM too late is dropped", async () => {
    const sent = [];
    table.faults.dropMessages(Infinity, (payload) => sent.push(payload));
    const outcome = say("Trop tard");
    await expect.poll(() => sent.length).toBeGreaterThan(0);
    await waitHalfAMinute();
    await expect(warning(player, "Votre action est abandonnée")).toBeVisible();
    expect(await outcome).toBe(false);

    const replies = [];
    table.faults.dropMessages(Infinity, ({ reply, refusal }) => void (reply && replies.push(refusal?.key)));
    await player.evaluate((payload) => game.socket.emit("system.passe-darmes", payload), sent[0]);
    await expect.poll(() => replies).toEqual(["refusals.noAnswer"]);
    expect(said()).toEqual([]);
  });

  await test.step("one whose answers are all lost is found in the journal", async () => {
    table.faults.dropMessages(Infinity, ({ reply }) => !!reply);
    const outcome = say("Sans réponse");
    await expect(card(player, "Sans réponse")).toBeAttached();
    await waitHalfAMinute();
    expect(await outcome).toBe(true);
    table.faults.reset();
  });

  await test.step("one that a slow server is still writing is pending", async () => {
    const { held, release } = holdWrites(table, (name) => name === "JournalEntryPage");
    const outcome = say("Lentement");
    await expect.poll(() => held).toHaveLength(1);
    await waitHalfAMinute();
    await expect(warning(player, "Votre action est en attente")).toBeVisible();
    release();
    expect(await outcome).toBe(true);
    expect(said()).toEqual(["Sans réponse", "Lentement"]);
  });
});
