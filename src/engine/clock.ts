/** Two readings of the world's clock, in seconds. */
export interface Lapse {
  from: number;
  to: number;
}

/** How many days, or rounds, begin in a lapse. They are counted on the clock, so that short steps add up. */
export function periodsIn({ from, to }: Lapse, seconds: number): number {
  return Math.floor(to / seconds) - Math.floor(from / seconds);
}

/** The units of world time. */
export const SECONDS = { minutes: 60, hours: 3600, days: 86_400 };
