import { onMap } from "./guard.ts";

/** The actor of the topmost token at a point of the map. */
export function actorAtPoint({ x, y }: { x: number; y: number }): Actor | undefined {
  const covers = ({ visible, center, w, h }: Token): boolean =>
    visible && Math.abs(x - center.x) <= w / 2 && Math.abs(y - center.y) <= h / 2;
  return onMap(() => canvas?.tokens?.placeables.findLast(covers)?.actor ?? undefined);
}
