// Puts new tokens on a scene, each on the free space nearest to where it is wanted.
import { initialLevelOf } from "../compat.ts";
import { placeOf, positionOf, type Position } from "../data/places.ts";
import { isLevelWith, overlaps, type Body } from "./body.ts";
import { Floor } from "./floor.ts";
import { Terrain } from "./terrain.ts";

export type Whereabouts = Pick<Position, "x" | "y" | "elevation" | "level">;

export interface NewToken {
  id: string;
  actor: Actor;
  near: Whereabouts;
  /** What differs from its prototype. */
  fields?: object;
}

/** So many spaces to the right of the scene's middle. */
export function fromMiddle(scene: Scene, spaces: number): Whereabouts {
  const { grid } = scene;
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const corner = grid.getTopLeftPoint({ x: x + width / 2 + spaces * grid.size, y: y + height / 2 });
  return { x: corner.x, y: corner.y, elevation: 0, level: initialLevelOf(scene) };
}

/** One disc, since a token that is not on the scene yet cannot be asked for its spaces. */
function roughBody({ grid: { size } }: Scene, position: Position): Body {
  const { x, y, width, height, elevation } = position;
  const center = { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  const radius = (Math.max(width, height) * size) / 2;
  return { position, center, discs: [center], radius, bottom: elevation, top: elevation };
}

/** It crosses no wall. In a room that is full, it stays where it was wanted. */
function nearestFree(terrain: Terrain, wanted: Body, taken: readonly Body[]): Body {
  const isClear = (body: Body, other: Body): boolean =>
    !isLevelWith(terrain.scene, body, other) || !overlaps(body, other);
  const floor = new Floor(terrain);
  floor.spotOf(wanted);
  // Each spot adds its neighbours to the list, so the nearest come first.
  for (const spot of floor.spots.values()) {
    if (taken.every((other) => isClear(spot.data, other))) return spot.data;
    floor.exitsOf(spot);
  }
  return wanted;
}

/** In one write. */
export async function placeTokens(scene: Scene, tokens: readonly NewToken[]): Promise<void> {
  const terrain = new Terrain(scene, 1);
  const taken = scene.tokens.map((token) => roughBody(scene, positionOf(placeOf(token))));
  const sources: object[] = [];
  for (const { id, actor, near, fields } of tokens) {
    const source = (await actor.getTokenDocument({ ...fields })).toObject();
    const wanted = roughBody(scene, { ...near, scene: scene.id ?? "", width: source.width, height: source.height });
    const body = nearestFree(terrain, wanted, taken);
    taken.push(body);
    const { x, y, elevation, level } = body.position;
    sources.push({ ...source, _id: id, x: Math.round(x), y: Math.round(y), elevation, ...(level && { level }) });
  }
  if (sources.length > 0) await scene.createEmbeddedDocuments("Token", sources, { keepId: true });
}
