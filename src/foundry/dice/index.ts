import { shownSpec, type RollSpec } from "../../engine/rolls/spec.ts";
import type { LoadedFight } from "../data/loaded-fight.ts";
import * as elhen from "./elhen.ts";
import * as esteren from "./esteren.ts";
import * as skirmish from "./skirmish.ts";
import { TestRoll, type TestRollOptions } from "./test-roll.ts";
import * as vampire from "./vampire.ts";

/** By name. */
export const ROLL_CLASSES: Readonly<Record<string, typeof TestRoll>> = Object.freeze({
  TestRoll,
  ...elhen,
  ...skirmish,
  ...vampire,
  ...esteren,
});

/** The roll of a spec, of the class that rolls its purpose. It is not evaluated. */
export function rollFor(
  { ruleSet, actors }: LoadedFight,
  spec: RollSpec,
  options?: Partial<TestRollOptions>,
): TestRoll {
  const RollClass =
    Object.values(ROLL_CLASSES).find((one) => one.RULE_SET === ruleSet.id && one.isFor(spec)) ?? TestRoll;
  const [actor, target] = [spec.roller, spec.target].map((id) => actors.get(id ?? "")?.uuid);
  return RollClass.fromRules(shownSpec(spec), { actor, target, ...options, ruleSet: ruleSet.id });
}
