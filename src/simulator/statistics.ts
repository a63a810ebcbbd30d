import type { Tally } from "./simulate.ts";

const Z_95 = 1.96;

/** How far the true chance may lie from `count / runs`, 19 times in 20. Wilson's interval, which holds at 0 and 1 too. */
export function marginOf(count: number, runs: number): number {
  const squared = Z_95 ** 2;
  const center = (count + squared / 2) / (runs + squared);
  const spread = (Z_95 * Math.sqrt((count * (runs - count)) / runs + squared / 4)) / (runs + squared);
  return spread + Math.abs(center - count / runs);
}

/** The length within which this share of the fights ended. */
export function lengthAt({ lengths, runs }: Tally, share: number): number {
  let ended = 0;
  return lengths.findIndex((count) => (ended += count) >= share * runs) + 1;
}
