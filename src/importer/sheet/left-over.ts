import type { Language } from "../catalog.ts";
import { labelled } from "../reading.ts";
import type { Entry } from "./entries.ts";
import type { Outlined } from "./outline.ts";

/** What the biography keeps of a line: the entries that are `left`, under their groups, or else the line as it was written. */
export function leftOver(language: Language, line: Outlined, left: Set<Entry>, inName: Set<Entry>): string {
  const entries = [...left];
  const isUntouched = line.entries.every((entry) => left.has(entry) || (!entry.text && !inName.has(entry)));
  // A number left alone means nothing without its row.
  if (isUntouched || entries.every(({ written }) => !/\p{L}/u.test(written)))
    return line.text.replace(/^\| *| ?\|$/g, "");
  const groups = new Set(entries.map(({ group }) => group?.label));
  const names = new Set([...inName].map(({ label }) => label));
  return entries
    .filter(({ label, text }) => text || !groups.has(label))
    .map(({ written, group }, rank, all) =>
      group && group !== all[rank - 1]?.group && !names.has(group.label)
        ? labelled(language, group.label, written)
        : written,
    )
    .join(", ");
}
