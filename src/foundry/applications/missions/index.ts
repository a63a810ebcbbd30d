import { registerControls } from "../controls.ts";
import { registerLauncher } from "../launchers.ts";
import { noteMessages } from "./notes.ts";

function watchChat(): void {
  let wasActive = false;
  const catchUp = (): void => {
    if (!wasActive) noteMessages(game.messages);
    wasActive = game.user.isActiveGM;
  };
  Hooks.on("createChatMessage", (message) => noteMessages([message]));
  Hooks.on("updateChatMessage", (message) => noteMessages([message]));
  // This user may have become the active GM.
  Hooks.on("userConnected", catchUp);
  catchUp();
}

/** Call it during `init`. `open` shows the window, which is a tool's. */
export function registerMissions(open: () => Promise<void>): void {
  registerControls({ missions: open });
  registerLauncher({ name: "pdaMissions", title: "PDA.missions.title", icon: "fa-solid fa-scroll", open });
  Hooks.once("ready", watchChat);
}
