import { isRunning, type Fighter } from "../fight/fight.ts";
import type { Move } from "../fight/rule-set.ts";
import { awaitedIn } from "../fight/standing.ts";
import type { Command } from "../moves/command.ts";
import { findMove } from "../moves/registry.ts";
import type { Sender } from "../moves/step.ts";
import { Refusal } from "../phrase.ts";
import type { Rolled } from "../rolls/real-dice.ts";
import { answeredBy, eventsOn, headlineOf, ownCardOf } from "./cards.ts";
import { exchangesOf, type Journal, type Played } from "./journal.ts";
import { comparePositions, positionAfter, type Position } from "./position.ts";
import { holdsAll, type Recall } from "./recall.ts";
import { isLine, type Line, type Step } from "./script.ts";
import type { Confirmation, PlayOptions, Session } from "./session.ts";
import { askedOn, turnOf } from "./turn-taking.ts";

/** More phases than any round has. */
const CATCH_UP_LIMIT = 60;

export interface Setting {
  journal: Journal;
  /** Where the last command before the script was played. */
  start?: Position;
  recall: Recall;
  /** For the command that is held. */
  confirmation: Confirmation;
  /** A card was undone: other blows are not to meet a defense that this has given back. */
  keepsResults: boolean;
}

interface Progress {
  position: Position;
  pending: Step[];
  played: Played[];
  /** The cards that may wait for an answer. */
  open: string[];
  /** Shared answers that have lost their blow, and may serve against another. */
  spare: Line[];
}

/**
 * Plays a script again, each command in the phase where it was played and with its blows' own dice. What can no longer
 * happen is left out. An action that is awaited again is given up if play had moved on.
 */
export class Replay {
  private now: Progress;
  private extras = 0;
  /** The held command comes last. An answer that nobody sent may then be what lands its blow. */
  private confirmation: Confirmation = "never";

  constructor(
    private readonly session: Session,
    script: Step[],
    private readonly setting: Setting,
  ) {
    const position = positionAfter(session.ruleSet, setting.start, session.fight);
    this.now = { position, pending: script, played: [], open: [], spare: [] };
  }

  async run(): Promise<void> {
    let previous: Line | undefined;
    for (let step = this.take(); step; step = this.take()) {
      if (!isLine(step)) {
        this.session.editByHand(step.byHand);
        continue;
      }
      if (step.entry !== previous?.entry) this.session.closeEntry();
      previous = step;
      if (step.entry.held) this.confirmation = this.setting.confirmation;
      if (step.fate === "imposed") await this.impose(step);
      else if (!step.fate) await this.replay(step);
      await this.answerOpenCards();
      await this.keepRoundCards(step.played);
    }
    this.setting.recall.keepUnreached(this.now.played);
  }

  private take(step = this.now.pending[0]): Step | undefined {
    this.now = { ...this.now, pending: this.now.pending.filter((other) => other !== step) };
    return step;
  }

  private get lines(): Line[] {
    return this.now.pending.filter(isLine).filter(({ fate }) => fate !== "removed");
  }

  private moveOf({ played }: Line): Move | undefined {
    return findMove(this.session.ruleSet, played.command.type);
  }

  /** What the GM did, and what was only said or suffered, belongs to no turn and no phase. */
  private isAside(line: Line): boolean {
    const { gmOnly, aside } = this.moveOf(line) ?? {};
    return !!(gmOnly ?? aside) || line.played.command.type === "end";
  }

  private compareTo(at: Position): number {
    return comparePositions(this.session.ruleSet, this.now.position, at);
  }

  private async impose(line: Line): Promise<void> {
    await this.reach(line.at);
    await this.playLine(line, turnOf(this.session.ruleSet, this.session.fight, line.played) !== "now");
  }

  private async replay(line: Line): Promise<void> {
    if (await this.tentatively(async () => (await this.reach(line.at)) && this.playInTurn(line))) return;
    const move = this.moveOf(line);
    if (move?.shared) this.now = { ...this.now, spare: [...this.now.spare, line] };
    else if (this.isAside(line)) await this.tryLine(line);
  }

  private async playInTurn(line: Line): Promise<boolean> {
    const { ruleSet } = this.session;
    const { command, waived } = line.played;
    let turn = turnOf(ruleSet, this.session.fight, line.played);
    while (turn === "early" && !waived && !command.ruling?.retargeted && (await this.playAwaited())) {
      turn = turnOf(ruleSet, this.session.fight, line.played);
    }
    return turn !== "never" && this.tryLine(line, turn === "early" || command.type === "next");
  }

  /** Where the order has changed, plays a later command of whoever now comes first. */
  private async playAwaited(): Promise<boolean> {
    const awaited = awaitedIn(this.session.ruleSet, this.session.fight).map(({ id }) => id);
    for (const line of this.lines.filter(({ at }) => this.compareTo(at) === 0)) {
      const { command, waived } = line.played;
      const tookTurn = !waived && !command.ruling?.force && !this.isAside(line);
      if (!tookTurn || line.entry.held || !awaited.includes(command.fighter ?? "") || !(await this.tryLine(line)))
        continue;
      this.take(line);
      await this.answerOpenCards();
      return true;
    }
    return false;
  }

  /** Gives up what is awaited until the fight is at a position. False if it is then beyond. */
  private async reach(at: Position): Promise<boolean> {
    await this.advanceWhile(() => this.compareTo(at) < 0 && at.phase !== "over");
    return this.compareTo(at) === 0;
  }

  private async advanceWhile(isBehind: () => boolean): Promise<void> {
    for (let i = 0; i < CATCH_UP_LIMIT && isRunning(this.session.fight) && isBehind(); i++) {
      await this.playExtra({ type: "next" }, true);
    }
  }

  /** Initiative that the table has seen stays rolled, even if someone is now awaited before it. */
  private async keepRoundCards(old: Played): Promise<void> {
    for (const card of exchangesOf(old)) {
      const [first] = eventsOn([old], card);
      const isLost = (): boolean => eventsOn(this.now.played, card).length === 0;
      if (!first || first.actor || !isLost()) continue;
      await this.tentatively(async () => {
        await this.advanceWhile(() => isLost() && this.session.fight.round === old.round);
        return !isLost();
      });
    }
  }

  /** A blow may now wait for an answer that the script does not hold. */
  private async answerOpenCards(): Promise<void> {
    const { ruleSet } = this.session;
    for (const card of this.now.open) {
      if (this.session.isHeld) return;
      const fighter = askedOn(ruleSet, this.session.fight, card);
      if (fighter && this.lines.some((line) => this.mayAnswer(line, fighter, card))) continue;
      this.now = { ...this.now, open: this.now.open.filter((other) => other !== card) };
      // With the same headline, it was waiting already.
      if (fighter && !this.endsAsBefore(card)) await this.answer(fighter, card);
    }
  }

  private endsAsBefore(card: string): boolean {
    return headlineOf(this.now.played, card)?.type === headlineOf(this.setting.journal.playedIn(card), card)?.type;
  }

  private mayAnswer(line: Line, { id }: Fighter, card: string): boolean {
    const isShared = this.moveOf(line)?.shared && line.played.command.fighter === id && this.compareTo(line.at) === 0;
    return isShared || eventsOn([line.played], card).length > 0;
  }

  private async answer(fighter: Fighter, card: string): Promise<void> {
    const spare = this.now.spare.find(({ played, at }) => played.command.fighter === fighter.id && !this.compareTo(at));
    if (spare && (await this.tryLine(spare))) return;
    const declines = async (): Promise<boolean> => {
      await this.playExtra({ type: "pass", fighter: fighter.id });
      return this.endsAsBefore(card);
    };
    if (this.setting.keepsResults && (await this.tentatively(declines))) return;
    // With nothing after it, the card can wait for its player.
    if (this.lines.length === 0) return;
    const choice = { ...this.session.ruleSet.defaultChoice(this.session.fight, fighter), fighter: fighter.id };
    await this.tentatively(async () => !!(await this.playExtra(choice)));
  }

  /** An answer is played only to the blow that it was made for, unless it is shared. */
  private tryLine(line: Line, waived = false): Promise<boolean> {
    const card = this.moveOf(line)?.shared ? undefined : answeredBy(this.setting.journal, line.played);
    return this.tentatively(async () => {
      const played = await this.playLine(line, waived);
      return !card || eventsOn([played], card).length > 0;
    });
  }

  private playLine(line: Line, waived: boolean): Promise<Played> {
    const { command, exchange, user, automatic, cast, dice, measure } = line.played;
    const { recall } = this.setting;
    return this.play(
      command,
      { exchange, user, ...(waived && { waived }), ...(automatic && { automatic }) },
      {
        cast,
        measure,
        memory: recall.memoryOf(line.played, this.moveOf(line)?.shared),
        faces: { ...dice, ...line.faces },
      },
    );
  }

  /** A command that nobody sent. */
  private playExtra(command: Command, waived = false): Promise<Played> {
    const { journal, recall } = this.setting;
    const sender = { exchange: `${journal.head}+${this.extras++}`, user: "", ...(waived && { waived }) };
    return this.play(command, sender, { memory: recall.memoryOf() });
  }

  private async play(command: Command, sender: Sender, options: PlayOptions): Promise<Played> {
    const { session } = this;
    const played = await session.play(command, sender, { ...options, confirmation: this.confirmation });
    const isLonger = (roll: Rolled): boolean => !holdsAll(options.memory?.rolled(roll), roll);
    this.setting.recall.remember(played.rolls.filter(isLonger));
    const card = ownCardOf(played);
    this.now = {
      ...this.now,
      position: positionAfter(session.ruleSet, this.now.position, session.fight),
      played: [...this.now.played, played],
      open: card && !session.isHeld ? [...this.now.open, card] : this.now.open,
    };
    return played;
  }

  /** Keeps what `attempt` plays only if it returns true. A refusal counts as false. */
  private async tentatively(attempt: () => Promise<boolean>): Promise<boolean> {
    const { now } = this;
    const kept = await this.session.tentatively(() =>
      attempt().catch((error: unknown) => (error instanceof Refusal ? false : Promise.reject(error))),
    );
    if (!kept) this.now = now;
    return kept;
  }
}
