import { SYSTEM_ID } from "../../system.ts";
import { registerControls } from "../controls.ts";
import { addTokenTool } from "../launchers.ts";
import { Board } from "./window.ts";

/** In pixels. The board leaves the sidebar in view, unless that would make it too narrow. */
const [WIDEST, NARROWEST, TALLEST, SIDEBAR, MARGIN] = [1100, 900, 694, 356, 8];

let board: Board | undefined;

function firstPosition(): { width: number; height: number; left: number; top: number } {
  const width = Math.min(Math.max(innerWidth - SIDEBAR - MARGIN, NARROWEST), WIDEST, innerWidth - 2 * MARGIN);
  const left = Math.max((innerWidth - SIDEBAR - width) / 2, MARGIN);
  return { width, height: Math.min(TALLEST, innerHeight - 2 * MARGIN), left, top: MARGIN };
}

/** One window for the visit, so that it comes back where it was left. */
export function openBoard(): Promise<unknown> {
  board ??= new Board({ position: firstPosition() });
  return board.render({ force: true });
}

export async function closeBoard(): Promise<void> {
  await board?.close();
}

function toggleBoard(): true {
  void (board?.rendered ? closeBoard() : openBoard());
  return true;
}

export function registerBoard(): void {
  registerControls({ board: openBoard });
  game.keybindings.register(SYSTEM_ID, "board", {
    name: "PDA.board.toggle",
    editable: [{ key: "KeyK" }],
    onDown: toggleBoard,
  });
  addTokenTool({ name: "pdaBoard", title: "PDA.board.title", icon: "fa-solid fa-chess-board", open: toggleBoard });
}
