import fc from "fast-check";
import { applyChanges, copyOf } from "../../src/engine/history/changes.ts";
import type { Board } from "../../src/engine/map/testing.ts";
import { choices } from "../../src/engine/moves/choices.ts";
import type { Command } from "../../src/engine/moves/command.ts";
import { seededDice, type Dice } from "../../src/engine/rolls/dice.ts";
import { findFighter, type Fight } from "../../src/engine/fight/fight.ts";
import { changesDue, exchangesOf, Journal, type Played } from "../../src/engine/history/journal.ts";
import { Refusal } from "../../src/engine/phrase.ts";
import { answerHeld, answerLate, revise, type Revision } from "../../src/engine/history/revision.ts";
import { join, type Entrant } from "../../src/engine/fight/roster.ts";
import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import { Session, type Confirmation } from "../../src/engine/history/session.ts";
import { awaitedIn } from "../../src/engine/fight/standing.ts";
import type { FightEvent } from "../../src/engine/fight/events.ts";
import { eventsOn, figuresOn } from "../../src/engine/history/cards.ts";
import { entriesFrom } from "../../src/engine/history/past.ts";
import type { FigureKind } from "../../src/engine/moves/figures.ts";
import type { Rolled } from "../../src/engine/rolls/real-dice.ts";
import { Bout, pickFrom } from "../../src/engine/testing.ts";
import type { Cast } from "../../src/engine/fight/visibility.ts";
import { SCRATCH } from "../../src/recap/fixtures.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { mirrorFight } from "../../src/simulator/fixtures.ts";
import { replayOf } from "./replay.ts";

export const EACH_RULE_SET = RULE_SETS.map((ruleSet) => [ruleSet.id, ruleSet] as const);

/** `RUNS=200` looks further. */
export function forSeeds(check: (seed: number) => Promise<void>, runs = 4): Promise<void> {
  const numRuns = Number(process.env.RUNS ?? runs);
  return fc.assert(fc.asyncProperty(fc.noBias(fc.nat()), check), { seed: 6, numRuns, endOnFailure: true });
}

export const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export { SCRATCH };

export const DEATHBLOW = {
  elhen: { injuries: ["coma"] },
  skirmish: { loss: 999 },
  vampire: { levels: 20, damageType: "aggravated" },
  esteren: { wounds: 19 },
};

export const narration = (fighter: string, target: string, harm: object): Command => ({
  type: "narrate",
  fighter,
  args: { target, harm },
});

export function hasJustAttacked({ standing }: Ledger): boolean {
  const last = standing.at(-1);
  return last?.command.type === "attack" && last.rolls.length > 0;
}

/** The referee without Foundry. Like it, it stores JSON, and changes the fight only by the journal's entries. */
export class Ledger {
  journal = new Journal();
  readonly cast: Cast = {};
  readonly opening: Fight;
  fight: Fight;
  /** The next faces to be rolled. */
  faces: number[] = [];
  confirmation: Confirmation = "never";
  /** How many dice have been rolled. */
  thrown = 0;
  private readonly source: Dice;
  /** Kept so that a copy can go on from the same dice. */
  private readonly draws: [count: number, sides: number][] = [];
  ground?: Board;
  /** Random play also starts and ends effects. */
  withEffects = false;

  /** By default, `a0` to `a3` against their twins `e0` to `e3`. */
  constructor(
    readonly ruleSet: RuleSet,
    private readonly seed = 1,
    fight = mirrorFight(ruleSet),
  ) {
    this.source = seededDice(seed);
    this.fight = stored({ ...fight, fighters: fight.fighters.filter(({ id }) => !/^[ae][4-9]$/.test(id)) });
    this.opening = stored(this.fight);
    for (const { id } of this.fight.fighters) this.cast[id] = { name: `Nom de ${id}` };
  }

  dice: Dice = (roller, purpose, count, sides) => {
    this.draws.push([count, sides]);
    return this.source(roller, purpose, count, sides);
  };

  /** The same fight, journal and dice to come, for much less than playing it again. */
  copy(): Ledger {
    const copy = new Ledger(this.ruleSet, this.seed, this.opening);
    for (const [count, sides] of this.draws) copy.dice("", "", count, sides);
    const { fight, cast, faces, confirmation, thrown, withEffects, ground, journal } = this;
    Object.assign(copy, copyOf({ fight, cast, faces, confirmation, thrown, withEffects }));
    return Object.assign(copy, { ground, journal: new Journal(copyOf(journal.entries)) });
  }

  /** Puts fighters on a map. Those who are not named stay off it. */
  onMap(ground: Board, places: Record<string, string>): this {
    this.ground = ground;
    for (const [id, place] of Object.entries(places)) this.fighter(id).place = place;
    return this;
  }

  get standing(): Played[] {
    return this.journal.live.flatMap(({ played }) => played);
  }

  get awaited(): string[] {
    return awaitedIn(this.ruleSet, this.fight).map(({ id }) => id);
  }

  fighter(id: string) {
    return findFighter(this.fight, id);
  }

  any<T>(list: readonly T[]): T {
    return pickFrom(this.dice, list);
  }

  choicesOf(id: string, target?: string) {
    return choices(this.ruleSet, this.fight, this.fighter(id), this.fighter(target), this.ground);
  }

  /** What the GM would do next, or an awaited fighter's default choice; with `random`, any allowed one. */
  next(random = false): Command {
    const { fight, ground } = this;
    return Object.assign(new Bout(this.ruleSet, []), { fight, ground }).nextCommand(random ? this.dice : undefined);
  }

  /** One of the GM's interventions, which the rules may refuse. */
  meddling(): Command {
    const [fighter, target] = [0, 1].map(() => this.any(this.fight.fighters).id);
    return this.any([
      narration(fighter, target, SCRATCH[this.ruleSet.id]),
      { type: "setSide", fighter, args: { side: this.any(["allies", "enemies", "third"]) } },
      { type: "setPresence", fighter, args: { presence: this.any(["present", "fled", "surrendered"]) } },
      { type: "reorder", fighter, args: { target } },
      { type: "pass", fighter: this.awaited[0] ?? fighter },
      { type: "next", ruling: { force: true } },
    ]);
  }

  async play(command: Command, faces: number[] = []): Promise<Played> {
    this.faces = [...faces];
    const sender = { exchange: `x${this.journal.head}`, user: "user" };
    await this.enter(async (session) => {
      if (await answerLate(session, this.journal, command, sender)) return;
      await session.play(command, sender, { confirmation: this.confirmation });
    });
    return this.standing.at(-1);
  }

  /** Plays any allowed commands, one in eight being the GM's if it `meddles`. */
  async wander(count: number, meddles = true): Promise<this> {
    for (let i = 0; i < count && this.fight.phase !== "over"; i++) {
      const meddling = meddles && i > 0 && this.dice("", "", 1, 8)[0] === 1;
      await this.play(meddling ? this.meddling() : this.next(true)).catch((error) => {
        if (!(meddling && error instanceof Refusal)) throw error;
      });
    }
    return this;
  }

  /** Plays the default choices until `done`. */
  async until(done: (ledger: this) => unknown): Promise<this> {
    while (!done(this)) await this.play(this.next());
    return this;
  }

  revise(revision: Revision, rolled?: Rolled[]) {
    const { journal, confirmation } = this;
    return this.enter((session) => revise(session, journal, revision, { rolled, confirmation }));
  }

  /** The arrow of a card. */
  undoCard(card: string) {
    return this.revise({ kind: "undoCard", card });
  }

  /** The gavel of a card, with one of its figures set: the first of a kind whose key starts so. */
  setFigure(card: string, kind: FigureKind, key: string, ruled: unknown) {
    const [played, figure] = figuresOn(this.journal, card).find(
      ([, one]) => one.kind === kind && one.key.startsWith(key),
    );
    return this.revise({ kind: "amend", card, figures: [{ command: played.exchange, kind, key: figure.key, ruled }] });
  }

  /** The two buttons of a held card. */
  answer(spare: boolean) {
    return this.enter((session) => answerHeld(session, this.journal, spare, this.confirmation));
  }

  /** What each card shows, oldest first. */
  get cards(): Record<string, FightEvent[]> {
    const ids = new Set(this.standing.flatMap(exchangesOf));
    const cards = [...ids].map((id) => [id, eventsOn(this.journal.playedIn(id), id)] as const);
    return copyOf(Object.fromEntries(cards.filter(([, events]) => events.length > 0)));
  }

  get sheets() {
    return Object.fromEntries(this.fight.fighters.map((one) => [one.id, copyOf(one.character)]));
  }

  /** Replaces a command, or removes it. */
  edit({ exchange }: Played, command: Command | null) {
    return this.revise({ kind: "edit", edits: { [exchange]: command } });
  }

  /** As the GM does on the Combat, with no command. */
  admit(entrant: Entrant): void {
    join(this.ruleSet, this.fight, stored(entrant));
    this.cast[entrant.id] = { name: `Nom de ${entrant.id}` };
  }

  dismiss(id: string): void {
    this.fight.fighters = this.fight.fighters.filter((fighter) => fighter.id !== id);
    Reflect.deleteProperty(this.cast, id);
  }

  /** The standing commands played again from nothing, with their dice and rulings. It reads no change but hand edits. */
  replayed(): Fight {
    return replayOf(this.ruleSet, { ...this.opening, fighters: [] }, entriesFrom(this.journal, this.fight, 0));
  }

  async enter<T>(act: (session: Session) => Promise<T>): Promise<T> {
    const roll = async ({ count, sides }) => {
      this.thrown += count;
      return Array.from({ length: count }, () => this.faces.shift() ?? this.dice("", "", 1, sides)[0]);
    };
    const session = new Session(this.ruleSet, copyOf(this.fight), copyOf(this.cast), { roll }, this.ground);
    const result = await act(session);
    session.closeEntry();
    for (const entry of stored(this.journal.number(session.drafts, `r${this.journal.head}`, this.fight))) {
      this.journal.add(entry);
      applyChanges(this.fight, changesDue(entry));
    }
    return result;
  }
}
