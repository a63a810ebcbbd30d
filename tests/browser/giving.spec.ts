import { accept, card, createActors, openSheet, question, showChat, stored, turnTo } from "./support/fight.ts";
import { inspect } from "./support/inspect.ts";
import { reload } from "./support/referee.ts";
import { expect, test, USERS } from "./support/table.ts";

const HEROES = [
  {
    name: "Aude",
    owner: "player1",
    gender: "feminine",
    system: { purse: 50 },
    items: [
      { name: "Cotte", kind: "armor" },
      { name: "Dague", kind: "weapon" },
      { name: "Torche", kind: "gear", system: { quantity: 30 } },
    ],
  },
  { name: "Odon", owner: "player2", system: { purse: 1 } },
] as const;

/** What the server stores of someone's goods. */
function goods(table, name: string) {
  const { system, items } = stored(table, name);
  return [system.purse, ...items.map((item) => `${item.name} ${item.system.quantity ?? 1}`).sort()].join(", ");
}

const openParcels = (table) => Object.values(stored(table, "Aude").flags["passe-darmes"].parcels).filter(Boolean);

test("two players give each other items and coins with no GM, and a cut after any write loses nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", HEROES);
  await gm.evaluate(
    (id) => game.actors.find(({ name }) => name === "Odon").update({ ownership: { [id]: 2 } }),
    USERS.player1._id,
  );
  await gm.close();

  const aude = await table.join("player1");
  const sheet = await openSheet(aude, "Aude");
  await turnTo(sheet, "belongings");
  await sheet.getByRole("button", { name: "Donner à… (Bourse)" }).dblclick();
  await question(aude).getByRole("spinbutton").fill("51");
  await accept(aude);
  await expect(question(aude)).toHaveCount(1);
  expect(await inspect(aude, ".pda-question")).toEqual([]);
  await question(aude).getByRole("spinbutton").fill("20");
  await accept(aude);
  await expect(aude.locator(".notification.info")).toContainText("Odon le recevra");
  expect([goods(table, "Aude"), goods(table, "Odon")]).toEqual(["30, Cotte 1, Dague 1, Torche 30", "1"]);

  // A drag moves, even onto a sheet that she may only look at.
  await turnTo(sheet, "main");
  const other = await openSheet(aude, "Odon");
  const dataTransfer = await aude.evaluateHandle(() => new DataTransfer());
  await sheet.locator("[data-item-id]", { hasText: "Cotte" }).dispatchEvent("dragstart", { dataTransfer });
  for (let drops = 0; drops < 2; drops++) await other.locator(".pda-portrait").dispatchEvent("drop", { dataTransfer });
  await showChat(aude);
  await expect(card(aude, /Aude donne à Odon\s: Cotte/)).toBeVisible();

  const odon = await table.join("player2");
  await expect.poll(() => openParcels(table)).toEqual([]);
  expect([goods(table, "Aude"), goods(table, "Odon")]).toEqual(["30, Dague 1, Torche 30", "21, Cotte 1"]);
  expect(stored(table, "Odon").items[0].system.equipped).toBe(false);

  // The giver writes the parcel, the item, the card, and clears; the receiver writes the item and the receipt.
  const cuts = [
    ["player2", 1, { item: "Torche", count: 2 }],
    ["player2", 1, { item: "Torche", count: 2 }],
    ["player2", 2, { item: "Torche", count: 2 }],
    ["player2", 1, { coins: 5 }],
    ...[1, 2, 3, 4].map((writes) => ["player1", writes, { item: "Torche", count: 2 }] as const),
    ["player1", 1, { item: "Dague" }],
    ["player1", 1, { coins: 5 }],
  ] as const;
  for (const [user, writes, gift] of cuts) {
    table.faults.cutAfterWrites(USERS[user]._id, writes);
    await aude.evaluate((gift) => {
      const [from, to] = ["Aude", "Odon"].map((name) => game.actors.find((one) => one.name === name));
      game.system.api
        .give(from, to, { ...gift, item: from.items.find(({ name }) => name === gift.item)?.id })
        .catch(() => undefined);
    }, gift);
    const page = user === "player1" ? aude : odon;
    await page.locator("#halt").waitFor();
    await reload(page);
    await expect.poll(() => openParcels(table), { intervals: [50] }).toEqual([]);
  }
  expect([goods(table, "Aude"), goods(table, "Odon")]).toEqual(["20, Torche 16", "31, Cotte 1, Dague 1, Torche 14"]);
  expect(table.world().documents.ChatMessage).toHaveLength(2 + cuts.length);
});
