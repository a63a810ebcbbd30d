export const LIMITS = {
  fighters: 200,
  dice: 100,
  /** Of one power. */
  targets: 20,
  /** Borne by one fighter, beside those of its items. */
  effects: 20,
  /** The corners of one walk. */
  steps: 500,
  /** The moves of one fighter that wait for a GM, or have come back. */
  queued: 12 /** Of one item. */,
  stack: 9999,
  commandBytes: 64 * 1024,
  wordsLength: 2000,
} as const;
