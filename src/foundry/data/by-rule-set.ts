// The settings that hold something for each rule set, as one JSON text.
import * as v from "valibot";
import { SYSTEM_ID } from "../system.ts";
import { parseStored } from "./json-text.ts";

type Setting = "care" | "effects" | "partyColumns" | "traits";

function storedIn(setting: Setting): Record<string, unknown> {
  return parseStored(game.settings.get(SYSTEM_ID, setting), v.record(v.string(), v.unknown())) ?? {};
}

export function valueFor(setting: Setting, { id }: { id: string }): unknown {
  return storedIn(setting)[id];
}

/** An entry that does not read is left out. */
export function listFor<T>(setting: Setting, ruleSet: { id: string }, entry: v.GenericSchema<unknown, T>): T[] {
  const list = valueFor(setting, ruleSet);
  return (Array.isArray(list) ? list : []).flatMap((one) => {
    const result = v.safeParse(entry, one);
    return result.success ? [result.output] : [];
  });
}

/** By rule set id. Those that are not given keep theirs. */
export async function saveByRuleSet(setting: Setting, changed: Record<string, unknown>): Promise<void> {
  await game.settings.set(SYSTEM_ID, setting, JSON.stringify({ ...storedIn(setting), ...changed }));
}
