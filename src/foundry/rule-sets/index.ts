import type { RuleSet } from "../../engine/rule-set.ts";
import type { Presentation } from "./presentation.ts";

export const PRESENTATIONS = Object.values(
  import.meta.glob<Presentation>("./*/index.ts", { eager: true, import: "default" }),
);

export function presentationOf(ruleSet: RuleSet): Presentation {
  const found = PRESENTATIONS.find((presentation) => presentation.ruleSet === ruleSet);
  if (!found) throw new Error(`The rule set "${ruleSet.id}" has no folder in src/foundry/rule-sets.`);
  return found;
}
