import type { Phrase, Value } from "../phrase.ts";
import type { Dice } from "./dice.ts";
import type { Term } from "./spec.ts";

export interface Outcome {
  label: Value;
  chance: number;
  /** For the roller. Colors the chart. */
  tone: "none" | "good" | "great" | "bad";
}

export interface Odds {
  /** The exact chance of success, from 0 to 1. */
  chance: number;
  /** What it is the chance of, in a word or two, where the move's own name does not say. */
  subject?: Phrase;
  /** What the dice must show. */
  goal?: Phrase;
  terms?: Term[];
  /** For an attack: every way it can end, mildest first. The chances add up to 1. */
  outcomes?: Outcome[];
  /** The other fighters whose numbers these odds would give away. */
  against?: string[];
  /** What is left to say to someone who may not know those numbers. */
  own?: Odds;
}

/**
 * Calls `run` once for each sequence of faces that it can draw, and sums the chances of each distinct result.
 * For a handful of dice only: a pool must branch on its number of successes instead.
 */
export function enumerate<T extends string | number | boolean>(run: (dice: Dice) => T): Map<T, number> {
  const chances = new Map<T, number>();
  const odometer: { face: number; sides: number }[] = [];
  do {
    let drawn = 0;
    const result = run((_roller, _purpose, count, sides) =>
      Array.from({ length: count }, () => (odometer[drawn++] ??= { face: 1, sides }).face),
    );
    const sequences = odometer.reduce((product, die) => product * die.sides, 1);
    chances.set(result, (chances.get(result) ?? 0) + 1 / sequences);
    let last = odometer.at(-1);
    for (; last && last.face === last.sides; last = odometer.at(-1)) odometer.pop();
    if (last) last.face++;
  } while (odometer.length > 0);
  return new Map([...chances].map(([result, chance]) => [result, tidy(chance)]));
}

/** Removes the noise that summing fractions leaves, so that nine tenths is 0.9. */
export function tidy(chance: number): number {
  const rounded = Number(chance.toFixed(10));
  return Math.abs(rounded - chance) < 1e-14 ? rounded : chance;
}

export function chanceOf(succeeds: (dice: Dice) => boolean): number {
  return enumerate(succeeds).get(true) ?? 0;
}
