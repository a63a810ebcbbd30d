import { Tokenizer } from "htmlparser2";

export interface HtmlReader {
  text(text: string): void;
  tag(name: string, opens: boolean): void;
}

/** Walks through tags and decoded text. It builds no tree, so tags that nobody closed cost nothing. */
export function readHtml(html: string, reader: HtmlReader): void {
  const skip = (): void => undefined;
  const tag = (opens: boolean) => (start: number, end: number) =>
    reader.tag(html.slice(start, end).toLowerCase(), opens);
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => reader.text(html.slice(start, end)),
      ontextentity: (code) => reader.text(String.fromCodePoint(code).replace("\u00a0", " ")),
      onopentagname: tag(true),
      onclosetag: tag(false),
      onattribdata: skip,
      onattribentity: skip,
      onattribend: skip,
      onattribname: skip,
      oncdata: skip,
      oncomment: skip,
      ondeclaration: skip,
      onend: skip,
      onopentagend: skip,
      onprocessinginstruction: skip,
      onselfclosingtag: skip,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}

export function toPlainText(html: string): string {
  let text = "";
  readHtml(html, {
    text: (more) => (text += more),
    tag(name, opens) {
      if (opens ? name === "br" : /^(?:p|li|h\d|div|tr)$/.test(name)) text += "\n";
    },
  });
  return text.trim();
}
