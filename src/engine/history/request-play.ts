import { SelfPlay, type SelfPlayOptions } from "../autoplay/self-play.ts";
import type { EffectDefinition } from "../effects/effect.ts";
import type { Fighter } from "../fight/fight.ts";
import { withItsHold } from "../improvising/seize.ts";
import { strikes } from "../map/targets.ts";
import type { Command } from "../moves/command.ts";
import { withItsCost } from "../moves/narration.ts";
import type { Sender } from "../moves/step.ts";
import type { Journal } from "./journal.ts";
import { answerLate } from "./revision.ts";
import type { Confirmation, Session } from "./session.ts";

export interface RequestOptions extends SelfPlayOptions {
  /** The request's, from which its commands take theirs. */
  id: string;
  /** The user whose the NPCs' dice are. */
  referee: string;
  confirmation: Confirmation;
  /** As `SelfPlay` takes them. */
  asked?: Fighter[];
  /** Whether a fighter is hidden only until it strikes. */
  lurks?: (id: string) => boolean;
  /** The GM's own list. */
  effects?: readonly EffectDefinition[];
}

/** Plays the commands of one request, and the steps that then play themselves. It stops at a blow that is held. */
export class RequestPlay {
  private readonly selfPlay: SelfPlay;
  private count = 0;

  constructor(
    private readonly session: Session,
    private readonly journal: Journal,
    private readonly options: RequestOptions,
  ) {
    this.selfPlay = new SelfPlay(session.ruleSet, session.fight, journal, options, options.asked);
  }

  /** Commands that were written beforehand, so nothing may come between them. */
  async sent(commands: Command[], user: string): Promise<void> {
    for (const command of commands) await this.play(command, { user });
    await this.ownSteps();
  }

  /** Commands that are each chosen once the last has been played. */
  async chosen(commands: Iterable<Command>): Promise<void> {
    for (const command of commands) {
      if (this.session.isHeld) return;
      await this.sent([command], this.options.referee);
    }
  }

  async ownSteps(): Promise<void> {
    for (const { command, user = this.options.referee } of this.selfPlay.steps(() => this.session.fight)) {
      if (this.session.isHeld) return;
      await this.play(command, { user, automatic: true });
    }
  }

  private async play(command: Command, by: Omit<Sender, "exchange">): Promise<void> {
    const { session, journal } = this;
    const { id, confirmation, lurks, effects } = this.options;
    if (session.isHeld) return;
    const whole = withItsHold(withItsCost(session.ruleSet, session.fight, journal, command), effects);
    const sender = { exchange: `${id}-${this.count++}`, ...by };
    this.selfPlay.note({ command, user: by.user });
    const { fighter } = command;
    if (fighter && lurks?.(fighter) && strikes(session.ruleSet, session.fight, whole)) session.reveal(fighter);
    if (this.count === 1 && (await answerLate(session, journal, whole, sender))) return;
    await session.play(whole, sender, { confirmation });
  }
}
