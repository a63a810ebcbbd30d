/**
 * One field, before and after. In a list of things with ids (fighters, items, effects) a step of the path is an id, and the
 * step `#order` stands for the order of the ids. A missing value is a field, or a thing, that is not there.
 */
export interface Change {
  path: string[];
  before?: unknown;
  after?: unknown;
}

export const ORDER = "#order";

/** A list of these is missing rather than empty. */
const EFFECTS = "effects";

type Node = Record<string, unknown>;
type Keyed = { id: string }[];

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isKeyed(value: unknown, path: string[]): value is Keyed {
  return (
    Array.isArray(value) &&
    (path.at(-1) === "fighters" ? path.length === 1 : ["items", EFFECTS].includes(path.at(-1) ?? ""))
  );
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((one, i) => isSame(one, b[i]));
  if (!isNode(a) || !isNode(b)) return false;
  // Counting spares a second lookup of each key, and every command compares two whole fights.
  let shared = 0;
  for (const key in a) {
    if (a[key] === undefined) continue;
    if (!isSame(a[key], b[key])) return false;
    shared++;
  }
  for (const key in b) if (b[key] !== undefined) shared--;
  return shared === 0;
}

/** A deep copy of plain data. Every command makes one of its fight, and `structuredClone` is several times slower. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isNode(value)) return value;
  const copy: Node = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy as T;
}

export function diff(before: unknown, after: unknown, path: string[] = []): Change[] {
  const changes: Change[] = [];
  collect(changes, before, after, [...path]);
  return changes;
}

/** Walks both values once. `path` grows and shrinks on the way. */
function collect(changes: Change[], before: unknown, after: unknown, path: string[]): void {
  const within = (key: string, one: unknown, other: unknown): void => {
    if (one === other) return;
    path.push(key);
    collect(changes, one, other, path);
    path.pop();
  };
  if (isNode(before) && isNode(after)) {
    for (const key in before) within(key, before[key], after[key]);
    for (const key in after) if (!Object.hasOwn(before, key)) within(key, undefined, after[key]);
  } else if (isSame(before, after)) {
    return;
  } else if (path.at(-1) === EFFECTS && !before !== !after) {
    collect(changes, before ?? [], after ?? [], path);
  } else if (isKeyed(before, path) && isKeyed(after, path)) {
    const byId = (list: Keyed): Node => Object.fromEntries(list.map((thing) => [thing.id, thing]));
    const ids = (list: Keyed): string[] => list.map((thing) => thing.id);
    collect(changes, byId(before), byId(after), path);
    within(ORDER, ids(before), ids(after));
  } else changes.push({ path: [...path], before, after });
}

export function readAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce<unknown>(
    (node, key) =>
      Array.isArray(node) ? (node as Keyed).find((thing) => thing.id === key) : isNode(node) ? node[key] : undefined,
    root,
  );
}

/** Does nothing where the parent is gone, as when its fighter has been removed. */
export function writeAt(root: unknown, path: readonly string[], value: unknown): void {
  const holder = path.at(-2) === EFFECTS ? readAt(root, path.slice(0, -2)) : undefined;
  if (!isNode(holder)) return writeInto(readAt(root, path.slice(0, -1)), path, value);
  const effects = (holder[EFFECTS] ??= []) as Keyed;
  writeInto(effects, path, value);
  if (effects.length === 0) Reflect.deleteProperty(holder, EFFECTS);
}

function writeInto(parent: unknown, path: readonly string[], value: unknown): void {
  const key = path.at(-1) as string;
  const copy = copyOf(value);
  if (isNode(parent)) {
    if (copy === undefined) Reflect.deleteProperty(parent, key);
    else parent[key] = copy;
  } else if (Array.isArray(parent)) {
    const list = parent as Keyed;
    if (key === ORDER) {
      const ranks = new Map((copy as string[]).map((id, rank) => [id, rank]));
      list.sort((a, b) => (ranks.get(a.id) ?? ranks.size) - (ranks.get(b.id) ?? ranks.size));
      return;
    }
    const index = list.findIndex((thing) => thing.id === key);
    list.splice(index < 0 ? list.length : index, index < 0 ? 0 : 1, ...(copy === undefined ? [] : [copy as Keyed[0]]));
  }
}

export function invert(changes: readonly Change[]): Change[] {
  return changes.map(({ path, before, after }) => ({ path, before: after, after: before }));
}

/** Whether a field holds neither end of its change: someone has edited it by hand. */
export function isConflict(root: unknown, { path, before, after }: Change): boolean {
  if (path.at(-1) === ORDER || readAt(root, path.slice(0, -1)) === undefined) return false;
  const value = readAt(root, path);
  return !isSame(value, before) && !isSame(value, after);
}

/** Writes each `after`, and returns the changes that overwrote a value they did not expect. */
export function applyChanges(root: unknown, changes: readonly Change[]): Change[] {
  const conflicts = changes.filter((change) => isConflict(root, change));
  for (const { path, after } of changes) writeAt(root, path, after);
  return conflicts;
}

/** Several changes in a row as one per field. */
export function compose(changes: readonly Change[]): Change[] {
  const byField = new Map<string, Change>();
  for (const change of changes) {
    const key = change.path.join("/");
    byField.set(key, { ...change, before: (byField.get(key) ?? change).before });
  }
  return [...byField.values()];
}

/** Whether a change is to an actor or its items, rather than to the fight's own state. */
export function isLasting({ path }: Change): boolean {
  return path[0] === "fighters" && path[2] === "character";
}

/** Whether a change is to where a fighter stands, which its token holds. */
export function isPlacement({ path }: Change): boolean {
  return path[0] === "fighters" && path[2] === "place";
}
