import { fold } from "../catalog.ts";
import type { Cell } from "../columns.ts";
import type { Reading } from "../reading.ts";
import { namesIn, type Character } from "./characters.ts";
import type { Outlined } from "./outline.ts";
import { nameIn } from "./titles.ts";

const LONGEST_NAME = 200;

export interface Name {
  cell: Cell;
  /** The entries and the lines that say nothing but the name. */
  entries: Set<Outlined["entries"][number]>;
  spent: Outlined[];
}

/** A first name and a name make one. */
function labelledName(lines: Outlined[]): Pick<Name, "entries"> & { name: string } {
  const all = lines
    .flatMap((line) => namesIn(line, lines[0]?.id))
    .filter(({ text }) => text.length <= LONGEST_NAME / 2);
  const first = all.find(({ meaning }) => meaning?.is === "name" && meaning.first);
  const others = all.filter(({ meaning }) => meaning?.is === "name" && !meaning.first);
  const surname = others.find(({ label }) => /famil|last|sur/i.test(label));
  const parts = [...new Set([first ?? (surname && others[0]), surname ?? others[0]])].filter(
    (entry) => entry !== undefined,
  );
  const [given = "", last = ""] = parts.map(({ text }) => text);
  return { name: last.includes(given) ? last : `${given} ${last}`.trim(), entries: new Set(parts) };
}

/** A character after the first may be one that the GM has just split off, and gets a name to go on with. */
export function nameOf(reading: Reading, { lines, title }: Character, rank: number): Name {
  const field = reading.catalog.vocabulary.details.name;
  const { row } = title ?? (lines[0] as Outlined);
  const { name: written, entries } = labelledName(lines);
  let name = written || nameIn(title?.title?.text ?? "");
  if (!name && rank > 0) {
    name = `#${rank + 1}`;
    reading.warn(row, "unnamed", { name });
  }
  const isName = (line: Outlined): boolean => !!line.title && fold(line.title.text) === fold(name);
  const isInline = (line: Outlined): boolean =>
    line.entries.some(({ meaning, text }) => meaning?.is === "trait" && text);
  if (title?.entries[0] && isName(title) && isInline(title)) entries.add(title.entries[0]);
  const spent = lines.filter((line) => isName(line) && !isInline(line));
  return {
    cell: { row, label: field.label[reading.language], column: { is: "detail", detail: "name", field }, text: name },
    entries,
    spent,
  };
}
