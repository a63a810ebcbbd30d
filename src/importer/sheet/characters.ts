// Fifth stage: where each character starts.
import type { Reading } from "../reading.ts";
import { namesIn } from "./given.ts";
import type { Outlined } from "./outline.ts";
import { startsByRepeats } from "./starts-by-repeats.ts";
import { startsByTitles } from "./starts-by-titles.ts";
import { bestTitle, headOf } from "./titles.ts";
import { bare } from "./words.ts";

export interface Character {
  lines: Outlined[];
  /** The line that names it, unless a label does. */
  title?: Outlined;
}

function cutAt(lines: Outlined[], starts: number[]): Character[] {
  const styles = starts.slice(1, 2).flatMap((start) => (lines[start]?.title ? lines[start].style : []));
  const labelUnder = (id: number): string => {
    const [first] = lines[id + 1]?.entries ?? [];
    return first?.meaning?.is === "trait" ? "trait" : bare(first?.label ?? "");
  };
  const second = starts[1] === undefined ? "" : labelUnder(starts[1]);
  return starts.map((start, rank) => {
    const end = starts[rank + 1] ?? lines.length;
    const own = lines.slice(start, end);
    if (own.some((line) => namesIn(line, start).length > 0)) return { lines: own };
    if (rank > 0 && own[0]?.title) return { lines: own, title: own[0] };
    // Under a page's title, the first name is followed by a trait, or by the same label, as the second is.
    const head = headOf(lines, start, end);
    const alike = head.filter(
      (line) => line.gap && line.title?.weak === false && styles.includes(line.style) && labelUnder(line.id) === second,
    );
    return { lines: own, title: bestTitle(lines, second && alike.length > 0 ? alike : head, styles) };
  });
}

export function splitCharacters(reading: Reading, lines: Outlined[]): Character[] {
  const byRepeats = startsByRepeats(reading, lines);
  const starts = new Set([
    ...byRepeats,
    ...cutAt(lines, byRepeats).flatMap((one) => startsByTitles(reading, one.lines, one.title)),
  ]);
  for (const [id, isStart] of Object.entries(reading.corrections.starts)) {
    if (isStart) starts.add(Number(id));
    else if (Number(id) > 0) starts.delete(Number(id));
  }
  return cutAt(
    lines,
    [...starts].filter((id) => id < lines.length).sort((a, b) => a - b),
  );
}
