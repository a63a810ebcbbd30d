// Effects in words, for this reader: a player is shown no secret one.
import { effectsOn } from "../../../engine/effects/borne.ts";
import { changeableTraits, describeGist } from "../../../engine/effects/describe.ts";
import { effectName, leftOf } from "../../../engine/effects/effect.ts";
import type { Fight, Fighter } from "../../../engine/fight/fight.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { StoredEffect } from "../../../rules/effect-source.ts";
import { fieldLabel } from "../../../words/fields.ts";
import { changesOf } from "../../compat.ts";
import { knowsEffect, storedEffectOf } from "../../data/models/effect.ts";
import { isMirror } from "../../data/statuses.ts";
import { traitsOf } from "../../data/traits.ts";
import { effectPicture } from "../../effect-icons.ts";
import { narratorFor, signed } from "../../words.ts";

export interface EffectView {
  id?: string;
  name: string;
  img: string;
  /** What it does, and for how long. */
  gist: string;
  secret?: boolean;
  /** Its name, with the rounds that it has left. */
  label: string;
}

export function effectView(ruleSet: RuleSet, effect: StoredEffect): EffectView {
  const narrator = narratorFor({ ruleSet });
  const name = narrator.say(effectName(effect));
  return {
    id: effect.id,
    name,
    img: effectPicture(effect),
    gist: narrator.say(describeGist(ruleSet, effect, traitsOf(ruleSet))),
    secret: effect.secret,
    label: effect.duration.unit === "rounds" ? `${name} (${leftOf(effect)})` : name,
  };
}

/** An Active Effect from a macro or a module. Its changes are told by their fields' names. */
export function ordinaryView(ruleSet: RuleSet, effect: ActiveEffect): EffectView {
  const narrator = narratorFor({ ruleSet });
  const changes = changesOf(effect).map(({ path, amount }) => {
    const field = changeableTraits(ruleSet, traitsOf(ruleSet)).get(path) ?? fieldLabel(narrator, path);
    if (!field) return narrator.text("effectList.otherChange");
    return amount ? `${narrator.say(field)} ${signed(amount)}` : narrator.text("effectList.changes", { field });
  });
  const img = effect.img || effectPicture({});
  return { id: effect.id ?? "", name: effect.name, label: effect.name, img, gist: [...new Set(changes)].join(", ") };
}

/** Ours that cannot be read are among them, so that someone can delete them. */
export function ordinaryEffects(effects: Iterable<ActiveEffect>): ActiveEffect[] {
  return [...effects].filter((effect) => !storedEffectOf(effect) && !isMirror(effect));
}

/** What a fighter is under, but for its items' effects. An ordinary one shows to its owners, or if its token shows it. */
export function chipsOf(ruleSet: RuleSet, fight: Fight, fighter: Fighter, actor: Actor | undefined): EffectView[] {
  const own = effectsOn(fight, fighter).filter((effect) => !("trigger" in effect) && knowsEffect(effect));
  const ordinary = ordinaryEffects(actor?.effects ?? []).filter(
    ({ active, isOwner, isTemporary }) => active && (isOwner || isTemporary),
  );
  return [...own.map((one) => effectView(ruleSet, one)), ...ordinary.map((one) => ordinaryView(ruleSet, one))];
}
