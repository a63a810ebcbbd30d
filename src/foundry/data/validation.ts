import { orRefusal } from "../../engine/moves/judge.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { Invalid, parse, schemaAt } from "../../engine/schema.ts";
import { storedBy, type StoredType } from "../../rules/documents.ts";
import { fieldLabel } from "../../words/fields.ts";
import { mayWrite } from "../migrations.ts";
import { narratorFor, warn } from "../words.ts";
import { traitAt } from "./traits.ts";

/** What is wrong with the first field that does not fit, under its label. */
export function flawInData(stored: StoredType, system: object): Phrase | undefined {
  for (const [path, value] of Object.entries(foundry.utils.flattenObject(system))) {
    const schema = schemaAt(stored.schema, path);
    const result = schema && orRefusal(() => parse(schema, value));
    if (result instanceof Invalid)
      return result.labeled(
        fieldLabel(narratorFor(stored), path, stored.kind) ?? traitAt(stored.type, path)?.label ?? path,
      );
  }
  return undefined;
}

/** Whether some or all of a type's `system` data may be stored; if not, tells the user which field is wrong. */
export function acceptsData(type: string, system: object = {}): boolean {
  const stored = storedBy(type);
  if (!stored) return true;
  if (!mayWrite()) return false;
  const flaw = flawInData(stored, system);
  if (flaw) warn(flaw, narratorFor(stored));
  return !flaw;
}
