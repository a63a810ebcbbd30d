/** Past this many equal dice in a row, the list keeps its order. */
const MAX_ROLLS = 8;

/** Orders by a die each, highest first; the tied roll again among themselves. `roll` is told how many came before. */
export function rollOff<T>(rollers: T[], roll: (roller: T, depth: number) => number, depth = 0): T[] {
  if (depth === MAX_ROLLS || (depth > 0 && rollers.length < 2)) return rollers;
  const byFace: (T[] | undefined)[] = [];
  for (const roller of rollers) (byFace[roll(roller, depth)] ??= []).push(roller);
  const order: T[] = [];
  for (const tied of byFace.reverse()) if (tied) order.push(...rollOff(tied, roll, depth + 1));
  return order;
}
