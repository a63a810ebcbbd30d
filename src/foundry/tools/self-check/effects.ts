// Active Effects, ours and ordinary ones, on an Elhen hero.
import { readyEffect } from "../../../engine/effects/ready.ts";
import type { Character } from "../../../engine/fight/fight.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { applyEffect, removeEffect } from "../../applications/effects/apply.ts";
import { openEffects } from "../../applications/effects/picker.ts";
import { additionData, iconData } from "../../compat.ts";
import { EffectModel } from "../../data/models/effect.ts";
import { write } from "../../data/write.ts";
import { SYSTEM_ID } from "../../system.ts";
import { drag, openSheet } from "./gestures.ts";
import { eventually, expect, expectFrom, find, hearing, windowOpenedBy, type Checks } from "./probe.ts";
import { hero } from "./scratch.ts";

const PATH = "stats.agility";

const agility = (): number => Number(foundry.utils.getProperty(hero().system, PATH));
const character = (): Character => hero().system.toCharacter();

/** Drags an effect from the GM's list, and expects `hook` to give it to the hero. */
export async function dropEffect(target: Element, hook: string, point?: MouseEventInit): Promise<void> {
  const picker = await windowOpenedBy(() => openEffects(hero().uuid));
  drag(await find(picker.element, "[data-dragged]"), target, point);
  const { id } = await eventually(() => character().effects?.[0], `an effect from the hook ${hook}`);
  await removeEffect(hero(), id);
}

export const EFFECT_CHECKS: Checks = {
  async effects() {
    const before = agility();
    const ready = readyEffect(expect(ruleSetOfType(hero().type), "a rule set"), "held");
    await hearing(["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"], async () => {
      for (const amount of [1, 2]) await applyEffect(hero(), { ...ready, traits: [{ path: PATH, amount }] });
      const id = expect(character().effects?.[0], "an effect").id;
      const effect = expect(hero().effects.get(id), "an effect under its own id");
      expect(effect.system instanceof EffectModel, "our model from CONFIG.ActiveEffect.dataModels");
      expect(effect.img?.includes(SYSTEM_ID), "the picture set in ActiveEffect#prepareDerivedData");
      for (const [key, value] of Object.entries(iconData(true)))
        expectFrom(`ActiveEffect#${key}`, Reflect.get(effect, key), expect(value, `a constant for ${key}`));
      expect(hero().temporaryEffects.includes(effect), "our effect in Actor#temporaryEffects");
      if (game.release.generation >= 14) {
        expect("isExpiryTrackable" in ActiveEffect.prototype, "the host's ActiveEffect#isExpiryTrackable");
        expectFrom("ActiveEffect#isExpiryTrackable", Reflect.get(effect, "isExpiryTrackable"), false);
      }
      expectFrom("A trait, after its ActiveEffect is updated", agility(), before + 2);
      await removeEffect(hero(), id);
    });
    expectFrom("A trait, after its ActiveEffect is deleted", agility(), before);
  },

  async ordinaryEffects() {
    const before = agility();
    const armor = { name: SYSTEM_ID, type: "elhenArmor" } as const;
    const item = expect((await hero().createEmbeddedDocuments("Item", [armor]))[0], "an item");
    const data = { name: SYSTEM_ID, transfer: true, ...additionData(`system.${PATH}`, -2) };
    const [effect] = await item.createEmbeddedDocuments("ActiveEffect", [data]);
    const found: unknown = await fromUuid(expect(effect?.uuid, "an effect"));
    expect(found === effect, "an item's effect from fromUuid");
    expectFrom("A trait, under an item's ActiveEffect", agility(), before - 2);
    expectFrom("That effect's change, in Actor#appliedEffects", character().outside?.[0]?.amount, -2);
    await write(item, { "system.equipped": false });
    expectFrom("A trait, once that effect isSuppressed", agility(), before);
    await item.delete();
    await openSheet(hero());
    expect(Object.values<unknown>(hero().apps).includes(hero().sheet), "an open sheet in Actor#apps");
  },

  effectDrops: async () => dropEffect(await find(await openSheet(hero()), ".pda-sheet-head"), "dropActorSheetData"),
};
