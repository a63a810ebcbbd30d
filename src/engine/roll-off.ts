/** Past this many equal dice in a row, the list keeps its order. */
const MAX_ROLLS = 8;
/** Naming them all would make a tie among a hundred copies weigh ten thousand names. */
const MAX_RIVALS = 4;

/** Orders by a die each, highest first; the tied roll again among themselves. `depth` counts the dice before. */
export function rollOff<T>(rollers: T[], roll: (roller: T, depth: number, tied: T[]) => number, depth = 0): T[] {
  if (depth === MAX_ROLLS || (depth > 0 && rollers.length < 2)) return rollers;
  const byFace: (T[] | undefined)[] = [];
  for (const roller of rollers) (byFace[roll(roller, depth, rollers)] ??= []).push(roller);
  const order: T[] = [];
  for (const tied of byFace.reverse()) if (tied) order.push(...rollOff(tied, roll, depth + 1));
  return order;
}

/** The `rivals` of a tie-breaking die's event. */
export function rivalsOf(roller: { id: string }, tied: { id: string }[]): { fighter: string }[] {
  return tied.slice(0, MAX_RIVALS).flatMap(({ id }) => (id === roller.id ? [] : { fighter: id }));
}
