import type { Distance } from "../../engine/map/ground.ts";
import { apart, minus, nearestDiscs, plus, rise, type Body } from "./body.ts";
import type { Point } from "./shapes.ts";
import { metresPerUnit } from "./units.ts";
import { Walls } from "./walls.ts";

/** With no grid, contact is so many metres from edge to edge. */
const GRIDLESS_CONTACT = 1;

const ORIGIN: Point = { x: 0, y: 0 };

function isWithin({ x, y }: Point, area: Point & { width: number; height: number }): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** A move to a neighbouring space. */
export interface Step {
  by: Point;
  metres: number;
}

/** To the centimetre, so that a float's last digit never decides what is in range. */
const rounded = (metres: number): number => Math.round(metres * 100) / 100;

/** Measures on one scene, as it is now. */
export class Terrain {
  /** The metres in a space. */
  readonly space: number;
  /** The same from every space. With no grid, half a space in eight directions. */
  readonly steps: Step[];
  private readonly longestStep: number;
  private readonly barriers: Walls;
  private readonly screens: Walls;

  constructor(
    readonly scene: Scene,
    private readonly unit: number,
  ) {
    this.space = scene.grid.distance * unit;
    this.steps = this.neighbours().map((by) => ({ by, metres: this.lengthOf([ORIGIN, by]) }));
    this.longestStep = Math.max(...this.steps.map(({ by }) => apart(ORIGIN, by)));
    this.barriers = new Walls(scene, "move");
    this.screens = new Walls(scene, "sight");
  }

  /** In metres, with the scene's own rule for diagonals. */
  lengthOf(points: (Point & { elevation?: number })[]): number {
    return rounded(this.scene.grid.measurePath(points, {}).distance * this.unit);
  }

  /** On a grid, between the nearest spaces, so neighbours are one space apart. With none, from edge to edge. */
  distance(a: Body, b: Body): Distance {
    const { isGridless, size, distance } = this.scene.grid;
    const [from, to] = nearestDiscs(a, b);
    const height = rise(a, b);
    const gap = (Math.max(0, apart(from, to) - a.radius - b.radius) / size) * distance;
    const metres = isGridless
      ? rounded(Math.hypot(gap, Math.max(0, height - distance)) * this.unit)
      : this.lengthOf([
          { ...from, elevation: 0 },
          { ...to, elevation: height },
        ]);
    const isNear = isGridless
      ? metres <= GRIDLESS_CONTACT
      : apart(from, to) <= this.longestStep + 1 && height <= distance;
    // A blow passes over a fence and through a curtain, but not through a wall.
    const isWalled = (): boolean => this.barriers.areBetween(from, to) && this.screens.areBetween(from, to);
    return { metres, contact: isNear && a.position.level === b.position.level && !isWalled() };
  }

  sees(a: Body, b: Body): boolean {
    return a.position.level === b.position.level && !this.screens.areBetween(...nearestDiscs(a, b));
  }

  /** Whether neither a wall nor the scene's edge stops a body that makes this move. */
  isOpen({ center, discs }: Body, by: Point): boolean {
    const { rect, sceneRect } = this.scene.dimensions;
    // A token that waits in the scene's margin may still walk in.
    if (!isWithin(plus(center, by), isWithin(center, sceneRect) ? sceneRect : rect)) return false;
    const points = discs.length > 1 ? [center, ...discs] : discs;
    return !points.some((point) => this.barriers.areBetween(point, plus(point, by)));
  }

  private neighbours(): Point[] {
    const { grid } = this.scene;
    const halves = [-grid.size / 2, 0, grid.size / 2];
    if (grid.isGridless) return halves.flatMap((x) => halves.flatMap((y) => (x || y ? { x, y } : [])));
    const space = { i: 2, j: 2 };
    return grid.getAdjacentOffsets(space).map((next) => minus(grid.getCenterPoint(next), grid.getCenterPoint(space)));
  }
}

/** Nothing for a scene that is gone, or whose unit is unknown. */
export function terrainOf(sceneId: string): Terrain | undefined {
  const scene = game.scenes.get(sceneId);
  const unit = scene && metresPerUnit(scene);
  return scene && unit ? new Terrain(scene, unit) : undefined;
}
