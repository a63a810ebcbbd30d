// The practice table's map, used as a person would. A cell is [column, row], counted from 0.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./table.ts";

export type Cell = [column: number, row: number];

export const GRIDS = { gridless: 0, square: 1, hexRows: 2, hexColumns: 4 };

export interface TokenPlan {
  /** The world actor's name. */
  actor: string;
  at: Cell;
  /** Any other field of the token, such as `name`, `hidden`, `width` or `elevation`. */
  [field: string]: unknown;
}

export interface ScenePlan {
  name?: string;
  /** Columns and rows. */
  size?: Cell;
  grid?: { type?: number; size?: number; distance?: number; units?: string };
  tokens?: TokenPlan[];
  /** From one corner of a square to another, then any other field of the wall, such as `{ door: 1 }`. */
  walls?: [from: Cell, to: Cell, fields?: object][];
  /** Whether players see only what their tokens do. The scene is then lit. */
  vision?: boolean;
  active?: boolean;
}

/** Creates a scene with no padding, by default active and of 16 by 12 squares of 1 m. Gives its id. */
export function createScene(gm: Page, plan: ScenePlan = {}): Promise<string> {
  return gm.evaluate(async (plan) => {
    const { name = "Cour", size = [16, 12], tokens = [], walls = [], vision = false, active = true } = plan;
    const grid = { size: 100, ...plan.grid };
    const data = {
      ...{ name, active, grid, width: size[0] * grid.size, height: size[1] * grid.size, padding: 0 },
      ...{ tokenVision: vision, environment: { globalLight: { enabled: true } } },
      walls: walls.map(([from, to, fields]) => ({ c: [...from, ...to].map((one) => one * grid.size), ...fields })),
    };
    const shape = new Scene(data).grid;
    const sources = tokens.map(async ({ actor, at: [j, i], ...fields }) => {
      const { x, y } = shape.isGridless ? { x: j * grid.size, y: i * grid.size } : shape.getTopLeftPoint({ i, j });
      const model = game.actors.find(({ name }) => name === actor);
      return (await model.getTokenDocument({ x: Math.round(x), y: Math.round(y), ...fields })).toObject();
    });
    const scene = await Scene.create({ ...data, tokens: await Promise.all(sources) });
    if (active) await scene.view();
    return scene.id;
  }, plan);
}

/** A token of the scene on view. It has `aria-pressed` if selected, and `data-targeted`. */
export const token = (page: Page, name: string): Locator => page.locator(`.table-token[data-name="${name}"]`);
export const hud = (page: Page): Locator => page.locator("#token-hud");

/** The cell of a token's top left corner, as stored, on the scene on view or else on any. */
export function cellOf(page: Page, name: string): Promise<Cell> {
  return page.evaluate((name) => {
    const tokens = [game.scenes.current ?? [], game.scenes.contents].flat().flatMap(({ tokens }) => tokens.contents);
    const { _source, parent } = tokens.find((one) => one.name === name);
    const { grid } = parent;
    if (grid.isGridless) return [_source.x / grid.size, _source.y / grid.size];
    const { i, j } = grid.getOffset({ x: _source.x + grid.sizeX / 2, y: _source.y + grid.sizeY / 2 });
    return [j, i];
  }, name);
}

export async function expectAt(page: Page, name: string, cell: Cell): Promise<void> {
  await expect.poll(() => cellOf(page, name), { message: `where ${name} stands` }).toEqual(cell);
}

/** Where a cell, or a token's first cell, is on screen. With `reach`, pans first if something covers it. */
function onScreen(page: Page, where: Cell | string, reach: boolean): Promise<[number, number]> {
  return page.evaluate(
    async ([where, reach]) => {
      if (reach) await practiceTable.catchUp();
      const object = canvas.tokens.placeables.find(({ name }) => name === where);
      while (object?.movementAnimationPromise) await object.movementAnimationPromise;
      await new Promise(requestAnimationFrame);
      const { size, isGridless } = canvas.grid;
      const point = object
        ? object.document.getCenterPoint({
            width: Math.min(1, object.document.width),
            height: Math.min(1, object.document.height),
          })
        : isGridless
          ? { x: (where[0] + 0.5) * size, y: (where[1] + 0.5) * size }
          : canvas.grid.getCenterPoint({ i: where[1], j: where[0] });
      const now = () => canvas.clientCoordinatesFromCanvas(point);
      const isClear = ({ x, y }) => document.elementFromPoint(x, y)?.closest("#map");
      if (reach && !isClear(now())) {
        const spots = [400, 500, 300, 600, 150].flatMap((y) => [600, 800, 400, 950, 100].map((x) => ({ x, y })));
        const [spot, from, { x, y }] = [spots.find(isClear), now(), canvas.stage.pivot];
        if (!spot) throw new Error("Windows cover the whole map.");
        const scale = canvas.clientCoordinatesFromCanvas({ x: point.x + 1, y: 0 }).x - from.x;
        canvas.pan({ x: x + (from.x - spot.x) / scale, y: y + (from.y - spot.y) / scale });
      }
      return [now().x, now().y];
    },
    [where, reach] as const,
  );
}

export async function hoverToken(page: Page, name: string): Promise<void> {
  await expect(token(page, name)).toBeVisible();
  await page.mouse.move(...(await onScreen(page, name, true)));
}

export async function clickToken(page: Page, name: string, button: "left" | "right", clickCount = 1): Promise<void> {
  await hoverToken(page, name);
  await page.mouse.click(...(await onScreen(page, name, false)), { button, clickCount });
}

export const selectToken = (page: Page, name: string): Promise<void> => clickToken(page, name, "left");

/** Targets a token, or lets go of it, with the T key. */
export async function targetToken(page: Page, name: string, { add = false } = {}): Promise<void> {
  await hoverToken(page, name);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press(add ? "Shift+KeyT" : "KeyT");
}

/** Drags a token through these cells, and keeps hold of it, so that its ruler shows. `page.mouse.up()` drops it. */
export async function holdToken(page: Page, name: string, ...cells: Cell[]): Promise<void> {
  await hoverToken(page, name);
  await page.mouse.down();
  for (const [index, cell] of cells.entries()) {
    if (index > 0) await page.keyboard.press("KeyF");
    await page.mouse.move(...(await onScreen(page, cell, false)), { steps: 2 });
  }
}

export async function dragToken(page: Page, name: string, ...cells: Cell[]): Promise<void> {
  await holdToken(page, name, ...cells);
  await page.mouse.up();
}

/** The label of the ruler on show, and the color of each space of the drag. */
export const rulerLabel = (page: Page): Locator => page.locator(".waypoint-label").last();
export const rulerColors = (page: Page): Promise<string[]> =>
  page
    .locator(".table-ruler path[data-stage=planned]")
    .evaluateAll((all) => all.map((one) => one.getAttribute("fill")));

/** Selects a token and presses one key, such as "ArrowLeft" or "Control+z". */
export async function pressOnToken(page: Page, name: string, key: string): Promise<void> {
  await selectToken(page, name);
  await page.keyboard.press(key);
}

export async function openHud(page: Page, name: string): Promise<Locator> {
  await page.evaluate(() => canvas.tokens.hud.close().then(() => 0));
  await clickToken(page, name, "right");
  await hud(page).waitFor();
  return hud(page);
}

/** Presses a button of a token's HUD. The event is sent to it, since a window may lie over it. */
async function useHud(page: Page, name: string, action: string): Promise<void> {
  await (await openHud(page, name)).locator(`[data-action=${action}]`).dispatchEvent("click");
}

export const toggleCombat = (gm: Page, name: string): Promise<void> => useHud(gm, name, "combat");
export const toggleHidden = (gm: Page, name: string): Promise<void> => useHud(gm, name, "visibility");
export const deleteToken = (gm: Page, name: string): Promise<void> => useHud(gm, name, "delete");

export async function typeOnBar(page: Page, name: string, text: string, bar = "bar1"): Promise<void> {
  const input = (await openHud(page, name)).locator(`input[name=${bar}]`);
  await input.fill(text);
  await input.press("Enter");
}

/** Drags an entry of the Actors tab, or of an open compendium, onto a cell. */
export async function dropOnMap(gm: Page, entry: Locator, cell: Cell): Promise<void> {
  const [x, y] = await onScreen(gm, cell, true);
  await entry.dragTo(gm.locator("#map"), { targetPosition: { x, y } });
}

/** The GM alone goes to another scene. */
export async function viewScene(gm: Page, name: string): Promise<void> {
  const button = gm.locator("#scene-navigation [data-control=view]", { hasText: name });
  await button.click();
  await expect(button).toHaveAttribute("aria-current", "true");
}

export const barOf = (page, name: string) =>
  page.evaluate((name) => game.scenes.active.tokens.find((one) => one.name === name).getBarAttribute("bar1"), name);
