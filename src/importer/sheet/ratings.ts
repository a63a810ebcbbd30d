// The ways of writing a number on a sheet.
import { rankCalled } from "../numerals.ts";
import { readNumber } from "../values.ts";

const COLOURED = "⭐🔴🔵🟠🟡🟢🟣🟥🟦🟩";
const FULL = `●•⬤◉⚫■◆♦★☒☑✓✔▰⬛${COLOURED}`;
const EMPTY = "○◦◯⚪□◇☆☐▱⬜⭕";
/** Any sign that draws a rating. */
export const DOT = new RegExp(`[${FULL}${EMPTY}]`, "u");
const ALONE = String.raw`(?![\p{L}\d'’])`;
const NUMBER = String.raw`(?:[+−–-] ?)?\d{1,4}(?:e|è|ᵉ|i?[eè]me|th)?(?![.,]\d)${ALONE}`;
const DOTS = `[${FULL}${EMPTY}](?: ?[${FULL}${EMPTY}]){0,29}(?:[oO_·-]{1,9}${ALONE})?`;
const LETTERS = String.raw`(?<![\p{L}\d'’])[XxOo](?:[XxOo0]| (?=[XxOo]+${ALONE})){0,29}${ALONE}(?:(?<=[Xx])[_-]{1,9}${ALONE})?`;
const BOX = String.raw`[[(][ Xx_${FULL}]?[\])]`;
const BOXES = String.raw`(?:${BOX} ?){1,29}${BOX}|\[[Xx]\]`;
const BARE = `${NUMBER}|${DOTS}|${LETTERS}`;
const LEVEL = String.raw`(?:[Nn]iv(?:eau)?|[Ll]evel|[Ll]vl|[Rr]an[gk])\.? ?(?=\d)`;
const TERM = String.raw`(?:${BOXES}|${BARE}|[(\[] ?(?:${BARE}) {0,9}[)\]])`;
const ARROWS = "→⇒⇨⟶➔➜➝➡";
const LINK = String.raw` ?(?:\/|\+|=>|-{1,2}>|[${ARROWS}]|=|>| sur | of | out of ) ?`;

/** A term, or several: `28/28`, `4 + 5 = 9`, `2 → 3`. */
export const RATING = String.raw`${TERM}(?:${LINK}${TERM}){0,3}(?: (?:dots?|points?|pts?)${ALONE})?`;

const LEADING = new RegExp(`^(?:${LEVEL})?(${RATING})(.*)$`, "su");
const MAXIMUM = /^[(,]? ?(?:max(?:imum)?|sur|out of)\.? ?:? ?(\d{1,4}) ?\)?$/i;
const CURRENT = /^[(,]? ?(?:actuel(?:s|le|lement)?|reste|current(?:ly)?|now) ?:? ?(\d{1,4}) ?\)?$/i;
const TOTAL = /^\([^()]*\) ?= ?([+−-]?\d{1,4})$/;
const RAISES = new RegExp(`[>${ARROWS}]`);
const TERMS = new RegExp(`(${LINK})?(${TERM})`, "gu");

export interface Rating {
  value: number;
  /** How it was written, where that tells something. */
  as: "dots" | "rank" | "number";
  /** The 30 of `28/30`, the 5 of `4 + 5`, the 9 of `= 9`. */
  outOf?: number;
  plus?: number;
  total?: number;
  /** What follows it. */
  rest: string;
}

/** A row of o's alone counts its o's on a sheet that draws no other dot, and is otherwise empty. */
function countMarks(marks: string, ringsCount: boolean): number {
  const count = (signs: string): number => [...marks].filter((mark) => signs.includes(mark)).length;
  // Beside coloured dots, black ones are empty.
  if (/[^oO\s()[\]]/.test(marks)) return count(COLOURED) || count(`${FULL}Xx`);
  // Full dots come first, whichever case draws them.
  if (count("o") > 0 && count("O") > 0) return count(/o/i.exec(marks)?.[0] ?? "");
  return ringsCount ? count("oO") : 0;
}

export function drawsWithRings(text: string): boolean {
  return /[ :](?:o{2,4}|O{2,4})(?![\p{L}\d])/u.test(text) && !/[●•Xx][oO]{2}/.test(text);
}

/** The rating that a text starts with. */
export function readRating(text: string, ringsCount = false): Rating | undefined {
  const inDigits = text.replace(/^\p{L}{2,12}(?!\p{L})/u, (word) => (rankCalled(word) ? `${rankCalled(word)}e` : word));
  const [, written, rest = ""] = LEADING.exec(inDigits) ?? [];
  if (!written) return undefined;
  const rating: Rating = { value: 0, as: "number", rest: rest.trim() };
  for (const { 1: link = "", 2: term = "", index } of written.matchAll(TERMS)) {
    const digits = /[XxOo]/.test(term) ? undefined : /(?:[+−–-] ?)?\d+/.exec(term)?.[0];
    const value = digits ? readNumber(digits) : countMarks(term, ringsCount);
    if (index === 0 || RAISES.test(link))
      Object.assign(rating, { value, as: digits ? (/\p{L}/u.test(term) ? "rank" : "number") : "dots" });
    else if (link.includes("+")) rating.plus = (rating.plus ?? 0) + value;
    else if (link.includes("=")) rating.total = value;
    else if (link) rating.outOf = value;
  }
  const [maximum, current, total] = [MAXIMUM, CURRENT, TOTAL].map((ending) => ending.exec(rating.rest)?.[1]);
  if (maximum) return { ...rating, outOf: Number(maximum), rest: "" };
  if (current) return { ...rating, value: Number(current), outOf: rating.value, rest: "" };
  return total ? { ...rating, total: readNumber(total) } : rating;
}

/** Where nothing is negative, the dash of `Brawl-1` only leads to the value. */
export const withoutLeader = (text: string): string => text.replace(/^[-–] ?/, "");

/** A rating, and at most a remark in parentheses. */
export const isRating = (text: string): boolean => /^(?:\(.*\))?$/.test(readRating(text)?.rest ?? "-");
