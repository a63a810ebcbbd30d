import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { IMPORT_LIMITS, reject } from "./limits.ts";

const SNIFFED_BYTES = 400;

/** A byte order mark names the encoding. Without one, UTF-16 shows by reading as Latin text. */
export function unicodeOf(bytes: Uint8Array): string {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const isLatin = (encoding: string): boolean =>
    legacyHookDecode(head, encoding).replace(/[^\t-ÿ]/g, "").length > head.length / 3;
  return getBOMEncoding(head) ?? ["utf-16le", "utf-16be"].find(isLatin) ?? "utf-8";
}

/** What is not Unicode comes from Excel on Windows. */
function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, unicodeOf(bytes));
  // A UTF-8 file may hold the replacement character itself, in which case it writes back the same.
  const isSound = !text.includes("\ufffd") || new TextEncoder().encode(text).length === bytes.length;
  return isSound ? text : legacyHookDecode(bytes, "windows-1252");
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
