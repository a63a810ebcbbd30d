// Where each fighter stands, in percentages of the ground. Tiles and arrows are both drawn from these figures, so they
// follow any resize together, and nothing is ever measured.

/** Heights are counted in slots: one for a fighter, and this much for a side's heading. */
const HEADING = 0.55;
/** A wing taller than this closes up into two ranks. */
const ONE_RANK = 10 + HEADING;
/** A side of so many needs a wing to itself. */
const HORDE = 16;
/** A wing taller than this scrolls, so the other stays at the top. */
const CROWD = 13;
/** The tiles of a small fight, or of the smaller wing, grow only so much. */
const [FEWEST_SLOTS, MOST_GROWTH] = [4.5, 1.6];
/** The room for arrows, between the wings and between two ranks. */
const [GUTTER, WIDE_GUTTER, AISLE] = [15, 22, 1.6];
/** How much wider two ranks are than one. */
const TWO_RANKS = 1.75;

export type Wing = "left" | "right";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Station extends Box {
  wing: Wing;
  /** `back` stands level with the gap between two of the `front`, through which its arrows pass. */
  rank: "only" | "front" | "back";
  /** Where its wing meets the gutter. */
  line: number;
}

export interface Side {
  id: string;
  fighters: readonly { id: string }[];
}

export interface Layout {
  /** The height of the ground, in slots. */
  slots: number;
  headings: Map<string, Station>;
  places: Map<string, Station>;
}

interface Formation {
  wing: Wing;
  sides: Side[];
  ranks: 1 | 2;
}

function slotsOf({ sides, ranks }: Pick<Formation, "sides" | "ranks">): number {
  return sides.reduce((total, { fighters }) => total + HEADING + (fighters.length + ranks - 1) / ranks, 0);
}

/** The first two sides face each other. The others join the shorter wing, the larger first, and a horde before all. */
function formUp(sides: readonly Side[]): [Formation, Formation] {
  const wings: [Formation, Formation] = [
    { wing: "left", sides: [], ranks: 1 },
    { wing: "right", sides: [], ranks: 1 },
  ];
  const others = sides.slice(2).sort((a, b) => b.fighters.length - a.fighters.length);
  const hordes = others.filter(({ fighters }) => fighters.length >= HORDE);
  for (const side of new Set([...sides.slice(0, 1), ...hordes, ...sides.slice(1, 2), ...others]))
    wings[slotsOf(wings[0]) <= slotsOf(wings[1]) ? 0 : 1].sides.push(side);
  for (const wing of wings) if (slotsOf(wing) > ONE_RANK) wing.ranks = 2;
  return wings;
}

function deploy(layout: Layout, formation: Formation, breadth: number): void {
  const { wing, sides, ranks } = formation;
  const slots = slotsOf(formation);
  const height =
    100 / Math.max(slots, layout.slots / MOST_GROWTH, FEWEST_SLOTS, layout.slots > CROWD ? layout.slots : 0);
  const line = wing === "left" ? breadth : 100 - breadth;
  const leftOf = (depth: number, width: number): number => (wing === "left" ? line - depth - width : line + depth);
  const width = ranks === 1 ? breadth : (breadth - AISLE) / 2;
  let top = layout.slots > CROWD ? 0 : (100 - slots * height) / 2;
  for (const side of sides) {
    const heading = { left: leftOf(0, breadth), top, width: breadth, height: HEADING * height };
    layout.headings.set(side.id, { ...heading, wing, rank: "only", line });
    for (const [i, { id }] of side.fighters.entries()) {
      const rank = ranks === 1 ? "only" : i % 2 === 0 ? "front" : "back";
      const left = leftOf(rank === "back" ? width + AISLE : 0, width);
      layout.places.set(id, { left, top: top + (HEADING + i / ranks) * height, width, height, wing, rank, line });
    }
    top += slotsOf({ sides: [side], ranks }) * height;
  }
}

export function layOut(sides: readonly Side[]): Layout {
  const wings = formUp(sides);
  const layout: Layout = { slots: Math.max(...wings.map(slotsOf)), headings: new Map(), places: new Map() };
  const room = 100 - (wings.some(({ ranks }) => ranks === 2) ? GUTTER : WIDE_GUTTER);
  const weightOf = ({ ranks }: Formation): number => (ranks === 2 ? TWO_RANKS : 1);
  for (const wing of wings) deploy(layout, wing, (room * weightOf(wing)) / (weightOf(wings[0]) + weightOf(wings[1])));
  return layout;
}

/** A tenth of a pixel is enough, and keeps the markup short. */
export const rounded = (percent: number): number => Math.round(percent * 100) / 100;

/** The `style` of something that fills a box. */
export function boxStyle({ left, top, width, height }: Box): string {
  return Object.entries({ left, top, width, height })
    .map(([edge, percent]) => `${edge}:${rounded(percent)}%`)
    .join(";");
}
