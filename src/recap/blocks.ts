export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
}

/** A recap is a list of these. It holds no markup, so that each format can escape it in its own way. */
export interface Block {
  kind: "title" | "heading" | "subheading" | "text" | "quote" | "item";
  spans: Span[];
}

export function block(kind: Block["kind"], text: string): Block {
  return { kind, spans: [{ text }] };
}
