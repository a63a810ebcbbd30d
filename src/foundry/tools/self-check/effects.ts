// Active Effects, ours and ordinary ones, on an Elhen hero.
import { readyEffect } from "../../../engine/effects/ready.ts";
import type { Character } from "../../../engine/fight/fight.ts";
import { ruleSetOfType } from "../../../rules/documents.ts";
import { applyEffect, removeEffect } from "../../applications/effects/apply.ts";
import { openEffects } from "../../applications/effects/picker.ts";
import { additionData, iconData } from "../../compat.ts";
import { EffectModel } from "../../data/effect-model.ts";
import { write } from "../../data/write.ts";
import { SYSTEM_ID } from "../../system.ts";
import { drag, openSheet } from "./gestures.ts";
import { eventually, expect, find, hearing, windowOpenedBy, type Checks } from "./probe.ts";
import { hero } from "./scratch.ts";

const PATH = "stats.agility";

const agility = (): number => Number(foundry.utils.getProperty(hero().system, PATH));
const character = (): Character => hero().system.toCharacter();

export const EFFECT_CHECKS: Checks = {
  async effects() {
    const before = agility();
    const ready = readyEffect(expect(ruleSetOfType(hero().type), "a rule set"), "held");
    await hearing(["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"], async () => {
      for (const amount of [1, 2]) await applyEffect(hero(), { ...ready, traits: [{ path: PATH, amount }] });
      const id = expect(character().effects?.[0], "an effect").id;
      const effect = expect(hero().effects.get(id), "an effect under its own id");
      expect(effect.system instanceof EffectModel && effect.img?.includes(SYSTEM_ID), "our model and picture");
      const isShown = Object.entries(iconData(true)).every(
        ([key, value]) => value && Reflect.get(effect, key) === value,
      );
      expect(isShown && hero().temporaryEffects.includes(effect), "an icon for the token");
      expect(agility() === before + 2, "a renewed effect to count once");
      await removeEffect(hero(), id);
    });
    expect(agility() === before, "the trait to come back");
  },

  async ordinaryEffects() {
    const before = agility();
    const armor = { name: SYSTEM_ID, type: "elhenArmor" } as const;
    const item = expect((await hero().createEmbeddedDocuments("Item", [armor]))[0], "an item");
    const data = { name: SYSTEM_ID, transfer: true, ...additionData(`system.${PATH}`, -2) };
    await item.createEmbeddedDocuments("ActiveEffect", [data]);
    expect(agility() === before - 2 && character().outside?.[0]?.amount === -2, "an item's effect to reach its owner");
    await write(item, { "system.equipped": false });
    expect(agility() === before, "it to stop with its item");
    await item.delete();
  },

  async effectDrops() {
    const picker = await windowOpenedBy(() => openEffects(hero().uuid));
    drag(await find(picker.element, "[data-dragged]"), await find(await openSheet(hero()), ".pda-sheet-head"));
    const { id } = await eventually(() => character().effects?.[0], "an effect dropped on a sheet");
    await removeEffect(hero(), id);
  },
};
