import { absorptionOf, armorsOf, type itemSchemas, type SkirmishCharacter } from "../../../rules/skirmish/character.ts";
import { CharacterModel, ItemModel } from "./base.ts";

/** Three characteristics and hit points. */
export class SkirmishCharacterModel extends CharacterModel<SkirmishCharacter> {
  static override type = "skirmishCharacter";

  /** Of all the armor in use, after its wear. */
  declare absorption: number;

  protected derive(character: SkirmishCharacter): void {
    this.absorption = absorptionOf(armorsOf(character));
  }
}

export class SkirmishWeaponModel extends ItemModel<typeof itemSchemas.weapon> {
  static override type = "skirmishWeapon";
}

export class SkirmishArmorModel extends ItemModel<typeof itemSchemas.armor> {
  static override type = "skirmishArmor";

  /** What its chips and cracks leave of `absorption`. */
  declare absorptionLeft: number;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.absorptionLeft = absorptionOf([this]);
  }
}

export class SkirmishGearModel extends ItemModel<typeof itemSchemas.gear> {
  static override type = "skirmishGear";
}

export class SkirmishPowerModel extends ItemModel<typeof itemSchemas.power> {
  static override type = "skirmishPower";
}
