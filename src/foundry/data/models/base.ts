// Preparation can run inside a constructor, so a model `declare`s its derived values and never initializes them.
import { liftTraits } from "../../../engine/effects/traits.ts";
import type { Character, Item as OwnedItem } from "../../../engine/fight/fight.ts";
import type { Vitality } from "../../../engine/fight/rule-set.ts";
import { readAt, writeAt } from "../../../engine/history/changes.ts";
import type { Infer, Schema } from "../../../engine/schema.ts";
import type { StoredTraits } from "../../../engine/traits/definition.ts";
import { readTraits } from "../../../engine/traits/values.ts";
import { storedBy, toCharacter, type identityFields, type StoredType } from "../../../rules/documents.ts";
import type { EffectSource } from "../../../rules/effect-source.ts";
import { changesOf } from "../../compat.ts";
import { fitToSchema } from "../prepared.ts";
import { traitsOf } from "../traits.ts";
import { fieldsOfType, type FieldsOf } from "./fields.ts";

type DataSchema = foundry.data.fields.DataSchema;
type Identity = { [Key in keyof typeof identityFields]: Infer<(typeof identityFields)[Key]> };
type Common = { purse: number; traits: StoredTraits; biography: string; notes: string };
type CharacterFields<C> = FieldsOf<Omit<C, keyof Character> & Identity & Common>;
type ItemFields<S extends Schema> = FieldsOf<Infer<S> & { price: number; description: string }>;

/** A gauge, as a token's bar reads it. */
export interface TokenBar {
  value: number;
  max: number;
}

const sourceOf = ({ _source }: ActiveEffect): EffectSource => _source as EffectSource;

/** What ordinary Active Effects add to an actor, so that cards can name them. */
function outsideChanges({ appliedEffects }: Actor): Pick<Character, "outside"> {
  const outside = appliedEffects.flatMap((effect) =>
    changesOf(effect).flatMap(({ path, amount }) => (amount ? { name: effect.name, path, amount } : [])),
  );
  return outside.length > 0 ? { outside } : {};
}

export function storedType(type: string): StoredType {
  const stored = storedBy(type);
  if (!stored) throw new Error(`No rule set has the type "${type}".`);
  return stored;
}

/** The `system` of an actor or an item. Its fields, bounds and labels come from its rule set's schema. */
abstract class RulesModel<Fields extends DataSchema, Parent extends foundry.abstract.Document.Any> extends foundry
  .abstract.TypeDataModel<Fields, Parent> {
  /** The type of document that it models. */
  declare static type: string;

  static override get LOCALIZATION_PREFIXES(): string[] {
    return [`PDA.models.${this.type}`];
  }

  static override defineSchema(): DataSchema {
    return fieldsOfType(storedType(this.type));
  }

  /** A plain copy of the prepared values, with nothing derived in it. */
  toPrepared(): Record<string, unknown> {
    const prepared: Record<string, unknown> = this.toObject(false);
    fitToSchema(storedType((this.constructor as typeof RulesModel).type).schema, prepared, this._source);
    return prepared;
  }

  /** A copy of the stored and derived values, by their paths. */
  getRollData(): Record<string, unknown> {
    return foundry.utils.deepClone(Object.fromEntries(Object.entries(this)));
  }
}

export abstract class CharacterModel<C extends Character = Character> extends RulesModel<
  CharacterFields<C>,
  Actor.Implementation
> {
  declare vitality: Vitality;
  /** By path, how far our effects have moved each trait. */
  declare shifts: Character["shifts"];

  /** What the rules read. */
  toCharacter(): C {
    const { type, items, effects } = this.parent;
    const sources = items.map(({ id, name, type, img, system, effects }) => ({
      _id: id,
      name,
      type,
      img,
      system: system instanceof ItemModel ? system.toPrepared() : {},
      effects: effects.map(sourceOf),
    }));
    const { ruleSet } = storedType(type);
    const system = { ...this.toPrepared(), items: [], shifts: this.shifts };
    liftTraits(system);
    const character = toCharacter(
      ruleSet,
      { system, items: sources, effects: effects.map(sourceOf) },
      traitsOf(ruleSet),
    );
    return { ...character, ...outsideChanges(this.parent) } as C;
  }

  /** Each of the world's traits gets a value, for effects to change and for formulas to read. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    delete this.shifts;
    const stored: unknown = foundry.utils.getProperty(this._source, "traits");
    Object.assign(this, { traits: readTraits(traitsOf(storedType(this.parent.type).ruleSet), stored) });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const character = this.toCharacter();
    // Formulas, token bars and modules read the traits as the rules do.
    for (const path of Object.keys(character.shifts ?? {}).map((one) => one.split(".")))
      writeAt(this, path, readAt(character, path));
    if (character.shifts) this.shifts = character.shifts;
    this.vitality = storedType(this.parent.type).ruleSet.vitality(character);
    this.derive(character);
  }

  /** Sets the values that this rule set works out. */
  protected abstract derive(character: C): void;
}

export abstract class ItemModel<S extends Schema = Schema<object>> extends RulesModel<
  ItemFields<S>,
  Item.Implementation
> {
  /** What the rules read of it, whether or not anyone owns it. */
  toItem(): OwnedItem | undefined {
    const { id, name, type, img, effects } = this.parent;
    const items = [{ _id: id, name, type, img, system: this.toPrepared(), effects: effects.map(sourceOf) }];
    return toCharacter(storedType(type).ruleSet, { system: {}, items }).items[0];
  }
}
