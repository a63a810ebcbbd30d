import type { Fight, Fighter } from "../../engine/fight/fight.ts";
import { isActive } from "../../engine/fight/standing.ts";
import type { Distance, WalkGoal, Ground, Place, Route } from "../../engine/map/ground.ts";
import { findRuleSet } from "../../rules/index.ts";
import { placeAt, placeOf, positionOf } from "../data/places.ts";
import { distanceRule } from "../settings.ts";
import { apart, bodyAt, isLevelWith, minus, overlaps, shifted, type Body } from "./body.ts";
import { Floor } from "./floor.ts";
import { hasMap, onMap, refereeHasMap } from "./guard.ts";
import { Paths, type Destination } from "./paths.ts";
import { terrainOf, type Terrain } from "./terrain.ts";

/** In steps. On a scene with tiny spaces, a few metres are many. */
const LONGEST_RETREAT = 12;
/** In spaces: how much farther a walker goes so as not to stop on the fallen, whose token it would hide. */
const LONGEST_DETOUR = 3;

interface Standing {
  terrain: Terrain;
  body: Body;
}

/** The visible tokens of a fighter's scene that are not in its fight. */
function bystandersOf({ id }: Fighter, scene: Scene): Place[] {
  const combatants = game.combats.find((combat) => combat.combatants.has(id))?.combatants.contents ?? [];
  const fighting = new Set(combatants.map(({ tokenId }) => tokenId));
  return scene.tokens.filter((token) => !token.hidden && !fighting.has(token.id)).map(placeOf);
}

/** A walker steps over the fallen. */
function onTheirFeet(fight: Fight): Fighter[] {
  const ruleSet = findRuleSet(fight.ruleSet);
  return fight.fighters.filter((fighter) => ruleSet && isActive(ruleSet, fighter));
}

function destination({ terrain, body }: Standing, near: Body, range: number | undefined): Destination {
  const extent = ({ center, discs, radius }: Body): number =>
    radius + Math.max(...discs.map((disc) => apart(disc, center)));
  const spaces = (range ?? 1) / terrain.space;
  return {
    near,
    // A diagonal may count as a single space.
    reach: extent(body) + extent(near) + Math.SQRT2 * Math.max(spaces, 0.5) * terrain.scene.grid.size,
    isReached(spot) {
      const { metres, contact } = terrain.distance(spot, near);
      return contact || (range !== undefined && metres <= range && terrain.sees(spot, near));
    },
  };
}

/** Answers the rules from the scenes' documents, whichever is on view. It remembers them, so it serves one request. */
class SceneGround implements Ground {
  private readonly terrains = new Map<string, Terrain | undefined>();
  private readonly floors = new Map<string, Floor>();
  private readonly standings = new Map<Place, Standing | undefined>();

  constructor(readonly binds: boolean) {}

  space({ place }: Fighter): number | undefined {
    return onMap(() => this.at(place)?.terrain.space);
  }

  distance(from: Fighter, to: Fighter): Distance | undefined {
    return this.between(from, to, ({ terrain, body }, other) => terrain.distance(body, other));
  }

  length(from: Place, steps: Place[]): number | undefined {
    return onMap(() => {
      const start = this.at(from);
      if (!start) return undefined;
      const { width, height } = start.body.position;
      const points = this.bodiesOn(start.terrain, [from, ...steps])
        .filter(({ position }) => position.width === width && position.height === height)
        .map(({ center, position }) => ({ ...center, elevation: position.elevation }))
        .filter((point) => Object.values(point).every(Number.isFinite));
      return points.length > steps.length ? start.terrain.lengthOf(points) : undefined;
    });
  }

  behind(fight: Fight, pusher: Fighter, target: Fighter): Place | undefined {
    return this.between(target, pusher, ({ terrain, body }, from) => {
      const gap = apart(body.center, from.center);
      if (gap === 0) return undefined;
      const away = minus(body.center, from.center);
      const { size, isGridless } = terrain.scene.grid;
      const straight = { x: (away.x * size) / gap, y: (away.y * size) / gap };
      const alignment = ({ x, y }: typeof away): number => (x * away.x + y * away.y) / Math.hypot(x, y);
      const steps = terrain.steps.map(({ by }) => by);
      const by = isGridless ? straight : steps.reduce((best, one) => (alignment(one) > alignment(best) ? one : best));
      const pushed = shifted(body, by);
      return terrain.isOpen(body, by) && this.vacancy(fight, target)(pushed) ? placeAt(pushed.position) : undefined;
    });
  }

  route(fight: Fight, walker: Fighter, { target, range, spare = 0 }: WalkGoal, metres: number): Route | undefined {
    return this.between(walker, target, (standing, near) => {
      const [paths, goal] = [this.pathsOf(fight, walker, standing), destination(standing, near, range)];
      const direct = paths.to(goal, metres);
      const [end, isVacant] = [this.at(direct?.steps.at(-1))?.body, this.vacancy(fight, walker)];
      if (!direct?.arrives || !end || isVacant(end)) return direct;
      const most = Math.min(
        direct.metres <= spare ? spare : metres,
        direct.metres + LONGEST_DETOUR * standing.terrain.space,
      );
      const detour = paths.to({ ...goal, isReached: (spot) => isVacant(spot) && goal.isReached(spot) }, most);
      return detour?.arrives ? detour : direct;
    });
  }

  retreat(fight: Fight, walker: Fighter, { target, range }: WalkGoal, metres: number): Route | undefined {
    return this.between(walker, target, (standing, near) => {
      const { terrain, body } = standing;
      const enemies = onTheirFeet(fight).filter(({ side }) => side !== walker.side);
      const threats = this.bodiesOn(
        terrain,
        enemies.map(({ place }) => place),
      );
      const safety = ({ center }: Body): number => Math.min(...threats.map((one) => apart(center, one.center)));
      const paths = this.pathsOf(fight, walker, standing);
      const steps = Math.floor(metres / Math.min(...terrain.steps.map((step) => step.metres)));
      const safer = paths.within(Math.min(steps, LONGEST_RETREAT)).filter((spot) => safety(spot) > safety(body));
      const { isReached } = destination(standing, near, range);
      const suitable = safer.filter(this.vacancy(fight, walker)).filter(isReached);
      for (const spot of suitable.sort((a, b) => safety(b) - safety(a))) {
        const route = paths.to({ near: spot, reach: 1, isReached: () => true }, metres);
        if (route?.arrives) return route;
      }
      return undefined;
    });
  }

  /** Asks something about two fighters, if both are on one map. */
  private between<T>(one: Fighter, other: Fighter, ask: (one: Standing, other: Body) => T): T | undefined {
    return onMap(() => {
      const [first, second] = [this.at(one.place), this.at(other.place)];
      return first && first.terrain === second?.terrain ? ask(first, second.body) : undefined;
    });
  }

  private pathsOf(fight: Fight, walker: Fighter, { terrain, body }: Standing): Paths {
    const kind = placeAt({ ...body.position, x: 0, y: 0 });
    const floor = this.floors.get(kind) ?? new Floor(terrain);
    this.floors.set(kind, floor);
    return new Paths(floor, body, this.obstaclesOf(walker, onTheirFeet(fight)));
  }

  /** Tells whether a spot holds nobody else, standing or fallen. */
  private vacancy({ fighters }: Fight, walker: Fighter): (spot: Body) => boolean {
    const others = this.obstaclesOf(
      walker,
      fighters.filter(({ presence }) => presence !== "fled"),
    );
    return (spot) => !others.some((other) => overlaps(spot, other));
  }

  /** Those of some fighters, and of the bystanders, who are at the walker's height. */
  private obstaclesOf(walker: Fighter, fighters: Fighter[]): Body[] {
    const standing = this.at(walker.place);
    if (!standing) return [];
    const { terrain, body } = standing;
    const others = fighters.filter(({ id }) => id !== walker.id).map(({ place }) => place);
    return this.bodiesOn(terrain, [...others, ...bystandersOf(walker, terrain.scene)]).filter((other) =>
      isLevelWith(terrain.scene, body, other),
    );
  }

  private bodiesOn(terrain: Terrain, places: (Place | undefined)[]): Body[] {
    return places.map((place) => this.at(place)).flatMap((one) => (one?.terrain === terrain ? one.body : []));
  }

  private at(place: Place | undefined): Standing | undefined {
    if (!place) return undefined;
    if (!this.standings.has(place)) {
      const position = positionOf(place);
      if (!this.terrains.has(position.scene)) this.terrains.set(position.scene, terrainOf(position.scene));
      const terrain = this.terrains.get(position.scene);
      const body = terrain && bodyAt(terrain.scene, position);
      this.standings.set(place, terrain && body && { terrain, body });
    }
    return this.standings.get(place);
  }
}

/** The map, as the rules ask of it. Nothing if this client or the referee has none, or if distance does not count. */
export function currentGround(): Ground | undefined {
  const rule = distanceRule();
  return hasMap() && refereeHasMap() && rule !== "ignored" ? new SceneGround(rule === "binds") : undefined;
}
