// The views of a fight under way, in the host's interface.
import { Board } from "../../applications/board/window.ts";
import { showSidebar } from "../../applications/sidebar.ts";
import { display } from "../../applications/turn-bar/preferences.ts";
import { write } from "../../data/write.ts";
import { openWindow } from "./interface.ts";
import { boxOf } from "./layout.ts";
import { expect, expectFrom, expectToFit, find, hearing, need, type Checks } from "./probe.ts";
import { ASIDE, loaded, SCRATCH } from "./scratch.ts";

/** Not the id of the board that the user may have open. */
const SCRATCH_WINDOW = "pda-board-check";

export const VIEW_CHECKS: Checks = {
  async tracker() {
    showSidebar("combat");
    const tracker = expect(ui.combat, "a tracker");
    const [id] = loaded().actors.keys();
    for (const { element } of [tracker, await tracker.renderPopout()]) {
      const row = await find(element, `.pda-row[data-combatant-id="${id}"]`);
      expectToFit(row.parentElement ?? row);
    }
    expectFrom("CombatTracker#viewed", tracker.viewed?.id, SCRATCH);
    expect(
      tracker.combats.some(({ id }) => id === SCRATCH),
      "our fight in CombatTracker#combats",
    );
  },

  async encounters() {
    const aside = expect(await Combat.create({ _id: ASIDE }, { keepId: true }), "a second combat");
    await ui.combat?.render();
    await hearing(["updateCombat"], () => write(aside, { sort: 1 }));
    // Renders run in turn, so any that the update asked for has ended, or logged its error.
    await ui.combat?.render();
    expectFrom("CombatTracker#viewed, after another combat's update", ui.combat?.viewed?.id, SCRATCH);
    await aside.delete();
  },

  async bar() {
    need(display() !== "hidden", "the turn bar on show");
    const bar = await find(document, "#pda-turn-bar:has(button)");
    expect(!bar.querySelector(".window-header"), "no header where window.frame is false");
    expectToFit(bar);
    const [ours, hotbar] = [boxOf(bar.id), boxOf("hotbar")];
    const isClear = ours.bottom <= hotbar.top || ours.right <= hotbar.left || ours.left >= hotbar.right;
    expect(
      ours.height > 0 && isClear,
      `the turn bar, down to ${ours.bottom} px, to be clear of #hotbar, from ${hotbar.top} px`,
    );
  },

  async board() {
    const board = await openWindow(new Board({ id: SCRATCH_WINDOW, position: { width: 900, height: 600 } }));
    expect(board.querySelector(".window-resize-handle"), "a handle where window.resizable is true");
    await find(board, `[data-combatant-id="${loaded().fight.fighters[0]?.id}"]`);
  },
};
