import { derivedId, SYSTEM_ID } from "../system.ts";

/** Of the parsed text, since the server may spell the same HTML otherwise. */
export function pageDigest(html: string): string {
  return derivedId(new DOMParser().parseFromString(html, "text/html").body.innerHTML);
}

/** Whether a saved recap is known to be as we wrote it, and so holds none of the GM's work. */
export function isAsGiven(page: JournalEntryPage): boolean {
  return page.getFlag(SYSTEM_ID, "given")?.digest === pageDigest(page.text.content ?? "");
}
