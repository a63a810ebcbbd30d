// Which of several titles is a character's name.
import { phrase } from "../../engine/phrase.ts";
import { excerpt, type Reading } from "../reading.ts";
import { traitsIn } from "./given.ts";
import { isSentence, isStyled } from "./markup.ts";
import { looksLikeName } from "./name-shape.ts";
import type { Outlined } from "./outline.ts";

/** How far below a title its first value may stand, past a subtitle or a motto. */
const LEAD_LINES = 4;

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

/** Whether another character starts at this line, as the GM says or else as is `likely`. */
export function asksNew(reading: Reading, { id, row, text }: Outlined, likely: boolean): boolean {
  const settled = reading.corrections.starts[id];
  if (settled !== undefined) return settled;
  const options = ["newCharacter", "sameCharacter"].map((key) => phrase(`import.answers.${key}`));
  return reading.ask(row, "split", { text: excerpt(text), id }, options, likely ? 0 : 1) === 0;
}
