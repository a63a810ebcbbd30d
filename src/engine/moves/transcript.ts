import type { FightEvent } from "../fight/events.ts";
import type { Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import { mention, phrase, type Blanks, type Value } from "../phrase.ts";
import { checkFaces, places, rollKeys, type Dice, type RollPlace } from "../rolls/dice.ts";
import type { ExtraModifiers, MadeRoll } from "../rolls/real-dice.ts";
import { shownSpec, testOf, type Modifier, type RollResult, type RollSpec } from "../rolls/spec.ts";
import type { Ruling } from "./command.ts";
import { RuleContext, type ContextOptions, type EventSink, type Overrides, type RollDetails } from "./context.ts";
import {
  partsOf,
  type EarlierFigures,
  type Figure,
  type FigureKind,
  type FigureValues,
  type Severity,
} from "./figures.ts";

interface Options {
  exchange: string;
  /** What the command itself rules, for all its blows. */
  ruling?: Ruling;
  modifiers?: ExtraModifiers;
  earlier?: EarlierFigures;
}

interface RollUnderWay {
  place: RollPlace;
  /** As a command's ruling names it. */
  key: string;
  spec: RollSpec;
  faces?: Figure<"faces">;
  verdict?: Figure<"verdict">;
}

/** Follows one command at the table: keeps its events, rolls and figures, and gives each what was ruled of it. */
export class Transcript implements EventSink, Overrides {
  readonly events: FightEvent[] = [];
  readonly rolls = new Map<FightEvent, MadeRoll>();
  readonly figures: Figure[] = [];
  private readonly keyOf = rollKeys();
  private readonly placeOf = places();
  private roll!: RollUnderWay;
  private lastHarm?: Figure<"harm">;

  constructor(
    private readonly ruleSet: RuleSet,
    private readonly source: Dice,
    private readonly options: Options,
  ) {}

  /** The faces that the GM has set lie over those that were rolled, which are kept. */
  readonly dice: Dice = (roller, purpose, count, sides) => {
    const { place } = this.roll;
    const { value, ruled = [] } = (this.roll.faces ??= this.note("faces", place, []));
    const from = value.length;
    value.push(...this.source(roller, purpose, count, sides, place));
    return checkFaces(
      value.slice(from).map((face, i) => ruled[from + i] ?? face),
      sides,
    );
  }; /** A context whose rolls and events this follows. */
  contextFor(fight: Fight, options: Pick<ContextOptions, "direct" | "ground"> = {}): RuleContext {
    const { exchange, ruling } = this.options;
    return new RuleContext(this.ruleSet, fight, this.dice, {
      ...options,
      exchange,
      sink: this,
      overrides: this,
      retargeted: ruling?.retargeted,
    });
  }

  modifiers(spec: RollSpec, card: string): readonly Modifier[] {
    const { roller, purpose } = spec;
    const place = this.placeOf(card, roller, purpose);
    this.roll = { place, key: this.keyOf(roller, purpose), spec: shownSpec(spec) };
    return this.options.modifiers?.(spec, place) ?? [];
  }

  verdict(success: boolean): boolean | undefined {
    this.roll.verdict = this.note("verdict", this.roll.place, success);
    return this.roll.verdict.ruled ?? this.options.ruling?.outcomes?.[this.roll.key];
  }

  count(card: string, fighter: string, purpose: string, value: number): number | undefined {
    const figure = this.note("count", this.placeOf(card, fighter, purpose), value);
    this.tellRuling(figure, (count) => phrase(`counts.${purpose}`, { count }));
    return figure.ruled;
  }

  harm(card: string, target: string, harm: object | null): object | null | undefined {
    const figure = (this.lastHarm = this.note("harm", this.placeOf(card, target, "harm"), harm));
    this.tellRuling(figure, (one) => (one ? this.ruleSet.harm.describe(one) : phrase("rulings.noHarm")));
    return figure.ruled === undefined && this.options.ruling?.spare ? null : figure.ruled;
  }

  harmed(severity: Severity): void {
    if (this.lastHarm) this.lastHarm.severity = severity;
  }

  stands(card: string): boolean | undefined {
    return this.note("stands", { card, key: "" }, true).ruled;
  }

  record(event: FightEvent): void {
    this.events.push({ ...event, exchange: event.exchange ?? this.options.exchange });
  }

  recordRoll(rolled: RollSpec, result: RollResult, { rules = [], ...details }: RollDetails): void {
    const { place, faces, verdict } = this.roll;
    const spec = shownSpec(rolled);
    const cited = [...rules, ...(this.ruleSet.dice.cite?.(spec, result) ?? [])];
    const event = {
      type: spec.purpose,
      actor: spec.roller,
      target: spec.target,
      ...details,
      exchange: place.card,
      test: testOf(this.ruleSet.dice, spec, result),
      rules: cited.length > 0 ? cited : undefined,
    };
    this.events.push(event);
    this.rolls.set(event, { ...place, spec: this.roll.spec, faces: result.faces, test: event.test });
    // Whoever may not see the roll must not read of it in a ruling.
    const { target, rivals } = event;
    if (faces)
      this.tellRuling(faces, (all) => all.slice(0, Math.min(faces.value.length, faces.ruled?.length ?? 0)).join(" "), {
        target,
        rivals,
      });
    if (verdict) this.tellRuling(verdict, (success) => phrase(`rulings.verdicts.${success}`), { target, rivals });
  }

  private note<K extends FigureKind>(kind: K, place: RollPlace, value: FigureValues[K]): Figure<K> {
    const { ruled, confirmed } = this.options.earlier?.(kind, place) ?? {};
    const figure = { kind, ...place, value, ...(ruled !== undefined && { ruled }), ...(confirmed && { confirmed }) };
    this.figures.push(figure);
    return figure;
  }

  /** The card says both what was rolled and what was ruled. */
  private tellRuling<K extends FigureKind>(
    figure: Figure<K>,
    say: (value: FigureValues[K]) => Value,
    about: Partial<FightEvent> = {},
  ): void {
    if (figure.ruled === undefined) return;
    const { fighter, purpose } = partsOf(figure);
    const subject: Blanks =
      figure.kind === "harm" ? { target: mention({ id: fighter }) } : { roll: phrase(`rolls.${purpose}`) };
    const said = phrase(`rulings.set.${figure.kind}`, {
      ...subject,
      found: say(figure.value),
      ruled: say(figure.ruled),
    });
    this.record({ type: "ruling", exchange: figure.card, actor: fighter, ...about, data: { kinds: [said] } });
  }
}
