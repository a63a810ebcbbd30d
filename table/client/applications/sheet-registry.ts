import type { Data } from "../../common/objects.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

type SheetClass = new (options: Data) => ApplicationV2;

const registered: { documentName: string; Sheet: SheetClass; types?: string[] }[] = [];
const sheets = new WeakMap<Document, ApplicationV2>();

export function registerSheet(
  { documentName }: { documentName: string },
  _scope: string,
  Sheet: SheetClass,
  { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
): void {
  registered[makeDefault ? "unshift" : "push"]({ documentName, Sheet, types });
}

export function sheetOf(document: Document): ApplicationV2 | null {
  const match = registered.find(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  if (match && !sheets.has(document)) sheets.set(document, new match.Sheet({ document }));
  return sheets.get(document) ?? null;
}
