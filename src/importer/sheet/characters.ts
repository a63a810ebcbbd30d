// Fifth stage: where each character starts.
import { phrase } from "../../engine/phrase.ts";
import { keyOf } from "../columns.ts";
import { excerpt, type Reading } from "../reading.ts";
import { looksLikeName } from "./name-shape.ts";
import { isSentence, isStyled, type Outlined } from "./outline.ts";
import { strayItems } from "./stray-items.ts";
import { bestTitle, headOf, isLarge, traitsIn } from "./titles.ts";
import { bare, isRelation, POSSESSIVE } from "./words.ts";

/** How far a mention may stand from its heading. */
const MENTION_LINES = 30;

export interface Character {
  lines: Outlined[];
  /** The line that names it, unless a label does. */
  title?: Outlined;
}

/** A `Nom :` line, unless it is that of a power or of an item. */
export function namesIn({ entries }: Outlined, start = 0): Outlined["entries"] {
  return entries.filter(
    ({ meaning, text, section }) =>
      meaning?.is === "name" &&
      text &&
      !(section && section.id >= start && ["aside", "list"].includes(section.meaning.is)),
  );
}

const hasNameLabel = ({ entries }: Outlined): boolean =>
  entries.some(({ meaning, text }) => meaning?.is === "name" && text);

const listsIn = ({ entries }: Outlined): Outlined["entries"] => entries.filter(({ meaning }) => meaning?.is === "list");

function asksNew(reading: Reading, { id, row, text }: Outlined, likely: boolean): boolean {
  const settled = reading.corrections.starts[id];
  if (settled !== undefined) return settled;
  const options = ["newCharacter", "sameCharacter"].map((key) => phrase(`import.answers.${key}`));
  return reading.ask(row, "split", { text: excerpt(text), id }, options, likely ? 0 : 1) === 0;
}

/** A line and the first few below it, before any other title or name. */
function ownLines(lines: Outlined[], from: number, unbroken = false): Outlined[] {
  const below = lines.slice(from, from + 10);
  const end = below.findIndex(
    (line, rank) => rank > 0 && (line.title ?? (hasNameLabel(line) || (unbroken && line.gap))),
  );
  return below.slice(0, end < 0 ? undefined : end);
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
function startsByRepeats(reading: Reading, lines: Outlined[]): number[] {
  const starts = [0];
  let seen = new Map<string, number>();
  let titled = false;
  for (const line of lines) {
    const start = starts.at(-1) as number;
    const names = namesIn(line, start).map(({ label, meaning }) =>
      meaning?.is === "name" && meaning.first
        ? "first name"
        : /famil|last|sur/.test(bare(label))
          ? "last name"
          : "name",
    );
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

function labelsIn(reading: Reading, line: Outlined): string[] {
  const { entries, heading } = line;
  const known = entries.filter(
    ({ meaning }) => meaning && meaning.is !== "item" && meaning.is !== "figure" && meaning.is !== "name",
  );
  const labels = [...known, ...(heading ? [heading] : [])].map(({ label, meaning }) =>
    meaning?.is === "list" || meaning?.is === "trait" ? keyOf(meaning) : bare(label),
  );
  return [
    ...labels,
    ...[...strayItems(reading, line).values()].flatMap((list) => (list ? keyOf({ is: "list", list }) : [])),
  ];
}

const hasValues = (line: Outlined): boolean => traitsIn(line).length > 0 || listsIn(line).length > 0;

/** Characters that have no trait in common show by their titles, which are set alike. */
function startsByTitles(reading: Reading, { lines, title }: Character): number[] {
  // The title may be the page's, and the names be set like the one that stands just above the first values.
  const lead = lines[lines.findIndex(hasValues) - 1];
  const isAlike = ({ style }: Outlined): boolean => style === title?.style;
  const isPeer = (line: Outlined): boolean =>
    line.title?.weak === false &&
    (title && isAlike(line)
      ? line.id > title.id && (line.gap || isStyled(line) || hasValues(line))
      : line.gap && looksLikeName(line.text) && (!title || (!!lead?.title && lead.gap && line.style === lead.style)));
  const blocks: Outlined[][] = [[]];
  for (const line of lines) {
    const last = blocks.at(-1) as Outlined[];
    // A subtitle stays with its title.
    if (isPeer(line) && !(last.length === 1 && last[0]?.title && !hasValues(last[0]))) blocks.push([line]);
    else last.push(line);
  }

  const starts: number[] = [];
  let [labels, isFilled, headedAlike] = [new Set<string>(), false, false];
  for (const block of blocks) {
    const [first] = block;
    const own = block.flatMap((line) => labelsIn(reading, line));
    if (first?.title && isFilled && block.some(hasValues)) {
      const repeats = own.some((label) => labels.has(label));
      const isName = looksLikeName(first.title.text);
      const isSure = title && ((isName && repeats) || (title.numbered && first.numbered));
      const isFull = block.flatMap(traitsIn).length > 1 && !POSSESSIVE.test(first.title.text);
      const isLikely = isAlike(first)
        ? repeats || first.rule || ((isName || isFull) && !headedAlike)
        : repeats && isName;
      if (isSure || asksNew(reading, first, isLikely)) {
        starts.push(first.id);
        [labels, headedAlike] = [new Set(), false];
      }
    }
    for (const label of own) labels.add(label);
    isFilled ||= block.some(hasValues);
    headedAlike ||= block.some(({ heading, style }) => heading && style === title?.style);
  }
  return starts;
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
    ...cutAt(lines, byRepeats).flatMap((character) => startsByTitles(reading, character)),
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
