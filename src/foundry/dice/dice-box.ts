import type { FightEvent } from "../../engine/fight/events.ts";
import { isSame } from "../../engine/history/changes.ts";
import type { Played } from "../../engine/history/journal.ts";
import type { RollPlace } from "../../engine/rolls/dice.ts";
import type { DiceRequest, DiceSource, MadeRoll, RolledCommand } from "../../engine/rolls/real-dice.ts";
import type { Modifier, RollSpec } from "../../engine/rolls/spec.ts";
import type { LoadedFight } from "../data/loaded-fight.ts";
import { rollFaces } from "./formula.ts";
import { callPreRoll } from "./hooks.ts";
import { rollFor } from "./index.ts";
import type { TestRoll } from "./test-roll.ts";

export interface ShownRoll {
  roll: TestRoll;
  event: FightEvent;
  /** No earlier playing of its command had made it. */
  isNew: boolean;
}

type PlayedEvents = Pick<Played, "exchange" | "events">;

/** Among the rolls that a card holds, those that a command still shows: the GM may have set other faces since. */
export function rollsStillUsed(stored: TestRoll[], { exchange, events }: PlayedEvents): ShownRoll[] {
  return stored.flatMap((roll) => {
    const { command, purpose, test } = roll.about;
    const event = command === exchange && events.find((one) => one.type === purpose && isSame(one.test, test));
    return event ? [{ roll, event, isNew: false }] : [];
  });
}

/** Rolls real Foundry dice for the engine, and keeps each command's rolls for its cards. */
export class DiceBox implements DiceSource {
  /** By command, then by the rank of the event that shows each. */
  private readonly made = new Map<string, (MadeRoll & { rank: number; isNew: boolean })[]>();

  constructor(private readonly loaded: LoadedFight) {}

  beforeRoll(spec: RollSpec): Modifier[] {
    return callPreRoll(rollFor(this.loaded, spec));
  }

  roll(request: DiceRequest): Promise<number[]> {
    // A prompt for manual dice would hold up the whole table. The GM enters real dice as a ruling.
    return rollFaces(request, { allowInteractive: false });
  }

  afterCommand(exchange: string, { events, rolls }: RolledCommand, isNew: (place: RollPlace) => boolean): void {
    const made = events.flatMap((event, rank) => {
      const roll = rolls.get(event);
      return roll && roll.faces.length > 0 ? [{ ...roll, rank, isNew: isNew(roll) }] : [];
    });
    this.made.set(exchange, made);
  }

  /** A command's rolls, or those on one of its cards. Undefined if it was not played with this box. */
  rollsOf({ exchange: command, events }: PlayedEvents, card?: string): ShownRoll[] | undefined {
    return this.made.get(command)?.flatMap(({ rank, isNew, key, ...made }) => {
      const event = events[rank];
      if (!event || (card !== undefined && event.exchange !== card)) return [];
      return [{ roll: rollFor(this.loaded, made.spec, { command, key }).adopt(made), event, isNew }];
    });
  }
}
