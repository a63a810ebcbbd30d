import { phrase, Refusal, type Blanks } from "../engine/phrase.ts";

export const IMPORT_LIMITS = { bytes: 5 * 1024 * 1024, rows: 5000, cellLength: 20_000 } as const;

/** What Windows-1252 puts at 0x80 to 0x9F. Node 20 decodes that range as Latin-1. */
const WINDOWS_1252 = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
const SNIFFED_BYTES = 400;

/** Refuses the input as a whole. */
export function reject(key: string, data?: Blanks): never {
  throw new Refusal(phrase(`import.errors.${key}`, data));
}

/** Without a byte order mark, Latin text in UTF-16 shows by a zero in every other byte. */
function utf16Of(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): boolean =>
    head.filter((byte, i) => i % 2 === parity && byte === 0).length > head.length / 3;
  if ((head[0] === 0xff && head[1] === 0xfe) || zerosAt(1)) return "utf-16le";
  if ((head[0] === 0xfe && head[1] === 0xff) || zerosAt(0)) return "utf-16be";
  return undefined;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Of(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
  }
}

/** The text of a file or of a paste, with one kind of line break and one kind of space, and no code fence. */
export function textOf(input: Uint8Array | string): string {
  if (input.length > IMPORT_LIMITS.bytes) reject("tooLarge", { limit: IMPORT_LIMITS.bytes / 1024 / 1024 });
  const text = typeof input === "string" ? input : decode(input);
  if (text.includes("\0")) reject("notText");
  return text
    .normalize()
    .replace(/\r+\n?/g, "\n")
    .replace(/^(?:```\w*|\[\/?code\]) *$/gim, "")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\u00a0\u2009\u202f]/g, " ");
}
