import { isInUse } from "../../engine/effects/borne.ts";
import { effectName } from "../../engine/effects/effect.ts";
import { Refusal, refusal } from "../../engine/phrase.ts";
import { storedBy } from "../../rules/documents.ts";
import { EFFECT_TYPE, readEffect } from "../../rules/effect-source.ts";
import { iconData } from "../compat.ts";
import { knowsEffect, storedEffectOf } from "../data/models/effect.ts";
import { effectPicture } from "../effect-icons.ts";
import { mayWrite } from "../migrations.ts";
import { decline, narratorFor, text } from "../words.ts";

function acceptsEffect(stored: unknown): boolean {
  if (!mayWrite()) return false;
  const effect = readEffect(stored);
  return !(effect instanceof Refusal) || decline(refusal("badEffect", { reason: effect.reason }));
}

export class PasseDArmesEffect extends ActiveEffect {
  /** Whatever an item gives, a module's effect included, counts only while it is in use. */
  override get isSuppressed(): boolean {
    const { parent } = this;
    const type = parent instanceof Item && storedBy(parent.type)?.kind;
    return super.isSuppressed || (!!type && !isInUse({ ...parent.system, id: "", name: "", type }));
  }

  /** It puts the icon on the token, and in modules' trackers. */
  override get isTemporary(): boolean {
    const effect = storedEffectOf(this);
    return effect ? this.parent instanceof Actor && knowsEffect(effect) : super.isTemporary;
  }

  /** From v14 on, the host ends effects. Ours end in the journal, where an undo brings them back. */
  get isExpiryTrackable(): boolean {
    return !storedEffectOf(this) && Boolean(Reflect.get(ActiveEffect.prototype, "isExpiryTrackable", this));
  }

  /** Each client names ours in its own language, and a player's leaves a secret one blank. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const effect = storedEffectOf(this);
    if (!effect) return;
    const known = knowsEffect(effect);
    const name = known ? narratorFor().say(effectName(effect)) : text("effectList.unknown");
    Object.assign(this, { name, img: effectPicture(known ? effect : {}) }, iconData(this.isTemporary));
  }

  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean> {
    if ((await super._preCreate(...args)) === false) return false;
    return this.type !== EFFECT_TYPE || acceptsEffect(foundry.utils.getProperty(this._source, "system.effect"));
  }

  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean> {
    const stored: unknown = this.type === EFFECT_TYPE ? foundry.utils.getProperty(args[0], "system.effect") : undefined;
    return (stored === undefined || acceptsEffect(stored)) && (await super._preUpdate(...args)) !== false;
  }
}
