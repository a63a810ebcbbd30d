import { Hooks } from "../core/hooks.ts";
import { observe } from "../documents/receive.ts";
import { collections, currentUser } from "../documents/registry.ts";
import { button, element, onDrop, panel } from "./dom.ts";
import { words } from "./words.ts";

const SLOTS = 10;

export function hotbar(): HTMLElement {
  const root = element("div", { id: "hotbar", role: "toolbar", "aria-label": words.hotbar });
  const redraw = panel(root, () => Array.from({ length: SLOTS }, (_, index) => slotButton(root, index + 1)));
  observe(["User", "Macro"], redraw);
  return root;
}

function slotButton(bar: HTMLElement, slot: number): HTMLElement {
  const user = currentUser();
  const macro = collections.Macro.get(user.hotbar[slot]);
  const attributes = { "data-slot": String(slot), "data-macro-id": macro?.id, "data-tooltip-text": macro?.name };
  const node = button(
    attributes,
    () => macro?.execute(),
    macro ? element("img", { src: macro.img, alt: macro.name }) : String(slot),
  );
  node.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    void user.assignHotbarMacro(null, slot);
  });
  onDrop(node, (data) => {
    const handled = !Hooks.call("hotbarDrop", { element: bar }, data, slot);
    if (!handled && data.type) console.warn("No hotbarDrop listener returned false, so the drop was not taken.");
  });
  return node;
}
