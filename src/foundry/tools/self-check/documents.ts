// Each rule set's documents and sheets.
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { itemType } from "../../../rules/documents.ts";
import { language } from "../import/catalog.ts";
import { actorAt } from "../../data/characters.ts";
import { BY_REFEREE, isByReferee, write } from "../../data/write.ts";
import { TOKEN_BARS } from "../../data/token-bars.ts";
import { SYSTEM_ID } from "../../system.ts";
import { openSheet } from "./gestures.ts";
import { expectBounds, expectFreeKeys, expectLabels, expectReset, expectRollData } from "./models.ts";
import { eventually, expect, expectFrom, find, fire, hearing, type Checks } from "./probe.ts";
import { createActors, foe, hero, SCRATCH } from "./scratch.ts";

async function renameThroughSheet(document: Actor | Item): Promise<void> {
  const input = await find<HTMLInputElement>(await openSheet(document), "[name=name]");
  const name = (input.value += "*");
  fire(input, "change");
  await eventually(() => document.name === name, `a ${document.type} sheet to save`);
}

/** In order: each check works on what those before it made. */
export const documentChecks = (ruleSet: RuleSet): Checks => ({
  async packs() {
    for (const kind of ["guides", "characters", "items"]) {
      const pack = game.packs.get(`${SYSTEM_ID}.${ruleSet.id}-${kind}-${language()}`);
      const what = `the pack of ${kind}`;
      expect(expect(pack, `${what} in game.packs`).folder, `a folder for ${what}`);
      expect((await pack?.getDocuments())?.length, `documents from getDocuments, in ${what}`);
    }
  },

  async actors() {
    await hearing(["createActor"], () => createActors(ruleSet));
    expectLabels(hero());
    await expectBounds(hero());
    await expectFreeKeys(hero());
    await expectRollData(hero());
    let heard = {};
    Hooks.once("updateActor", (_actor, _changed, options) => void (heard = options));
    await write(hero(), { sort: 2 }, BY_REFEREE);
    expect(isByReferee(heard), "our options on Actor#update to reach the hook updateActor");
  },

  async statuses() {
    const id = CONFIG.statusEffects.find(({ id, hud }) => hud && id?.startsWith(`${ruleSet.id}-`))?.id ?? "";
    const { system } = hero().toObject();
    for (const status of [id, CONFIG.specialStatusEffects.DEFEATED]) {
      await hero().toggleStatusEffect(status, { active: true });
      expect(hero().statuses.has(status), `"${status}" in Actor#statuses after toggleStatusEffect`);
    }
    expectFrom("The sheet, after toggleStatusEffect of the skull", hero().system.vitality, "dead");
    await write(hero(), { system });
    expectFrom("Actor#statuses, after an update that heals", [...hero().statuses], []);
  },

  async sheets() {
    await hearing(["updateActor", "createItem", "updateItem", "deleteItem"], async () => {
      await expectReset(hero(), await openSheet(hero()));
      await renameThroughSheet(hero());
      for (const kind of Object.keys(ruleSet.items)) {
        const data = { name: kind, type: itemType(ruleSet, kind) } as Item.CreateData;
        const item = expect((await hero().createEmbeddedDocuments("Item", [data]))[0], `a new ${kind}`);
        await renameThroughSheet(item);
        await item.delete();
      }
    });
  },

  async tokens() {
    const data = { _id: SCRATCH, name: SYSTEM_ID, active: false, navigation: false };
    const scene = expect(await Scene.create(data, { keepId: true }), "a scene");
    expectFrom("game.scenes.active", game.scenes.active?.id, game.scenes.find(({ active }) => active)?.id);
    const { size } = scene.grid;
    const source: object = { ...foe().toObject().prototypeToken, actorId: foe().id, x: size };
    const token = expect((await scene.createEmbeddedDocuments("Token", [source]))[0], "a token");
    expectFrom(
      "A new token's x, in pixels, and width, in spaces",
      [token.x, token.width],
      [expect(size, "grid.size"), 1],
    );
    const actor = expect(actorAt(token.actor?.uuid ?? ""), "a token's actor");
    const { name } = foe();
    await write(actor, { name: "*" });
    expectFrom(
      "The names of an unlinked actor and of its base, after its update",
      [actor.name, foe().name],
      ["*", name],
    );

    const bars = TokenDocument.getTrackedAttributes(hero().type).bar.map((path) => path.join("."));
    expectFrom("TokenDocument.getTrackedAttributes", bars.join(), TOKEN_BARS[ruleSet.id]);
    const bar = token.displayBars === CONST.TOKEN_DISPLAY_MODES.OWNER && token.getBarAttribute("bar1");
    const { attribute, value } = expect(
      bar && "max" in bar && bar.editable ? bar : null,
      "an editable bar from getBarAttribute",
    );
    await actor.modifyTokenAttribute(attribute, -1, true, true);
    expectFrom("A bar, after Actor#modifyTokenAttribute by -1", token.getBarAttribute("bar1")?.value, value - 1);
  },
});
