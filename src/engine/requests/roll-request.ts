import * as v from "valibot";
import { checkSchema, type Check } from "../checks/check.ts";
import { judgeCheck } from "../checks/form.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { Cast } from "../fight/visibility.ts";
import { modifierArgs, type ModifierArgs } from "../moves/form.ts";
import { refuse } from "../phrase.ts";
import { choiceField, flagField, integer, numberField, parse, shortText, type Infer } from "../schema.ts";

export const REQUEST_LIMITS = { rollers: 60, tries: 20, goal: 999, words: 200 } as const;

/** `one`, `half` and `all` are group tests: so many must succeed. */
export const REQUEST_KINDS = ["each", "one", "half", "all", "opposed", "extended"] as const;

/** Players are told the difficulty; or only their dice and how it went; or nothing. */
export const SECRECIES = ["shown", "secret", "blind"] as const;

export const termsSchema = v.strictObject({
  check: checkSchema,
  ...modifierArgs,
  kind: choiceField(REQUEST_KINDS, "each"),
  secrecy: choiceField(SECRECIES, "shown"),
  /** What is at stake, in the GM's words. */
  words: v.optional(shortText(REQUEST_LIMITS.words)),
  /** For an extended test: what everyone's margins must add up to, within so many tries each. */
  goal: v.optional(integer(1, REQUEST_LIMITS.goal)),
  tries: numberField(1, REQUEST_LIMITS.tries, 1),
  /** For an opposed test. The opponent rolls once, against everyone, and resists unless it `initiates`. */
  opposing: v.optional(v.strictObject({ check: checkSchema, modifier: modifierArgs.modifier, initiates: flagField() })),
});

/** What the GM settles, and no roller can change. */
export type RequestTerms = Infer<typeof termsSchema>;

/** The id of an opposed test's other side. */
export const OPPONENT = "opponent";

/** The GM asks some characters for a roll. */
export interface RollRequest extends RequestTerms {
  ruleSet: string;
  /** Ids in the cast. */
  rollers: string[];
  cast: Cast;
}

/** Refuses, by its cause, what could not be played. */
export function judgeTerms(ruleSet: RuleSet, input: unknown, rollers: number): RequestTerms {
  if (rollers === 0) refuse("noRollers");
  if (rollers > REQUEST_LIMITS.rollers) refuse("tooManyRollers", { limit: REQUEST_LIMITS.rollers });
  const { goal, tries, opposing, ...terms } = parse(termsSchema, input);
  judgeCheck(ruleSet, terms.check);
  if (terms.kind === "extended") return { ...terms, tries, goal: goal ?? refuse("noGoal") };
  if (terms.kind !== "opposed") return { ...terms, tries: 1 };
  if (opposing) judgeCheck(ruleSet, opposing.check);
  return { ...terms, tries: 1, opposing: opposing ?? { check: ruleSet.checks.resistance, initiates: false } };
}

/** Among hidden NPCs alone, the request itself would give them away. */
export function isBackstage({ cast }: RollRequest): boolean {
  return Object.values(cast).every(({ hidden }) => hidden);
}

/** Everyone who has a line on the card. */
export function linesOf({ rollers, opposing }: RollRequest): string[] {
  return opposing ? [...rollers, OPPONENT] : rollers;
}

/** What one line rolls. An opponent who takes on several at once aims at none of them. */
export function askedOf(
  request: RollRequest,
  line: string,
): { check: Check; args: ModifierArgs & { against?: string } } {
  const { check, modifier, reason, opposing, rollers } = request;
  if (opposing && line === OPPONENT) {
    const against = opposing.initiates && rollers.length === 1 ? rollers[0] : undefined;
    return { check: opposing.check, args: { modifier: opposing.modifier, against } };
  }
  return { check, args: { modifier, reason, against: opposing && !opposing.initiates ? OPPONENT : undefined } };
}
