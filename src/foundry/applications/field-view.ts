import { layoutOf, schemaAt } from "../../engine/schema.ts";
import { storedBy } from "../../rules/documents.ts";
import { fieldLabel, optionLabel } from "../../words/fields.ts";
import type { Narrator } from "../../words/narrator.ts";
import { SELF } from "../data/alone.ts";

/** The context of the `pda-field` and `pda-input` partials. */
export interface FieldView {
  id: string;
  name: string;
  label: string;
  kind: "number" | "flag" | "text" | "select" | "checks";
  value?: unknown;
  min?: number;
  max?: number;
  options?: { value: string; label: string; selected: boolean }[];
  note?: string;
  /** What a number counts for, where effects have changed it. */
  altered?: string;
}

const KINDS: Record<string, FieldView["kind"]> = { number: "number", boolean: "flag", picklist: "select" };

/** After a redraw, Foundry finds the control that had the focus by `#id`, which a dot would break. */
export function controlId(rootId: string, path: string): string {
  return `${rootId}-${path.replaceAll(".", "-")}`;
}

export function fieldView(document: Actor | Item, path: string, narrator: Narrator, rootId: string): FieldView {
  const stored = storedBy(document.type);
  const schema = stored && schemaAt(stored.schema, path);
  const label = stored && fieldLabel(narrator, path, stored.kind);
  if (!schema || !label) throw new Error(`${document.type} has no field "${path}", or no label for it.`);
  const { type, min, max, options } = layoutOf(schema);
  const value: unknown = foundry.utils.getProperty(document._source.system, path);
  return {
    id: controlId(rootId, path),
    name: `system.${path}`,
    label: narrator.say(label, { actor: { fighter: SELF } }),
    kind: KINDS[type] ?? "text",
    value,
    min,
    max,
    options: options?.map((option) => ({
      value: option,
      label: optionLabel(narrator, path, option),
      selected: option === value,
    })),
  };
}
