// Puts the canvas on the page, and keeps it in step with the world.
import { askRefresh, canvas, drawCanvas, viewChanges } from "../canvas/canvas.ts";
import { overlay, pan, surface, underPointer } from "../canvas/view.ts";
import { Hooks } from "../core/hooks.ts";
import { readSetting } from "../core/settings.ts";
import { observe } from "../documents/receive.ts";
import { collections, currentUser } from "../documents/registry.ts";
import type { Scene } from "../documents/scene.ts";
import { element, onDrop, panel } from "../interface/dom.ts";
import { ui } from "../interface/ui.ts";
import { words } from "../interface/words.ts";
import { listenToMapKeys } from "./keys.ts";
import { dropActor } from "./placing.ts";
import { listenToPointer } from "./pointer.ts";

/** A scene is not drawn again for a change to one of these. */
const UNDRAWN = ["_id", "name", "active", "navigation", "flags", "folder", "sort", "ownership"];

export function mapPanel(): HTMLElement {
  const root = element("section", { id: "scene", "aria-label": words.scene }, surface, overlay, notice());
  followWorld();
  listenToPointer();
  listenToMapKeys();
  addEventListener("resize", () => pan());
  onDrop(root, (data, event) => {
    const point = underPointer(event);
    if (canvas.ready && !Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event)) return;
    return currentUser().isGM && dropActor(data, point);
  });
  viewChanges.addEventListener("change", () => void ui.combat.render());
  return root;
}

function followWorld(): void {
  observe(["Scene"], ({ action, entries }, documents) => {
    const activated = entries.some(({ active }) => active) && collections.Scene.active;
    const viewed = (documents as Scene[]).find(({ isView }) => isView);
    const changed = Object.keys(entries.find(({ _id }) => _id === viewed?.id) ?? {});
    if (activated) void activated.view();
    else if (viewed && action === "delete") void drawCanvas(collections.Scene.active ?? null);
    else if (viewed && changed.some((key) => !UNDRAWN.includes(key))) void drawCanvas(viewed, { again: true });
  });
  observe(["Token"], () => canvas.ready && canvas.tokens?.follow(canvas.scene));
  observe(["Token", "Wall", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"], askRefresh);
  observe(["Token", "Actor", "ActiveEffect", "Combatant"], (_write, documents) => {
    const hud = canvas.tokens?.hud;
    const own: unknown[] = [hud?.document, hud?.actor, hud?.document?.combatant];
    if (documents.some((one) => own.includes(one) || (one.parent && own.includes(one.parent)))) void hud?.render();
  });
  Hooks.on("renderCombatTracker", askRefresh);
}

function noticeText(): string | false {
  const [{ scene }, { isGM }] = [canvas, currentUser()];
  if (readSetting("core.noCanvas")) return words.canvasOff;
  if (!scene) return isGM ? words.noSceneForGM : words.noScene;
  const sees = scene.tokens.some((token) => token.sight.enabled && token.testUserPermission(currentUser(), "OBSERVER"));
  return scene.tokenVision && !isGM && !sees && words.noSight;
}

/** Says why there is nothing to see. */
function notice(): HTMLElement {
  const root = element("p", { class: "table-notice" });
  const redraw = panel(root, () => [noticeText()]);
  viewChanges.addEventListener("change", redraw);
  observe(["Token", "Actor"], redraw);
  return root;
}
