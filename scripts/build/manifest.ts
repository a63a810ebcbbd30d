import { parse, type Schema } from "../../src/engine/schema.ts";
import { HTML_FIELDS, STORED_TYPES } from "../../src/rules/documents.ts";

function byType(describe: (schema: Schema<object>, htmlFields: string[]) => object): object {
  return Object.fromEntries(
    Object.entries(HTML_FIELDS).map(([name, htmlFields]) => {
      const types = STORED_TYPES.filter(({ documentName }) => documentName === name);
      return [name, Object.fromEntries(types.map(({ type, schema }) => [type, describe(schema, htmlFields)]))];
    }),
  );
}

export function documentTypes(): object {
  return {
    ...byType((_schema, htmlFields) => ({ htmlFields })),
    ActiveEffect: { effect: {} },
    ChatMessage: { card: {}, rollRequest: {} },
  };
}

/** The text of `template.json`: every type's default data, for reference. It is not shipped. */
export function template(): string {
  const defaults = byType((schema, htmlFields) => ({
    ...parse(schema, {}),
    ...Object.fromEntries(htmlFields.map((field) => [field, ""])),
  }));
  return `${JSON.stringify(defaults, null, 2)}\n`;
}
