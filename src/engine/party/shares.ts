/** Whole shares that add up to `total`. What does not divide goes to the first, one each. */
export function shareOut(total: number, count: number): number[] {
  return Array.from({ length: count }, (_, rank) => Math.floor(total / count) + Number(rank < total % count));
}
