import type { Data } from "../../common/objects.ts";
import { typesOf } from "../../common/protocol.ts";
import { i18n } from "../core/i18n.ts";
import { session } from "../core/session.ts";
import type { Document } from "../documents/document.ts";
import { element, field, select } from "../interface/dom.ts";
import { words } from "../interface/words.ts";
import { askForm } from "./dialog.ts";

export async function createDialog(
  documentClass: typeof Document,
  data: Data,
  operation: Data,
  allowedTypes?: string[],
): Promise<unknown> {
  const { documentName } = documentClass;
  const types = (typesOf(session.manifest, documentName) ?? []).filter((type) => allowedTypes?.includes(type) ?? true);
  if (allowedTypes && types.length === 0) throw new Error(`None of these ${documentName} types is declared.`);
  const labels = Object.fromEntries(types.map((type) => [type, i18n.localize(`TYPES.${documentName}.${type}`)]));
  const title = words.create[documentName] ?? documentName;
  const answer = await askForm(
    title,
    title,
    field(
      words.name,
      element("input", { type: "text", name: "name", value: String(data.name ?? ""), autofocus: true }),
    ),
    types.length > 0 && field(words.type, select({ name: "type" }, labels, data.type)),
  );
  if (!answer) return null;
  const name = String(answer.name).trim() || (labels[String(answer.type)] ?? words.untitled);
  return documentClass.create({ ...data, ...answer, name }, { renderSheet: true, ...operation });
}
