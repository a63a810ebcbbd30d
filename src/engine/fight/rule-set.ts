import type { Nursing } from "../care/care.ts";
import type { Checks } from "../checks/check.ts";
import type { EffectRules } from "../effects/effect.ts";
import type { Improvising } from "../improvising/improvise.ts";
import type { Survey } from "../map/ground.ts";
import type { Area, MapRules, Picks, Reach } from "../map/map-rules.ts";
import type { ActionRules, Demand } from "../moves/actions.ts";
import type { Answers } from "../moves/answers.ts";
import type { Command } from "../moves/command.ts";
import type { RuleContext } from "../moves/context.ts";
import type { Field } from "../moves/form.ts";
import type { Phrase, Value } from "../phrase.ts";
import type { PowerRules } from "../powers/power.ts";
import type { Odds } from "../rolls/odds.ts";
import type { DiceRules, RollSpec } from "../rolls/spec.ts";
import type { Schema } from "../schema.ts";
import type { StartingTraits } from "../traits/definition.ts";
import type { Fight, Fighter, Shape } from "./fight.ts";
import type { Origin } from "./origins.ts";

/** Something a fighter can do. Its button reads `moves.<type>`. */
export interface Move<S extends Shape = Shape, A = Record<string, unknown>> {
  /** Gives no defaults, since the simulator skips it: `apply` reads a missing argument itself. */
  args: Schema<A>;
  /** Outside these phases the move is impossible. By default, every phase of a running fight. */
  phases?: readonly Fight<S>["phase"][];
  gmOnly?: boolean;
  /** Like the GM's moves, it is no part of the fighter's turn: it is only said, or only suffered. */
  aside?: boolean;
  /** Refused, unless the GM forces it, when the fighter is not awaited. */
  whenAwaited?: boolean;
  /** Why the rules forbid it. The GM can force it, so `apply` must cope; for the impossible, call `refuse`. */
  forbids?(fight: Fight<S>, fighter: Fighter<S>, args: A, ground?: Survey): Phrase | undefined;
  /** Allowed, but unwise. The dialog opens to say so. */
  warns?(fight: Fight<S>, fighter: Fighter<S>, args: A, ground?: Survey): Phrase | undefined;
  /** On a map, whom it must reach. */
  reach?(fight: Fight<S>, fighter: Fighter<S>, args: A): Reach[];
  /** On a map, around whom it catches others. */
  area?(fight: Fight<S>, fighter: Fighter<S>, args: A): Area | undefined;
  /** Of its dialog. By default, `moves.<type>`. */
  title?(fighter: Fighter<S>, args: Partial<A>): Value;
  /** The questions of its dialog, given the answers so far. */
  form?(fight: Fight<S>, fighter: Fighter<S>, args: Partial<A>, ground?: Survey): Field[];
  /** For a sheet move: its own roll, which a sheet explains and a macro can make by itself. */
  spec?(fight: Fight<S>, fighter: Fighter<S>, args: A): RollSpec;
  odds?(fight: Fight<S>, fighter: Fighter<S>, args: A, ground?: Survey): Odds | undefined;
  /** It rolls nothing: its odds are those of the roll that it announces. */
  declares?: boolean;
  /** Set by `asAction`: what it asks of the turn. */
  demand?(fight: Fight<S>, fighter: Fighter<S>, args: A): Demand;
  /** An answer that serves against every blow of its phase, so it outlives the one that it was made for. */
  shared?: boolean;
  /** For a sheet move: the move that takes its place while the fighter is in a running fight. */
  inFight?(fight: Fight<S>, fighter: Fighter<S>, args: Partial<A>): Command;
  /** For a sheet move that changes its fighter and has no `inFight`: it is a move of the fight too, at this cost. */
  cost?: Cost<S>;
  /** For a sheet move outside a fight: the targets whom the user owns need no Apply button. */
  atOnce?: boolean;
  /** For a sheet move: it sells its `item`, in a `currency`. Outside a fight it is a sale like any other. */
  sells?: boolean;
  /** For a sheet move: its `inFight` also serves in a fight that has ended and is not yet closed. */
  afterFight?: boolean;
  apply(context: RuleContext<S>, fighter: Fighter<S>, args: A): void;
}

/** An empty one is free: the move is still judged, written in the journal, and can be undone. */
export interface Cost<S extends Shape> {
  /** Why the fighter cannot pay it now. */
  forbids?(fight: Fight<S>, fighter: Fighter<S>): Phrase | undefined;
  pay?(fighter: Fighter<S>): void;
}

/** Infers a move's arguments from its schema: `const move = movesOf<Elhen>()`, then `move({ args, apply })`. */
export function movesOf<S extends Shape>(): <A>(move: Move<S, A>) => Move<S> {
  return (move) => move as unknown as Move<S>;
}

/** A button on a fighter's row. */
export interface Offer extends Pick<Command, "type" | "args"> {
  /** By default, `moves.<type>`. */
  label?: Value;
  /** A Font Awesome name, without `fa-`. */
  icon: string;
  /** Figures shown on the button. */
  detail?: Phrase;
  /** It uses the target picked on the row. */
  aimed?: boolean;
  /** It always opens its dialog. */
  asks?: boolean;
  /** Its dialog offers several moves, so the refusal of the first is not the button's. */
  menu?: boolean;
  /** It goes in the row's menu. */
  minor?: boolean;
  /** It is also offered on this exchange's card. */
  exchange?: string;
}

export interface Phase<S extends Shape = Shape> {
  /** Derive it from each fighter's state, not from a cursor: latecomers, removals and undo then need no care. */
  awaited(fight: Fight<S>): Fighter<S>[];
  /** Sets the next phase. The GM can force it while fighters are still awaited. */
  next(context: RuleContext<S>): void;
  /** With nobody awaited the fight waits here for the GM, as the last phase of a round must. Other phases move on. */
  pauses?: boolean;
  /** No die leads to the next phase, so what the NPCs will do there is proposed with what they do here. */
  foreseesNext?: boolean;
  /** One fighter acts at a time. */
  sequential?: boolean;
  /** The tracker lists the fighters from last to first. */
  reversed?: boolean;
}

/** `down` is out of the fight. Harm that leaves someone `dying` or `dead` is grave. */
export type Vitality = "standing" | "down" | "dying" | "dead";

export interface Harm<S extends Shape = Shape> {
  schema: Schema<S["harm"]>;
  /** For the GM's narration. Names are relative to the harm. */
  form: Field[];
  /** An empty list when it amounts to nothing. */
  describe(harm: S["harm"]): Value;
  /** Changes the target, and records what the harm leads to; the caller has recorded the harm itself. */
  apply(context: RuleContext<S>, target: Fighter<S>, harm: S["harm"], exchange: string): void;
  /** The kinds in which an amount can harm, the usual one first. Named `harmKinds.<kind>`, and counted by `amounts.<kind>`. */
  kinds: readonly string[];
  /** What so many points come to, once past any armor. */
  of(target: S["character"], amount: number, kind?: string): S["harm"] | null;
  /** What armor takes off an amount: so many points, or a roll, with the chance of each total from 0. */
  armor(fight: Fight<S>, target: Fighter<S>, kind?: string): number | { spec: RollSpec; chances: readonly number[] };
  /** The most that healing can give back. */
  healable(character: S["character"]): number;
  /** Healing is a harm too, so that it is held, corrected and applied as one. */
  healing(amount: number): S["harm"];
}

/** What the turn bar, the board and the tracker say of a fighter. */
export interface Summary {
  intent?: Phrase;
  /** Whom the fighter is about to strike: by a declared attack, a blow that waits for its answer, or a duel. */
  targets?: string[];
  /** The intent and its targets are shown to the fighter's owners only. */
  secret?: boolean;
  /** The number that orders the rows, and why the fighter stands there. */
  rank?: { value: number; reason: Phrase };
  /** Short facts of this fight, such as actions left. */
  notes?: Phrase[];
  /** The same, for the fighter's owners only. */
  ownNotes?: Phrase[];
  /** The fighter is not awaited but may step in, so its buttons stay on show. */
  mayStepIn?: boolean;
  /** The fighter has nothing left to play in this phase, having had a part in it. */
  done?: boolean;
}

/** Health, as steps left before the fighter falls. */
export interface Gauge {
  left: number;
  of: number;
  /** It stands for whole, hurt or fallen, and for no figure. */
  rough?: boolean;
}

/** What a character spends and gets back, beside health. */
export interface Resource {
  name: Value;
  left: number;
  of: number;
}

/** A choice that is laid on the table like a playing card. */
export interface ChoiceCard {
  name: Phrase;
  icon: string;
}

/** What the board says of the fight as a whole. */
export interface Overview {
  /** Who plays before whom, in this phase. */
  tempo?: Phrase;
  /** The passes of a round that has several. */
  passes?: { name: Phrase; icon: string; current: boolean }[];
  /** What a whole side has to wait for, by side: so many rounds, or none. */
  cooldowns?: Record<string, { text: Phrase; icon: string; rounds: number }>;
}

/** A box above the rows, for what concerns several fighters. */
export interface Panel {
  title: Phrase;
  icon: string;
  fighters?: string[];
  lines: Phrase[];
}

/** The statuses that a click on a token sets or clears, `dead` among them. Each is an edit of the sheet, and no blow. */
export type Switches<C> = Record<string, (character: C, on: boolean) => unknown>;

export interface RuleSet<S extends Shape = Shape> {
  id: string;
  roundSeconds: number;
  houseRules: readonly S["houseRule"][];
  /** Every rule that an event may cite, explained by `rules.<id>`. A house rule stands under its own id. */
  rules: Record<string, Origin>;
  /** The stored data of a character, without its items, and of each type of item. */
  character: Schema<object>;
  items: Record<string, Schema<object>>;
  /** Worded under `startingTraits`. */
  startingTraits?: StartingTraits;
  dice: DiceRules;
  checks: Checks<S>;
  /** Its text asks players to describe before they roll: the description field is always in plain view. */
  wordsFirst?: boolean;

  fightState(): S["fightState"];
  /** For a latecomer too, who must not disturb whoever is acting. */
  fighterState(fight: Fight<S>): S["fighterState"];
  /** Sets the first phase of round 1. */
  start(context: RuleContext<S>): void;
  /** In the order in which a round plays them. */
  phases: Record<S["phase"], Phase<S>>;
  /** Called after each command of a running fight, for what follows from its state, however that came about. */
  review?(context: RuleContext<S>): void;
  /** Called when the GM ends the fight: true if something must be played out first. It then calls `context.finish()`. */
  postponesEnd?(context: RuleContext<S>): boolean;
  /** Clears what ends with the fight. */
  finish?(context: RuleContext<S>): void;
  /** Clears from a sheet what ends with the fight: at its end, or for a fighter who leaves before. */
  leave?(character: S["character"]): void;

  moves: Record<string, Move<S>>;
  /** Sheet buttons. They roll outside any fight, on the player's own client. */
  sheetMoves: Record<string, Move<S>>;
  actions: ActionRules<S>;
  powers: PowerRules<S>;
  improvising: Improvising<S>;
  /** Allowed or not: the engine adds the reasons. `target` is the fighter picked on the row. */
  offers(fight: Fight<S>, fighter: Fighter<S>, target: Fighter<S> | undefined): Offer[];
  /** A sensible, allowed move for an awaited fighter. On a map, it attacks only what is among the `picks`. */
  defaultChoice(fight: Fight<S>, fighter: Fighter<S>, picks?: Picks): Command;
  map: MapRules<S>;
  answers: Answers<S>;
  /** Gives up whatever is awaited of the fighter. */
  forfeit(context: RuleContext<S>, fighter: Fighter<S>): void;
  /** What an action settled by narration costs. */
  spendAction(context: RuleContext<S>, fighter: Fighter<S>): void;
  /**
   * In a game with several actions a round, tells the fighter's next one from the others. It comes `later` if what is
   * asked of the fighter now is only a step towards it.
   */
  comingAction?(fight: Fight<S>, fighter: Fighter<S>): { id: string; later?: boolean };
  /** Called after the GM has moved a fighter in the order. */
  reordered?(fight: Fight<S>, moved: Fighter<S>): void;
  /** In a game that has duels, the two who are fighting one. */
  duelists?(fight: Fight<S>): Fighter<S>[] | undefined;

  harm: Harm<S>;
  effects: EffectRules;
  vitality(character: S["character"]): Vitality;
  /** Brings back within its limit a value that another one bounds, such as hit points by their maximum. */
  bound?(character: S["character"]): void;
  /** False only if no roll could ever hurt the defender. */
  canHarm(fight: Fight<S>, attacker: Fighter<S>, defender: Fighter<S>): boolean;
  /** The sheet moves that heal or repair, offered after a fight. Those that would be refused are not shown. */
  care(fighter: Fighter<S>): Offer[];
  nursing: Nursing<S>;
  /** World time passes, outside a fight. */
  elapse?(character: S["character"], seconds: number): void;

  /** Like `panels` and `overview`, it is given only the fighters whom the reader may see. */
  summary(fight: Fight<S>, fighter: Fighter<S>): Summary;
  panels?(fight: Fight<S>): Panel[];
  overview(fight: Fight<S>): Overview;
  /** The fighter's intent as a card, which lies face down while the summary is `secret`. */
  choiceCard?(fighter: Fighter<S>): ChoiceCard | undefined;
  /** Wounds and the like, as short words, the most telling first. Empty when unharmed. */
  condition(character: S["character"]): Phrase[];
  /** Unless it is for the fighter's owners, it tells no more than `condition` does. */
  gauge(character: S["character"], forOwners: boolean): Gauge;
  /** The same ones for every character, in the same order. */
  resources?(character: S["character"]): Resource[];
  /** Marks or clears wounds until so many steps are `left`, as typed on a token's bar. It is an edit, and no blow. */
  setGauge(character: S["character"], left: number): void;
  /** The status icons to show, named `statuses.<id>`. Outside a fight there is no state. */
  statuses(character: S["character"], state?: S["fighterState"]): string[];
  switches: Switches<S["character"]>;
}

/** Forgets a rule set's own types, so that the shared layers can hold any of them. */
export function defineRuleSet<S extends Shape>(ruleSet: RuleSet<S>): RuleSet {
  return ruleSet as unknown as RuleSet;
}
