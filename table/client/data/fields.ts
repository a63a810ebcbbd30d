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

/** What a field's own `clean` is told. A subclass in a system passes it on unread. */
interface Cleaning {
  path: string;
  mode: Mode;
  /** The value is part of an update that `_preUpdate` has not seen yet. */
  early?: boolean;
}

interface Failure {
  message: string;
}

/** As on Foundry, `clean` corrects a value in silence, and `validate` then judges what is left of it. */
export abstract class DataField {
  readonly options: FieldOptions;
  /** Empty until its model is localized. */
  label = "";
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    this.options = options;
  }

  get choices(): FieldOptions["choices"] {
    return this.options.choices;
  }

  /** The table's own: cleans a value, and throws unless it is then valid. */
  admit(input: unknown, path: string, mode: Mode): unknown {
    const value = this.clean(input, { path, mode });
    const failure = this.validate(value);
    if (failure) throw invalid(path, failure.message);
    return value;
  }

  clean(input: unknown, { path, mode }: Cleaning): unknown {
    const value = input === undefined ? this.getInitialValue() : input;
    return value === undefined || value === null ? value : this.cast(value, path, mode);
  }

  validate(value: unknown): Failure | undefined {
    const { required, nullable, validate } = this.options;
    if (value === undefined) return required ? { message: "a value is required" } : undefined;
    if (value === null) return nullable ? undefined : { message: "it may not be null" };
    const message = this.problemWith(value) ?? (validate?.(value) === false ? "its validator refuses it" : undefined);
    return message ? { message } : undefined;
  }

  getInitialValue(): unknown {
    const { initial } = this.options;
    return typeof initial === "function" ? initial() : deepClone(initial);
  }

  protected abstract cast(value: unknown, path: string, mode: Mode): unknown;

  protected problemWith(value: unknown): string | undefined {
    const { choices, blank } = this.options;
    if (!choices || (blank && value === "")) return undefined;
    const list = typeof choices === "function" ? choices() : choices;
    const allowed = Array.isArray(list) ? list.map(String) : Object.keys(list);
    return allowed.includes(String(value)) ? undefined : `"${value}" is not one of ${allowed.join(", ")}`;
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: true, ...(options.required && options.nullable !== false && { initial: null }), ...options });
  }

  get min(): number | undefined {
    return this.options.min;
  }

  get max(): number | undefined {
    return this.options.max;
  }

  get integer(): boolean {
    return this.options.integer ?? false;
  }

  /** Whether Foundry rounds or refuses is unconfirmed. The table rounds where that hides a bad value from a system. */
  override clean(input: unknown, cleaning: Cleaning): unknown {
    const value = super.clean(input, cleaning);
    return cleaning.early && this.integer && typeof value === "number" ? Math.round(value) : value;
  }

  protected cast(value: unknown): number {
    const number = Number(value);
    return Number.isFinite(number) ? this.#clamp(number) : number;
  }

  protected override problemWith(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "it is not a number";
    if (this.integer && !Number.isInteger(value)) return `${value} is not a whole number`;
    if (this.options.positive && value <= 0) return `${value} is not positive`;
    return value === this.#clamp(value) ? super.problemWith(value) : `${value} is out of bounds`;
  }

  #clamp(number: number): number {
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, number));
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    const blank = options.blank ?? !options.choices;
    super({ trim: true, ...(options.required && blank && { initial: "" }), ...options, blank });
  }

  protected cast(value: unknown, path: string): string {
    if (typeof value === "object") throw invalid(path, "a text is expected");
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override problemWith(value: unknown): string | undefined {
    return value === "" && !this.options.blank ? "it may not be blank" : super.problemWith(value);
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

/** Whatever JSON can hold. */
export class AnyField extends DataField {
  protected cast(value: unknown): unknown {
    return asJson(value);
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
    return Array.from(list, (entry, index) => this.element.admit(entry, `${path}.${index}`, mode));
  }
}

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super({ initial: {}, ...options });
    this.fields = fields;
    for (const [key, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${key}" already belongs to another schema.`);
      field.parent = this;
    }
  }

  getField(path: string): DataField | undefined {
    const [key = "", ...rest] = path.split(".");
    const field = Object.hasOwn(this.fields, key) ? this.fields[key] : undefined;
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  /** The table's own: cleans the values of an update, and judges none. An unknown key stays, to be refused later. */
  cleanChanges(changes: Data, path: string): Data {
    return mapValues(changes, (value, key) => {
      const field = this.getField(key);
      if (field instanceof SchemaField && isPlain(value)) return field.cleanChanges(value, `${path}.${key}`);
      return field && value !== undefined
        ? field.clean(value, { path: `${path}.${key}`, mode: "write", early: true })
        : value;
    });
  }

  protected cast(value: unknown, path: string, mode: Mode): Data {
    if (!isPlain(value)) throw invalid(path, "a plain object is expected");
    const unknown = Object.keys(value).find((key) => !Object.hasOwn(this.fields, key));
    if (unknown && mode === "write") throw invalid(`${path}.${unknown}`, "the schema has no such field");
    return mapValues(this.fields, (field, key) => (field as DataField).admit(value[key], `${path}.${key}`, mode));
  }
}

/** The paths of the HTML fields under a field, with `*` for any index. */
export function htmlPaths(field: DataField, path: string[] = []): string[] {
  if (field instanceof HTMLField) return [path.join(".")];
  if (field instanceof ArrayField) return htmlPaths(field.element, [...path, "*"]);
  if (!(field instanceof SchemaField)) return [];
  return Object.entries(field.fields).flatMap(([key, inner]) => htmlPaths(inner, [...path, key]));
}
