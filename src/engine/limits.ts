export const LIMITS = {
  fighters: 200,
  dice: 100,
  commandBytes: 64 * 1024,
  wordsLength: 2000,
} as const;
