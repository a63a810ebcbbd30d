import type { Effect, ItemEffect } from "../../engine/effects/effect.ts";
import { isSame } from "../../engine/history/changes.ts";
import { toEffectSource } from "../../rules/effect-source.ts";

interface Holder {
  effects?: (Effect | ItemEffect)[];
}

/** The writes that take an actor's or an item's Active Effects from one list to another. Each can be made twice. */
export function effectWrites(document: Actor | Item, before: Holder, after: Holder): (() => Promise<unknown>)[] {
  const { effects: had = [] } = before;
  const { effects: wanted = [] } = after;
  const changed = wanted.filter((effect) => !had.some((old) => isSame(old, effect))).map(toEffectSource);
  // One that is switched off is not among those that the rules read, but it still holds its id.
  const { kept = [], added = [] } = Object.groupBy(changed, ({ _id }) =>
    document.effects.has(_id ?? "") ? "kept" : "added",
  );
  const updates = kept.map(({ type: _type, ...data }): object => data);
  const removed = had.filter(({ id }) => !wanted.some((effect) => effect.id === id)).map(({ id }) => id);
  const holder = document as Actor;
  return [
    added.length > 0 &&
      (() => holder.createEmbeddedDocuments("ActiveEffect", added as ActiveEffect.CreateData[], { keepId: true })),
    kept.length > 0 && (() => holder.updateEmbeddedDocuments("ActiveEffect", updates)),
    removed.length > 0 && (() => holder.deleteEmbeddedDocuments("ActiveEffect", removed)),
  ].filter((save) => save !== false);
}
