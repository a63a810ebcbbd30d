import { defaultChoiceOn } from "./autoplay/default-choice.ts";
import type { FightEvent } from "./fight/events.ts";
import type { Character, Fight, Fighter, Shape } from "./fight/fight.ts";
import { createFight, type Entrant } from "./fight/roster.ts";
import type { RuleSet } from "./fight/rule-set.ts";
import { awaitedIn, isStalemate, winnerOf } from "./fight/standing.ts";
import type { Ground } from "./map/ground.ts";
import { choices } from "./moves/choices.ts";
import type { Command } from "./moves/command.ts";
import type { Severity } from "./moves/figures.ts";
import { step, type StepResult } from "./moves/step.ts";
import { listedDice, seededDice, type Dice } from "./rolls/dice.ts";
import type { DiceSource } from "./rolls/real-dice.ts";
import { parse, type Schema } from "./schema.ts";

type ItemSketch = { type: string; id?: string } & Record<string, unknown>;

/** A whole character from the few values that matter to a test. An item's id defaults to its type. */
export function sketch(ruleSet: RuleSet, data: object = {}, items: ItemSketch[] = []): Character {
  return {
    ...parse(ruleSet.character, data),
    items: items.map(({ type, id = type, ...item }) => ({
      ...parse(ruleSet.items[type] as Schema<object>, item),
      id,
      type,
      name: id,
    })),
  };
}

export function entrant(id: string, side: string, character: Character): Entrant {
  return { id, side, npc: side !== "allies", character };
}

/** Any member of a list, by a die. */
export function pickFrom<T>(dice: Dice, list: readonly T[]): T | undefined {
  return list[list.length > 1 ? (dice("", "pick", 1, list.length)[0] as number) - 1 : 0];
}

/** The worst harm that a command dealt. */
export function severityOf({ figures }: StepResult): Severity | "none" {
  return (["grave", "wound"] as const).find((worst) => figures.some(({ severity }) => severity === worst)) ?? "none";
}

/** Real dice that show what these give. */
export function diceSourceOf(dice: Dice): DiceSource {
  return { roll: ({ count, sides }) => Promise.resolve(dice("", "", count, sides)) };
}

/** A fight that a test drives command by command. */
export class Bout<S extends Shape = Shape> {
  fight: Fight<S>;
  events: FightEvent[] = [];
  ground?: Ground;
  private count = 0;

  constructor(
    readonly ruleSet: RuleSet,
    entrants: Entrant[],
    houseRules: string[] = [],
  ) {
    this.fight = createFight(ruleSet, entrants, houseRules) as Fight<S>;
  }

  /** Given a list of faces, the command must use them all. */
  play(command: Command, dice: number[] | Dice = []): StepResult {
    const faces = Array.isArray(dice) ? [...dice] : [];
    const sender = { exchange: `x${this.count++}`, user: "user", ground: this.ground };
    const result = step(this.ruleSet, this.fight, command, Array.isArray(dice) ? listedDice(faces) : dice, sender);
    if (faces.length > 0) throw new Error(`Faces left unused: ${faces.join(", ")}`);
    this.fight = result.fight as Fight<S>;
    this.events.push(...result.events);
    return result;
  }

  fighter(id: string): Fighter<S> {
    return this.fight.fighters.find((fighter) => fighter.id === id) as Fighter<S>;
  }

  get awaited(): string[] {
    return awaitedIn(this.ruleSet, this.fight).map((fighter) => fighter.id);
  }

  /** What the GM would do next, or one awaited fighter: its default choice, or any allowed offer. */
  nextCommand(pick?: Dice): Command {
    const { ruleSet, fight, ground } = this;
    const any = <T>(list: T[]): T | undefined => (pick ? pickFrom(pick, list) : list[0]);
    if (fight.phase === "setup") return { type: "start" };
    const fighter = any(awaitedIn(ruleSet, fight));
    if (!fighter)
      return { type: winnerOf(ruleSet, fight) !== undefined || isStalemate(ruleSet, fight) ? "end" : "next" };
    const target = any(fight.fighters.filter((other) => other.side !== fighter.side));
    const allowed = pick
      ? choices(ruleSet, fight, fighter, target, ground).filter((one) => !one.refusal && !one.gmOnly)
      : [];
    const { type, args } = any([defaultChoiceOn(ruleSet, fight, fighter, ground), ...allowed]) as Command;
    return { type, args, fighter: fighter.id };
  }

  /** Plays to the end, or for `limit` commands, calling `check` after each. */
  playOut(
    seed: number,
    { random = false, limit = 2000 } = {},
    check?: (before: Fight<S>, command: Command, result: StepResult) => void,
  ): this {
    const dice = seededDice(seed);
    for (let i = 0; i < limit && this.fight.phase !== "over"; i++) {
      const before = this.fight;
      const command = this.nextCommand(random ? dice : undefined);
      const result = this.play(command, dice);
      check?.(before, command, result);
    }
    return this;
  }
}
