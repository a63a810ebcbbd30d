// First stage: HTML, BBCode, wiki text and Markdown become plain lines, which remember how they were set.
import { IMPORT_LIMITS, reject } from "../limits.ts";
import { templatesIn, withoutMarkdown, withoutShortcodes, withoutWiki } from "./markdown.ts";
import { DOT } from "./ratings.ts";
import { withoutBbCode, withoutHtml, type Run } from "./tags.ts";

export interface Line {
  row: number;
  /** The cells of a table are separated by `|`. */
  text: string;
  /** What its first word is set in, such as `b center`. Two titles of one level have the same. */
  style: string;
  /** How far it is indented. Each bullet counts for one. */
  depth: number;
  bullet: boolean;
  numbered: boolean;
  /** A blank line or a rule comes before it. */
  gap: boolean;
  rule: boolean;
  /** What was struck out of it, such as a former value. */
  struck: string;
  /** The names of the wiki templates whose parameters it gives. */
  templates: string[];
}

const BULLET = /^(?:[-–—•·◦▪‣►▸→+*]{1,3} +|[↳↪⤷➤➔➜➢└├╰][─ ]*|[-•](?=\p{L}))(?![●•○])/u;
/** A sign that only adorns: any symbol or emoji, but a dot of a rating or a sex. */
export const ORNAMENT = String.raw`(?:(?!${DOT.source}|[♀♂])[~>»›⇒→⟶\p{So}])`;
const ADORNED = new RegExp(String.raw`^(?:(?!>|~~)${ORNAMENT}{1,9}|\/\/|::) *(?=[\p{L}*_])`, "u");
const FRAME = String.raw`(?:[=#*_\-–—♦★]|${ORNAMENT})`;
/** Signs on both sides: `~ Aubin ~`, `=== Aubin ===`, `.: Aubin :.`, `[ Aubin ]`. */
const FRAMES = [
  String.raw`((?!> )${FRAME}{1,40}) *([^\s=~*_\-═─].{0,100}?) *(?:${FRAME}|<){1,40}`,
  String.raw`(\.?:{1,2}|\/\/|\[) ?(\p{L}[\p{L}'’ -]{2,60}?)(?<![Xx][XxOo -]{2}) ?(?::{1,2}\.?|\/\/|\])`,
].map((frame) => new RegExp(`^${frame}$`, "u"));
/** These signs are Markdown's, and no frame: `**Aubin**`, `## Aubin`, `~~Force : 2~~`. */
const MARKED = /^[*_#]{1,6}(?:\p{L}| [^*_#]*$)|^~~(?! )(?:\p{Ll}|[^~]*[:\d])/u;

const NUMBERING = /^(?:\d{1,2}(?:[.)]|°\)?|\/)|[a-hA-H]\)) (?=\D)/;
const ROMAN_NUMBERING = new RegExp(String.raw`${NUMBERING.source}|^[IVX]{1,4}(?: ?[.)/]| [-–—]) (?=\p{L})`, "u");

/** Without the bold alphabets and the fancy quotes of Unicode, nor the sign that asks for an emoji's colours. */
function withPlainLetters(text: string): string {
  return text
    .replace(/[\u{1d400}-\u{1d7ff}]+/gu, (letters) => letters.normalize("NFKC"))
    .replace(/[❝❞]/g, '"')
    .replaceAll("\ufe0f", "");
}

function lineOf({ text: source, styles }: Run, numbering: RegExp): Omit<Line, "row" | "gap" | "rule" | "templates"> {
  const start = withPlainLetters(source).trim();
  const [, frame, framed] = (!MARKED.test(start) && FRAMES.map((one) => one.exec(start)).find(Boolean)) || [];
  const bullet = !framed && BULLET.test(start);
  const unlisted = framed ?? start.replace(BULLET, "").replace(ADORNED, "");
  // The number may stand within Markdown's signs: `## 2. Histoire`.
  const [marks = ""] = /^[#*_]{0,6} ?/.exec(unlisted) ?? [];
  const bare = marks + unlisted.slice(marks.length).replace(numbering, "");
  const run = withoutMarkdown(bare.replace(/^[^;:(]{1,40};[^;:]+$/.test(bare) ? /\t|;(?! )/g : /\t/g, " | "));
  const text = run.text.replace(/ {2,}/g, "  ").trim();
  const capitals = /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text) ? "capitals" : "";
  const style = [...new Set([...styles, ...run.styles, frame ? `frame${[...frame][0]}` : capitals])]
    .sort()
    .join(" ")
    .trim();
  const bullets = bullet ? (/^([-*+])\1*/.exec(start)?.[0].length ?? 1) : Number(start.startsWith(">"));
  const depth = source.length - source.trimStart().length + bullets;
  return { text, style, bullet, numbered: bare !== unlisted, depth, struck: run.struck?.trim() ?? "" };
}

/** The lines that hold something. With `most`, only so many of the first. */
export function linesOf(text: string, most = Infinity): Line[] {
  const lines: Line[] = [];
  // Without a II, the "V." of "V. Dupont" is an initial.
  const numbering = /\bII ?[.)/–—-] /.test(text) ? ROMAN_NUMBERING : NUMBERING;
  let before = { gap: true, rule: false };
  let templates: string[] = [];
  for (const [index, source] of withoutHtml(text).entries()) {
    const row = index + 1;
    if (!source.trim()) before.gap = true;
    for (const part of source.split("\r").filter((one) => one.trim())) {
      if (part.length > IMPORT_LIMITS.cellLength) reject("longLine", { row, limit: IMPORT_LIMITS.cellLength });
      templates.push(...templatesIn(part));
      for (const run of withoutBbCode(withoutWiki(withoutShortcodes(part)))) {
        const drawn = /^([-=_*~═─—]) ?(?:\1 ?){2}[^\p{L}\d|]*$/u.exec(run.text.trim())?.[1];
        const above = lines.at(-1);
        if (drawn && above && !before.gap && above.gap && !/[:\d]/.test(above.text))
          above.style ||= drawn === "=" ? "h1" : "h2";
        else if (drawn ?? run.rule) before = { gap: true, rule: true };
        if (!/[\p{L}\d●•○]/u.test(run.text) && !(/:$/.test(above?.text ?? "") && DOT.test(run.text))) continue;
        const line = lineOf(run, numbering);
        if (!line.text && !line.struck) continue;
        if (lines.push({ row, ...line, ...before, templates }) > IMPORT_LIMITS.rows)
          reject("tooManyRows", { limit: IMPORT_LIMITS.rows });
        if (lines.length >= most) return lines;
        [before, templates] = [{ gap: false, rule: false }, []];
      }
    }
  }
  return lines;
}

export function tableCells(text: string): string[] {
  return text
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim());
}

/** Those above the first that `ends` them, or all of them. */
export function linesUntil<L extends Line>(lines: L[], ends: (line: L, rank: number) => unknown): L[] {
  const end = lines.findIndex(ends);
  return end < 0 ? lines : lines.slice(0, end);
}

export const isSentence = (text: string): boolean => /[.!?…]["»”]?$/.test(text) && text.split(" ", 6).length > 4;
export const isTemplate = (text: string): boolean => text.startsWith("{{");
export const isStyled = ({ style }: Line): boolean => style !== "" && style !== "i";
