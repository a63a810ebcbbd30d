import { readLanguage } from "../../scripts/build/languages.ts";
import type { Fight } from "../engine/fight/fight.ts";
import type { RuleSet } from "../engine/fight/rule-set.ts";
import { BYSTANDER, type Cast, type Viewer } from "../engine/fight/visibility.ts";
import { copyOf } from "../engine/history/changes.ts";
import { Journal } from "../engine/history/journal.ts";
import { revise, type Revision } from "../engine/history/revision.ts";
import { Session } from "../engine/history/session.ts";
import type { Command } from "../engine/moves/command.ts";
import { seededDice } from "../engine/rolls/dice.ts";
import { Bout, diceSourceOf, pickFrom } from "../engine/testing.ts";
import { mirrorFight } from "../simulator/fixtures.ts";
import { dictionaryOf } from "../words/narrator.ts";
import { render } from "./formats.ts";
import { recap, type History } from "./recap.ts";

// Journaled fights for the tests.

export const GM: Viewer = { id: "gm", isGM: true };
export const DICTIONARIES = { fr: dictionaryOf("fr", readLanguage("fr")), en: dictionaryOf("en", readLanguage("en")) };

/** A harm that hurts and does not fell, in each rule set. */
export const SCRATCH = {
  elhen: { injuries: ["light"] },
  skirmish: { loss: 3 },
  vampire: { levels: 1, damageType: "lethal" },
  esteren: { wounds: 2 },
};

/** The worst that a blow can do. */
export const DEATHBLOW = {
  elhen: { injuries: ["death"] },
  skirmish: { loss: 999 },
  vampire: { levels: 20, damageType: "aggravated" },
  esteren: { wounds: 19 },
};

interface Version {
  lang?: keyof typeof DICTIONARIES;
  viewer?: Viewer;
  figures?: boolean;
  round?: number;
}

export function write(
  history: History,
  { lang = "fr", viewer = BYSTANDER, figures = false, round }: Version = {},
): string {
  return render(recap(history, { dictionary: DICTIONARIES[lang], viewer, figures, round }), "text");
}

export const upTo =
  (round: number) =>
  (fight: Fight): boolean =>
    fight.round <= round;

const NAMES = { a: ["Aubrée", "Colin", "Héloïse", "Perrin"], e: ["Gaspard", "Isaure", "Odon", "Mahaut"] };

/** Four against four, played command by command as the referee would. */
export class Chronicle implements History {
  readonly journal = new Journal();
  readonly cast: Cast = {};
  fight: Fight;
  private readonly dice;

  constructor(
    readonly ruleSet: RuleSet,
    seed: number,
  ) {
    this.dice = seededDice(seed);
    this.fight = mirrorFight(ruleSet);
    this.fight.fighters.splice(8);
    for (const { id } of this.fight.fighters) {
      const rank = Number(id[1]);
      const side = id[0] as "a" | "e";
      this.cast[id] = { name: NAMES[side][rank] as string, feminine: rank % 2 === (side === "a" ? 0 : 1) };
    }
  }

  /** What the GM would do next, or the default choice of someone awaited. */
  get next(): Command {
    return Object.assign(new Bout(this.ruleSet, []), { fight: this.fight }).nextCommand();
  }

  /** The same, or any other allowed choice. */
  get anyNext(): Command {
    return Object.assign(new Bout(this.ruleSet, []), { fight: this.fight }).nextCommand(this.dice);
  }

  any<T>(list: readonly T[]): T | undefined {
    return pickFrom(this.dice, list);
  }

  play(command: Command): Promise<void> {
    return this.enter((session) => session.play(command, { exchange: `x${this.journal.head}`, user: "gm" }));
  }

  revise(revision: Revision): Promise<void> {
    return this.enter((session) => revise(session, this.journal, revision));
  }

  /** `dress` may add words or secrecy to each command. */
  async playWhile(goesOn: (fight: Fight) => boolean, dress = (command: Command): Command => command): Promise<this> {
    while (this.fight.phase !== "over" && goesOn(this.fight)) await this.play(dress(this.next));
    return this;
  }

  private async enter(act: (session: Session) => Promise<unknown>): Promise<void> {
    const session = new Session(this.ruleSet, this.fight, copyOf(this.cast), diceSourceOf(this.dice));
    await act(session);
    session.closeEntry();
    for (const entry of this.journal.number(session.drafts, "", copyOf(this.fight))) this.journal.add(entry);
    this.fight = session.fight;
  }
}
