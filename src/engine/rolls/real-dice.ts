import type { FightEvent } from "../fight/events.ts";
import { checkFaces, nameOf, rollKeys, seededDice, type Dice, type DiceRecord, type RollPlace } from "./dice.ts";
import type { Modifier, RollSpec, Test } from "./spec.ts";

/** All that one roll took from outside the fight. With it, the roll comes out the same again. */
export interface Rolled extends RollPlace {
  sides: number;
  /** Every die that was ever rolled for it, in order: a pool that shrinks, then grows, finds its dice again. */
  faces: number[];
  /** Those that modules added. */
  modifiers?: Modifier[];
}

/** A roll as the rules made it. */
export interface MadeRoll extends RollPlace {
  /** Before any modifier from outside the rules. */
  spec: RollSpec;
  /** With the dice that the rules added, which its card may show apart. */
  faces: number[];
  test: Test;
}

export interface RolledCommand {
  events: FightEvent[];
  /** By the event that shows each. */
  rolls: Map<FightEvent, MadeRoll>;
}

export interface DiceRequest {
  key: string;
  count: number;
  sides: number;
}

/** Whoever holds the real dice. `exchange` is the id of the command. */
export interface DiceSource {
  /** Called once before each new roll that has dice. It may refuse the whole command. */
  beforeRoll?(spec: RollSpec): Modifier[];
  roll(request: DiceRequest): Promise<number[]>;
  /** Given a command once all its rolls are known, and which of them no card has shown before. */
  afterCommand?(exchange: string, result: RolledCommand, isNew: (place: RollPlace) => boolean): void;
}

/** The modifiers that a roll gets from outside the rules. */
export type ExtraModifiers = (spec: RollSpec, place: RollPlace) => readonly Modifier[];

/** The rolls that a command finds already made. */
export interface KnownRolls {
  rolled(place: RollPlace): Rolled | undefined;
  isNew(place: RollPlace): boolean;
}

interface Playing {
  exchange: string;
  known?: KnownRolls;
  /** Real dice that the GM has typed. Where they are only part of a pool, the rest is rolled. */
  set?: DiceRecord;
}

const NONE_KNOWN: KnownRolls = { rolled: () => undefined, isNew: () => true };

/** From this many missing rolls on (everyone's initiative), all are made at once, though a few may go unused. */
const MASS_ROLL = 24;

/**
 * Runs synchronous rules on asynchronous dice. Known faces are kept, and topped up. Other rolls get stand-in faces for
 * a trial run; the first of them is then rolled for real, and the rules run again.
 */
export async function withRealDice<T extends RolledCommand>(
  run: (dice: Dice, modifiers: ExtraModifiers) => T,
  source: DiceSource,
  { exchange, known = NONE_KNOWN, set = {} }: Playing,
): Promise<{ result: T; rolls: Rolled[] }> {
  const made = new Map<string, Rolled>();
  const added = new Map<string, Modifier[]>();
  const standIn = seededDice(1);

  const rollAt = (place: RollPlace, sides: number): Rolled => {
    let roll = made.get(nameOf(place));
    // A trial run, or a corrected fight, may have led to another kind of die in the same place.
    if (roll?.sides !== sides) {
      const earlier = known.rolled(place);
      roll = { ...place, sides, faces: earlier?.sides === sides ? [...earlier.faces] : [] };
      made.set(nameOf(place), roll);
    }
    return roll;
  };

  for (;;) {
    // How many faces each roll has taken, and how many it first lacked.
    const taken = new Map<Rolled, number>();
    const missing = new Map<Rolled, number>();
    const keyOf = rollKeys();
    const dice: Dice = (roller, purpose, count, sides, place) => {
      const key = keyOf(roller, purpose);
      const roll = rollAt(place ?? { card: exchange, key }, sides);
      if (missing.has(roll)) return standIn(roller, purpose, count, sides);
      const from = taken.get(roll) ?? 0;
      taken.set(roll, from + count);
      const typed = checkFaces(set[key]?.slice(0, count) ?? [], sides);
      roll.faces.splice(from, typed.length, ...typed);
      const kept = roll.faces.slice(from, from + count);
      if (kept.length < count) missing.set(roll, count - kept.length);
      return [...kept, ...standIn(roller, purpose, count - kept.length, sides)];
    };
    const modifiers: ExtraModifiers = (spec, place) => {
      const name = nameOf(place);
      const earlier = known.rolled(place);
      if (earlier) added.set(name, earlier.modifiers ?? []);
      // After a stand-in face, this roll may never happen.
      else if (spec.count > 0 && missing.size === 0 && !added.has(name)) {
        added.set(name, source.beforeRoll?.(spec) ?? []);
      }
      // Modifiers that take away every die must be kept too.
      if (added.get(name)?.length) taken.set(rollAt(place, spec.sides), 0);
      return added.get(name) ?? [];
    };

    const result = run(dice, modifiers);
    if (missing.size === 0) {
      source.afterCommand?.(exchange, result, (place) => known.isNew(place));
      for (const roll of taken.keys()) if (added.get(nameOf(roll))?.length) roll.modifiers = added.get(nameOf(roll));
      return { result, rolls: [...taken.keys()] };
    }
    for (const [roll, count] of [...missing].slice(0, missing.size < MASS_ROLL ? 1 : undefined)) {
      roll.faces.push(...(await source.roll({ key: roll.key, count, sides: roll.sides })));
    }
  }
}
