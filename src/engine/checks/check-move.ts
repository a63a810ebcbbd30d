import * as v from "valibot";
import type { FightEvent } from "../fight/events.ts";
import type { Shape } from "../fight/fight.ts";
import { movesOf, type Move, type RuleSet } from "../fight/rule-set.ts";
import { modifierArgs, modifierFields } from "../moves/form.ts";
import { checkEntries, type Check, type CheckResult } from "./check.ts";
import { checkForm, judgeCheck } from "./form.ts";
import { rollCheck } from "./roll.ts";
import { checkLabel, judgeTableTraits, rollableTraits } from "./traits.ts";

const MISHAPS = ["fumble", "botch"];

/** The sentence that says how a check went. */
export function checkTold(actor: string, check: Check, { success, remark = "" }: CheckResult): FightEvent {
  const outcome = MISHAPS.includes(remark)
    ? "fumble"
    : remark === "critical"
      ? remark
      : success
        ? "success"
        : "failure";
  return { type: `check.${outcome}`, role: "lead", actor, data: { subject: checkLabel(check) } };
}

/** Any check, as a sheet move. */
export function checkMove<S extends Shape>(rules: Pick<RuleSet<S>, "checks" | "items">): Move<S> {
  const { checks } = rules;
  return movesOf<S>()({
    args: v.strictObject({ ...checkEntries, ...modifierArgs }),
    forbids(_fight, { character }, check) {
      judgeCheck(rules, check);
      judgeTableTraits(character, check);
      return undefined;
    },
    form: (_fight, { character }, check) => [
      ...checkForm(rules, check, { items: character.items, traits: rollableTraits(character.traitDefinitions) }),
      ...modifierFields,
    ],
    spec: (fight, roller, args) => checks.spec(fight, roller, args, args),
    odds: (fight, roller, args) => checks.odds(checks.spec(fight, roller, args, args)),
    apply(context, roller, args) {
      context.record(checkTold(roller.id, args, rollCheck(context, { roller, check: args, args })));
    },
  });
}
