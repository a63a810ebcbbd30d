import { CharacterModel } from "./base.ts";
import { CardModel } from "./card.ts";
import { EffectModel } from "./effect.ts";
import * as elhen from "./elhen.ts";
import * as esteren from "./esteren.ts";
import { FightModel } from "./fight.ts";
import { RollRequestModel } from "./roll-request.ts";
import * as skirmish from "./skirmish.ts";
import * as vampire from "./vampire.ts";

declare global {
  interface DataModelConfig {
    Actor: {
      elhenCharacter: typeof elhen.ElhenCharacterModel;
      skirmishCharacter: typeof skirmish.SkirmishCharacterModel;
      vampireCharacter: typeof vampire.VampireCharacterModel;
      esterenCharacter: typeof esteren.EsterenCharacterModel;
    };
    Item: {
      elhenProfession: typeof elhen.ElhenProfessionModel;
      elhenWeapon: typeof elhen.ElhenWeaponModel;
      elhenArmor: typeof elhen.ElhenArmorModel;
      elhenGear: typeof elhen.ElhenGearModel;
      elhenPower: typeof elhen.ElhenPowerModel;
      skirmishWeapon: typeof skirmish.SkirmishWeaponModel;
      skirmishArmor: typeof skirmish.SkirmishArmorModel;
      skirmishGear: typeof skirmish.SkirmishGearModel;
      skirmishPower: typeof skirmish.SkirmishPowerModel;
      vampireWeapon: typeof vampire.VampireWeaponModel;
      vampireArmor: typeof vampire.VampireArmorModel;
      vampireShield: typeof vampire.VampireShieldModel;
      vampireAbility: typeof vampire.VampireAbilityModel;
      vampireDiscipline: typeof vampire.VampireDisciplineModel;
      vampireGear: typeof vampire.VampireGearModel;
      vampirePower: typeof vampire.VampirePowerModel;
      esterenProfession: typeof esteren.EsterenProfessionModel;
      esterenDiscipline: typeof esteren.EsterenDisciplineModel;
      esterenWeapon: typeof esteren.EsterenWeaponModel;
      esterenArmor: typeof esteren.EsterenArmorModel;
      esterenGear: typeof esteren.EsterenGearModel;
      esterenPower: typeof esteren.EsterenPowerModel;
    };
    ActiveEffect: { effect: typeof EffectModel };
    Combat: { base: typeof FightModel };
    ChatMessage: { card: typeof CardModel; rollRequest: typeof RollRequestModel };
  }

  /** A module may add types of its own. Code that can meet one checks `system` with `instanceof`. */
  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore" };
  }
}

/** A rule set's file exports its models and nothing else. */
export function registerDataModels(): void {
  for (const model of [elhen, skirmish, vampire, esteren].flatMap((file) => Object.values(file))) {
    const { dataModels } = model.prototype instanceof CharacterModel ? CONFIG.Actor : CONFIG.Item;
    Object.assign(dataModels, { [model.type]: model });
  }
  CONFIG.ActiveEffect.dataModels.effect = EffectModel;
  CONFIG.Combat.dataModels.base = FightModel;
  CONFIG.ChatMessage.dataModels.card = CardModel;
  CONFIG.ChatMessage.dataModels.rollRequest = RollRequestModel;
}
