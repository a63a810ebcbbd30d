import type { Position } from "../data/places.ts";
import type { Point } from "./shapes.ts";

/** The room that a token takes, in pixels: a disc on each of its spaces or, with no grid, a single one. */
export interface Body {
  position: Position;
  center: Point;
  discs: Point[];
  radius: number;
  /** Its lowest and highest spaces, in the scene's units. A token is taken to be as tall as it is wide. */
  bottom: number;
  top: number;
}

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const apart = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** The position may be one that its token has left, or has not reached: any token of that size can give its shape. */
export function bodyAt(scene: Scene, position: Position): Body | undefined {
  const { x, y, elevation, width, height } = position;
  const model = scene.tokens.find((token) => token.width === width && token.height === height);
  if (!model) return undefined;
  const { grid } = scene;
  const across = Math.min(width, height);
  const center = model.getCenterPoint({ x, y, width, height });
  const spaces = grid.isGridless ? [] : model.getOccupiedGridSpaceOffsets({ x, y, width, height });
  return {
    position,
    center,
    discs: spaces.length > 0 ? spaces.map(({ i, j }) => grid.getCenterPoint({ i, j })) : [center],
    radius: (grid.size * (grid.isGridless ? across : 1)) / 2,
    bottom: elevation,
    top: elevation + Math.max(0, across - 1) * grid.distance,
  };
}

export function shifted(body: Body, by: Point): Body {
  const { position, center, discs } = body;
  const moved = discs.map((disc) => plus(disc, by));
  return { ...body, position: { ...position, ...plus(position, by) }, center: plus(center, by), discs: moved };
}

/** The height between two bodies, in the scene's units. */
export function rise(a: Body, b: Body): number {
  return Math.max(0, a.bottom - b.top, b.bottom - a.top);
}

/** Whether two bodies can be in each other's way. */
export function isLevelWith({ grid }: Scene, a: Body, b: Body): boolean {
  return a.position.level === b.position.level && rise(a, b) < grid.distance;
}

export function nearestDiscs(a: Body, b: Body): [Point, Point] {
  const pairs = a.discs.flatMap((one) => b.discs.map((other): [Point, Point] => [one, other]));
  return pairs.reduce((best, pair) => (apart(...pair) < apart(...best) ? pair : best));
}

/** As seen from above. Neighbours touch, give or take a pixel's rounding. */
export function overlaps(a: Body, b: Body): boolean {
  const least = a.radius + b.radius - 2;
  return a.discs.some((one) => b.discs.some((other) => apart(one, other) < least));
}
