import { acceptsData } from "../../data/validation.ts";
import { notify, text } from "../../words.ts";

interface Sheet {
  id: string;
  element: HTMLElement;
  document: Actor | Item;
  isEditable: boolean;
  render(): unknown;
}

/**
 * Saves only the field that changed: the rest of the form may be older than a wound that has just landed. A bad
 * value is refused by name, and the stored one comes back.
 */
export function changedField(sheet: Sheet, event: Event | null, submitted: object): object {
  // Foundry's picture picker names no field: it changes the `<img>` and submits the whole form.
  const name = (event?.target as Element | null)?.getAttribute("name") ?? "img";
  const value: unknown = foundry.utils.getProperty(submitted, name);
  if (value === undefined) return {};
  const changes: { system?: object } = foundry.utils.expandObject({ [name]: value });
  const unnamed = name === "name" && !String(value ?? "").trim();
  if (unnamed) notify("warn", text("invalid.missing", { field: text("fields.name") }));
  else if (acceptsData(sheet.document.type, changes.system)) return changes;
  sheet.render();
  return {};
}

export function editorIn(root: Element | null): { open?: boolean } | null | undefined {
  return root?.querySelector<HTMLElement & { open?: boolean }>("prose-mirror");
}

/** Leaves out of a redraw the rich text that is being edited, so that the text and the cursor stay. */
export function withoutOpenEditors(sheet: Sheet, options: { parts?: string[]; isFirstRender?: boolean }): void {
  if (options.isFirstRender) return;
  const isEditing = (part: string): boolean =>
    !!editorIn(sheet.element.querySelector(`[data-application-part="${part}"]`))?.open;
  options.parts = options.parts?.filter((part) => !isEditing(part));
}

export async function richText({ document, isEditable }: Sheet, key: string): Promise<object> {
  const value = String(foundry.utils.getProperty(document._source.system, key));
  const { implementation: editor } = foundry.applications.ux.TextEditor;
  const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
  const enriched = await editor.enrichHTML(value, options);
  return { name: `system.${key}`, label: text(`fields.${key}`), value, enriched, editable: isEditable };
}
