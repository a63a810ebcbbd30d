// Every client gets the whole world at login. What a mission keeps for long is deflated, and read only by its window.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type * as v from "valibot";
import { parseStored } from "../../data/json-text.ts";

export function pack(value: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value)), { level: 9 }), true));
}

/** Nothing if there is no text, or if it is damaged. */
export function unpack<T>(packed: string | undefined, frame: v.GenericSchema<unknown, unknown>): T | undefined {
  try {
    return packed ? parseStored<T>(strFromU8(inflateSync(strToU8(atob(packed), true))), frame) : undefined;
  } catch {
    return undefined;
  }
}
