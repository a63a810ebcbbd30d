import { render } from "../../system.ts";
import { registerControls } from "../controls.ts";
import { noteMessages } from "./notes.ts";

async function addDirectoryButton(directory: HTMLElement, open: () => unknown): Promise<void> {
  const html = await render("missions/directory-button", {});
  const actions = directory.querySelector(".header-actions");
  if (!actions || directory.querySelector(".pda-open-missions")) return;
  actions.insertAdjacentHTML("afterend", html);
  actions.nextElementSibling?.addEventListener("click", open);
}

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
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.pdaMissions = {
      name: "pdaMissions",
      title: "PDA.missions.title",
      icon: "fa-solid fa-scroll",
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: game.user.isGM,
      onChange: () => void open(),
    };
  });
  Hooks.on("renderActorDirectory", (_app, directory) => void addDirectoryButton(directory, open));
  Hooks.once("ready", watchChat);
}
