// Markdown, wiki text and the emoji of chats, taken out of a post.
import MarkdownIt from "markdown-it";
import { HTML_NAMES, type Run } from "./tags.ts";

/** Signs of the keyboard that are the full dots of a rating: `***oo`, `[##---]`, `ØØØOO`. */
const TYPED_DOTS =
  /(?<=[ :])\*{1,10}(?=[oO○]{1,9}(?![\p{L}\d]))|(?<=[ :[(_.]|^(?!#))(?=[#@Ø][#@ØoO_-]{4})[#@Ø]{1,10}(?=[oO_-]{0,9}(?![\p{L}\d#@]))/gu;

const markdown = new MarkdownIt().disable(["code", "fence", "reference", "list", "entity"]);

/** In `{{dots|3}}`, the name only says how a value is drawn. */
export function templatesIn(source: string): string[] {
  return [...source.matchAll(/\{\{([^|{}]{1,60})(?:$|\|(?!\d{1,2}\}\}))/g)].map(([, name = ""]) => name.trim());
}

/** The little of wiki text and of box drawing that a sheet uses, as Markdown. A template with no parameter stays as it is. */
export function withoutWiki(source: string): string {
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
export function withoutShortcodes(source: string): string {
  return source
    .replace(/^( *):(?:arrow\w*|point_right|small_[a-z]+_diamond): */, "$1- ")
    .replace(/:(?:large_)?([a-z]+)_(?:(?:large|medium|small)_){0,2}(?:circle|square|diamond):/g, (_all, colour) =>
      colour === "white" ? "⚪" : colour === "black" ? "⚫" : "🔴",
    )
    .replaceAll(":star:", "⭐");
}

export function withoutMarkdown(source: string): Run {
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
