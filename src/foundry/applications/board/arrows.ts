// The arrows between fighters, as paths over the ground. They run in the gutter and the gaps, never across a tile.
import { rounded, type Station, type Wing } from "./layout.ts";

/** `played` is this round's past, `aim` the reader's own pick, and a `clash` two who are about to strike each other. */
export type ArrowKind = "played" | "latest" | "aim" | "declared" | "clash";

export interface Link {
  from: string;
  to: string;
  kind: ArrowKind;
}

interface Point {
  x: number;
  y: number;
}

export interface Course {
  path: string;
  tail: Point & { wing: Wing };
  head: Point & { wing: Wing };
  middle: Point;
}

/** Arrows leave above a tile's middle and arrive below it, by this share of a slot. A gap has less room. */
const LANES = { only: 0.13, front: 0.13, back: 0.035 };
/** An arrow runs straight for this long, so that its head sits square on it. */
const STUB = 1.2;
/** How far an arrow within one wing swings into the gutter. */
const SWING = 7;
/** An arrow turns early, at this share of the gutter, so that the two wings' do not all cross in its middle. */
const TURN = 0.3;

/** From least to most telling: a pair keeps its most telling arrow, which is also drawn over the others. */
const KINDS: readonly ArrowKind[] = ["played", "latest", "aim", "declared", "clash"];

/** One arrow from each fighter to each other, and a single one for two who are about to strike each other. */
export function mergeLinks(links: readonly Link[]): Link[] {
  const weight = ({ kind }: Link): number => KINDS.indexOf(kind);
  const merged = new Map<string, Link>();
  for (const link of links.toSorted((a, b) => weight(a) - weight(b))) {
    const { from, to, kind } = link;
    if (from === to) continue;
    const answer = merged.get(`${to} ${from}`);
    merged.set(`${from} ${to}`, link);
    if (kind !== "declared" || answer?.kind !== "declared") continue;
    merged.delete(`${from} ${to}`);
    merged.set(`${to} ${from}`, { ...answer, kind: "clash" });
  }
  return [...merged.values()].sort((a, b) => weight(a) - weight(b));
}

function endAt({ wing, rank, left, top, width, height }: Station, lane: number): Course["head"] {
  return {
    x: rounded(wing === "left" ? left + width : left),
    y: rounded(top + height * (0.5 + lane * LANES[rank])),
    wing,
  };
}

export function courseOf(from: Station, to: Station, kind: ArrowKind): Course {
  const lane = kind === "clash" ? 0 : 1;
  const [tail, head] = [endAt(from, -lane), endAt(to, lane)];
  const inward = ({ wing, line }: Station, by: number): number => rounded(line + (wing === "left" ? by : -by));
  const [start, end] = [inward(from, STUB), inward(to, STUB)];
  const turn = kind === "clash" ? 0.5 : TURN;
  const bend = from.wing === to.wing ? inward(from, SWING) : rounded(start + turn * (end - start));
  return {
    path: `M${tail.x} ${tail.y}H${start}C${bend} ${tail.y} ${bend} ${head.y} ${end} ${head.y}H${head.x}`,
    tail,
    head,
    middle: { x: rounded((start + 6 * bend + end) / 8), y: rounded((tail.y + head.y) / 2) },
  };
}
