import { orRefusal } from "../engine/moves/judge.ts";
import { phrase, Refusal, type Blanks } from "../engine/phrase.ts";

export const IMPORT_LIMITS = {
  bytes: 5 * 1024 * 1024,
  rows: 5000,
  columns: 500,
  /** Of a cell, or of a sheet's line. */
  cellLength: 20_000,
  /** The labels and values of all the sheets of a text. */
  entries: 100_000,
  itemsEach: 100,
  /** An effect counts as one. */
  items: 100_000,
  /** Characters that go to the biographies. A roster's header is repeated in each, so a small file can make many. */
  kept: 20_000_000,
  /** The reading stops after so many faults. */
  errors: 10_000,
} as const;

/** Refuses a value, or the input as a whole. */
export function reject(key: string, data?: Blanks): never {
  throw new Refusal(phrase(`import.errors.${key}`, data));
}

/** What `read` gives, or nothing if it refuses. */
export function unlessRefused<T>(read: () => T): T | undefined {
  const result = orRefusal(read);
  return result instanceof Refusal ? undefined : result;
}
