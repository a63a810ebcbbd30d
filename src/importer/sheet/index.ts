// Sheets as people post them. The stages run in the order of `outlineOf`, then of `readSheets`.
import type { Written } from "../columns.ts";
import { IMPORT_LIMITS, reject } from "../limits.ts";
import type { Reading } from "../reading.ts";
import { cellsOf } from "./cells.ts";
import { splitCharacters } from "./characters.ts";
import { traitsIn } from "./given.ts";
import { withoutLayout } from "./layout.ts";
import { linesOf } from "./markup.ts";
import { outline, type Outlined } from "./outline.ts";
import { drawsWithRings } from "./ratings.ts";

/** How far down a sheet's first value is looked for, to tell it from a roster. */
const SNIFFED = { lines: 100, characters: IMPORT_LIMITS.cellLength };

function outlineOf(reading: Reading, text: string, most?: number): Outlined[] {
  const lines = withoutLayout(reading, linesOf(text, most));
  if (lines.length > IMPORT_LIMITS.rows) reject("tooManyRows", { limit: IMPORT_LIMITS.rows });
  return outline(reading, lines);
}

/** Whether a text rates some trait in a sheet's way. */
export function holdsValues(reading: Reading, text: string): boolean {
  return outlineOf(reading, text.slice(0, SNIFFED.characters), SNIFFED.lines).some((line) => traitsIn(line).length > 0);
}

export function* readSheets(reading: Reading, text: string): Generator<Written> {
  const all = outlineOf(reading, text);
  const isKnown = ({ entries, heading }: Outlined): boolean =>
    heading?.meaning.is === "list" ||
    entries.some(({ meaning }) => meaning && meaning.is !== "label" && meaning.is !== "heading");
  if (!all.some(isKnown)) return;
  const ringsCount = drawsWithRings(text);
  for (const [rank, character] of splitCharacters(reading, all).entries()) {
    const lines = character.lines.map(({ id, row, text: line }) => ({ id, row, text: line }));
    yield { id: lines[0]?.id ?? 0, cells: cellsOf(reading, character, rank, ringsCount), lines };
  }
}
