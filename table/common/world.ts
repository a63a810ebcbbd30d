import { deepClone, merge, type Data } from "./objects.ts";
import { EMBEDDED, type DocumentWrite, type Source, type World, type Write } from "./protocol.ts";

interface Address {
  parentUuid: string | null;
  documentName: string;
  id: string;
}

export function parseUuid(uuid: string): Address {
  const parts = uuid.split(".");
  const [documentName = "", id = ""] = parts.splice(-2);
  return { parentUuid: parts.join(".") || null, documentName, id };
}

export function uuidOf(parentUuid: string | null, documentName: string, id: unknown): string {
  return `${parentUuid ? `${parentUuid}.` : ""}${documentName}.${String(id)}`;
}

export function findSource(world: World, uuid: string): Source | undefined {
  const { parentUuid, documentName, id } = parseUuid(uuid);
  return listSources(world, parentUuid, documentName)?.find((source) => source._id === id);
}

/** The documents of one kind under one parent, or undefined where there is no such place. */
export function listSources(world: World, parentUuid: string | null, documentName: string): Source[] | undefined {
  if (!parentUuid) return Object.hasOwn(world.documents, documentName) ? world.documents[documentName] : undefined;
  const parent = findSource(world, parentUuid);
  if (!parent) return undefined;
  const parentName = parseUuid(parentUuid).documentName;
  if (parentName === "Token" && documentName === "Actor") {
    const actor = syntheticActor(world, parent);
    return actor && [actor];
  }
  const field = EMBEDDED[parentName]?.[documentName];
  // A document may have been saved before it had children of that kind.
  return field ? ((parent[field] ??= []) as Source[]) : undefined;
}

/** An unlinked token's actor: the base actor, whose id it keeps, under the token's delta. */
export function syntheticActor(world: World, token: Data): Source | undefined {
  const base = findSource(world, uuidOf(null, "Actor", token.actorId));
  if (!base || token.actorLink) return undefined;
  const delta = token.delta as Data;
  const actor = merge(deepClone(base), delta);
  for (const field of Object.values(EMBEDDED.Actor ?? {})) {
    const children = [base[field], delta[field]].flatMap((list) => (list ?? []) as Source[]);
    const latest = new Map(children.map((child) => [child._id, child]));
    actor[field] = deepClone([...latest.values()].filter((child) => !child._tombstone));
  }
  return actor;
}

/** Applies an accepted write. The server and every client run this same function, so they cannot drift apart. */
export function applyWrite(world: World, write: Write): void {
  if (write.action === "set") {
    world.settings[write.key] = write.value;
    return;
  }
  const tokenUuid = write.parentUuid?.match(/^Scene\.\w+\.Token\.\w+/)?.[0];
  if (tokenUuid) return applyToDelta(world, findSource(world, tokenUuid)?.delta as Data, write);

  applyToList(listSources(world, write.parentUuid, write.documentName) ?? [], write);
}

function applyToList(sources: Source[], write: DocumentWrite): void {
  for (const entry of write.entries) {
    const present = sources.find((source) => source._id === entry._id);
    if (!present) sources.push(deepClone(entry));
    else if (write.action === "update") merge(present, entry);
    else sources.splice(sources.indexOf(present), 1);
  }
}

function applyToDelta(world: World, delta: Data, write: DocumentWrite): void {
  const { action, documentName, parentUuid, entries } = write;
  const holder = parseUuid(parentUuid ?? "");
  if (holder.documentName === "Item") {
    // A delta holds an item whole, with its effects.
    const effects = listSources(world, parentUuid, documentName) ?? [];
    applyToList(effects, write);
    return applyToDelta(world, delta, {
      ...write,
      ...holder,
      action: "update",
      entries: [{ _id: holder.id, effects }],
    });
  }
  const field = EMBEDDED.Actor?.[documentName];
  for (const { _id, ...changes } of entries) {
    if (!field) {
      merge(delta, changes);
      continue;
    }
    const present = findSource(world, uuidOf(parentUuid, documentName, _id)) ?? { _id };
    const child = action === "delete" ? { _id, _tombstone: true } : merge(present, changes);
    const children = (delta[field] ??= []) as Source[];
    const index = children.findIndex((other) => other._id === _id);
    children[index < 0 ? children.length : index] = child;
  }
}
