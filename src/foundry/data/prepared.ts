// The rules read prepared values and write to the source. The two differ where an Active Effect or a module has its say.
import { readAt, writeAt } from "../../engine/history/changes.ts";
import { nearestAllowed, schemaAt, type Schema } from "../../engine/schema.ts";
import { readTrait } from "../../engine/traits/values.ts";
import { leafPaths, storedBy } from "../../rules/documents.ts";
import { traitAt } from "./traits.ts";

/** Kept, since each reading of a fight walks every fighter and item. */
const leaves = new WeakMap<Schema, string[][]>();

function leavesOf(schema: Schema): string[][] {
  const found = leaves.get(schema) ?? leafPaths(schema).map((path) => path.split("."));
  leaves.set(schema, found);
  return found;
}

/** Rounds and bounds the numbers that preparation has changed, since the rules count on their fields' limits. */
export function fitToSchema(schema: Schema, prepared: object, source: object): void {
  for (const steps of leavesOf(schema)) {
    const value = readAt(prepared, steps);
    if (typeof value === "number" && value !== readAt(source, steps))
      writeAt(prepared, steps, nearestAllowed(schemaAt(schema, steps.join(".")), value));
  }
}

/** A value with no bonus in it. One of the table's traits that was never set has its initial value. */
export function baseValue(document: Actor | Item, path: string): unknown {
  const stored: unknown = foundry.utils.getProperty(document._source.system, path);
  const trait = traitAt(document.type, path);
  return trait ? readTrait(trait, stored) : stored;
}

/** What to store so that the rules read `value`: that value less today's bonus, which makes the write safe to repeat. */
export function sourceValue(document: Actor | Item | undefined, path: string, value: unknown): unknown {
  const schema = storedBy(document?.type ?? "")?.schema;
  if (!document || !schema || typeof value !== "number") return value;
  const stored = baseValue(document, path);
  const prepared: unknown = foundry.utils.getProperty(document.system, path);
  if (typeof stored !== "number" || typeof prepared !== "number" || prepared === stored) return value;
  const field = schemaAt(schema, path);
  const bonus = nearestAllowed(field, prepared) - stored;
  return nearestAllowed(field, value - bonus);
}
