import { asJson, deepClone, isPlain, mapValues, type Data } from "../../common/objects.ts";

/** A write fails on a key that the schema lacks. Loading drops it, since the schema may have changed. */
export type Mode = "write" | "load";
export type Schema = Record<string, DataField>;

interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  validate?: (value: unknown) => unknown;
  min?: number;
  max?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
}

export function invalid(path: string, problem: string): Error {
  return new Error(`Invalid data at ${path}: ${problem}.`);
}

export abstract class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    this.options = options;
  }

  clean(input: unknown, path: string, mode: Mode): unknown {
    const value = input === undefined ? this.getInitialValue() : input;
    if (value === undefined && this.options.required) throw invalid(path, "a value is required");
    if (value === null && !this.options.nullable) throw invalid(path, "it may not be null");
    if (value === undefined || value === null) return value;

    const cleaned = this.cast(value, path, mode);
    const { choices, validate, blank } = this.options;
    if (choices && !(blank && cleaned === "")) {
      const list = typeof choices === "function" ? choices() : choices;
      const allowed = Array.isArray(list) ? list.map(String) : Object.keys(list);
      if (!allowed.includes(String(cleaned))) throw invalid(path, `"${cleaned}" is not one of ${allowed.join(", ")}`);
    }
    if (validate?.(cleaned) === false) throw invalid(path, "its validator refuses it");
    return cleaned;
  }

  getInitialValue(): unknown {
    const { initial } = this.options;
    return typeof initial === "function" ? initial() : deepClone(initial);
  }

  protected abstract cast(value: unknown, path: string, mode: Mode): unknown;
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: true, ...(options.required && options.nullable !== false && { initial: null }), ...options });
  }

  protected cast(value: unknown, path: string): number {
    const { min = -Infinity, max = Infinity, integer, positive } = this.options;
    const number = Number(value);
    if (!Number.isFinite(number)) throw invalid(path, `"${value}" is not a number`);
    if (integer && !Number.isInteger(number)) throw invalid(path, `${number} is not a whole number`);
    if (positive && number <= 0) throw invalid(path, `${number} is not positive`);
    return Math.min(max, Math.max(min, number));
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    const blank = options.blank ?? !options.choices;
    super({ trim: true, ...(options.required && blank && { initial: "" }), ...options, blank });
  }

  protected cast(value: unknown, path: string): string {
    if (typeof value === "object") throw invalid(path, "a text is expected");
    const text = this.options.trim ? String(value).trim() : String(value);
    if (text === "" && !this.options.blank) throw invalid(path, "it may not be blank");
    return text;
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ initial: false, ...options });
  }

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ initial: {}, ...options });
  }

  protected cast(value: unknown, path: string): Data {
    if (!isPlain(value)) throw invalid(path, "a plain object is expected");
    return asJson(value) as Data;
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ initial: [], ...options });
    this.element = element;
  }

  /** An update to `list.0.x` arrives as an object, and the list is rebuilt from that alone. */
  protected cast(value: unknown, path: string, mode: Mode): unknown[] {
    const list: unknown = isPlain(value) ? Object.assign([], value) : value;
    if (!Array.isArray(list)) throw invalid(path, "a list is expected");
    return Array.from(list, (entry, index) => this.element.clean(entry, `${path}.${index}`, mode));
  }
}

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super({ initial: {}, ...options });
    this.fields = fields;
  }

  protected cast(value: unknown, path: string, mode: Mode): Data {
    if (!isPlain(value)) throw invalid(path, "a plain object is expected");
    const unknown = Object.keys(value).find((key) => !Object.hasOwn(this.fields, key));
    if (unknown && mode === "write") throw invalid(`${path}.${unknown}`, "the schema has no such field");
    return mapValues(this.fields, (field, key) => (field as DataField).clean(value[key], `${path}.${key}`, mode));
  }
}

/** The paths of the HTML fields under a field, with `*` for any index. */
export function htmlPaths(field: DataField, path: string[] = []): string[] {
  if (field instanceof HTMLField) return [path.join(".")];
  if (field instanceof ArrayField) return htmlPaths(field.element, [...path, "*"]);
  if (!(field instanceof SchemaField)) return [];
  return Object.entries(field.fields).flatMap(([key, inner]) => htmlPaths(inner, [...path, key]));
}
