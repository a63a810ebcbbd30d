import { plus, shifted, type Body } from "./body.ts";
import type { Point } from "./shapes.ts";
import type { Terrain } from "./terrain.ts";

/** Somewhere that a token could stand. `id` and `data` make it a node for the path-finding library. */
export interface Spot {
  id: string;
  data: Body;
  exits?: Exit[];
}

export interface Exit {
  to: Spot;
  /** Its cost. */
  data: number;
}

/** Where diagonals cost no more than straight steps, this much of a step's true length keeps a path from zigzagging. */
const STRAIGHTNESS = 1e-5;

const idOf = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;

/**
 * The steps that walls leave to tokens of one size, at one height. Spots are made as a search comes to them, so a short
 * walk is cheap on any scene, and the next walker finds them ready.
 */
export class Floor {
  readonly spots = new Map<string, Spot>();

  constructor(readonly terrain: Terrain) {}

  spotOf(body: Body): Spot {
    const id = idOf(body.center);
    const spot = this.spots.get(id) ?? { id, data: body };
    this.spots.set(id, spot);
    return spot;
  }

  exitsOf(spot: Spot): Exit[] {
    const { data: body } = spot;
    return (spot.exits ??= this.terrain.steps
      .filter(({ by }) => this.terrain.isOpen(body, by))
      .map(({ by, metres }) => ({
        to: this.spots.get(idOf(plus(body.center, by))) ?? this.spotOf(shifted(body, by)),
        data: metres + STRAIGHTNESS * Math.hypot(by.x, by.y),
      })));
  }
}
