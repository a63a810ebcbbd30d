import type { Block, Span } from "../../../recap/blocks.ts";

const KINDS: Record<string, Block["kind"]> = {
  H1: "title",
  H2: "heading",
  H3: "subheading",
  BLOCKQUOTE: "quote",
  LI: "item",
  P: "text",
  DIV: "text",
};

/** Reads back a recap that the user has edited. Of anything pasted in, only the text is kept. */
export function readPage(page: Element): Block[] {
  const blocks: Block[] = [{ kind: "text", spans: [] }];
  const visit = (node: Node, style: Omit<Span, "text">): void => {
    const { nodeName: tag, nodeValue } = node;
    const text = tag === "BR" ? "\n" : tag === "#text" && nodeValue?.replaceAll("\u200b", "").replaceAll("\n", " ");
    if (text) blocks.at(-1)?.spans.push({ ...style, text });
    const kind = KINDS[tag];
    if (kind) blocks.push({ kind, spans: [] });
    const bold = style.bold || tag === "STRONG" || tag === "B";
    const italic = style.italic || tag === "EM" || tag === "I";
    for (const child of node.childNodes) visit(child, { bold, italic });
    if (kind) blocks.push({ kind: "text", spans: [] });
  };
  visit(page, {});
  return blocks.filter(({ spans }) => spans.some(({ text }) => text.trim()));
}
