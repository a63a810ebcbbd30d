import type { CheckArgs, CheckResult } from "../checks/check.ts";
import { rollCheck, type Attempt } from "../checks/roll.ts";
import { judgeTableTraits } from "../checks/traits.ts";
import type { FightEvent } from "../fight/events.ts";
import { findFighter, getFighter, type Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { RuleContext } from "../moves/context.ts";
import type { StepResult } from "../moves/step.ts";
import { Transcript } from "../moves/transcript.ts";
import type { Dice } from "../rolls/dice.ts";
import type { ExtraModifiers } from "../rolls/real-dice.ts";
import { askedOf, OPPONENT, type RollRequest } from "./roll-request.ts";

/** One roll that a line has made. */
export interface RequestAnswer {
  events: FightEvent[];
  result: CheckResult;
  /** The die that would break a tie. Rolled with the check, it leaves the verdict waiting on nobody. */
  tie?: number[];
}

/** By line, in the order in which they were rolled. */
export type RequestAnswers = Record<string, RequestAnswer[]>;

/** The fight's fighters go by the request's own ids. */
export function attemptOf(request: RollRequest, fight: Fight, line: string, choices?: CheckArgs["choices"]): Attempt {
  const { check, args } = askedOf(request, line);
  const against = findFighter(fight, args.against)?.id;
  return { roller: getFighter(fight, line), check, args: { ...args, against, choices } };
}

interface Answering {
  exchange: string;
  line: string;
  choices?: CheckArgs["choices"];
  modifiers?: ExtraModifiers;
}

/** Rolls for one line, on a copy of the fight, which then holds whatever the roller has spent. */
export function stepAnswer(
  ruleSet: RuleSet,
  before: Fight,
  request: RollRequest,
  dice: Dice,
  { exchange, line, choices, modifiers }: Answering,
): StepResult & { answer: RequestAnswer } {
  const fight = structuredClone(before);
  const transcript = new Transcript(ruleSet, dice, { exchange, modifiers });
  const context = new RuleContext(ruleSet, fight, transcript.dice, {
    exchange,
    sink: transcript,
    overrides: transcript,
  });
  const attempt = attemptOf(request, fight, line, choices);
  judgeTableTraits(attempt.roller.character, attempt.check);
  const result = rollCheck(context, attempt);
  const { events, rolls, figures } = transcript;
  const sides = request.opposing && line !== OPPONENT ? ruleSet.checks.opposition?.tieDie : undefined;
  const tie = sides === undefined ? undefined : dice(line, "tie", 1, sides);
  return { fight, events, rolls, figures, answer: { events, result, tie } };
}
