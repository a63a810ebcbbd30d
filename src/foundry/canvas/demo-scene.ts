import type { DemoMap, Spot } from "../../importer/catalog.ts";
import { backgroundData } from "../compat.ts";

/** Pixels in a space, which is one metre wide. */
const SPACE = 100;

const SEE_THROUGH = { sight: 0, light: 0, sound: 0 };

export interface Placement {
  actor: Actor;
  spots: Spot[];
}

function wallsAlong(corners: Spot[], senses = {}): object[] {
  const points = corners.map((corner) => corner.map((metres) => metres * SPACE));
  return points.slice(1).map((end, i) => ({ c: [points[i], end].flat(), ...senses }));
}

function wallsAround([left, top, width, height]: DemoMap["obstacles"][number]): object[] {
  const [right, bottom] = [left + width, top + height];
  const corners: Spot[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
  return wallsAlong(corners, SEE_THROUGH);
}

function tokensOf({ actor, spots }: Placement, level: object): Promise<object>[] {
  return spots.map(async ([x, y], i) => {
    const token = await actor.getTokenDocument({
      name: spots.length > 1 ? `${actor.name} ${i + 1}` : actor.name,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      // A portrait must not turn with each step.
      lockRotation: true,
      x: x * SPACE,
      y: y * SPACE,
    });
    return { ...token.toObject(), ...level };
  });
}

/** In one write, so that a failure leaves nothing behind. */
export async function createDemoScene(
  id: string,
  name: string,
  { background, size, walls, obstacles }: DemoMap,
  placements: Placement[],
): Promise<Scene | undefined> {
  const picture = backgroundData(name, background);
  const lowestRow = Math.max(...placements.flatMap(({ spots }) => spots.map(([, y]) => y)));
  const data: object = {
    ...picture.scene,
    _id: id,
    name,
    active: false,
    width: size[0] * SPACE,
    height: size[1] * SPACE,
    padding: 0,
    // The fighters stand in the upper half of the screen, clear of the turn bar.
    initial: { y: (lowestRow + 2) * SPACE, scale: 0.5 },
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SPACE, distance: 1, units: "m" },
    // Everyone sees the whole of it, even a player who was dealt no hero.
    tokenVision: false,
    walls: [...walls.flatMap((line) => wallsAlong(line)), ...obstacles.flatMap(wallsAround)],
    tokens: await Promise.all(placements.flatMap((placement) => tokensOf(placement, picture.token))),
  };
  return Scene.create(data as Scene.CreateData, { keepId: true });
}
