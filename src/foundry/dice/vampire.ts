import * as v from "valibot";
import { LIMITS } from "../../engine/limits.ts";
import { sum, type Goal, type RollCategory, type RollSpec, type Test } from "../../engine/rolls/spec.ts";
import { integer } from "../../engine/schema.ts";
import { SIDES, TENS } from "../../rules/vampire/checks.ts";
import { harmPool, testPool, type PoolParts } from "../../rules/vampire/rolls.ts";
import { DEFENSES } from "../../rules/vampire/types.ts";
import type { Narrator } from "../../words/narrator.ts";
import { SELF } from "../data/alone.ts";
import { templatePath } from "../system.ts";
import { text } from "../words.ts";
import { goalSchema, type SpecFields } from "./spec-schema.ts";
import { TestRoll, type GivenSpec, type TestRollOptions } from "./test-roll.ts";

const emptyPool = (purpose: string, category: RollCategory): PoolParts => ({
  roller: SELF,
  purpose,
  category,
  terms: [],
});

/** A pool of d10s. Its total is its successes, and its terms make its number of dice. */
class VampirePoolRoll extends TestRoll {
  static override CHAT_TEMPLATE = templatePath("dice/pool");
  static override RULE_SET = "vampire";
  static override GOAL_KIND: Goal["kind"] = "each";

  static override fromSpec(given: GivenSpec = {}, options?: Partial<TestRollOptions>): TestRoll {
    return super.fromSpec({ ...given, count: given.count ?? sum(given.terms ?? []) }, options);
  }

  /** The damage of an effect or a power is a sum, and no pool. */
  static override isFor(spec: RollSpec): boolean {
    return super.isFor(spec) && spec.goal?.kind === this.GOAL_KIND;
  }

  protected static override formulaOf(
    _narrator: Narrator,
    { count, sides }: Pick<RollSpec, "count" | "sides">,
  ): string {
    return `${Math.max(count, 0)}d${sides}`;
  }

  protected static override specFields({ terms = [] }: GivenSpec): SpecFields {
    const dice = integer(-LIMITS.dice, LIMITS.dice);
    return {
      count: terms.length > 0 ? v.pipe(dice, v.picklist([sum(terms)])) : dice,
      sides: v.picklist([SIDES]),
      goal: goalSchema(["each"], integer(2, SIDES)),
      onesCancel: v.boolean(),
      tens: v.picklist(TENS),
      willpower: v.boolean(),
      needed: integer(1, LIMITS.dice),
    };
  }

  /** Made from a formula such as "4d10", it is a pool of that many dice. Any other formula is Foundry's to roll. */
  protected override impliedSpec(): GivenSpec | undefined {
    const { purpose, test } = this.about;
    if (test) return { purpose, terms: test.terms.filter(({ key }) => key !== "addedDice"), goal: test.goal };
    const [, count] = /^(\d+)d10$/.exec(this.formula) ?? [];
    return count ? { count: Number(count) } : undefined;
  }

  protected override detailsOf({ marks = [] }: Test): object {
    const [hits, ones] = ["hit", "cancel"].map((mark) => marks.filter((one) => one === mark).length) as [
      number,
      number,
    ];
    return { cancels: hits > 0 && ones > 0 && text("roll.cancels", { ones }) };
  }
}

export class VampireTraitRoll extends VampirePoolRoll {
  static override PURPOSES = ["trait"];
  static override DEFAULT_SPEC = testPool([], emptyPool("trait", "check"), {});
}

export class VampireWillpowerRoll extends VampirePoolRoll {
  static override PURPOSES = ["willpower"];
  static override DEFAULT_SPEC = testPool([], emptyPool("willpower", "check"), {});
}

export class VampireAttackRoll extends VampirePoolRoll {
  static override PURPOSES = ["attack"];
  static override DEFAULT_SPEC = testPool([], emptyPool("attack", "attack"), {});
}

export class VampireDefenseRoll extends VampirePoolRoll {
  static override PURPOSES = DEFENSES;
  static override DEFAULT_SPEC = testPool([], emptyPool("dodge", "defense"), {});
}

export class VampireDamageRoll extends VampirePoolRoll {
  static override PURPOSES = ["damage"];
  static override DEFAULT_SPEC = harmPool([], emptyPool("damage", "damage"));
}

export class VampireSoakRoll extends VampirePoolRoll {
  static override PURPOSES = ["soak"];
  static override DEFAULT_SPEC = harmPool([], emptyPool("soak", "soak"));
}

export class VampireInitiativeRoll extends TestRoll {
  static override RULE_SET = "vampire";
  static override PURPOSES = ["initiative", "rollOff"];
  static override DEFAULT_SPEC: Partial<RollSpec> = { category: "initiative", sides: SIDES };
}
