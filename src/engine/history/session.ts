import type { FightEvent } from "../fight/events.ts";
import type { Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { Cast } from "../fight/visibility.ts";
import type { Ground } from "../map/ground.ts";
import { measure, surveyOf, type Measure } from "../map/measure.ts";
import type { Command } from "../moves/command.ts";
import type { EarlierFigures, Figure } from "../moves/figures.ts";
import { step, type Sender } from "../moves/step.ts";
import type { DiceRecord } from "../rolls/dice.ts";
import { withRealDice, type DiceSource, type KnownRolls } from "../rolls/real-dice.ts";
import { copyOf, diff, isSame, type Change } from "./changes.ts";
import { editAgain } from "./hand-edits.ts";
import type { Draft, Played } from "./journal.ts";

export const CONFIRMATIONS = ["never", "grave", "always"] as const;
export type Confirmation = (typeof CONFIRMATIONS)[number];

/** The part of a cast that some events name. */
export function castOf(events: readonly FightEvent[], cast: Cast): Cast {
  const named = JSON.stringify(events).matchAll(/"(?:actor|target|fighter|owner)":"([^"]+)"/g);
  return Object.fromEntries([...named].flatMap(([, id = ""]) => (cast[id] ? [[id, cast[id]]] : [])));
}

/** What a command finds of its blows when they have been played before. */
export interface Memory extends KnownRolls {
  figure: EarlierFigures;
}

export interface PlayOptions {
  memory?: Memory;
  /** Who its people were then. */
  cast?: Cast;
  /** By default, the real dice of the command's ruling. */
  faces?: DiceRecord;
  /** What the map said then. */
  measure?: Measure;
  /** The harm that waits for the GM. */
  confirmation?: Confirmation;
}

function waitsFor(confirmation: Confirmation, { severity, confirmed, ruled }: Figure): boolean {
  return !!severity && !confirmed && ruled === undefined && (confirmation === "always" || confirmation === severity);
}

/** Plays the commands of one request on a copy of the fight, and drafts the journal's entries. Writes nothing. */
export class Session {
  drafts: Draft[] = [];
  private played: Played[] = [];
  private opening: Fight;

  constructor(
    readonly ruleSet: RuleSet,
    public fight: Fight,
    private readonly cast: Cast,
    private readonly diceSource: DiceSource,
    private readonly ground?: Ground,
  ) {
    this.opening = fight;
  }

  get isHeld(): boolean {
    return this.drafts.some(({ held }) => held);
  }

  async play(command: Command, sender: Sender, options: PlayOptions = {}): Promise<Played> {
    const { memory, cast = {}, faces = command.ruling?.faces, confirmation = "never" } = options;
    const { ruleSet, fight } = this;
    const measured = this.ground ? measure(ruleSet, fight, command, this.ground) : options.measure;
    const ground = surveyOf(measured);
    const { result, rolls } = await withRealDice(
      (dice, modifiers) =>
        step(ruleSet, fight, command, dice, { ...sender, modifiers, earlier: memory?.figure, ground }),
      this.diceSource,
      { exchange: sender.exchange, known: memory, set: faces },
    );
    const { events, figures } = result;
    const { round, phase } = fight;
    const named = { ...castOf(events, this.cast), ...castOf(events, cast) };
    const played = {
      ...sender,
      command,
      round,
      phase,
      rolls,
      figures,
      events,
      cast: named,
      ...(measured && { measure: measured }),
    };
    const asked = figures.find((figure) => waitsFor(confirmation, figure));
    if (asked) {
      asked.confirmed = false;
      this.closeEntry();
      this.drafts.push({ played: [played], changes: [], held: true });
    } else {
      this.played.push(played);
      this.fight = result.fight;
    }
    return played;
  }

  /** From now on a hidden fighter is seen, by the cards and by whoever shares this session's cast. */
  reveal(id: string): void {
    const member = this.cast[id];
    if (member) this.cast[id] = { ...member, hidden: false };
  }

  /** What has been played since the last entry becomes one entry, which one undo takes back. */
  closeEntry(): void {
    if (this.played.length > 0) this.drafts.push({ played: this.played, changes: diff(this.opening, this.fight) });
    this.played = [];
    this.opening = this.fight;
  }

  /** Makes again what was once done by hand. */
  editByHand(edits: Change[]): void {
    this.closeEntry();
    const edited = copyOf(this.fight);
    editAgain(this.ruleSet, edited, edits);
    const changes = diff(this.fight, edited);
    this.drafts.push({ played: [], changes, byHand: true, ...(!isSame(changes, edits) && { edits }) });
    this.fight = this.opening = edited;
  }

  /** Another session with the same people and dice, in which to play from an earlier state. It measures nothing anew. */
  from(fight: Fight, departed: Cast = {}): Session {
    return new Session(this.ruleSet, fight, { ...departed, ...this.cast }, this.diceSource);
  }

  /** Takes back some entries, and puts what another session played in their place. */
  replace(taken: Pick<Draft, "undoes" | "revision">, replay: Session): void {
    replay.closeEntry();
    this.closeEntry();
    this.drafts.push(
      { played: [], changes: diff(this.fight, replay.fight), ...taken },
      ...replay.drafts.map((draft) => ({ ...draft, replayed: true })),
    );
    this.fight = this.opening = replay.fight;
  }

  /** Keeps what `attempt` plays only if it returns true. */
  async tentatively(attempt: () => Promise<boolean>): Promise<boolean> {
    const saved = { fight: this.fight, opening: this.opening, played: [...this.played], drafts: [...this.drafts] };
    if (await attempt()) return true;
    Object.assign(this, saved);
    return false;
  }
}
