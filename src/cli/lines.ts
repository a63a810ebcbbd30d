import { unicodeOf } from "../importer/decode.ts";

/**
 * Yields each line as soon as it is whole, from UTF-8 or UTF-16 with any line ending. A line is cut just past
 * `maxLength`, so that memory stays bounded and the caller can tell.
 */
export async function* readLines(input: AsyncIterable<Uint8Array>, maxLength: number): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  let afterReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(unicodeOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const lines = (rest + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    rest = (lines.pop() ?? "").slice(0, maxLength + 1);
    yield* lines;
  }
  if (rest) yield rest;
}
