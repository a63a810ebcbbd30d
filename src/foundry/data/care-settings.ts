import * as v from "valibot";
import { careSettingsSchema, type CareSettings } from "../../engine/care/care.ts";
import { judgeCheck } from "../../engine/checks/form.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { orRefusal } from "../../engine/moves/judge.ts";
import { SYSTEM_ID } from "../system.ts";
import { parseStored } from "./json-text.ts";

/** By rule set. */
function storedCare(): Record<string, unknown> {
  return parseStored(game.settings.get(SYSTEM_ID, "care"), v.record(v.string(), v.unknown())) ?? {};
}

/** Nothing if the GM has set nothing, or if what is stored makes no sense. */
export function careOf(ruleSet: RuleSet): CareSettings | undefined {
  const read = v.safeParse(careSettingsSchema, storedCare()[ruleSet.id]);
  const care = read.success ? read.output : undefined;
  return orRefusal(() => care?.test && judgeCheck(ruleSet, care.test)) ? undefined : care;
}

export async function saveCare(byRuleSet: Record<string, CareSettings>): Promise<void> {
  await game.settings.set(SYSTEM_ID, "care", JSON.stringify({ ...storedCare(), ...byRuleSet }));
}
