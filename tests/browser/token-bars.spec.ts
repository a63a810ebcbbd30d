import { RULE_SETS } from "../../src/rules/index.ts";
import { bands } from "./support/bands.ts";
import { createActors, stored } from "./support/fight.ts";
import { barOf, createScene, typeOnBar } from "./support/map.ts";
import { expect, test } from "./support/table.ts";

test("harm typed on a token's bar is a hand edit, in each rule set", async ({ table }) => {
  const gm = await table.join("gm");
  const MARKED = {
    elhen: { wounds: { serious: 1, light: 1 } },
    skirmish: {},
    vampire: { health: { lethal: 4 } },
    esteren: { health: { wounds: 4 } },
  };
  for (const { id } of RULE_SETS) {
    const [hero, rival] = [`Héros ${id}`, `Rival ${id}`];
    await createActors(gm, id, [
      { ...bands(id)[0], name: hero },
      { ...bands(id).find(({ owner }) => !owner), name: rival },
    ]);
    const tokens = [hero, rival].map((actor, i) => ({ actor, at: [3 + i, 2] as [number, number] }));
    await createScene(gm, { name: id, tokens });
    await gm.evaluate(async () => {
      const combat = await Combat.create({ active: true });
      const data = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
      await combat.createEmbeddedDocuments("Combatant", data);
      await combat.startCombat();
    });
    const { max } = await barOf(gm, hero);
    const expectBar = (name: string, left: number) =>
      expect.poll(async () => (await barOf(gm, name)).value, id).toBe(left);
    await typeOnBar(gm, hero, "-4");
    await expectBar(hero, max - 4);
    expect(stored(table, hero).system).toMatchObject(MARKED[id]);
    await typeOnBar(gm, hero, "+99");
    await expectBar(hero, max);
    await typeOnBar(gm, rival, "0");
    await expectBar(rival, 0);
    const standing = await gm.evaluate(() => game.combats.active.combatants.map(({ actor }) => actor.system.vitality));
    expect(standing.map((one) => one === "standing")).toEqual([true, false]);
    await gm.evaluate(() => game.combats.active.delete().then(() => 0));
  }
});
