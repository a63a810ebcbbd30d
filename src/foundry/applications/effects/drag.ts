// An effect is dragged from the GM's list to a sheet, a row, a tile or a token.
import * as v from "valibot";
import { refusal } from "../../../engine/phrase.ts";
import { actorAtPoint } from "../../canvas/tokens.ts";
import { warn } from "../../words.ts";
import { dataOf } from "../base.ts";
import { applyEffect } from "./apply.ts";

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

/** For a window that lists fighters. */
export function bindEffectDrops(root: HTMLElement): void {
  const actorUnder = ({ target, dataTransfer }: DragEvent): Actor | undefined =>
    dataTransfer?.types.includes(FORMAT) ? actorOfRow(target as Element) : undefined;
  root.addEventListener("dragover", (event) => actorUnder(event) && event.preventDefault());
  root.addEventListener("drop", (event) => {
    const actor = actorUnder(event);
    if (!actor) return;
    event.preventDefault();
    void applyEffect(actor, JSON.parse(event.dataTransfer?.getData(FORMAT) ?? ""));
  });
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
