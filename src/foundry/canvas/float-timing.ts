// When a text may float up without running into another. Lengths are in grid spaces, and times in milliseconds.

export const DURATION_MS = 2600;
export const [FONT_SIZE, RISE] = [0.42, 1.7];

const SPEED = RISE / DURATION_MS;
/** A text has then risen by a line, and out of the way of the next. */
const GAP_MS = 750;
/** A generous mean, with the outline. */
const LETTER_WIDTH = 0.6 * FONT_SIZE;

/** A text, the middle of its starting place, and when it leaves there. */
export interface Flight {
  text: string;
  x: number;
  y: number;
  start: number;
}

/** All rise at one speed, so two that are apart stay apart. A text never overtakes an earlier one from its own place. */
function blockedUntil(flight: Flight, other: Flight): number {
  const isBeside = Math.abs(flight.x - other.x) >= ((flight.text.length + other.text.length) * LETTER_WIDTH) / 2;
  if (isBeside) return 0;
  if (flight.x === other.x && flight.y === other.y) return other.start + GAP_MS;
  const levelAt = other.start + (other.y - flight.y) / SPEED;
  const meets = flight.start > Math.max(levelAt - GAP_MS, other.start - DURATION_MS);
  return meets ? Math.min(levelAt + GAP_MS, other.start + DURATION_MS) : 0;
}

/** The same flight, put off for as long as it would cross one of the others. */
export function clearOf(others: readonly Flight[], flight: Flight): Flight {
  const start = Math.max(...others.map((other) => blockedUntil(flight, other)));
  return start > flight.start ? clearOf(others, { ...flight, start }) : flight;
}
