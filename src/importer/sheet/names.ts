import { LIMITS } from "../../engine/limits.ts";
import { fold, type Detail } from "../catalog.ts";
import type { Cell } from "../columns.ts";
import { multiplied } from "../items/entries.ts";
import type { Reading } from "../reading.ts";
import type { Character } from "./characters.ts";
import { namesIn, partOf, traitsIn } from "./given.ts";
import { nameIn } from "./name-shape.ts";
import type { Outlined, Placed } from "./outline.ts";
import { hasRemark } from "./words.ts";

const LONGEST_NAME = 200;
const UNKNOWN = /^(?:inconnue?|aucun|unknown|none|[-?/]+)$/i;
const INTRODUCED =
  /(?:[ms]['’]appelle|se nomme|présente|[Vv]oici|name is|called|named|[Mm]eet) (\p{Lu}[\p{L}'’-]{1,40}(?: (?:(?:de|du|le|la|of|the) )?\p{Lu}[\p{L}'’-]{1,40}){0,3})/u;

export interface Name {
  /** The name, and the number of `Gobelins (x3)`. */
  cells: Cell[];
  /** The entries and the lines that say nothing but the name. */
  entries: Set<Placed>;
  spent: Outlined[];
}

/** `Vorn, comme son père`, `Vorn (un nom d'emprunt)`, but not `Vorn, Kaelen` nor `Rat (x6)`. */
function withoutRemark(text: string): string {
  return text.replace(/(?:,| [-–—]| ?\()(?: ?\p{Ll}\p{L}*[ '’)]).*/u, "") || text;
}

/** A first name and a name make one. */
function labelledName(lines: Outlined[]): Pick<Name, "entries"> & { name: string } {
  const all = lines
    .flatMap((line) => namesIn(line, lines[0]?.id))
    .filter(({ text }) => text.length <= LONGEST_NAME / 2);
  const first = all.find((entry) => partOf(entry) === "first");
  const others = all.filter((entry) => partOf(entry) !== "first");
  const surname = others.find((entry) => partOf(entry) === "last");
  const parts = [...new Set([first ?? (surname && others[0]), surname ?? others[0]])].filter(
    (entry) => entry !== undefined,
  );
  const [given = "", last = ""] = parts.map(({ text }) => withoutRemark(text));
  const known = parts.length > 1 && UNKNOWN.test(last) ? "" : last;
  // An entry that says more than the name goes to the biography too.
  const name = known.includes(given) ? known : `${given} ${known}`.trim();
  return { name, entries: new Set(parts.filter(({ label, text }) => name.includes(text) && !hasRemark(label))) };
}

function withoutCount(title: string): { entry: string; count?: number } {
  const found = multiplied(title);
  return found.count && found.count <= LIMITS.fighters ? found : { entry: title };
}

/** With no title, a post may introduce its character in a sentence, above the values. */
function introducedName(lines: Outlined[]): string | undefined {
  const end = lines.findIndex((line) => traitsIn(line).length > 0);
  return lines.slice(0, Math.max(end, 0)).flatMap(({ text }) => INTRODUCED.exec(text)?.[1] ?? [])[0];
}

/** A character after the first may be one that the GM has just split off, and gets a name to go on with. */
export function nameOf(reading: Reading, { lines, title }: Character, rank: number): Name {
  const { row } = title ?? (lines[0] as Outlined);
  const { name: written, entries } = labelledName(lines);
  const { entry: called, count } = withoutCount(written || (title?.title?.text ?? ""));
  let name = written ? called : nameIn(called);
  if (!name) {
    name = introducedName(lines) ?? (rank > 0 ? `#${rank + 1}` : "");
    if (name) reading.warn(row, "unnamed", { name });
  }
  const isName = (line: Outlined): boolean => !!line.title && fold(withoutCount(line.title.text).entry) === fold(name);
  const isInline = (line: Outlined): boolean =>
    line.entries.some(({ meaning, text }) => meaning?.is === "trait" && text);
  if (title?.entries[0] && isName(title) && isInline(title)) entries.add(title.entries[0]);
  const spent = lines.filter((line) => isName(line) && !isInline(line));
  const cellOf = (detail: Detail, text: string): Cell => {
    const field = reading.catalog.vocabulary.details[detail];
    return { row, label: field.label[reading.language], column: { is: "detail", detail, field }, text };
  };
  return { cells: [cellOf("name", name), ...(count ? [cellOf("count", String(count))] : [])], entries, spent };
}
