// Distances and walls, on the demo's scene of the tokens' checks.
import { bodyAt, shifted } from "../../canvas/body.ts";
import { terrainOf } from "../../canvas/terrain.ts";
import { Walls } from "../../canvas/walls.ts";
import { placeOf, positionOf } from "../../data/places.ts";
import { write } from "../../data/write.ts";
import { expect, expectFrom, hearing } from "./probe.ts";
import { SCRATCH } from "./scratch.ts";

export function measuring(): void {
  const terrain = expect(terrainOf(SCRATCH), "a scene in metres");
  const { scene } = terrain;
  const { size } = scene.grid;
  const token = expect(scene.tokens.contents[0], "a token");
  const body = expect(bodyAt(scene, { ...positionOf(placeOf(token)), x: 3 * size, y: 3 * size }), "a token's spaces");
  expectFrom(
    "getOccupiedGridSpaceOffsets, for another position",
    body.discs.map(({ x }) => x / size),
    [3.5],
  );
  expectFrom("TokenDocument#getCenterPoint, for another position", body.center.y / size, 3.5);
  expect(terrain.steps.length >= 4, "4 squares or more from grid.getAdjacentOffsets");
  expectFrom(
    "grid.measurePath, over three spaces",
    terrain.distance(body, shifted(body, { x: 3 * size, y: 0 })).metres,
    3,
  );
  expectFrom("grid.measurePath, 4 m upwards", terrain.distance(body, { ...body, bottom: 4, top: 4 }).metres, 4);
  expect(terrain.isOpen(body, { x: size, y: 0 }), "no wall of scene.walls across an open floor");
  expect(!terrain.isOpen(body, { x: -3 * size, y: 0 }), "lineSegmentIntersects to find a wall");
}

export function doors(): Promise<void> {
  const scene = expect(game.scenes.get(SCRATCH), "a scene");
  const isBarred = (): boolean => new Walls(scene, "move").areBetween({ x: 340, y: 350 }, { x: 360, y: 350 });
  return hearing(["createWall", "updateWall", "deleteWall", "updateScene"], async () => {
    const data: object = { c: [350, 340, 350, 360], door: CONST.WALL_DOOR_TYPES.DOOR };
    const door = expect((await scene.createEmbeddedDocuments("Wall", [data as WallDocument.CreateData]))[0], "a door");
    expectFrom("Whether a new door bars the way", isBarred(), true);
    await write(door, { ds: CONST.WALL_DOOR_STATES.OPEN });
    expectFrom("Whether it does once its ds is WALL_DOOR_STATES.OPEN", isBarred(), false);
    await door.delete();
    await write(scene, { name: "*" });
  });
}
