import { orRefusal } from "../../engine/moves/judge.ts";
import { refusal } from "../../engine/phrase.ts";
import { Invalid, parse, schemaAt } from "../../engine/schema.ts";
import { storedBy } from "../../rules/documents.ts";
import { fieldLabel } from "../../words/fields.ts";
import { isFromNewerRelease } from "../migrations.ts";
import { narratorFor, warn } from "../words.ts";
import { traitAt } from "./traits.ts";

/** Whether some or all of a type's `system` data may be stored; if not, tells the user which field is wrong. */
export function acceptsData(type: string, system: object = {}): boolean {
  const stored = storedBy(type);
  if (!stored) return true;
  if (isFromNewerRelease()) {
    warn(refusal("newerFormat"));
    return false;
  }
  for (const [path, value] of Object.entries(foundry.utils.flattenObject(system))) {
    const schema = schemaAt(stored.schema, path);
    const result = schema && orRefusal(() => parse(schema, value));
    if (result instanceof Invalid) {
      const narrator = narratorFor(stored);
      warn(result.labeled(fieldLabel(narrator, path, stored.kind) ?? traitAt(type, path)?.label ?? path), narrator);
      return false;
    }
  }
  return true;
}
