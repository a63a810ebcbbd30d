// Foundry's fields, made from the rules' schemas. They publish their bounds, and leave `data/validation.ts` to enforce them:
// a plain field would clamp a bad number before anyone could refuse it, and hide a document that stores a bad choice.
import { layoutOf, type Schema } from "../../../engine/schema.ts";
import { fieldsOf, HTML_FIELDS, type StoredType } from "../../../rules/documents.ts";
import { optionLabel } from "../../../words/fields.ts";
import { narratorFor } from "../../words.ts";

const { BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

const PRESENT = { required: true, nullable: false } as const;

type DataSchema = foundry.data.fields.DataSchema;
type Present<T> = typeof PRESENT & { initial: T };
type NumberOptions = Present<number> & { integer: true; min?: number; max?: number };
type ChoiceOptions = Present<string> & { blank: false; choices: () => Record<string, string> };
type TextOptions = Present<string> & { blank: true };
type BaseNumber = foundry.data.fields.NumberField<NumberOptions, number, number, number>;
type BaseChoice = foundry.data.fields.StringField<ChoiceOptions, string, string, string>;

class IntegerField extends NumberField<NumberOptions, number, number, number> {
  override clean(...args: Parameters<BaseNumber["clean"]>): number {
    const value: unknown = args[0];
    if (typeof value === "string") return value.trim() ? Number(value) : NaN;
    return typeof value === "number" ? value : super.clean(...args);
  }

  override validate(...args: Parameters<BaseNumber["validate"]>): ReturnType<BaseNumber["validate"]> {
    return Number.isFinite(args[0]) ? undefined : super.validate(...args);
  }
}

class ChoiceField extends StringField<ChoiceOptions, string, string, string> {
  override clean(...args: Parameters<BaseChoice["clean"]>): string {
    return typeof args[0] === "string" ? args[0].trim() : super.clean(...args);
  }

  override validate(...args: Parameters<BaseChoice["validate"]>): ReturnType<BaseChoice["validate"]> {
    return typeof args[0] === "string" ? undefined : super.validate(...args);
  }
}

export class TextField extends StringField<TextOptions, string, string, string> {
  /** Foundry has no option for `maxLength`. */
  constructor(
    initial = "",
    readonly maxLength?: number,
  ) {
    super({ ...PRESENT, blank: true, initial });
  }
}

/** The fields that hold data of a given shape. */
export type FieldsOf<Data> = { [Key in keyof Data & string]: FieldOf<Data[Key]> };

type FieldOf<Value> = [Value] extends [number]
  ? IntegerField
  : [Value] extends [boolean]
    ? foundry.data.fields.BooleanField<Present<boolean>>
    : [Value] extends [string]
      ? foundry.data.fields.StringField<Present<string>, Value, Value, Value>
      : string extends keyof Value
        ? foundry.data.fields.ObjectField<typeof PRESENT>
        : foundry.data.fields.SchemaField<FieldsOf<Value>>;

function fieldFrom(stored: StoredType, schema: Schema, path: string): DataSchema[string] {
  const { type, initial, min, max, maxLength, options, entries } = layoutOf(schema);
  if (entries) return new SchemaField(fieldsFrom(stored, schema, `${path}.`));
  if (type === "record") return new ObjectField({ ...PRESENT });
  if (type === "number") return new IntegerField({ ...PRESENT, integer: true, min, max, initial: Number(initial) });
  if (type === "boolean") return new BooleanField({ ...PRESENT, initial: Boolean(initial) });
  if (!options) return new TextField(String(initial), maxLength);
  // A function, since a schema may be built before the language is loaded.
  const choices = (): Record<string, string> =>
    Object.fromEntries(options.map((option) => [option, optionLabel(narratorFor(stored), path, option)]));
  return new ChoiceField({ ...PRESENT, blank: false, choices, initial: String(initial) });
}

function fieldsFrom(stored: StoredType, group: Schema, prefix = ""): DataSchema {
  const entries = Object.entries(fieldsOf(group));
  return Object.fromEntries(entries.map(([key, schema]) => [key, fieldFrom(stored, schema, prefix + key)]));
}

/** All that a type of actor or item stores: the rules' fields, then its rich text. */
export function fieldsOfType(stored: StoredType): DataSchema {
  const richText = HTML_FIELDS[stored.documentName].map(
    (key) => [key, new HTMLField({ ...PRESENT, blank: true, initial: "" })] as const,
  );
  return { ...fieldsFrom(stored, stored.schema), ...Object.fromEntries(richText) };
}
