import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { orRefusal } from "../../../engine/moves/judge.ts";
import { Refusal } from "../../../engine/phrase.ts";
import { forbidsCost, usesLeft } from "../../../engine/powers/costs.ts";
import { describeBriefly } from "../../../engine/powers/describe.ts";
import { powerOdds } from "../../../engine/powers/odds.ts";
import type { Power } from "../../../engine/powers/power.ts";
import { percent } from "../../words.ts";
import type { ItemRow, SheetKit } from "../sheets/sheet-kit.ts";

/** A power in its owner's list. With no target yet, its odds are those of its test. */
export function powerRow(ruleSet: RuleSet, { fight, fighter: user, narrator }: SheetKit, power: Power): ItemRow {
  const weighed = orRefusal(() => powerOdds({ ruleSet, fight, user, power }, [], {}));
  const odds = weighed instanceof Refusal ? undefined : weighed;
  const brief = describeBriefly(ruleSet, user.character, power);
  const hint = forbidsCost(ruleSet, user, power) ?? odds?.goal;
  const { kind, uses } = power;
  return {
    detail: [odds && percent(odds.chance), brief && narrator.say(brief)].filter(Boolean).join(" · "),
    command: { type: "usePower", args: { item: power.id } },
    hint: hint && narrator.sentence(hint),
    ...(kind === "spell" && usesLeft(power) < uses.max && { refill: { name: "system.uses.value", value: uses.max } }),
  };
}
