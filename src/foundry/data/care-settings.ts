import * as v from "valibot";
import { careSettingsSchema, type CareSettings } from "../../engine/care/care.ts";
import { judgeCheck } from "../../engine/checks/form.ts";
import type { RuleSet } from "../../engine/fight/rule-set.ts";
import { orRefusal } from "../../engine/moves/judge.ts";
import { valueFor } from "./by-rule-set.ts";

/** Nothing if the GM has set nothing, or if what is stored makes no sense. */
export function careOf(ruleSet: RuleSet): CareSettings | undefined {
  const read = v.safeParse(careSettingsSchema, valueFor("care", ruleSet));
  const care = read.success ? read.output : undefined;
  return orRefusal(() => care?.test && judgeCheck(ruleSet, care.test)) ? undefined : care;
}
