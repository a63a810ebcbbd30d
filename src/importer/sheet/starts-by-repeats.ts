// A character ends where a trait or a name comes again.
import type { Reading } from "../reading.ts";
import { hasNameLabel, listsIn, namesIn, partOf, traitsIn } from "./given.ts";
import { isSentence, linesUntil } from "./markup.ts";
import { looksLikeName } from "./name-shape.ts";
import type { Outlined } from "./outline.ts";
import { asksNew, bestTitle, headOf, isLarge } from "./titles.ts";
import { isRelation, POSSESSIVE } from "./words.ts";

/** How far a mention may stand from its heading. */
const MENTION_LINES = 30;

/** A line and the first few below it, before any other title or name. */
function ownLines(lines: Outlined[], from: number, unbroken = false): Outlined[] {
  return linesUntil(
    lines.slice(from, from + 10),
    (line, rank) => rank > 0 && (line.title ?? (hasNameLabel(line) || (unbroken && line.gap))),
  );
}

/** Whether they give several traits or lists. */
function ratesSeveral(lines: Outlined[], from: number, unbroken = false): boolean {
  return ownLines(lines, from, unbroken).flatMap((line) => [...traitsIn(line), ...listsIn(line)]).length > 1;
}

/** A `Nom :` line brings with it the title and the lines just above. */
function blockStart(lines: Outlined[], id: number, floor: number): number {
  for (let at = id; at > floor; at--) {
    const [line, above] = [lines[at] as Outlined, lines[at - 1] as Outlined];
    if (traitsIn(above).length > 0 || hasNameLabel(above)) return line.title ? at : id;
    if (line.rule || (line.gap && (line.title ?? !(above.title ?? above.heading?.meaning.is === "heading")))) return at;
  }
  return id;
}

/** Where another character starts, now that a trait given at `earlier` comes again at `line`. */
function restart(
  reading: Reading,
  lines: Outlined[],
  start: number,
  earlier: number,
  line: Outlined,
): number | undefined {
  const between = lines.slice(earlier + 1, line.id + 1);
  const several = ratesSeveral(lines, line.id);
  const named = between.findLast(hasNameLabel);
  if (named && (several || (namesIn(named, start).length === 0 && asksNew(reading, named, named.gap))))
    return blockStart(lines, named.id, earlier);

  const styles = headOf(lines, start, line.id).flatMap(({ title, style }) => (title && !title.weak ? style : []));
  const best = bestTitle(lines, between.slice(between.findLastIndex(({ title }) => title?.power) + 1), styles);
  if (!best?.title) {
    const first =
      traitsIn(lines[earlier] as Outlined)[0] === traitsIn(line)[0] &&
      headOf(lines, start, line.id).at(-1)?.id === earlier;
    return several && first && line.gap && asksNew(reading, line, true) ? line.id : undefined;
  }
  const alike = styles.includes(best.style);
  const isName = !best.heading && looksLikeName(best.title.text);
  if (best.title.weak) {
    // Among powers, one may well raise a trait, and the sheet go on after it.
    const isFull = ratesSeveral(lines, line.id, true);
    if (best.title.power && isSentence(line.text)) return asksNew(reading, best, false) ? best.id : undefined;
    if (alike && isFull && isName) return best.id;
    return asksNew(reading, best, best.heading ? isFull && alike : isFull || (alike && isLarge(best)))
      ? best.id
      : undefined;
  }
  const isSure = alike || best.rule || (several && isName);
  return isSure || asksNew(reading, best, several || (isName && best.gap && isLarge(best))) ? best.id : undefined;
}

/** Under "Contacts" or "Mon cheval", a `Nom :` is somebody whom the sheet mentions, unless it has traits of its own. */
function isMention(reading: Reading, lines: Outlined[], line: Outlined, seen: Map<string, number>): boolean {
  const above = lines
    .slice(Math.max(0, line.id - MENTION_LINES), line.id)
    .findLast((one) => one.heading ?? one.title ?? (one.rule || traitsIn(one).length > 0));
  if (line.rule || !above || !(isRelation(reading, above.text) || POSSESSIVE.test(above.text))) return false;
  const traits = ownLines(lines, line.id).flatMap(traitsIn);
  return !traits.some((key) => seen.has(key)) && !asksNew(reading, line, ratesSeveral(lines, line.id, true));
}

/** A character has each trait once, and one name. */
export function startsByRepeats(reading: Reading, lines: Outlined[]): number[] {
  const starts = [0];
  let seen = new Map<string, number>();
  let titled = false;
  for (const line of lines) {
    const start = starts.at(-1) as number;
    const names = namesIn(line, start).map((entry) => `${partOf(entry)} name`);
    const traits = traitsIn(line);
    const earlier = Math.max(-1, ...traits.map((key) => seen.get(key) ?? -1));
    const isNamed = [...seen.keys()].some((key) => key.endsWith("name"));
    let next: number | undefined;
    const isRenamed = names.some((key) => seen.has(key)) || (names.length > 0 && titled && !isNamed && seen.size > 0);
    if (names.length > 0 && seen.size > 0 && isMention(reading, lines, line, seen)) {
      // Its paragraph is about somebody else, and so is prose.
      for (const own of ownLines(lines, line.id, true))
        own.entries = [{ label: "", text: own.text, written: own.text, cell: 0 }];
      continue;
    }
    if (isRenamed) next = blockStart(lines, line.id, start);
    else if (earlier >= 0) next = restart(reading, lines, start, earlier, line);
    if (next !== undefined) {
      const from = next;
      starts.push(from);
      seen = new Map([...seen].filter(([, id]) => id >= from));
      titled = !!lines[from]?.title;
    }
    titled ||= seen.size === 0 && line.title?.weak === false;
    for (const key of [...names, ...traits]) seen.set(key, line.id);
  }
  return starts;
}
