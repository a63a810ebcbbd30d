export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function mapValues(data: Data, convert: (value: unknown, key: string) => unknown): Data {
  const result = { ...data };
  for (const key of Object.keys(result)) result[key] = convert(result[key], key);
  return result;
}

/** Copies plain objects and arrays. Class instances are kept by reference. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

/** What a trip through JSON would leave. Texts are shared rather than copied: a journal holds megabytes of them. */
export function asJson(value: unknown): unknown {
  if (typeof value === "string") return value;
  if (!isPlain(value)) return JSON.parse(JSON.stringify(value));
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, one]) => (one === undefined ? [] : [[key, asJson(one)]])),
  );
}

function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return Array.isArray(a) === Array.isArray(b) && [...keys].every((key) => isEqual((a as Data)[key], (b as Data)[key]));
}

export function randomID(length = 16): string {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters[n % letters.length]).join("");
}

function checkKey(key: string): void {
  if (/^(-=|==)/.test(key)) throw new Error(`The practice table does not offer update operators: "${key}".`);
  if (key === "__proto__") throw new Error(`"${key}" cannot be a key.`);
}

export function getProperty(object: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === "object" && value !== null && key in value ? (value as Data)[key] : undefined;
  return path.split(".").reduce(step, object);
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  checkKey(key);
  if (rest.length > 0) {
    if (!Object.hasOwn(object, key) || typeof object[key] !== "object" || object[key] === null) object[key] = {};
    return setProperty(object[key] as Data, rest.join("."), value);
  }
  const changed = object[key] !== value;
  object[key] = value;
  return changed;
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlain(value) ? expandObject(value) : value;
  };
  const result: Data = {};
  for (const [path, value] of Object.entries(data)) setProperty(result, path, expand(value));
  return result;
}

export function flattenObject(data: Data): Data {
  const entries: [string, unknown][] = [];
  const visit = (branch: Data, prefix: string): void => {
    for (const [key, value] of Object.entries(branch)) {
      if (isPlain(value) && Object.keys(value).length > 0) visit(value, `${prefix}${key}.`);
      else entries.push([prefix + key, value]);
    }
  };
  visit(data, "");
  return Object.fromEntries(entries);
}

/** Objects merge, so an omitted key survives. Arrays are replaced whole. */
export function merge<T extends Data>(target: T, changes: Data): T {
  for (const [key, value] of Object.entries(changes)) {
    checkKey(key);
    const present = target[key];
    if (isPlain(value) && isPlain(present)) merge(present, value);
    else if (value !== undefined) (target as Data)[key] = deepClone(value);
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, { inplace = true, ...unknown } = {}): Data {
  const [option] = Object.keys(unknown);
  if (option) throw new Error(`The practice table does not offer the mergeObject option "${option}".`);
  return merge(inplace ? original : deepClone(original), expandObject(other));
}

/** The part of `after` that a merge into `before` would change. */
export function difference(before: Data, after: Data): Data {
  const changed: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const present = before[key];
    if (isPlain(value) && isPlain(present)) {
      const inner = difference(present, value);
      if (Object.keys(inner).length > 0) changed[key] = inner;
    } else if (!isEqual(value, present)) changed[key] = value;
  }
  return changed;
}
