import type { Fight, Fighter } from "../fight/fight.ts";
import type { WalkGoal, Distance, Ground, Place, Route } from "./ground.ts";

type Square = [x: number, y: number];

const SIDE = 40;
const AROUND = [0, -1, 1].flatMap((x) => [0, -1, 1].flatMap((y): Square[] => (x || y ? [[x, y]] : [])));

const squareOf = (place: Place): Square => place.split(" ").map(Number) as Square;
const isOnBoard = (place: Place): boolean => /^\d+ \d+$/.test(place) && Math.max(...squareOf(place)) < SIDE;

function apart(from: Place, to: Place): number {
  const [[x, y], [toX, toY]] = [squareOf(from), squareOf(to)];
  return Math.max(Math.abs(toX - x), Math.abs(toY - y));
}

function beside(place: Place, [byX, byY]: Square): Place {
  const [x, y] = squareOf(place);
  return `${x + byX} ${y + byY}`;
}

/** A board of squares of one metre, diagonals included, for tests. A place is "x y", and a wall fills its square. */
export class Board implements Ground {
  binds = true;
  /** How many paths it has looked for. */
  searches = 0;

  constructor(public walls: Place[] = []) {}

  space({ place }: Fighter): number | undefined {
    return place ? 1 : undefined;
  }

  distance({ place: from }: Fighter, { place: to }: Fighter): Distance | undefined {
    return from && to ? { metres: apart(from, to), contact: apart(from, to) <= 1 } : undefined;
  }

  length(from: Place, steps: Place[]): number | undefined {
    return steps.every(isOnBoard) ? steps.reduce((sum, to, i) => sum + apart(steps[i - 1] ?? from, to), 0) : undefined;
  }

  behind(fight: Fight, { place: from = "" }: Fighter, { place = "" }: Fighter): Place | undefined {
    const [[fromX, fromY], [x, y]] = [squareOf(from), squareOf(place)];
    const next = beside(place, [Math.sign(x - fromX), Math.sign(y - fromY)]);
    return this.isFree(fight, next) ? next : undefined;
  }

  route(fight: Fight, walker: Fighter, goal: WalkGoal, metres: number): Route | undefined {
    for (const [place, path] of this.ways(fight, walker)) {
      if (!this.meets(place, goal)) continue;
      const steps = path.slice(0, metres);
      return { steps, metres: steps.length, arrives: steps.length === path.length };
    }
    return undefined;
  }

  retreat(fight: Fight, walker: Fighter, goal: WalkGoal, metres: number): Route | undefined {
    const enemies = fight.fighters.flatMap(({ side, place }) => (side !== walker.side && place ? place : []));
    const safety = (place: Place): number => Math.min(...enemies.map((enemy) => apart(place, enemy)));
    let best: Place[] = [];
    for (const [place, path] of this.ways(fight, walker)) {
      if (path.length > metres) break;
      if (this.meets(place, goal) && safety(place) > safety(best.at(-1) ?? walker.place ?? "")) best = path;
    }
    return best.length > 0 ? { steps: best, metres: best.length, arrives: true } : undefined;
  }

  private meets(place: Place, { target, range = 1 }: WalkGoal): boolean {
    return apart(place, target.place ?? "") <= range;
  }

  private isFree({ fighters }: Fight, place: Place): boolean {
    return isOnBoard(place) && !this.walls.includes(place) && !fighters.some((one) => one.place === place);
  }

  /** Each square that can be reached, nearest first, with the way to it. */
  private *ways(fight: Fight, { place: start = "" }: Fighter): Generator<[Place, Place[]]> {
    this.searches++;
    const ways = new Map<Place, Place[]>([[start, []]]);
    for (const [place, path] of ways) {
      yield [place, path];
      for (const next of AROUND.map((by) => beside(place, by)))
        if (!ways.has(next) && this.isFree(fight, next)) ways.set(next, [...path, next]);
    }
  }
}

/** The eight squares round one. */
export function ringAround(place: Place): Place[] {
  return AROUND.map((by) => beside(place, by));
}
