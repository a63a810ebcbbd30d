// An effect is dragged from the GM's list to a sheet, an item, a row, a tile or a token.
import * as v from "valibot";
import { effectSchema } from "../../../engine/effects/effect.ts";
import { refusal } from "../../../engine/phrase.ts";
import { parse } from "../../../engine/schema.ts";
import { actorAtPoint } from "../../canvas/tokens.ts";
import { warn } from "../../words.ts";
import { dataOf } from "../base.ts";
import { applyEffect } from "./apply.ts";
import { editOnItem } from "./lists.ts";

const TYPE = "PasseDArmesEffect";
/** What is dragged cannot be read before it is dropped, but its formats can. */
const FORMAT = "application/x-passe-darmes-effect";

const dragged = v.object({
  type: v.literal(TYPE),
  effect: v.unknown(),
  x: v.optional(v.number()),
  y: v.optional(v.number()),
});

export function actorOfRow(element: Element): Actor | undefined {
  const combat = game.combats.get(dataOf(element, "combat"));
  return combat?.combatants.get(dataOf(element, "combatant-id"))?.actor ?? undefined;
}

export function bindEffectDrags(root: HTMLElement): void {
  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const effect = target instanceof Element && dataOf(target, "dragged");
    if (!effect) return;
    dataTransfer?.setData(FORMAT, effect);
    dataTransfer?.setData("text/plain", JSON.stringify({ type: TYPE, effect: JSON.parse(effect) as unknown }));
  });
}

/** `takerOf` gives what takes an effect that is dropped on an element, if anything does. */
function bindDrops(root: HTMLElement, takerOf: (element: Element) => ((effect: unknown) => unknown) | undefined): void {
  const takerUnder = ({ target, dataTransfer }: DragEvent): ReturnType<typeof takerOf> =>
    dataTransfer?.types.includes(FORMAT) ? takerOf(target as Element) : undefined;
  root.addEventListener("dragover", (event) => takerUnder(event) && event.preventDefault());
  root.addEventListener("drop", (event) => {
    const take = takerUnder(event);
    if (!take) return;
    event.preventDefault();
    void take(JSON.parse(event.dataTransfer?.getData(FORMAT) ?? ""));
  });
}

/** For a window that lists fighters. */
export function bindEffectDrops(root: HTMLElement): void {
  bindDrops(root, (element) => {
    const actor = actorOfRow(element);
    return actor && ((effect) => applyEffect(actor, effect));
  });
}

/** On an item's sheet, it opens in the editor, which asks when a weapon gives it. */
export function bindItemEffectDrops(root: HTMLElement, item: Item): void {
  bindDrops(root, () => (effect) => editOnItem(item, parse(effectSchema, effect)));
}

export function watchEffectDrops(): void {
  const drop = (data: unknown, actorAt: (point: { x: number; y: number }) => Actor | undefined): boolean => {
    if (!v.is(dragged, data)) return true;
    const actor = actorAt({ x: data.x ?? 0, y: data.y ?? 0 });
    if (actor) void applyEffect(actor, data.effect);
    else warn(refusal("dropOnToken"));
    return false;
  };
  Hooks.on("dropActorSheetData", (actor, _sheet, data) => drop(data, () => actor));
  Hooks.on("dropCanvasData", (_canvas, data) => drop(data, actorAtPoint));
}
