import { Refusal } from "../engine/phrase.ts";
import { integer, Invalid, layoutOf, parse, schemaAt, shortText, type Schema } from "../engine/schema.ts";
import { isNumeric, TRAIT_LIMITS } from "../engine/traits/definition.ts";
import { actorType, storedBy } from "../rules/documents.ts";
import { fold, type Field, type Language, type Vocabulary } from "./catalog.ts";
import { coinsIn } from "./coins.ts";
import { reject } from "./limits.ts";
import type { Reading } from "./reading.ts";

const METRES = /\s*m(?:[eè]t(?:re|er)s?)?$/i;

/** `+2`, `− 1`, `2,0` and `13e` are numbers, and so is a row of dots. Anything else is NaN. */
export function readNumber(text: string): number {
  const plain = text
    .normalize("NFKC")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/^'?([+-]) */, "$1");
  if (/^[●•○◦ ]+$/.test(plain)) return plain.replace(/[○◦ ]/g, "").length;
  const digits = /^'?([+-]?\d+(?:e\+\d+)?)(?:[.,]0{1,2}|e|[eè]me|th)?$/i.exec(plain)?.[1];
  // Adding 0 turns −0 into 0.
  return Number(digits) + 0;
}

export function isBlank({ blanks }: Vocabulary, text: string): boolean {
  return /^[-–—−/ ]*$/.test(text) || (!text.startsWith('"') && blanks.includes(fold(text)));
}

export function findOption({ options = {} }: Field, text: string): string | undefined {
  const name = fold(text);
  return Object.keys(options).find((option) => options[option]?.names.includes(name));
}

function convert({ catalog, language }: Reading, field: Field, type: string, text: string): unknown {
  const { yes, no } = catalog.vocabulary;
  if (field.path === "purse") return coinsIn(text, true)?.count ?? NaN;
  if (type === "number") return readNumber(field.path === "range" ? text.replace(METRES, "") : text);
  if (field.pattern && !new RegExp(field.pattern).test(text)) reject("pattern", { field: field.label[language] });
  const options = type === "boolean" ? { yes, no } : field.options;
  if (!options) return text;
  const option = findOption({ ...field, options }, text);
  if (!option) {
    const labels = Object.values(options).map(({ label }) => label[language]);
    reject("option", { field: field.label[language], options: labels.join(", ") });
  }
  return type === "boolean" ? option === "yes" : option;
}

export function readValue(reading: Reading, field: Field, schema: Schema, text: string): unknown {
  try {
    return parse(schema, convert(reading, field, layoutOf(schema).type, text));
  } catch (error) {
    throw error instanceof Invalid ? new Refusal(error.labeled(field.label[reading.language])) : error;
  }
}

/** The schema of a character's field, be it the rule set's, a common one or one of the table's own. */
export function traitSchema({ ruleSet }: Reading, { path, definition }: Field): Schema {
  if (!definition) return schemaAt(storedBy(actorType(ruleSet))?.schema, path) as Schema;
  return isNumeric(definition) ? integer(0, definition.max) : shortText(TRAIT_LIMITS.text);
}

export function readTrait(reading: Reading, field: Field, text: string): unknown {
  return readValue(reading, field, traitSchema(reading, field), text);
}

export function writeValue({ yes, no }: Vocabulary, language: Language, field: Field, value: unknown): string | number {
  if (typeof value === "boolean") return (value ? yes : no).label[language];
  if (typeof value === "number") return value;
  return field.options?.[String(value)]?.label[language] ?? String(value ?? "");
}
