import * as v from "valibot";
import type { Fight, Fighter, Item, Shape } from "../fight/fight.ts";
import type { Command } from "../moves/command.ts";
import type { RollDetails, RuleContext } from "../moves/context.ts";
import type { Field, ModifierArgs } from "../moves/form.ts";
import type { Odds } from "../rolls/odds.ts";
import type { Goal, RollResult, RollSpec } from "../rolls/spec.ts";
import { integer, shortText, type Infer } from "../schema.ts";

const reference = shortText(400);

export const checkEntries = {
  /** One of the rule set's own keys, an item by its name (`itemTrait`), or a trait of the table's (`tableTrait`). */
  trait: reference,
  with: v.optional(reference),
  /** As the game gives it, by a number or a name. With none, the usual one. */
  difficulty: v.optional(v.union([integer(-999, 999), shortText(40)])),
};

export const checkSchema = v.strictObject(checkEntries);

/** A test that someone picks from lists, without knowing who will roll it. */
export type Check = Infer<typeof checkSchema>;

/** What the lists offer besides the rule set's own traits. */
export interface KnownTraits {
  items: readonly Pick<Item, "type" | "name">[];
  traits: readonly { id: string; name: string }[];
}

/** What changes a check for one roller. */
export interface CheckArgs extends ModifierArgs {
  /** The fighter whom it is made against. */
  against?: string;
  /** The roller's answers to `Checks.choices`. */
  choices?: Record<string, string | boolean | undefined>;
}

export type GoalSpec = RollSpec & { goal: Goal };

export interface CheckResult {
  success: boolean;
  /** In a pool, its successes. */
  margin: number;
  remark?: string;
  /** The GM has set the verdict. */
  ruled?: boolean;
}

/** How a game settles two checks that are rolled against each other. */
export interface Opposition<S extends Shape = Shape> {
  /** The chance that the first prevails: 0 or 1, unless a die must break a tie. */
  chance(own: CheckResult, other: CheckResult): number;
  /** The sides of that die. */
  tieDie?: number;
  /** Rolls it if need be, and says what settled the test. */
  decide(
    context: RuleContext<S>,
    initiator: { id: string },
    own: CheckResult,
    other: CheckResult,
    about: { exchange: string; target: string },
  ): boolean;
}

export interface Checks<S extends Shape = Shape, Spec extends GoalSpec = GoalSpec> {
  /** What a new form shows: the check to notice something, or else the nearest to it. */
  usual: Check;
  /** What is rolled to resist, unless another is picked. */
  resistance: Check;
  /** The fields `trait`, `with` where it applies, and `difficulty`, each with its default. Read it through `checkForm`. */
  form(check: Check, known: KnownTraits): Field[];
  /** What is the roller's to decide, such as to spend Willpower. */
  choices?(roller: Fighter<S>, check: Check): Field[];
  /** The check that one of the rule set's own sheet moves makes, if it makes one. */
  madeBy?(roller: Fighter<S>, command: Command): Check | undefined;
  spec(fight: Fight<S>, roller: Fighter<S>, check: Check, args: CheckArgs): Spec;
  odds(spec: Spec): Odds;
  /** The chance of each result, where there are too many dice to try every face. */
  results?(spec: Spec): (CheckResult & { chance: number })[];
  /** Rolls it through the context, with the rules that it cites and whatever it costs. */
  roll(context: RuleContext<S>, roller: Fighter<S>, spec: Spec, details: RollDetails): RollResult & { ruled?: boolean };
  /** By default a success beats a failure, then the greater margin wins, and a tie goes to whoever resists. */
  opposition?: Opposition<S>;
}
