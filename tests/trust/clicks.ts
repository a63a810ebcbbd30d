import { accepted, propose } from "../../src/engine/autoplay/proposals.ts";
import type { Played } from "../../src/engine/history/journal.ts";
import { RequestPlay, type RequestOptions } from "../../src/engine/history/request-play.ts";
import type { GivenAnswers } from "../../src/engine/moves/answers.ts";
import type { Command } from "../../src/engine/moves/command.ts";
import { Ledger } from "./ledger.ts";

/** A ledger whose requests are followed by the steps that play themselves, as the referee's are. */
export class ClickLedger extends Ledger {
  answers: GivenAnswers = {};

  /** Every standing answer, for the players' characters. */
  answerEverything(): this {
    const all = Object.keys(this.ruleSet.answers.standing);
    this.answers = Object.fromEntries(this.fight.fighters.flatMap(({ id, npc }) => (npc ? [] : [[id, all]])));
    return this;
  }

  /** Gives all that the request played. */
  async request(act: (play: RequestPlay, current) => Promise<void>, more: Partial<RequestOptions> = {}) {
    const { journal, answers, cast, confirmation, ground } = this;
    const before = this.standing.length;
    const options = { id: `r${journal.head}`, referee: "gm", answers, cast, confirmation, ground, ...more };
    await this.enter((session) => act(new RequestPlay(session, journal, options), () => session.fight));
    return this.standing.slice(before);
  }

  click(command: Command, more: Partial<RequestOptions> = {}): Promise<Played[]> {
    return this.request((play) => play.sent([command], `player of ${command.fighter}`), more);
  }

  get proposed() {
    return propose(this.ruleSet, this.fight, this.journal, {
      answers: this.answers,
      cast: this.cast,
      ground: this.ground,
    });
  }

  accept(more: Partial<RequestOptions> = {}): Promise<Played[]> {
    const { proposals, isCut } = this.proposed;
    const acceptance = { commands: proposals.map(({ command }) => command), others: isCut };
    const commands = (current) =>
      accepted(this.ruleSet, current, this.journal, acceptance, { ground: this.ground, ...more });
    return this.request((play, current) => play.chosen(commands(current)), more);
  }
}
