import { sum } from "../../../engine/rolls/spec.ts";
import { armorOf, type Difficulty, type ElhenCharacter, type itemSchemas } from "../../../rules/elhen/character.ts";
import { goalOf } from "../../../rules/elhen/checks.ts";
import { penaltyTerms } from "../../../rules/elhen/health.ts";
import { gauge } from "../../../rules/elhen/summary.ts";
import { CharacterModel, ItemModel, type TokenBar } from "./base.ts";

/** Nine characteristics, wounds, and professions as items. */
export class ElhenCharacterModel extends CharacterModel<ElhenCharacter> {
  static override type = "elhenCharacter";

  /** What wounds add to the die. */
  declare woundPenalty: number;
  declare armor: number;
  /** In light wounds, before a coma. */
  declare healthLeft: TokenBar;

  /** Its trades and hobbies. */
  get professions(): ElhenProfessionModel[] {
    return this.parent.items.contents.flatMap(({ system }) => (system instanceof ElhenProfessionModel ? [system] : []));
  }

  protected derive(character: ElhenCharacter): void {
    this.woundPenalty = sum(penaltyTerms(character.wounds));
    this.armor = armorOf(character);
    const { left, of } = gauge(character);
    this.healthLeft = { value: left, max: of };
  }
}

export class ElhenProfessionModel extends ItemModel<typeof itemSchemas.profession> {
  static override type = "elhenProfession";

  /** The highest total that succeeds, at each difficulty. */
  declare thresholds: Record<Difficulty, number>;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const at = (difficulty: Difficulty): number => goalOf({ kind: this.kind, level: this.level, difficulty }).value;
    this.thresholds = { easy: at("easy"), medium: at("medium"), hard: at("hard") };
  }
}

export class ElhenWeaponModel extends ItemModel<typeof itemSchemas.weapon> {
  static override type = "elhenWeapon";
}

export class ElhenArmorModel extends ItemModel<typeof itemSchemas.armor> {
  static override type = "elhenArmor";
}

export class ElhenGearModel extends ItemModel<typeof itemSchemas.gear> {
  static override type = "elhenGear";
}

export class ElhenPowerModel extends ItemModel<typeof itemSchemas.power> {
  static override type = "elhenPower";
}
