import { bloodOf, limitsOf } from "../../../rules/vampire/blood.ts";
import { armorOf, type itemSchemas, type VampireCharacter } from "../../../rules/vampire/character.ts";
import { levelsLeft, woundPenalty } from "../../../rules/vampire/health.ts";
import { initiativeRating } from "../../../rules/vampire/initiative.ts";
import { trackLength } from "../../../rules/vampire/track.ts";
import { CharacterModel, ItemModel, type TokenBar } from "./base.ts";

/** Attributes, abilities, disciplines, blood, willpower and the health track. */
export class VampireCharacterModel extends CharacterModel<VampireCharacter> {
  static override type = "vampireCharacter";

  /** The dice that wounds take from a pool. */
  declare woundPenalty: number;
  declare armor: number;
  declare initiativeRating: number;
  /** What its nature and generation allow. */
  declare bloodLimits: ReturnType<typeof limitsOf>;
  declare bloodLeft: TokenBar;
  declare healthLeft: TokenBar;

  /** The rules have no row for a generation out of bounds. A stored one plays as the nearest until it is corrected. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const { min = -Infinity, max = Infinity } = this.schema.fields.generation;
    this.generation = Math.min(Math.max(Math.round(this.generation), min), max);
  }

  protected derive(character: VampireCharacter): void {
    this.woundPenalty = woundPenalty(character.health);
    this.armor = armorOf(character);
    this.initiativeRating = initiativeRating(character);
    this.bloodLimits = { ...limitsOf(character) };
    this.bloodLeft = { value: bloodOf(character), max: this.bloodLimits.pool };
    this.healthLeft = { value: levelsLeft(character.health), max: trackLength(character.health) };
  }
}

export class VampireWeaponModel extends ItemModel<typeof itemSchemas.weapon> {
  static override type = "vampireWeapon";
}

export class VampireArmorModel extends ItemModel<typeof itemSchemas.armor> {
  static override type = "vampireArmor";
}

export class VampireShieldModel extends ItemModel<typeof itemSchemas.shield> {
  static override type = "vampireShield";
}

export class VampireAbilityModel extends ItemModel<typeof itemSchemas.ability> {
  static override type = "vampireAbility";
}

export class VampireDisciplineModel extends ItemModel<typeof itemSchemas.discipline> {
  static override type = "vampireDiscipline";
}

export class VampireGearModel extends ItemModel<typeof itemSchemas.gear> {
  static override type = "vampireGear";
}

export class VampirePowerModel extends ItemModel<typeof itemSchemas.power> {
  static override type = "vampirePower";
}
