import { keyOf } from "../columns.ts";
import type { Reading } from "../reading.ts";
import { listsIn, traitsIn } from "./given.ts";
import { isStyled } from "./markup.ts";
import { looksLikeName } from "./name-shape.ts";
import type { Outlined } from "./outline.ts";
import { readRating } from "./ratings.ts";
import { strayItems } from "./stray-items.ts";
import { asksNew } from "./titles.ts";
import { bare, POSSESSIVE } from "./words.ts";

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

const hasRank = ({ entries }: Outlined): boolean =>
  entries.some(({ meaning, text }) => meaning?.is === "trait" && readRating(text)?.as === "rank");
const hasValues = (line: Outlined): boolean => traitsIn(line).length > 0 || listsIn(line).length > 0 || hasRank(line);

/** Characters that have no trait in common show by their titles, which are set alike. */
export function startsByTitles(reading: Reading, lines: Outlined[], title: Outlined | undefined): number[] {
  // The title may be the page's, and the names be set like the one that stands just above the first values.
  const lead = lines[lines.findIndex(hasValues) - 1];
  const isAlike = ({ style }: Outlined): boolean => style === title?.style;
  // With no blank line and no style, a name shows by standing just above traits, as the first one does.
  const leadsTraits = (line: Outlined, next: Outlined | undefined): boolean =>
    lead === title && looksLikeName(line.text) && !!next && traitsIn(next).length > 0;
  const isPeer = (line: Outlined, next: Outlined | undefined): boolean =>
    line.title?.weak === false &&
    (title && isAlike(line)
      ? line.id > title.id && (line.gap || isStyled(line) || hasValues(line) || leadsTraits(line, next))
      : line.gap && looksLikeName(line.text) && (!title || (!!lead?.title && lead.gap && line.style === lead.style)));
  const blocks: Outlined[][] = [[]];
  for (const [rank, line] of lines.entries()) {
    const last = blocks.at(-1) as Outlined[];
    // A subtitle stays with its title.
    if (isPeer(line, lines[rank + 1]) && !(last.length === 1 && last[0]?.title && !hasValues(last[0])))
      blocks.push([line]);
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
