import type { Block, Span } from "./blocks.ts";

/** Each piece of markup is a pattern in which `%` stands for the content. */
interface Format extends Record<Block["kind"] | "list" | "bold" | "italic", string> {
  escape(text: string): string;
  /** A line break inside a block. */
  newline: string;
}

/** Invisible, but a tag with one inside is no longer a tag. */
const BREAKER = "\u200b";
const PLAIN = {
  title: "%",
  heading: "%",
  subheading: "%",
  text: "%",
  quote: "%",
  item: "- %",
  list: "%",
  bold: "%",
  italic: "%",
  newline: "\n",
};

const FORMATS = {
  bbcode: {
    ...PLAIN,
    title: "[center][b]%[/b][/center]",
    heading: "[b][u]%[/u][/b]",
    subheading: "[b]%[/b]",
    quote: "[quote]%[/quote]",
    item: "[*]%",
    list: "[list]\n%\n[/list]",
    bold: "[b]%[/b]",
    italic: "[i]%[/i]",
    // BBCode has no escape that every forum knows, and some forums let HTML through.
    escape: (text) => text.replace(/[[<]/g, `$&${BREAKER}`),
  },
  markdown: {
    ...PLAIN,
    title: "# %",
    heading: "## %",
    subheading: "### %",
    quote: "> %",
    bold: "**%**",
    italic: "*%*",
    newline: "\\\n",
    escape: (text) => text.replace(/[\\`*_~|#&<>[\]{}]|(?<=^\s*)[-+=]|(?<=^\s*\d+)[.)]/gm, "\\$&"),
  },
  text: { ...PLAIN, escape: (text) => text },
  html: {
    title: "<h1>%</h1>",
    heading: "<h2>%</h2>",
    subheading: "<h3>%</h3>",
    text: "<p>%</p>",
    quote: "<blockquote>%</blockquote>",
    item: "<li>%</li>",
    list: "<ul>%</ul>",
    bold: "<strong>%</strong>",
    italic: "<em>%</em>",
    newline: "<br>",
    // Foundry would turn `[[/r 1d6]]` and `@UUID[…]` into a roll and a link.
    escape: (text) =>
      text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/(?<=\[|@\w+)\[/g, `${BREAKER}[`),
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

const wrap = (pattern: string, content: string): string => pattern.replace("%", () => content);

function writeSpan({ text, bold, italic }: Span, format: Format): string {
  // Markdown's stars must touch their words.
  return format.escape(text).replace(/\S(.*\S)?/g, (line) => {
    const slanted = italic ? wrap(format.italic, line) : line;
    return bold ? wrap(format.bold, slanted) : slanted;
  });
}

export function render(blocks: readonly Block[], id: FormatId): string {
  const format: Format = FORMATS[id];
  const parts: string[] = [];
  let items: string[] = [];
  blocks.forEach(({ kind, spans }, index) => {
    const content = spans.map((span) => writeSpan(span, format)).join("");
    const written = wrap(format[kind], content.trim().replace(/\s*[\r\n]\s*/g, format.newline));
    (kind === "item" ? items : parts).push(written);
    if (kind !== "item" || blocks[index + 1]?.kind === "item") return;
    parts.push(wrap(format.list, items.join("\n")));
    items = [];
  });
  return parts.join("\n\n");
}
