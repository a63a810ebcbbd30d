import { orRefusal } from "../../engine/moves/judge.ts";
import { stepRoll } from "../../engine/moves/step.ts";
import { Refusal, type Value } from "../../engine/phrase.ts";
import { withRealDice, type MadeRoll, type DiceSource } from "../../engine/rolls/real-dice.ts";
import { marginOf, type Goal, type RollSpec, type Test } from "../../engine/rolls/spec.ts";
import { findRuleSet } from "../../rules/index.ts";
import type { Narrator } from "../../words/narrator.ts";
import { aliasOf } from "../data/aliases.ts";
import { SELF } from "../data/alone.ts";
import { actorAt } from "../data/characters.ts";
import { loadPartials, templatePath } from "../system.ts";
import { narratorFor, text } from "../words.ts";
import { evaluatedTerms, flavor, rollFaces, termsFormula } from "./formula.ts";
import { callPostRoll, callPreRoll } from "./hooks.ts";
import { parseSpec, type SpecFields } from "./spec-schema.ts";
import { compactRoll, expandRoll } from "./stored-roll.ts";
import { figureView, termLabel, testView } from "./test-view.ts";

/** Foundry stores a roll's `options`, and none of its other fields. */
export interface TestRollOptions {
  ruleSet: string;
  purpose: string;
  /** The command that rolled it, and its key among that command's rolls. */
  command?: string;
  key?: string;
  /** The uuids of the actors behind the spec's roller and target. */
  actor?: string;
  target?: string;
  /** What a macro's roll is made with: traits and items. A card says it in its own words. */
  subject?: Value[];
  /** Rolls stored by the first release have none. */
  spec?: RollSpec;
  /** Its terms and its verdict, as the rules gave them. */
  test?: Test;
}

/** A spec as a macro writes it. */
export type GivenSpec = Partial<Omit<RollSpec, "goal">> & { goal?: Goal | number };

// The types lack the method that fills a roll's template.
const HostRoll = foundry.dice.Roll as typeof foundry.dice.Roll & {
  prototype: { _prepareChatRenderContext(options: object): Promise<object> };
};

/** For a macro, which knows no `Refusal`. */
function explained(error: unknown): unknown {
  return error instanceof Refusal ? new Error(narratorFor().sentence(error.reason)) : error;
}

/**
 * One test: built from a spec, read by the rule set's own dice rules, and shown by its own template. Never rename a
 * subclass: stored messages find it by name.
 */
export class TestRoll extends foundry.dice.Roll {
  static override CHAT_TEMPLATE = templatePath("cards/roll");

  /** The id of the rule set that reads the dice. */
  static RULE_SET = "";
  /** The purposes that this class rolls. */
  static PURPOSES: readonly string[] = [];
  /** What `fromSpec` takes for whatever it is not told. */
  static DEFAULT_SPEC: Partial<RollSpec> = { category: "chance" };
  /** How a goal given as a mere number is to be met. */
  static GOAL_KIND: Goal["kind"] = "atLeast";

  /** A roll that is not evaluated yet. Throws on a spec that makes no sense. */
  static fromSpec(given: GivenSpec = {}, options: Partial<TestRollOptions> = {}): TestRoll {
    const defaults = { roller: SELF, purpose: this.PURPOSES[0], count: 1, terms: [], ...this.DEFAULT_SPEC };
    const stated = Object.fromEntries(
      Object.entries(given).filter(([, value]) => value !== undefined && value !== null),
    );
    const goal = typeof given.goal === "number" ? { kind: this.GOAL_KIND, value: given.goal } : given.goal;
    const { ruleSet = this.RULE_SET } = options;
    const narrator = narratorFor({ ruleSet: { id: ruleSet } });
    const whole = { ...defaults, ...stated, ...(goal && { goal }) };
    const spec = orRefusal(() => parseSpec(narrator, whole, this.specFields(given)));
    if (spec instanceof Refusal) throw explained(spec);
    return this.fromRules(spec, { ...options, ruleSet });
  }

  /** The same for a spec that the rules wrote, which needs no check. */
  static fromRules(spec: RollSpec, options: Partial<TestRollOptions> & { ruleSet: string }): TestRoll {
    const about: TestRollOptions = { ...options, purpose: spec.purpose, spec };
    return new this(this.formulaOf(narratorFor({ ruleSet: { id: about.ruleSet } }), spec), {}, about as object);
  }

  /** Whether a spec of its rule set is this class's to roll. */
  static isFor({ purpose }: RollSpec): boolean {
    return this.PURPOSES.includes(purpose);
  }

  static override fromData<Class extends Roll.AnyConstructor>(
    this: Class,
    data: Roll.Data,
  ): ReturnType<typeof Roll.fromData<Class>> {
    return super.fromData<Class>(expandRoll(data));
  }

  protected static specFields(_given: GivenSpec): SpecFields {
    return {};
  }

  /** The dice, then each term with its label. */
  protected static formulaOf(
    narrator: Narrator,
    { count, sides, terms }: Pick<RollSpec, "count" | "sides" | "terms">,
  ): string {
    return `${count}d${sides}${termsFormula(narrator, terms)}`;
  }

  get about(): TestRollOptions {
    // The types know only the host's own options.
    return this.options as Roll.Options & TestRollOptions;
  }

  get spec(): RollSpec | undefined {
    const implied = !this.about.spec && !this._evaluated && this.impliedSpec();
    return implied ? this.rollClass.fromSpec(implied, { ruleSet: this.ruleSetId }).spec : this.about.spec;
  }

  /** What to roll when there is no spec: for a reroll of the first release's, the test that it stored. */
  protected impliedSpec(): GivenSpec | undefined {
    const { purpose, test } = this.about;
    return test && { purpose, count: test.faces.length, sides: test.sides, terms: test.terms, goal: test.goal };
  }

  get actor(): Actor | undefined {
    return actorAt(this.about.actor ?? "");
  }

  get target(): Actor | undefined {
    return actorAt(this.about.target ?? "");
  }

  /** A clone shares the options of its model, result included. */
  protected get test(): Test | undefined {
    return this._evaluated ? this.about.test : undefined;
  }

  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }

  /** The test's result, even where the first release stored the sum of the faces. */
  override get total(): number | undefined {
    return this.test?.total ?? super.total;
  }

  /** Whether the test succeeded; undefined for a roll with no goal. */
  get success(): boolean | undefined {
    return this.test?.success;
  }

  /** A fumble, a botch, a critical. */
  get remark(): string | undefined {
    return this.test?.remark;
  }

  /** By how much it did better than its goal; below 0, worse. */
  get margin(): number | undefined {
    const { test } = this;
    return test?.goal && marginOf(test.goal, test.total);
  }

  /** What was added to the dice or, in a pool, what made their number. In the reader's language. */
  get labeledTerms(): { label: string; value: number }[] {
    const { terms = [] } = this.test ?? this.spec ?? {};
    return terms.map((term) => ({ label: termLabel(this.narrator, term), value: term.value }));
  }

  protected get rollClass(): typeof TestRoll {
    return this.constructor as typeof TestRoll;
  }

  /** A roll made from a bare formula has no options. */
  private get ruleSetId(): string {
    return this.about.ruleSet ?? this.rollClass.RULE_SET;
  }

  protected get narrator(): Narrator {
    return narratorFor({ ruleSet: { id: this.ruleSetId } });
  }

  /** Becomes the evaluated roll that the rules have made of its spec. */
  adopt({ spec, test, faces }: Omit<MadeRoll, "key">): this {
    const about: TestRollOptions = { ...this.about, ruleSet: this.ruleSetId, purpose: spec.purpose, spec, test };
    this.options = about as Roll.Options;
    const formula = this.rollClass.formulaOf(this.narrator, { ...test, count: test.faces.length });
    const apart = faces.length - test.faces.length;
    const rolledAgain = apart > 0 ? ` + ${apart}d${test.sides}${flavor(text("roll.rolledAgain"))}` : "";
    this.terms = evaluatedTerms(formula + rolledAgain, faces);
    this.resetFormula();
    this._evaluated = true;
    this._total = test.total;
    return this;
  }

  /** Goes through the rules as a roll in a fight does, between the same two hooks. */
  protected override async _evaluate(options: Roll.Options = {}): Promise<Roll.Evaluated<this>> {
    this._evaluated = false;
    // A copy, so that a hook changes a roll through its modifiers only.
    const spec = structuredClone(this.spec);
    const ruleSet = findRuleSet(this.ruleSetId);
    if (!spec || !ruleSet) {
      this._evaluated = true;
      return super._evaluate(options);
    }
    // Dice that a 10 adds are never maximized, or there would be no end to them.
    const asked = [options];
    const source: DiceSource = {
      beforeRoll: () => callPreRoll(this),
      roll: (request) => rollFaces(request, asked.pop() ?? { ...options, minimize: false, maximize: false }),
    };
    const sender = { exchange: "", user: game.user.id };
    const { result } = await withRealDice(
      (dice, modifiers) => stepRoll(ruleSet, spec, dice, { ...sender, modifiers }),
      source,
      sender,
    ).catch((error: unknown) => Promise.reject(explained(error)));
    for (const made of result.rolls.values()) this.adopt(made);
    callPostRoll(this);
    return this as Roll.Evaluated<this>;
  }

  override toJSON(): ReturnType<Roll["toJSON"]> {
    return compactRoll(super.toJSON());
  }

  protected override _evaluateTotal(): number {
    return this.test?.total ?? super._evaluateTotal();
  }

  /** Speaks as its actor, and has no content, which would take the place of its template. */
  override toMessage<const Create extends boolean | null | undefined = undefined>(
    data?: Roll.MessageData | null,
    options?: Roll.ToMessageOptions<Create>,
  ): Promise<Roll.ToMessageReturn<Create>> {
    const { actor } = this;
    const speaker = ChatMessage.getSpeaker({ actor, alias: actor && aliasOf(actor) });
    return super.toMessage({ content: "", speaker, ...data }, options);
  }

  /** What its template shows beyond the test itself. */
  protected detailsOf(_test: Test): object {
    return {};
  }

  async _prepareChatRenderContext(options: { isPrivate?: boolean } = {}): Promise<object> {
    const context = await HostRoll.prototype._prepareChatRenderContext.call(this, options);
    await loadPartials();
    const { test } = this;
    if (!test || options.isPrivate) return context;
    const { narrator, about } = this;
    try {
      const subject = about.subject?.map((part) => narrator.say(part)).join(" · ");
      const event = { type: about.purpose, test };
      const shown = { subject, figures: [figureView(narrator, event)], test: testView(narrator, event) };
      return { ...context, game: this.ruleSetId, ...shown, ...this.detailsOf(test) };
    } catch (error) {
      // Its stored test is damaged. It still has its formula and its total, and its message must not fall with it.
      console.warn(error);
      return context;
    }
  }
}
