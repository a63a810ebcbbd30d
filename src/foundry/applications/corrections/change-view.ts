import { effectName, type Effect } from "../../../engine/effects/effect.ts";
import { ORDER, readAt, type Change } from "../../../engine/history/changes.ts";
import { findFighter, type Item } from "../../../engine/fight/fight.ts";
import { definitionAt } from "../../../engine/traits/definition.ts";
import type { LoadedFight } from "../../data/loaded-fight.ts";
import { fieldLabel } from "../../../words/fields.ts";
import { narratorFor } from "../../words.ts";

export interface ChangeView {
  who: string;
  what: string;
  from: string;
  to: string;
}

/** Changes to characters, in the sheet's words, from each field's present value. Unlabeled fields are bookkeeping. */
export function changeViews(loaded: LoadedFight, changes: readonly Change[]): ChangeView[] {
  const narrator = narratorFor(loaded);
  const show = (value: unknown): string =>
    typeof value === "number" || typeof value === "string" ? narrator.say(value) : narrator.text(value ? "yes" : "no");
  return changes.flatMap(({ path, after }) => {
    const [, id = "", , root, itemId, ...field] = path;
    if (itemId === ORDER) return [];
    const effect =
      root === "effects" && field.length === 0 && ((readAt(loaded.fight, path) ?? after) as Effect | undefined);
    const item = root === "items" ? ((readAt(loaded.fight, path.slice(0, 5)) ?? after) as Item | undefined) : undefined;
    const name = (item ? field : path.slice(3)).join(".");
    // The world has defined its first trait, or removed its last.
    if (name === "traits") return [];
    const trait = definitionAt(findFighter(loaded.fight, id)?.character.traitDefinitions, name);
    const label = effect ? effectName(effect) : (trait?.label ?? fieldLabel(narrator, name, item?.type));
    const what = [item?.name, label && narrator.say(label, { actor: { fighter: id } })].filter(Boolean).join(" · ");
    return what
      ? [{ who: narrator.say({ fighter: id }), what, from: show(readAt(loaded.fight, path)), to: show(after) }]
      : [];
  });
}
