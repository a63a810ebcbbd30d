// Walls are read from the scene's documents: the host's own test knows only the scene that is on view.
import type { Point } from "./shapes.ts";

type Segment = [Point, Point];

/** Walls are looked up by blocks of so many spaces a side. */
const BLOCK = 8;

/** The walls of a scene that stop movement, or sight. An open door stops neither. */
export class Walls {
  private readonly segments: Segment[];
  private readonly side: number;
  private readonly byBlocks = new Map<string, Segment[]>();

  constructor(scene: Scene, sense: "move" | "sight") {
    const closed = scene.walls.filter(
      (wall) => !!wall[sense] && !(wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN),
    );
    this.segments = closed.map(({ c }) => [
      { x: c[0], y: c[1] },
      { x: c[2], y: c[3] },
    ]);
    this.side = BLOCK * scene.grid.size;
  }

  areBetween(from: Point, to: Point): boolean {
    return this.near(from, to).some(([a, b]) => foundry.utils.lineSegmentIntersects(from, to, a, b));
  }

  private span(a: Point, b: Point, axis: keyof Point): [first: number, last: number] {
    return [Math.floor(Math.min(a[axis], b[axis]) / this.side), Math.floor(Math.max(a[axis], b[axis]) / this.side)];
  }

  private near(from: Point, to: Point): Segment[] {
    const spans = { x: this.span(from, to, "x"), y: this.span(from, to, "y") };
    const meets = ([a, b]: Segment, axis: keyof Point): boolean => {
      const [first, last] = this.span(a, b, axis);
      return first <= spans[axis][1] && last >= spans[axis][0];
    };
    const key = `${spans.x.join()} ${spans.y.join()}`;
    const near = this.byBlocks.get(key) ?? this.segments.filter((wall) => meets(wall, "x") && meets(wall, "y"));
    this.byBlocks.set(key, near);
    return near;
  }
}
