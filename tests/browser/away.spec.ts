import { comeBack, goAway, queued, storedQueue } from "./support/away.ts";
import { answer, bar } from "./support/clicks.ts";
import { choice, createFight, moveDialog, row, setSetting, stored, submit, warning } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { settled, storedJournal } from "./support/journal.ts";
import { openFight } from "./support/map-fight.ts";
import { dragToken, expectAt } from "./support/map.ts";
import { command, fighterIds, holdWrites, reload } from "./support/referee.ts";
import { expect, queueFaces, test, USERS } from "./support/table.ts";
import { hector, jehan, toto } from "./support/tavern.ts";

const field = (page) => bar(page).getByRole("textbox");
const press = (line, name: string) => line.getByRole("button", { name }).click();
const commands = (table) => storedJournal(table.world()).live.flatMap(({ played }) => played.map((one) => one.command));

test("moves left with no GM are changed, played once and in order, or sent back", async ({ table }) => {
  test.slow();
  const [gm, first, second] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  await createFight(gm, "elhen", [toto, jehan, hector, { ...hector, name: "Ivon" }], first, second);
  await setSetting(gm, "confirmHarm", "never");
  await command(gm, { type: "start" });
  const { Toto, Jehan, Hector, Ivon } = await fighterIds(gm);
  let address: string;

  await test.step("a GM drops out with a click on its way, and it waits", async () => {
    table.faults.dropMessages(Infinity, (payload) => payload.errand);
    await field(second).fill("Jehan se jette sur Ivon.");
    await bar(second).locator("select").selectOption({ label: "Ivon" });
    await choice(bar(second), "Épée").click();
    address = await goAway(gm);
    await expect(queued(second)).toHaveText([/En attente\s+attaque Ivon.*Jehan se jette sur Ivon/s]);
    table.faults.reset();
  });

  await test.step("words survive a reload, a withdrawal and a change, and stay off other screens", async () => {
    await field(first).fill("Toto <b>esquive</b>.");
    await reload(first);
    // Her clock is a day slow, and she must still be played second.
    await first.evaluate("{ const { now } = Date; Date.now = () => now() - 86_400_000; }");
    await choice(bar(first), "Poings").click();
    await expect(queued(first)).toHaveText([/Toto <b>esquive<\/b>/]);
    await expect(field(first)).toHaveValue("");
    await press(queued(first), "Retirer");
    await expect(field(first)).toHaveValue("Toto <b>esquive</b>.");
    await choice(bar(first), "Épée").click();
    await choice(bar(first), "Lancer l’attaque").click();
    await expect(queued(first)).toHaveCount(2);
    await choice(bar(first), "Esquiver").click();
    await expect(queued(first)).toHaveText([/esquive.*Toto <b>/s]);
    await expect(first.locator(".notification.info").last()).toContainText("prend la place");
    await field(first).fill("Toto hésite.");
    await choice(bar(first), "Épée").click();
    await expect(field(first)).toHaveValue("Toto <b>esquive</b>.");
    await field(first).fill("");
    await press(queued(first), "Modifier");
    await moveDialog(first).locator("textarea").fill("Toto frappe.");
    await expect(moveDialog(first).locator("[type=submit]")).toHaveText("Mettre en attente");
    await submit(first);
    await choice(bar(first), "Lancer l’attaque").click();
    await answer(first, "Même intention").click();
    await expect(queued(first)).toHaveText([/attaque Hector.*Toto frappe/s, /Résolution/, /Activer/]);
    expect(await inspect(first, "#pda-turn-bar")).toEqual([]);
    for (const page of [first, second]) await expect(row(page, "Toto")).toContainText("a choisi");
    await expect(row(second, "Toto")).not.toContainText(/à jouer|attaque|Hector/);
    await expect(row(second, "Hector")).toContainText("à jouer");
    await expect(second.locator("body")).not.toContainText("Toto frappe");
  });

  await test.step("a macro is told the truth, and nothing has been played", async () => {
    const played = await first.evaluate((id) => game.combats.contents[0].combatants.get(id).play("pass"), Toto);
    expect([played, storedQueue(table.world()).length, commands(table).length]).toEqual([false, 4, 1]);
  });

  await test.step("a move for another's fighter, or in the GM's name, comes back", async () => {
    const [text] = Object.values<string>(stored(table, "Jehan").flags["passe-darmes"].queued);
    const move = JSON.parse(text);
    const passing = (fighter) => ({ kind: "play", commands: [{ type: "pass", fighter }] });
    const forged = {
      a: JSON.stringify({ ...move, id: "a", stamp: "a", at: 0, instruction: passing(Toto) }),
      b: JSON.stringify({ ...move, id: "b", stamp: "b", at: 0, user: USERS.gm._id, instruction: passing(Jehan) }),
      c: "{",
    };
    await second.evaluate(async (forged) => {
      await game.actors.find(({ isOwner }) => isOwner).setFlag("passe-darmes", "queued", forged);
    }, forged);
    // The lease, those two, then the journal's entry for Jehan: the GM dies before it can be marked.
    table.faults.cutAfterWrites(USERS.gm._id, 4);
    await comeBack(gm, address);
    await gm.locator("#halt").waitFor();
    expect(commands(table).map(({ fighter }) => fighter)).toEqual([undefined, Jehan]);
    await expect(queued(second)).toHaveText([/Non jouée.*pas le vôtre/s, /Non jouée.*pas le vôtre/s, /En attente/]);
    await press(queued(second).last(), "Retirer");
    await expect(warning(second, "Trop tard")).toBeVisible();
  });

  await test.step("the next GM goes on, and the roll waits for its turn", async () => {
    await reload(gm);
    await expect(queued(first)).toHaveText([/Résolution/]);
    await expect(queued(gm)).toHaveText([/En attente\s+Toto/, /Non jouée\s+Jehan/, /Non jouée\s+Jehan/]);
    await expect(answer(first, "Même intention")).toHaveAttribute("aria-pressed", "true");
    await expect(second.locator("#chat")).toContainText("Toto frappe.");
    expect(commands(table).map(({ fighter }) => fighter)).toEqual([undefined, Jehan, Toto]);
  });

  await test.step("one that has become impossible comes back with its text, and is sent again", async () => {
    await press(queued(first), "Modifier");
    await moveDialog(first).locator("textarea").fill("De toutes ses forces.");
    await submit(first);
    await expect(queued(gm).first()).toContainText("De toutes ses forces.");
    await gm.evaluate((id) => game.combats.contents[0].combatants.get(id).delete().then(Boolean), Hector);
    await command(gm, { type: "pass", fighter: Ivon });
    await expect(queued(first)).toHaveText([/Non jouée.*cible.*De toutes ses forces/s]);
    await reload(first);
    await queueFaces(gm, [10]);
    await press(queued(first), "Renvoyer");
    await moveDialog(first).getByLabel("Cible", { exact: true }).selectOption({ label: "Ivon" });
    await submit(first);
    await expect(queued(first)).toHaveCount(0);
    await settled(table);
    expect(commands(table).at(-1)).toMatchObject({ type: "attack", fighter: Toto, words: "De toutes ses forces." });
  });
});

test("a token dragged with no GM walks on their return, and a change that crosses it comes back", async ({ table }) => {
  const tokens = [
    { actor: "Isaure", at: [1, 5] },
    { actor: "Korvath", at: [5, 5] },
  ];
  const { gm, player, start } = await openFight(table, { tokens });
  await start();
  const address = await goAway(gm);
  await bar(player).locator(".pda-away-note").waitFor();
  await choice(bar(player), "Finir son tour").click();
  await expect(queued(player)).toHaveCount(1);
  await dragToken(player, "Isaure", [4, 5]);
  await expect(warning(player, "Tout est déjà choisi")).toBeVisible();
  await press(queued(player), "Retirer");
  await expect(queued(player)).toHaveCount(0);
  await dragToken(player, "Isaure", [4, 5]);
  await expect(queued(player)).toHaveText([/se déplace de 3\sm/]);
  await expectAt(player, "Isaure", [1, 5]);
  await choice(bar(player), "Épée").click();
  await expect(queued(player)).toHaveCount(2);
  await press(queued(player).nth(1), "Modifier");
  await moveDialog(player).locator("textarea").fill("Pour le roi !");

  const isAttackDue = () => storedQueue(table.world()).length === 1;
  const { held, release } = holdWrites(table, (name) => name === "JournalEntryPage" && isAttackDue());
  await comeBack(gm, address);
  await expectAt(player, "Isaure", [4, 5]);
  await expect.poll(() => held).toHaveLength(1);
  await submit(player);
  await expect(queued(player)).toContainText("Pour le roi");
  release();
  await expect(queued(player)).toHaveText([/Non jouée.*arrivée trop tard.*Pour le roi/s]);
  expect(commands(table).map(({ type }) => type)).toEqual(["start", "walk", "attack"]);
});
