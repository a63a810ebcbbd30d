import { phrase, type Phrase } from "../engine/phrase.ts";
import type { Narrator } from "./narrator.ts";

/** `fields.<kind>.<path>` where a kind of item has its own word for a stored field, else `fields.<path>`. */
export function fieldLabel(narrator: Narrator, path: string, kind?: string): Phrase | undefined {
  const key = [`fields.${kind}.${path}`, `fields.${path}`].find((candidate) => narrator.has(candidate));
  return key ? phrase(key) : undefined;
}

/** A choice's options are named `options.<last part of its path>`, or else after the first part. */
export function optionLabel(narrator: Narrator, path: string, value: string): string {
  if (path === "harm.kind") return narrator.text(`harmKinds.${value}`);
  const parts = path.split(".");
  const key = `options.${parts.at(-1)}.${value}`;
  return narrator.text(narrator.has(key) ? key : `options.${parts[0]}.${value}`);
}
