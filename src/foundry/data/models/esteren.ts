import { armorOf, type EsterenCharacter, type itemSchemas } from "../../../rules/esteren/character.ts";
import { boxCount, boxesLeft, levelOf, penaltyOf, type Level } from "../../../rules/esteren/health.ts";
import { scoresOf } from "../../../rules/esteren/scores.ts";
import { CharacterModel, ItemModel, type TokenBar } from "./base.ts";

/** Ways and domains, or a creature's own scores. The derived scores are those of the standard stance. */
export class EsterenCharacterModel extends CharacterModel<EsterenCharacter> {
  static override type = "esterenCharacter";

  declare speed: number;
  /** With its best weapon. */
  declare attack: number;
  declare defense: number;
  declare potential: number;
  declare armor: number;
  /** What wounds take from a roll. */
  declare woundPenalty: number;
  declare healthLevel: Level;
  declare healthLeft: TokenBar;

  protected derive(character: EsterenCharacter): void {
    const { health } = character;
    const { speed, attack, defense, potential } = scoresOf(character, "standard");
    this.speed = speed;
    this.attack = attack ?? 0;
    this.defense = defense;
    this.potential = potential;
    this.armor = armorOf(character);
    this.woundPenalty = penaltyOf(health);
    this.healthLevel = levelOf(health, health.wounds);
    this.healthLeft = { value: boxesLeft(health), max: boxCount(health) };
  }
}

export class EsterenProfessionModel extends ItemModel<typeof itemSchemas.profession> {
  static override type = "esterenProfession";
}

export class EsterenDisciplineModel extends ItemModel<typeof itemSchemas.discipline> {
  static override type = "esterenDiscipline";
}

export class EsterenWeaponModel extends ItemModel<typeof itemSchemas.weapon> {
  static override type = "esterenWeapon";
}

export class EsterenArmorModel extends ItemModel<typeof itemSchemas.armor> {
  static override type = "esterenArmor";
}

export class EsterenGearModel extends ItemModel<typeof itemSchemas.gear> {
  static override type = "esterenGear";
}

export class EsterenPowerModel extends ItemModel<typeof itemSchemas.power> {
  static override type = "esterenPower";
}
