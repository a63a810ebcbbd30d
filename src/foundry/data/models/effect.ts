import { Refusal } from "../../../engine/phrase.ts";
import { readEffect, type StoredEffect } from "../../../rules/effect-source.ts";
import { EffectModelBase, hostEffectFields } from "../../compat.ts";
import { TextField } from "./fields.ts";

/** The `system` of an Active Effect of type `effect`. It has no `changes` of its own: the rules apply it. */
export class EffectModel extends EffectModelBase<{ effect: TextField }, ActiveEffect.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PDA.models.effect"];

  static override defineSchema(): { effect: TextField } {
    return { ...hostEffectFields(), effect: new TextField() };
  }

  /** A new copy at each reading. Nothing if the text is damaged. */
  get parsed(): StoredEffect | undefined {
    const effect = readEffect(this.effect);
    return effect instanceof Refusal ? undefined : effect;
  }
}

/** Nothing for an ordinary Active Effect. */
export function storedEffectOf({ system }: ActiveEffect): StoredEffect | undefined {
  return system instanceof EffectModel ? system.parsed : undefined;
}

/** A secret effect is the GM's alone. */
export function knowsEffect({ secret }: { secret: boolean }): boolean {
  return !secret || game.user.isGM;
}
