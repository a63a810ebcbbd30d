import { createActors, openSheet, turnTo, stored } from "./support/fight.ts";
import { expect, queueFaces, test, USERS } from "./support/table.ts";

/** For each rule set, a stored value of 3 and a derived one of 2. */
const CASES = {
  elhen: {
    own: "stats.perception",
    derived: "woundPenalty",
    system: { stats: { perception: 3 }, wounds: { light: 2 } },
  },
  skirmish: {
    own: "stats.agility",
    derived: "absorption",
    system: { stats: { agility: 3 } },
    items: [{ name: "Cotte", kind: "armor", system: { absorption: 4, cracks: 1 } }],
  },
  vampire: {
    own: "attributes.perception",
    derived: "healthLeft.value",
    system: { attributes: { perception: 3 }, health: { lethal: 5 } },
  },
  esteren: { own: "domains.perception", derived: "potential", system: { domains: { perception: 3 } } },
};

for (const [ruleSet, { own, derived, system, ...rest }] of Object.entries(CASES)) {
  test(`${ruleSet}: a player rolls @${own} in a macro, in the chat and inline`, async ({ table }) => {
    const gm = await table.join("gm");
    const biography = `<p>Elle vaut [[@${own} + @${derived}]] : [[/r 1d10 + @${own}]]{Guetter}</p>`;
    await createActors(gm, ruleSet, [{ name: "Aude", owner: "player1", system: { ...system, biography }, ...rest }]);
    await gm.evaluate((id) => game.users.get(id).update({ character: game.actors.contents[0].id }), USERS.player1._id);
    const player = await table.join("player1");
    const lastMessage = gm.locator("#chat .chat-message").last();
    const say = async (text: string, face: number) => {
      await queueFaces(player, [face]);
      await player.locator("#chat-message").fill(text);
      await player.keyboard.press("Enter");
    };

    await queueFaces(player, [4]);
    const macro = `new Roll("1d10 + @${own} + @${derived}", game.user.character.getRollData()).evaluate()`;
    expect(await player.evaluate(`${macro}.then(({ total }) => total)`)).toBe(9);

    await say(`/r 1d10 + @${own}`, 7);
    await expect(lastMessage.locator(".dice-formula, .dice-total")).toHaveText(["1d10 + 3", "10"]);
    await say(`Je vois [[1d10 + @${derived}]] ombres`, 6);
    await expect(lastMessage.locator(".message-content")).toHaveText("Je vois 8 ombres");

    const sheet = await openSheet(player, "Aude");
    await turnTo(sheet, "story");
    await expect(sheet.locator(".inline-result")).toHaveText("5");
    await queueFaces(player, [1]);
    await sheet.getByRole("button", { name: "Guetter" }).click();
    await expect(lastMessage.locator(".dice-formula, .dice-total")).toHaveText(["1d10 + 3", "4"]);
  });

  test(`${ruleSet}: changing the roll data changes no actor and no item`, async ({ table }) => {
    const gm = await table.join("gm");
    await createActors(gm, ruleSet, [{ name: "Aude", system, items: [{ name: "Cotte", kind: "armor" }] }]);
    const saved = stored(table, "Aude");
    const [before, after, spoiled] = await gm.evaluate(() => {
      const [actor] = game.actors;
      const documents = [actor, ...actor.items];
      const read = () => structuredClone(documents.map((one) => [{ ...one.system }, one.toObject()]));
      const spoil = (data) => {
        for (const [key, value] of Object.entries(data)) data[key] = typeof value === "object" ? spoil(value) : -1;
        return data;
      };
      const before = read();
      const spoiled = documents.map((one) => spoil(one.getRollData()));
      return [before, read(), spoiled];
    });
    expect(spoiled).toMatchObject([{ npc: -1 }, { npc: -1, equipped: -1 }]);
    expect(after).toEqual(before);
    expect(stored(table, "Aude")).toEqual(saved);
  });
}

test("an item's description reads its own values and its owner's", async ({ table }) => {
  const gm = await table.join("gm");
  const description = "<p>[[@thresholds.medium]] et [[@level + @stats.perception]]</p>";
  const items = [{ name: "Meunier", kind: "profession", system: { level: 2, description } }];
  await createActors(gm, "elhen", [{ name: "Aude", system: CASES.elhen.system, items }]);
  await (await openSheet(gm, "Aude")).getByRole("button", { name: "Modifier (Meunier)" }).click();
  await expect(gm.locator(".pda-item-sheet .inline-result")).toHaveText(["6", "5"]);
});
