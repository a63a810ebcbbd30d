import { Dice, DiceRoll, Modifiers, ComparePoint } from "@dice-roller/rpg-dice-roller";
import { seededDice } from "../src/engine/dice.ts";
import { createFight } from "../src/engine/roster.ts";
import { skirmishers } from "../src/rules/vampire/fixtures.ts";
import { vampire } from "../src/rules/vampire/index.ts";
import { finalTally, simulate } from "../src/simulator/simulate.ts";
import { ms, race, report, times } from "./measure.ts";

const RUNS = 2000;
const job = { fight: createFight(vampire, skirmishers()), runs: RUNS, seed: 1 };

/** The size of every pool that these very fights roll. */
const pools: number[] = [];
const dice = seededDice(job.seed);
finalTally(
  simulate(vampire, job, {
    dice(roller, purpose, count, sides) {
      pools.push(count);
      return dice(roller, purpose, count, sides);
    },
  }),
);

/** The library's dice are built beforehand, one for each size, so that it neither parses nor validates while timed. */
function rolling(prepare: (size: number) => () => unknown): () => void {
  const bySize = Array.from({ length: Math.max(...new Set(pools)) }, (_, index) => prepare(index + 1));
  return () => {
    for (const size of pools) bySize[size - 1]?.();
  };
}

const { fights, bare, ...library } = race({
  fights: () => finalTally(simulate(vampire, job)),
  bare() {
    let successes = 0;
    for (const size of pools) for (let i = 0; i < size; i++) if (Math.floor(Math.random() * 10) >= 5) successes++;
    return successes;
  },
  "StandardDice.roll()": rolling((size) => {
    const pool = new Dice.StandardDice(10, size);
    return () => pool.roll();
  }),
  "StandardDice.rollOnce() for each die": rolling((size) => {
    const die = new Dice.StandardDice(10);
    return () => {
      for (let i = 0; i < size; i++) die.rollOnce();
    };
  }),
  "StandardDice.roll(), counting successes": rolling((size) => {
    const target = new Modifiers.TargetModifier(new ComparePoint(">=", 6), new ComparePoint("=", 1));
    const pool = new Dice.StandardDice(10, size, [target]);
    return () => pool.roll().value;
  }),
  "DiceRoll.roll(), parsed once": rolling((size) => {
    const pool = new DiceRoll(`${size}d10`);
    return () => pool.roll();
  }),
});

const fastest = Math.min(...Object.values(library));
const faces = pools.reduce((total, size) => total + size, 0);
report("Whole Vampire fights run at least twice as fast as rpg-dice-roller rolls their pools", fastest >= 2 * fights, {
  [`${RUNS} fights of 4 against 6 (${pools.length} pools, ${faces} dice)`]: ms(fights),
  ...Object.fromEntries(Object.entries(library).map(([way, time]) => [`rpg-dice-roller, ${way}`, ms(time)])),
  "a bare Math.random loop": ms(bare),
  "the library's fastest way / the fights": times(fastest / fights),
  "the fights / the bare loop": times(fights / bare),
});
