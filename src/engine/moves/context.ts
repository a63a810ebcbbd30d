import { leaveEffects } from "../effects/lifetime.ts";
import type { FightEvent } from "../fight/events.ts";
import type { Fight, Fighter, Shape } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { isGrave, winnerOf } from "../fight/standing.ts";
import { LIMITS } from "../limits.ts";
import type { Survey } from "../map/ground.ts";
import { refuse, type Value } from "../phrase.ts";
import type { Dice } from "../rolls/dice.ts";
import { addModifiers } from "../rolls/modifiers.ts";
import type { Modifier, RollResult, RollSpec } from "../rolls/spec.ts";
import { chanceSpec } from "../rolls/sums.ts";
import type { Command } from "./command.ts";
import type { Severity } from "./figures.ts";

/** What a roll's event says beyond its spec. */
export type RollDetails = Pick<FightEvent, "exchange" | "target" | "role" | "rules" | "rivals">;

/** Where the rules tell what happens. */
export interface EventSink {
  record(event: FightEvent): void;
  recordRoll(spec: RollSpec, result: RollResult, details: RollDetails): void;
}

/** What has a say in a blow from outside the rules: modules before a roll, and the GM after. */
export interface Overrides {
  /** Called as each roll begins. */
  modifiers(spec: RollSpec, card: string): readonly Modifier[];
  /** Each of these is given what the rules found, and gives what the GM has ruled in its place, if anything. */
  verdict(success: boolean): boolean | undefined;
  count(card: string, fighter: string, purpose: string, value: number): number | undefined;
  harm(card: string, target: string, harm: object | null): object | null | undefined;
  stands(card: string): boolean | undefined;
  /** Says what the last harm came to. */
  harmed(severity: Severity): void;
}

export interface ContextOptions {
  /** The id of the exchange that this command opens. */
  exchange?: string;
  /** By default, one that drops everything. */
  sink?: EventSink;
  overrides?: Overrides;
  retargeted?: boolean;
  ground?: Survey;
  /** Outside a fight: those whom the move changes at once. What it does to anyone else is only recorded. */
  direct?: readonly string[];
}

const nothing = (): undefined => undefined;
const DROP_EVENTS: EventSink = { record: nothing, recordRoll: nothing };
export const NO_OVERRIDES: Overrides = {
  modifiers: () => [],
  verdict: nothing,
  count: nothing,
  harm: nothing,
  stands: nothing,
  harmed: nothing,
};

/** What a rule gets while it changes the draft of a fight: at the table, from a sheet, or in a simulation. */
export class RuleContext<S extends Shape = Shape> {
  readonly exchange: string;
  private readonly sink: EventSink;
  private readonly overrides: Overrides;

  constructor(
    readonly ruleSet: RuleSet<S>,
    readonly fight: Fight<S>,
    private readonly source: Dice,
    private readonly options: ContextOptions = {},
  ) {
    this.exchange = options.exchange ?? "";
    this.sink = options.sink ?? DROP_EVENTS;
    this.overrides = options.overrides ?? NO_OVERRIDES;
  }

  /** The GM has given a rolled attack another target: it must not wait for anyone before its dice. */
  get retargeted(): boolean {
    return this.options.retargeted === true;
  }

  /** The map, if there is one. */
  get ground(): Survey | undefined {
    return this.options.ground;
  }

  private readonly dice: Dice = (roller, purpose, count, sides) =>
    count > LIMITS.dice
      ? refuse("tooManyDice", { count, limit: LIMITS.dice })
      : this.source(roller, purpose, count, sides);

  record(event: FightEvent): void {
    this.sink.record(event);
  }

  /** Every roll passes through here, so that it is recorded, and the GM can set its outcome: it is then `ruled`. */
  roll(spec: RollSpec, details: RollDetails = {}): RollResult & { ruled?: boolean } {
    const rules = this.ruleSet.dice;
    addModifiers(rules, spec, this.overrides.modifiers(spec, details.exchange ?? this.exchange));
    const rolled = rules.roll(spec, this.dice);
    const success = rolled.success === undefined ? undefined : this.overrides.verdict(rolled.success);
    const result = success === undefined ? rolled : (rules.overrule?.(spec, rolled, success) ?? { ...rolled, success });
    this.sink.recordRoll(spec, result, details);
    return success === undefined ? result : { ...result, ruled: true };
  }

  /** Rolls one bare die. */
  face(roller: { id: string }, purpose: string, sides: number, details?: RollDetails): number {
    return this.roll(chanceSpec(roller, purpose, sides), details).total;
  }

  /** A number that one roll hands to the next, which the GM can set. It is titled `rolls.<purpose>`, and told by `counts.<purpose>`. */
  count(fighter: { id: string }, purpose: string, value: number, exchange = this.exchange): number {
    return this.overrides.count(exchange, fighter.id, purpose, value) ?? value;
  }

  /** For a card that is only part of its command: false once the GM has undone that card. */
  stands(exchange: string): boolean {
    return this.overrides.stands(exchange) ?? true;
  }

  /**
   * Every blow that lands passes through here, harmless or not, so that it can wait for a confirmation, and the GM can
   * set its harm. `told` is the event that says what the rules found. Gives the harm that stands.
   */
  harm(target: Fighter<S>, found: S["harm"] | null, told?: FightEvent): S["harm"] | null {
    const exchange = told?.exchange ?? this.exchange;
    const ruled = this.overrides.harm(exchange, target.id, found);
    const harm = ruled === undefined ? found : ruled;
    if (told) this.record(harm === found ? told : this.retold(told, target, harm));
    if (!harm) return null;
    if (this.defers(target)) {
      const data = { harm: this.ruleSet.harm.describe(harm) };
      this.record({ type: "harm", role: "quiet", exchange, target: target.id, data, harm });
      return harm;
    }
    const before = this.ruleSet.vitality(target.character);
    this.ruleSet.harm.apply(this, target, harm, exchange);
    const after = this.ruleSet.vitality(target.character);
    this.overrides.harmed(after !== before && isGrave(after) ? "grave" : "wound");
    return harm;
  }

  /** True if `what` must wait on the card for the target's owner, who then plays `pending`: the caller does nothing. */
  postpones(target: Fighter<S>, pending: Pick<Command, "type" | "args">, what: Value, isSecret = false): boolean {
    const waits = this.defers(target);
    const event = { type: "pending", role: "quiet", target: target.id, data: { what }, pending } as const;
    if (waits) this.record(isSecret ? { ...event, unseen: "event" } : event);
    return waits;
  }

  private defers({ id }: Fighter<S>): boolean {
    return this.options.direct?.includes(id) === false;
  }

  private retold({ role, exchange, actor }: FightEvent, { id }: Fighter<S>, harm: S["harm"] | null): FightEvent {
    const type = `${harm ? "harmSet" : "spared"}${actor === id ? "Self" : ""}`;
    return {
      type,
      role,
      exchange,
      actor,
      target: id,
      ...(harm && { data: { harm: this.ruleSet.harm.describe(harm) } }),
    };
  }

  finish(): void {
    const winner = winnerOf(this.ruleSet, this.fight);
    this.ruleSet.finish?.(this);
    delete this.fight.effects;
    for (const { character } of this.fight.fighters) leaveEffects(this.ruleSet, character);
    this.fight.phase = "over";
    const exchange = `${this.exchange}-end`;
    this.record(
      typeof winner === "string"
        ? { type: "victory", role: "lead", exchange, data: { side: { key: `sides.${winner}` } } }
        : { type: "ended", role: "lead", exchange },
    );
  }
}
