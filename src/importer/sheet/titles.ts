// Which of several titles is a character's name.
import { looksLikeName } from "./name-shape.ts";
import { isSentence, isStyled, type Outlined } from "./outline.ts";
import { readRating } from "./ratings.ts";

/** How far below a title its first value may stand, past a subtitle or a motto. */
const LEAD_LINES = 4;

/** The traits that a line rates, by path. A background does not rate the trait of its name. */
export function traitsIn({ entries }: Outlined): string[] {
  return entries.flatMap(({ meaning, text }) =>
    meaning?.is === "trait" && !meaning.field.countdown && readRating(text) ? meaning.field.path : [],
  );
}

/** Set larger than a label is. */
export const isLarge = ({ style }: Outlined): boolean => /h\d|size|big|center|frame|spoiler/.test(style);

function prominence(line: Outlined): number {
  const level = /h(\d)/.exec(line.style)?.[1];
  if (level) return 7 - Number(level) / 2;
  if (isLarge(line)) return 4;
  return isStyled(line) ? 2.5 : 0;
}

function score(lines: Outlined[], line: Outlined, styles: string[]): number {
  const { id, title, rule, gap, style } = line;
  if (!title) return 0;
  const next = lines
    .slice(id + 1, id + 1 + LEAD_LINES)
    .find((one) => !one.title && !/^["«“]/.test(one.text) && one.style !== "i");
  const above = lines[id - 1];
  const isSubtitle =
    above?.title &&
    !above.title.weak &&
    !gap &&
    prominence(above) >= prominence(line) &&
    looksLikeName(above.title.text);
  const signs: [boolean | undefined, number][] = [
    [styles.includes(style), isStyled(line) ? 6 : 1],
    [rule, 2],
    [gap, 1],
    [looksLikeName(title.text), 2],
    [next && !isSentence(next.text), 1],
    [traitsIn(line).length > 1, 3],
    [isSubtitle, -3],
    [title.weak, -10],
  ];
  return signs.reduce((total, [holds, weight]) => total + (holds ? weight : 0), prominence(line));
}

/** The likeliest name among some lines, given how other characters' names are set. Of equals, the first after any trait. */
export function bestTitle(lines: Outlined[], among: Outlined[], styles: string[] = []): Outlined | undefined {
  let best: Outlined | undefined;
  let [most, passed] = [-Infinity, false];
  for (const line of among) {
    const points = line.title ? score(lines, line, styles) : -Infinity;
    if (line.title && (points > most || (points === most && (passed || line.title.weak))))
      [best, most, passed] = [line, points, false];
    passed ||= traitsIn(line).length > 0;
  }
  return best;
}

/** The lines of a character down to its first trait, where its name must be. */
export function headOf(lines: Outlined[], start: number, end: number): Outlined[] {
  let last = start;
  while (last < end - 1 && traitsIn(lines[last] as Outlined).length === 0) last++;
  return lines.slice(start, last + 1);
}
