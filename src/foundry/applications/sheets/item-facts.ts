import { isGoods } from "../../../engine/fight/common-fields.ts";
import { CONTACT } from "../../../engine/map/map-rules.ts";
import { leafPaths, storedBy } from "../../../rules/documents.ts";
import { currentVisibility } from "../../compat.ts";
import { whisperFor } from "../../data/card.ts";
import { storedType } from "../../data/models/base.ts";
import { render } from "../../system.ts";
import { narratorFor, text } from "../../words.ts";
import { fieldView, type FieldView } from "../field-view.ts";
import { powerFacts, powerIn, type Fact } from "../powers/facts.ts";
import { sheetBodyOf } from "./bodies.ts";

/** A type's name ends with its game's, which a banner gives. */
export function typeName(item: Item): string {
  if (powerIn(item)?.kind === "consumable") return text("options.kind.consumable");
  return game.i18n.localize(`TYPES.Item.${item.type}`).replace(/ \(.*\)$/, "");
}

/** The fields that mean something for this item. */
export function itemFields(item: Item, rootId: string): FieldView[] {
  const stored = storedType(item.type);
  const hidden = [...(sheetBodyOf(stored.ruleSet).hiddenFields?.(item.system) ?? [])];
  // A weapon that needs contact has no range.
  if (stored.kind === "weapon" && stored.ruleSet.map.rangeOf(item.system) === CONTACT) hidden.push("range");
  if (!isGoods(stored.kind ?? "") || foundry.utils.getProperty(item.system, "natural")) hidden.push("price");
  const paths = item.limited ? [] : leafPaths(stored.schema).filter((path) => !hidden.includes(path));
  return paths.map((path) => fieldView(item, path, narratorFor(stored), rootId));
}

/** What is 0, blank or off says nothing, nor does the way in which its owner carries it. */
function factOf({ name, label, kind, value, options }: FieldView): Fact | [] {
  if (!value || value === "none" || name === "system.equipped" || (name === "system.quantity" && value === 1))
    return [];
  const said = kind === "flag" ? "✓" : (options?.find(({ selected }) => selected)?.label ?? String(value));
  // A form's label may end with advice on filling it in.
  return { label: label.replace(/, 0 = [^)]*/, ""), value: said };
}

/** Posts an item's figures and description, less its secrets, under the user's roll mode. */
export async function showInChat(item: Item): Promise<void> {
  const { implementation: editor } = foundry.applications.ux.TextEditor;
  const written = String(foundry.utils.getProperty(item._source.system, "description"));
  const content = await render("cards/item", {
    game: storedBy(item.type)?.ruleSet.id,
    name: item.name,
    img: item.img,
    type: typeName(item),
    facts: item.limited ? [] : (powerFacts(item) ?? itemFields(item, "").flatMap(factOf)),
    description: await editor.enrichHTML(written, { secrets: false, relativeTo: item, rollData: item.getRollData() }),
  });
  await ChatMessage.create({ content, whisper: whisperFor(currentVisibility()), speaker: { alias: game.user.name } });
}
