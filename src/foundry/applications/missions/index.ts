import { registerControls } from "../controls.ts";
import { registerLauncher } from "../launchers.ts";
import { noteMessages } from "./notes.ts";

function watchChat(): void {
  const noteAll = (): void => noteMessages(game.messages);
  Hooks.on("createChatMessage", (message) => noteMessages([message]));
  Hooks.on("updateChatMessage", (message) => noteMessages([message]));
  // This user may have become the active GM.
  Hooks.on("userConnected", noteAll);
  noteAll();
}

/** Call it during `init`. `open` shows the window, which is a tool's. */
export function registerMissions(open: () => Promise<void>): void {
  registerControls({ missions: open });
  registerLauncher({ name: "pdaMissions", title: "PDA.missions.title", icon: "fa-solid fa-scroll", open });
  Hooks.once("ready", watchChat);
}
