import { expandObject, isPlain } from "../common/objects.ts";
import { mayWrite } from "../common/permissions.ts";
import { EMBEDDED, typesOf, type DocumentWrite, type Manifest, type World, type Write } from "../common/protocol.ts";
import { findSource, listSources, uuidOf } from "../common/world.ts";

/** Throws unless the whole write can be applied: a batch never lands in part. */
export function checkWrite(world: World, manifest: Manifest, userId: string, write: Write): void {
  if (write.action !== "set") checkEntries(world, manifest, write);
  else if (!/^[\w-]+\.\S+$/.test(write.key)) throw new Error(`"${write.key}" is not the name of a setting.`);
  if (mayWrite(world, userId, write)) return;
  const keys = (entries: object[]): string => [...new Set(entries.flatMap(Object.keys))].join(", ");
  const subject = write.action === "set" ? write.key : `${write.documentName} (${keys(write.entries)})`;
  throw new Error(`User ${userId} lacks permission to ${write.action} ${subject}.`);
}

/** Stands for Foundry's sanitizing of the manifest's `htmlFields`, by removing event handlers only. */
export function cleanHtmlFields(world: World, manifest: Manifest, write: Write): void {
  if (write.action === "set") return;
  const { documentName, parentUuid, entries } = write;
  for (const { _id, type, system } of entries) {
    if (!isPlain(system)) continue;
    const storedType = type ?? findSource(world, uuidOf(parentUuid, documentName, _id))?.type;
    for (const key of manifest.documentTypes?.[documentName]?.[String(storedType)]?.htmlFields ?? []) {
      const html = system[key];
      if (typeof html === "string") system[key] = html.replace(/(?<=<[^<>]*)\son\w+="[^"]*"/g, "");
    }
  }
}

function checkEntries(world: World, manifest: Manifest, write: DocumentWrite): void {
  const { action, documentName, parentUuid, entries } = write;
  if (!["create", "update", "delete"].includes(action) || !entries.every(isPlain)) throw new Error("Malformed write.");
  const sources = listSources(world, parentUuid, documentName);
  if (!sources) throw new Error(`There is no collection of ${documentName} in ${parentUuid ?? "the world"}.`);
  if (documentName === "Actor" && parentUuid && action !== "update") {
    throw new Error("A token's actor comes and goes with its token.");
  }
  const ids = new Set(sources.map((source) => source._id));
  const types = typesOf(manifest, documentName);
  for (const entry of entries) {
    const name = `${documentName} "${entry._id}"`;
    // Refuses update operators before anything is merged.
    expandObject(entry);
    if (!/^[a-zA-Z0-9]{16}$/.test(entry._id)) throw new Error(`${name}: an id is 16 letters or digits.`);
    if (action === "create") {
      if (ids.has(entry._id)) throw new Error(`${name} already exists.`);
      if (types && !types.includes(String(entry.type))) throw new Error(`${name}: undeclared type "${entry.type}".`);
      ids.add(entry._id);
      continue;
    }
    if (!ids.has(entry._id)) throw new Error(`${name} does not exist.`);
    if (action === "delete") ids.delete(entry._id);
    const fixed = ["type", ...Object.values(EMBEDDED[documentName] ?? {})].find((key) => key in entry);
    if (fixed) throw new Error(`${name}: an update cannot change "${fixed}".`);
  }
}
