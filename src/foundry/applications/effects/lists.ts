// The list of effects on an actor's sheet and on an item's, and its buttons.
import {
  definitionOf,
  isNamesake,
  TRIGGERS,
  type EffectDefinition,
  type ItemEffect,
} from "../../../engine/effects/effect.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { refusal } from "../../../engine/phrase.ts";
import { ruleSetOfType, storedBy } from "../../../rules/documents.ts";
import type { StoredEffect } from "../../../rules/effect-source.ts";
import { effectWrites } from "../../data/effect-writer.ts";
import { knowsEffect, storedEffectOf } from "../../data/models/effect.ts";
import { offeredEffects } from "../../data/saved-effects.ts";
import { write } from "../../data/write.ts";
import { decline, text } from "../../words.ts";
import { dataOf } from "../base.ts";
import type { Control } from "../controls.ts";
import { applyEffect, removeEffect, seatOf } from "./apply.ts";
import { editEffect } from "./editor.ts";
import { effectView, ordinaryEffects, ordinaryView } from "./views.ts";

type Trigger = ItemEffect["trigger"];

/** A power gives its effects to its targets, as a weapon does on a hit. */
function triggersOf({ type }: Item): readonly Trigger[] {
  const { kind } = storedBy(type) ?? {};
  return kind === "weapon" ? TRIGGERS.toReversed() : kind === "power" ? ["hit"] : ["worn"];
}

function noteOn(effect: ActiveEffect, holder: Actor | Item, stored?: StoredEffect): string | undefined {
  if (effect.disabled) return text("effectList.disabled");
  if (effect.parent !== holder) return effect.parent?.name;
  const isWeapons = holder instanceof Item && triggersOf(holder).length > 1 && stored?.trigger !== "worn";
  return isWeapons && stored?.trigger ? text(`effectList.triggers.${stored.trigger}`) : undefined;
}

/** The context of the `pda-effect-list` partial. Only the GM changes what an actor is under. */
export function effectRows(ruleSet: RuleSet, holder: Actor | Item): object[] {
  const all = holder instanceof Actor ? [...holder.allApplicableEffects()] : holder.effects.contents;
  const ordinary = ordinaryEffects(all);
  return all.flatMap((effect) => {
    const stored = storedEffectOf(effect);
    const isOwn = effect.parent === holder;
    if ((stored ? !knowsEffect(stored) : !ordinary.includes(effect)) || !(isOwn || effect.active)) return [];
    const changes = isOwn && holder.isOwner && (game.user.isGM || !stored || holder instanceof Item);
    return {
      ...(stored ? effectView(ruleSet, stored) : ordinaryView(ruleSet, effect)),
      uuid: effect.uuid,
      note: noteOn(effect, holder, stored),
      off: effect.disabled,
      switchable: changes && (!stored || effect.disabled),
      editable: changes && !!stored && !effect.disabled,
      shared: changes && !!stored?.scope,
      removable: changes,
    };
  });
}

export function actorEffectsView(actor: Actor): object | undefined {
  const ruleSet = ruleSetOfType(actor.type);
  const rows = ruleSet ? effectRows(ruleSet, actor) : [];
  return rows.length > 0 || game.user.isGM ? { rows, actor: game.user.isGM && actor.uuid } : undefined;
}

/** What an item's effect can start from. The GM's own list would tell a player what is in store. */
function modelsFor(ruleSet: RuleSet): EffectDefinition[] {
  return offeredEffects(ruleSet).filter((effect) => game.user.isGM || (effect.ready && !effect.secret));
}

export function itemEffectsView(item: Item): object | undefined {
  const ruleSet = ruleSetOfType(item.type);
  if (!ruleSet || item.limited) return undefined;
  const rows = effectRows(ruleSet, item);
  if (!item.isOwner) return rows.length > 0 ? { rows } : undefined;
  return { rows, item: item.uuid, models: modelsFor(ruleSet).map((effect) => effectView(ruleSet, effect)) };
}

/** With an id, `effect` is one of the item's. Without, it is a model for a new one. */
export function editOnItem(item: Item, effect?: StoredEffect): Promise<void> | undefined {
  const ruleSet = ruleSetOfType(item.type);
  if (!ruleSet || !item.isOwner) return undefined;
  const options = triggersOf(item).map((trigger) => ({ trigger, label: text(`effectList.triggers.${trigger}`) }));
  const chosen = options.find(({ trigger }) => trigger === effect?.trigger);
  return editEffect({
    ruleSet,
    effect,
    uses: { label: text("effectList.triggers.label"), options, chosen },
    async save({ effect: written, use }) {
      const id = effect?.id ?? foundry.utils.randomID();
      if (!item.effects.has(id) && item.effects.size >= LIMITS.effects)
        return decline(refusal("tooManyItemEffects", { name: item.name, limit: LIMITS.effects }));
      const effects = [{ ...written, id, trigger: use?.trigger ?? "worn" }];
      for (const save of effectWrites(item, {}, { effects })) await save();
      return true;
    },
  });
}

/** It begins again, for all who share it. */
function editOnActor(actor: Actor, borne: StoredEffect & { id: string }): Promise<void> | undefined {
  const ruleSet = ruleSetOfType(actor.type);
  const scope = seatOf(actor) && borne.scope;
  return (
    ruleSet &&
    editEffect({
      ruleSet,
      effect: definitionOf(borne),
      uses: { label: "", options: [{ label: "", scope }] },
      save: async ({ effect }) =>
        (await applyEffect(actor, effect, scope)) && (isNamesake(effect, borne) || removeEffect(actor, borne.id)),
    })
  );
}

/** The sheet may be that of a document in a compendium, whose effects `fromUuidSync` cannot reach. */
function onEffect(control: (effect: ActiveEffect, button: HTMLElement) => unknown): Control {
  return async (button) => {
    const effect: unknown = await fromUuid(dataOf(button, "effect-uuid"));
    return effect instanceof ActiveEffect && control(effect, button);
  };
}

export const LIST_CONTROLS: Record<string, Control> = {
  async addItemEffect(button) {
    const item: unknown = await fromUuid(dataOf(button, "item-uuid"));
    const ruleSet = item instanceof Item && ruleSetOfType(item.type);
    if (ruleSet) void editOnItem(item, modelsFor(ruleSet)[Number(button.dataset.rank)]);
  },
  editEffect: onEffect((document) => {
    const { parent, id } = document;
    const stored = storedEffectOf(document);
    if (!stored || !id) return;
    if (parent instanceof Item) void editOnItem(parent, { ...stored, id });
    else if (parent) void editOnActor(parent, { ...stored, id });
  }),
  switchEffect: onEffect((effect) => write(effect, { disabled: !effect.disabled })),
  removeEffect: onEffect((effect, { dataset }) => {
    const { parent, id, disabled } = effect;
    const isBorne = parent instanceof Actor && id && !disabled && storedEffectOf(effect);
    return isBorne ? removeEffect(parent, id, "alone" in dataset) : effect.delete();
  }),
};
