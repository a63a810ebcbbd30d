// HTML and BBCode, taken out of a post.
import { parse as parseBbCode, type TagNode } from "@bbob/parser";
import { readHtml } from "../html.ts";

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];
const STYLES = [...HEADINGS, "b", "i", "u", "size", "big", "center", "color"];
const OTHER_TAGS =
  "s strike sub sup small left right justify align font url email quote spoiler hide code indent list ul ol table tbody thead div span p pre glow shadow highlight";
const BB_TAGS = [...STYLES, ...OTHER_TAGS.split(" "), "*", "li", "hr", "br", "tr", "td", "th", "img"];
export const HTML_NAMES: Record<string, string> = {
  strong: "b",
  em: "i",
  del: "s",
  dt: "b",
  summary: "b",
  caption: "b",
};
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

/** The source's lines, with HTML tags put as the BBCode that means the same. `\r` breaks a line within its row. */
export function withoutHtml(text: string): string[] {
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

/** A line, or a part of one that stands alone, with the styles of its first word. */
export interface Run {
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
export function withoutBbCode(source: string): Run[] {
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
  const drawn = withDotsDrawn(source);
  walk(drawn.includes("[") ? parseBbCode(drawn, { onlyAllowTags: BB_TAGS, caseFreeTags: true }) : [drawn], []);
  return runs;
}
