// First stage: HTML, BBCode, wiki text and Markdown become plain lines, which remember how they were set.
import { parse as parseBbCode, type TagNode } from "@bbob/parser";
import MarkdownIt from "markdown-it";
import { readHtml } from "../html.ts";
import { IMPORT_LIMITS, reject } from "../limits.ts";
import { DOT } from "./ratings.ts";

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

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];
const STYLES = [...HEADINGS, "b", "i", "u", "size", "big", "center", "color"];
const OTHER_TAGS =
  "s strike sub sup small left right justify align font url email quote spoiler hide code indent list ul ol table tbody thead div span p pre glow shadow highlight";
const BB_TAGS = [...STYLES, ...OTHER_TAGS.split(" "), "*", "li", "hr", "br", "tr", "td", "th", "img"];
const HTML_NAMES: Record<string, string> = { strong: "b", em: "i", del: "s", dt: "b", summary: "b", caption: "b" };
const HTML_TAGS = [
  ...BB_TAGS.filter((tag) => tag !== "*"),
  ...Object.keys(HTML_NAMES),
  ..."a dl dd html head title meta body section article header blockquote details".split(" "),
];
const HTML_BLOCK = /^(?:p|div|br|dd|dl|ul|ol|title|section|header|summary|caption|blockquote|h\d)$/;
const NOT_A_TAG = new RegExp(`<(?!/?(?:${HTML_TAGS.join("|")})(?:[ /][^<>\\n]*)?>|!(?:doctype|--)[^<>]*>)`, "gi");
/** The parser leaves as text a tag whose other half is on another line. */
const HALF_TAG = new RegExp(
  String.raw`^\[(?:\/[\w*]+|(?:${BB_TAGS.join("|").replace("*", "\\*")})(?:=[^\]]*)?)\]$`,
  "i",
);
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

/** Signs of the keyboard that are the full dots of a rating: `***oo`, `[##---]`, `ØØØOO`. */
const TYPED_DOTS =
  /(?<=[ :])\*{1,10}(?=[oO○]{1,9}(?![\p{L}\d]))|(?<=[ :[(_.]|^(?!#))(?=[#@Ø][#@ØoO_-]{4})[#@Ø]{1,10}(?=[oO_-]{0,9}(?![\p{L}\d#@]))/gu;
const NUMBERING = /^(?:\d{1,2}(?:[.)]|°\)?|\/)|[a-hA-H]\)) (?=\D)/;
const ROMAN_NUMBERING = new RegExp(String.raw`${NUMBERING.source}|^[IVX]{1,4}(?: ?[.)/]| [-–—]) (?=\p{L})`, "u");

const markdown = new MarkdownIt().disable(["code", "fence", "reference", "list", "entity"]);

/** The source's lines, with HTML tags put as the BBCode that means the same. `\r` breaks a line within its row. */
function withoutHtml(text: string): string[] {
  let code = "";
  readHtml(text.replace(NOT_A_TAG, "&lt;"), {
    text: (more) => (code += more),
    tag(written, opens) {
      const name = HTML_NAMES[written] ?? written;
      const tag = BB_TAGS.includes(name) && name !== "img" && name !== "br" ? `[${opens ? "" : "/"}${name}]` : "";
      const lineBreak = HTML_BLOCK.test(written) || (opens && /^(?:tr|li|dt)$/.test(written)) ? "\r" : "";
      code += opens ? lineBreak + tag : tag + lineBreak;
    },
  });
  return code.split("\n");
}

interface Run {
  text: string;
  styles: string[];
  rule?: boolean;
  struck?: string;
}

/** Where a tag alone tells full dots from empty ones: `[b]OOO[/b]OO`, `●●●[color=grey]●●[/color]`. */
function withDotsDrawn(source: string): string {
  return source
    .replace(
      /(?<![\p{L}\d])([Oo]{1,9})(?:\[\/?(?:b|color)(?:=[#\w]+)?\]){1,4}([Oo]{1,9})(?![\p{L}\d])/gu,
      (all, full: string, empty: string) =>
        (full.length + empty.length) % 5 === 0 ? "●".repeat(full.length) + all.slice(full.length) : all,
    )
    .replace(/(?<=\[color=(?:(?:light|dark)?gr[ae]y|silver|#(?:888|999|aaa|bbb|ccc){1,2})\])[●•]{1,10}/gi, (dots) =>
      "○".repeat(dots.length),
    );
}

/** One line of BBCode may hold several: those of a list or of a table. */
function withoutBbCode(source: string): Run[] {
  const runs: Run[] = [{ text: "", styles: [] }];
  const last = (): Run => runs.at(-1) as Run;
  // A tag that is closed on a later line comes with no content, and styles what follows it.
  const walk = (nodes: unknown[], inherited: string[]): void => {
    let styles = inherited;
    for (const node of nodes) {
      if (typeof node !== "object") {
        if (HALF_TAG.test(String(node))) continue;
        if (!/[\p{L}\d]/u.test(last().text.slice(0, 200))) last().styles = styles;
        last().text += String(node);
        continue;
      }
      const { tag: written, attrs, content } = node as TagNode;
      const tag = String(written).toLowerCase();
      const children = Array.isArray(content) ? content : [];
      const [value = ""] = Object.keys(attrs);
      const style = tag === "size" ? `size${value}` : tag;
      const inner = STYLES.includes(tag) && !styles.includes(style) ? [...styles, style].slice(-8) : styles;
      if (tag === "hr") runs.push({ text: "", styles: [], rule: true });
      const isCaptioned = tag === "spoiler" || (tag === "quote" && value !== "");
      if (isCaptioned && value) runs.push({ text: value, styles: [tag] });
      if (tag === "img") runs.push({ text: children.join(""), styles: ["i"] });
      if (isCaptioned || ["hr", "img", "br", "tr", "*", "li"].includes(tag))
        runs.push({ text: tag === "*" || tag === "li" ? "- " : "", styles: [] });
      const mark = children.length > 0 && (tag === "s" || tag === "strike") ? "~~" : "";
      last().text += mark;
      if (children.length === 0) styles = inner;
      else if (tag !== "img") walk(children, inner);
      last().text += mark;
      if (tag === "td" || tag === "th") last().text += "|";
    }
  };
  walk(source.includes("[") ? parseBbCode(source, { onlyAllowTags: BB_TAGS, caseFreeTags: true }) : [source], []);
  return runs;
}

/** In `{{dots|3}}`, the name only says how a value is drawn. */
function templatesIn(source: string): string[] {
  return [...source.matchAll(/\{\{([^|{}]{1,60})(?:$|\|(?!\d{1,2}\}\}))/g)].map(([, name = ""]) => name.trim());
}

/** The little of wiki text and of box drawing that a sheet uses, as Markdown. A template with no parameter stays as it is. */
function withoutWiki(source: string): string {
  return source
    .replace(/(\{\{[^|{}]*\}\})|^\{\|.*|\{\{[^|{}]{0,60}|\}\}/g, "$1")
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]]{0,200})\]\]/g, "$1")
    .replace(
      /^(={1,6}) ?([^=].{0,200}?) ?=+ *$/,
      (_all, level: string, title: string) => `${"#".repeat(level.length)} ${title}`,
    )
    .replace(/^\|\+ ?/, "## ")
    .replace(/[║│┃]/g, "|")
    .replace(/'''/g, "**")
    .replace(/''/g, "*")
    .replace(/^! | !! |\|\|(?= )/g, " | ");
}

/** Chats and forums spell out their emoji. Only those that draw a rating or a bullet matter. */
function withoutShortcodes(source: string): string {
  return source
    .replace(/^( *):(?:arrow\w*|point_right|small_[a-z]+_diamond): */, "$1- ")
    .replace(/:(?:large_)?([a-z]+)_(?:(?:large|medium|small)_){0,2}(?:circle|square|diamond):/g, (_all, colour) =>
      colour === "white" ? "⚪" : colour === "black" ? "⚫" : "🔴",
    )
    .replaceAll(":star:", "⭐");
}

function withoutMarkdown(source: string): Run {
  const run: Run = { text: "", styles: [] };
  let isStruck = false;
  const dotted = source.replace(TYPED_DOTS, (marks) => "●".repeat(marks.length));
  for (const block of markdown.parse(dotted.replace(/^(#+)(?=\p{L})/u, "$1 "), {})) {
    if (block.type === "heading_open") run.styles.push(block.tag);
    if (block.type === "blockquote_open") run.styles.push("i");
    for (const { type, tag, content, attrs } of block.children ?? []) {
      if (!run.text && (type === "strong_open" || type === "em_open")) run.styles.push(HTML_NAMES[tag] as string);
      if (type === "image" && !run.text) run.styles.push("i");
      if (tag === "s") isStruck = type === "s_open";
      if (isStruck) run.struck = `${run.struck ?? ""}${type === "s_open" ? " " : content}`;
      else run.text += type === "image" ? (attrs?.[0]?.[1] ?? "") : content;
    }
  }
  // Bold that Markdown does not accept, such as `**Force :**3`, still leaves no star.
  const isBold = /(?:^|\s)[*_]{1,3}\p{L}/u.test(run.text);
  if (isBold && /^[*_]{2}/.test(run.text)) run.styles.push("b");
  run.text = isBold
    ? run.text.replace(/\*+|(?<![\p{L}\d_])_+/gu, "")
    : run.text.replace(/(?<![\d*])\*+(?![\d*])/g, (stars) => "●".repeat(stars.length));
  return run;
}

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
      for (const run of withoutBbCode(withDotsDrawn(withoutWiki(withoutShortcodes(part))))) {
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
