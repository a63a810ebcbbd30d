import { group, parse, type Schema } from "../../src/engine/schema.ts";
import { actorType, fieldsOf, HTML_FIELDS, identityFields, itemType } from "../../src/rules/documents.ts";
import { RULE_SETS } from "../../src/rules/index.ts";

type DocumentName = keyof typeof HTML_FIELDS;

const SCHEMAS: Record<DocumentName, [string, Schema<object>][]> = {
  Actor: RULE_SETS.map((ruleSet) => [actorType(ruleSet), group({ ...identityFields, ...fieldsOf(ruleSet.character) })]),
  Item: RULE_SETS.flatMap((ruleSet) =>
    Object.entries(ruleSet.items).map(([kind, schema]): [string, Schema<object>] => [itemType(ruleSet, kind), schema]),
  ),
};

function byType(describe: (schema: Schema<object>, htmlFields: string[]) => object): object {
  return Object.fromEntries(
    (["Actor", "Item"] as const).map((name) => [
      name,
      Object.fromEntries(SCHEMAS[name].map(([type, schema]) => [type, describe(schema, HTML_FIELDS[name])])),
    ]),
  );
}

export function documentTypes(): object {
  return { ...byType((_schema, htmlFields) => ({ htmlFields })), ChatMessage: { card: {} } };
}

/** The text of `template.json`: every type's default data, for reference. It is not shipped. */
export function template(): string {
  const defaults = byType((schema, htmlFields) => ({
    ...parse(schema, {}),
    ...Object.fromEntries(htmlFields.map((field) => [field, ""])),
  }));
  return `${JSON.stringify(defaults, null, 2)}\n`;
}
