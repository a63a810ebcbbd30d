import { describe, expect, it } from "vitest";
import { clearOf, DURATION_MS, FONT_SIZE, RISE, type Flight } from "./float-timing.ts";

/** Each text is asked for at the same moment, over the token at that place. */
const launch = (texts: [text: string, x: number, y: number][]): Flight[] =>
  texts.reduce<Flight[]>((flights, [text, x, y]) => [...flights, clearOf(flights, { text, x, y, start: 0 })], []);

function overlapAt(time: number, a: Flight, b: Flight): boolean {
  const isAloft = ({ start }: Flight) => time >= start && time < start + DURATION_MS;
  const height = ({ y, start }: Flight) => y - (RISE * (time - start)) / DURATION_MS;
  const reach = ((a.text.length + b.text.length) * FONT_SIZE) / 4;
  return isAloft(a) && isAloft(b) && Math.abs(a.x - b.x) < reach && Math.abs(height(a) - height(b)) < FONT_SIZE;
}

describe("floating texts", () => {
  it("rise together where there is room", () => {
    const flights = launch([
      ["−7", 0, 0],
      ["−4", 1, 0],
      ["−7", 0, 1],
      ["Hors de combat", 9, 0],
    ]);
    expect(flights.map(({ start }) => start)).toEqual([0, 0, 0, 0]);
  });

  it("never cross over a packed crowd, and keep their order over each token", () => {
    const crowd = [0, 1, 2].flatMap((x) => [2, 0, 1].map((y) => [x, y]));
    const flights = launch(
      crowd.flatMap(([x = 0, y = 0]) => ["−3 aggravés", "Coma"].map((text): [string, number, number] => [text, x, y])),
    );
    const times = Array.from({ length: 400 }, (_, tick) => tick * 50);
    for (const [rank, one] of flights.entries()) {
      for (const other of flights.slice(0, rank)) {
        expect(times.filter((time) => overlapAt(time, one, other))).toEqual([]);
        if (other.x === one.x && other.y === one.y) expect(one.start).toBeGreaterThan(other.start);
      }
    }
    expect(Math.max(...flights.map(({ start }) => start))).toBeLessThan(10_000);
  });
});
