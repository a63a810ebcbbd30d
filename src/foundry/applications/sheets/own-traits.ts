// The table's own traits, on their tab.
import { tableTrait } from "../../../engine/checks/traits.ts";
import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { traitPath, type TraitDefinition } from "../../../engine/traits/definition.ts";
import { BLANK_TRAIT, inGroups } from "../../../engine/traits/drafts.ts";
import { valuesSetAside } from "../../../engine/traits/redefining.ts";
import { numericTrait, type TraitValue } from "../../../engine/traits/values.ts";
import { baseValue } from "../../data/prepared.ts";
import { removedTrait, storedTraits } from "../../data/traits.ts";
import { write } from "../../data/write.ts";
import { signed, text } from "../../words.ts";
import { dataOf } from "../base.ts";
import { confirmDeletion } from "../dialogs/confirm.ts";
import { controlId, type FieldView } from "../field-view.ts";
import { TraitsWindow } from "../traits/window.ts";
import { dotsView } from "./dots.ts";
import type { SheetKit } from "./sheet-kit.ts";

/** Beyond so many, a number is typed. */
const MOST_DOTS = { rating: 10, gauge: 20 };

function traitView(kit: SheetKit, actor: Actor, definition: TraitDefinition): object {
  const { id, label, kind, max } = definition;
  const path = traitPath(definition);
  const value = baseValue(actor, path);
  const field: FieldView = { id: controlId(kit.rootId, path), name: `system.${path}`, label, kind: "text", value };
  if (kind === "text") return { kind, field };
  const total = numericTrait(kit.fighter.character, path)?.value ?? 0;
  const [bonus, excess] = [total - Number(value), Number(value) > max];
  return {
    kind,
    max,
    excess,
    field: { ...field, kind: "number", min: 0, max: Math.max(max, Number(value)) },
    dots: !excess && max <= MOST_DOTS[kind] && dotsView(field, max),
    shape: kind === "gauge" ? "is-boxes" : "",
    bonus: bonus !== 0 && { amount: signed(bonus), hint: text("traits.withEffects", { total }) },
    command: JSON.stringify({ type: "check", args: { trait: tableTrait({ id, name: label }) } }),
  };
}

/** A value from another world has only its id to go by, which was made from its first label. */
function formerTrait({ type }: Actor, id: string, value: TraitValue): TraitDefinition {
  const removed = removedTrait(type, id);
  if (removed) return removed;
  const label = id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
  const shape = typeof value === "string" ? { kind: "text" as const } : { max: Math.max(value, BLANK_TRAIT.max) };
  return { ...BLANK_TRAIT, ...shape, id, label, group: "" };
}

export function ownTraitsView(kit: SheetKit, actor: Actor): object | undefined {
  const { traitDefinitions: definitions = [] } = kit.fighter.character;
  const defines = game.user.can("SETTINGS_MODIFY");
  const setAside = valuesSetAside(definitions, storedTraits(actor)).map(([id, value]) => {
    const [defined, former] = [definitions.find((one) => one.id === id), formerTrait(actor, id, value)];
    const restored = defines && !defined && JSON.stringify(former);
    return { name: `system.${traitPath({ id })}`, label: (defined ?? former).label, value, restored };
  });
  if (!defines && definitions.length + setAside.length === 0) return undefined;
  const groups = inGroups(definitions).map(({ name, traits }) => ({
    name: name || text("traits.ungrouped"),
    traits: traits.map((definition) => traitView(kit, actor, definition)),
  }));
  return { groups, setAside, defines };
}

interface Sheet {
  actor: Actor;
  ruleSet: RuleSet;
  isEditable: boolean;
}

export const TRAIT_ACTIONS = {
  async defineTraits(this: Sheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    await TraitsWindow.open(
      this.ruleSet,
      dataset.restored ? (JSON.parse(dataset.restored) as TraitDefinition) : undefined,
    );
  },

  async eraseTrait(this: Sheet, _event: MouseEvent, button: HTMLElement): Promise<void> {
    const message = text("sheet.deleteHint", { name: dataOf(button, "label") });
    if (this.isEditable && (await confirmDeletion(message, this.ruleSet.id)))
      await write(this.actor, { [dataOf(button, "name")]: null });
  },
};
