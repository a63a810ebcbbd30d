// What lies around the map: the sidebar, the token tools, the keys and the sound.
import { SYSTEM_ID } from "../../system.ts";
import { eventually, expect, need, type Checks } from "./probe.ts";

export function boxOf(id: string): DOMRect {
  return expect(document.getElementById(id), `#${id}`).getBoundingClientRect();
}

export const LAYOUT_CHECKS: Checks = {
  async sidebar() {
    const sidebar = expect(ui.sidebar, "a sidebar");
    sidebar.changeTab("combat", "primary");
    sidebar.expand();
    await eventually(
      () => boxOf("combat").width > 200 && boxOf("chat").width === 0,
      "#combat on view and #chat hidden, after changeTab and expand",
    );
    const { left } = boxOf("sidebar");
    sidebar.collapse();
    await eventually(() => !sidebar.expanded && boxOf("sidebar").left > left, "a folded sidebar to free the map");
    sidebar.expand();
  },

  tools: () => expect(ui.controls?.controls.tokens?.tools.pdaTurnBar?.button, "our button among the token tools"),

  keys() {
    const bindings = game.keybindings.get(SYSTEM_ID, "turnBar-play");
    need(bindings.length, "a key for the turn bar");
  },

  async sound() {
    need(!game.audio.locked, "a first click in this tab");
    await game.audio.play(expect(CONFIG.sounds.notification, "CONFIG.sounds.notification"), {
      context: game.audio.interface,
    });
  },
};
