import { seededDice } from "../../src/engine/rolls/dice.ts";
import { shownOn } from "../../src/engine/history/cards.ts";
import { exchangesOf } from "../../src/engine/history/journal.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { bands } from "./support/bands.ts";
import { startBot, stopBot } from "./support/bots.ts";
import { comeBack, goAway, storedQueue, withdrawAll } from "./support/away.ts";
import { bar } from "./support/clicks.ts";
import { createFight } from "./support/fight.ts";
import { replay, storedCharacters, storedFight, storedJournal, worldTime } from "./support/journal.ts";
import { clearWorld, command, playOn, reload } from "./support/referee.ts";
import { expect, test, USERS } from "./support/table.ts";

// The seed fixes the faults and each bot's choices. The timing, and so the fights, differ from run to run.
const SEED = Number(process.env.SEED ?? 1);
const SEATS = ["gm", "gm", "player1", "player2", "player3", "player4"] as const;
const ROUND_LIMIT = 12;

const dice = seededDice(SEED);
const upTo = (sides: number) => dice("", "", 1, sides)[0];
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const tally = {
  ...{ fights: 0, commands: 0, requests: 0, undos: 0, cardUndos: 0, redos: 0 },
  ...{ repeats: 0, delays: 0, drops: 0, reloads: 0, cuts: 0, queued: 0 },
};

/** The second GM tab seldom clicks, since a click of its own may make it the referee. */
const animate = (pages, seat: number) => startBot(pages[seat], upTo(2 ** 30), seat === 1 ? 0.01 : 1);

/** Brings back the GM tabs that have been cut off. */
async function reconnect(pages, playing: boolean) {
  for (const seat of [0, 1]) {
    if ((await pages[seat].locator("#halt").count()) === 0) continue;
    tally.cuts++;
    await pause(upTo(playing ? 1500 : 1));
    await reload(pages[seat]);
    if (playing) await animate(pages, seat);
  }
}

/** As a macro would, undoes a card that the GM could undo, `rank` from the end at most. Gives whether it was done. */
async function undoCard(gm, rank: number): Promise<boolean> {
  const isDone = await gm.evaluate((rank) => {
    const [button] = [...document.querySelectorAll("#chat [data-pda=undoCard]")].slice(-rank);
    const message = game.messages.get(button?.closest<HTMLElement>("[data-message-id]").dataset.messageId);
    return !!message && game.system.api.undo(game.combats.contents[0], { message, dialog: false });
  }, rank);
  if (isDone) tally.cardUndos++;
  return isDone;
}

const redo = (gm): Promise<boolean> => gm.evaluate(() => game.system.api.redo(game.combats.contents[0]));

/** Undoes a card in the thick of the faults, and half of the time takes that back. Its tab may be reloaded meanwhile. */
function correct(gm): Promise<unknown> {
  const [rank, regrets] = [upTo(8), upTo(2) === 1];
  return undoCard(gm, rank)
    .then((isDone) => isDone && regrets && redo(gm))
    .catch((error) => expect(error.message).toMatch(/context was destroyed|has been closed/));
}

/** Each player leaves a move while the GM is away. Both GM tabs then open at once, and are cut off among those moves. */
async function absence(table, pages): Promise<string[]> {
  const [gms, players] = [pages.slice(0, 2), pages.slice(2)];
  await command(gms[0], { type: "start" });
  const addresses = await Promise.all(gms.map(goAway));
  await Promise.all(
    players.map(async (page) => {
      await bar(page).locator(".pda-away-note").waitFor();
      await bar(page)
        .locator(".pda-choose:not(.is-refused)")
        .first()
        .click({ modifiers: ["Shift"] });
      await bar(page).locator(".pda-queued").waitFor();
    }),
  );
  const left = storedQueue(table.world());
  expect(left).toHaveLength(players.length);
  table.faults.cutAfterWrites(USERS.gm._id, 3 + upTo(8));
  await Promise.all(gms.map((page, i) => comeBack(page, addresses[i])));
  return left;
}

/** Plays for `entries` entries of the journal at most, with a fault every `calm`. Gives each answer sent to a player. */
async function storm({ faults }, pages, entries: number, calm: number) {
  const requests = new Map<string, string>();
  const answers: { id?: string; refused: boolean }[] = [];
  const corrections: Promise<unknown>[] = [];
  let toDrop = 0;
  faults.dropMessages(Infinity, ({ id, nonce, reply, refusal }) => {
    if (nonce) requests.set(nonce, id);
    else answers.push({ id: requests.get(reply), refused: !!refusal });
    if (toDrop === 0) return false;
    toDrop--;
    return ++tally.drops;
  });
  const mishaps = [
    () => (tally.repeats++, faults.repeatMessages(1 + upTo(2))),
    () => {
      // The writes that are sent together land in any order, so the cut may spare any of them.
      faults.holdWrites(() => pause(upTo(20)));
      faults.cutAfterWrites(USERS.gm._id, upTo(8));
    },
    () => (toDrop = upTo(3)),
    () => (tally.delays++, faults.delayMessages(upTo(upTo(4) === 1 ? 1500 : 150)), faults.delayWrites(upTo(30))),
    async () => {
      const seat = upTo(pages.length) - 1;
      tally.reloads++;
      await reload(pages[seat]);
      await animate(pages, seat);
    },
  ];
  await Promise.all(pages.map((_, seat) => animate(pages, seat)));
  let [last, moved, faulted, turn] = [0, Date.now(), 0, tally.fights * 2];
  for (;;) {
    await pause(200);
    await reconnect(pages, true);
    const { seq, fight } = JSON.parse((await pages[2].evaluate(() => game.combats.contents[0].system.fight)) || "{}");
    if (seq >= entries || fight?.phase === "over" || fight?.round > ROUND_LIMIT) break;
    if (seq > last) [last, moved] = [seq, Date.now()];
    expect(Date.now() - moved, "time with no command played").toBeLessThan(90_000);
    if (last < faulted + calm) continue;
    faulted = last;
    faults.repeatMessages(1);
    faults.delayMessages(0);
    faults.delayWrites(0);
    await mishaps[turn++ % mishaps.length]();
    corrections.push(correct(pages[0]));
  }
  await Promise.all(pages.map((page) => page.evaluate(() => stopBot())));
  await pause(faults.messageDelay);
  faults.delayMessages(0);
  faults.delayWrites(0);
  faults.cutAfterWrites(USERS.gm._id, 0);
  await reconnect(pages, false);
  await Promise.all(pages.map(stopBot));
  // A tab that was cut off at the last moment answers nothing until it is reloaded.
  await reconnect(pages, false);
  await Promise.all(corrections);
  return answers;
}

const copyOn = (page) =>
  page.evaluate(() => ({
    fight: game.combats.contents[0].system.fight,
    actors: game.actors.map((actor) => [actor.system.toObject(), actor.items.map((item) => item.system.toObject())]),
    cards: game.messages.map((message) => message.system.card),
  }));

async function audit(table, pages, ruleSet, opening, answers) {
  const world = table.world();
  const journal = storedJournal(world);
  const { seq, fight } = storedFight(world);
  expect([seq, journal.done, journal.entries.length], "every entry is carried out").toEqual(
    Array(3).fill(journal.head),
  );

  const starts = journal.entries.filter((entry, i, all) => entry.request !== all[i - 1]?.request);
  expect(new Set(starts.map(({ request }) => request)).size, "no request counts twice").toBe(starts.length);
  const lost = answers.filter(({ id, refused }) => id && !refused && !journal.has(id));
  expect(lost, "requests granted, and not in the journal").toEqual([]);

  const { fighters, ...rest } = replay(ruleSet, opening.characters, journal);
  expect(storedCharacters(ruleSet, world)).toEqual(Object.fromEntries(fighters.map((one) => [one.id, one.character])));
  expect(fight).toEqual({ ...rest, fighters: fighters.map(({ npc: _npc, character: _character, ...kept }) => kept) });

  const seconds = Math.max(fight.round - 1, 0) * ruleSet.roundSeconds;
  expect(worldTime(world) - opening.time, "the clock has moved by the rounds that stand").toBe(seconds);

  // The faults may stop on a held blow, whose victory has no card yet.
  const cardsOf = (one) =>
    exchangesOf({ ...one, events: one.events.filter(({ role }) => role !== "quiet") }).filter(
      (card) => one !== journal.held || shownOn(journal, card).includes(one),
    );
  const shown = journal.live.flatMap(({ played }) => played.flatMap(cardsOf));
  const cards = world.documents.ChatMessage.map(({ system }) => system.card);
  expect(cards.map((card) => JSON.parse(card).exchange).sort(), "one card an exchange").toEqual(
    [...new Set(shown)].sort(),
  );

  const actors = world.documents.Actor.map(({ system, items }) => [system, items.map((item) => item.system)]);
  for (const page of pages)
    expect(await copyOn(page)).toEqual({ fight: world.documents.Combat[0].system.fight, actors, cards });
  return { journal, requests: starts.length };
}

/** The players may beat every correction to the referee, so each fight ends on one that is sure to be made. */
async function undoAndRedo(table, gm, expectSound: () => Promise<void>) {
  const standing = () => {
    const { documents } = table.world();
    const cards = documents.ChatMessage.map(({ system }) => system.card).sort();
    return { fight: storedFight({ documents }).fight, actors: documents.Actor.map(({ system }) => system), cards };
  };
  let before;
  const attempt = () => ((before = standing()), undoCard(gm, 1));
  let isDone = await attempt();
  if (!isDone) await playOn(gm, async () => (isDone = await attempt()));
  if (!isDone) return;
  await expectSound();
  expect(await redo(gm)).toBe(true);
  await expectSound();
  expect(standing()).toEqual(before);
}

/** Plays the rule sets in turn until `commands` have been played, and each rule set has had a fight. */
async function playThroughFaults(table, { commands, entries, calm }) {
  const pages = [];
  // Every other client is in English, one of the GM's among them: no rule may depend on the language.
  for (const [i, seat] of SEATS.entries()) pages.push(await table.join(seat, { lang: i % 2 ? "en" : "fr" }));

  const start = Date.now();
  while (tally.commands < commands || tally.fights < RULE_SETS.length) {
    const ruleSet = RULE_SETS[tally.fights % RULE_SETS.length];
    await createFight(pages[0], ruleSet.id, bands(ruleSet.id), ...pages.slice(1));
    const opening = { characters: storedCharacters(ruleSet, table.world()), time: worldTime(table.world()) };
    const left = await absence(table, pages);
    const answers = await storm(table, pages, entries, calm);
    const world = table.world();
    const isPlayed = (id: string) => storedJournal(world).has(id);
    const kept = storedQueue(world);
    expect(
      left.filter((id) => !isPlayed(id) && !kept.includes(id)),
      "queued moves that are lost",
    ).toEqual([]);
    tally.queued += left.filter(isPlayed).length;
    // An undo could give one of them its turn.
    await Promise.all(pages.slice(2).map(withdrawAll));
    // A GM tab that was cut off at the last moment may still be finishing its work.
    let result;
    const expectSound = () =>
      expect(async () => (result = await audit(table, pages, ruleSet, opening, answers))).toPass({ timeout: 30_000 });
    await expectSound();
    await undoAndRedo(table, pages[0], expectSound);
    expect(table.errors).toEqual([]);
    const { entries: all } = result.journal;
    tally.fights++;
    tally.requests += result.requests;
    tally.undos += all.filter(({ revision }) => revision === "done").length;
    tally.redos += all.filter(({ revision }) => revision === "redone").length;
    tally.commands += new Set(all.flatMap(({ played }) => played.map(({ exchange }) => exchange))).size;
    if (commands > 0) console.log(`${Math.round((Date.now() - start) / 1000)} s, ${ruleSet.id}`, JSON.stringify(tally));
    table.faults.reset();
    for (const page of pages.slice(0, 2))
      if (await page.locator(".pda-question, .pda-move").count()) await reload(page);
    await clearWorld(pages[0]);
  }
}

const soak = Number(process.env.SOAK_COMMANDS ?? 0);

test("through repeats, delays, drops, reloads, cuts and absences, nothing is lost or applied twice", async ({
  table,
}) => {
  test.setTimeout(soak ? 0 : 240_000);
  await playThroughFaults(
    table,
    soak ? { commands: soak, entries: 150, calm: 25 } : { commands: 0, entries: 19, calm: 4 },
  );
  for (const fault of ["cardUndos", "redos", "repeats", "delays", "drops", "reloads", "cuts", "queued"])
    expect(tally[fault], fault).toBeGreaterThan(0);
});
