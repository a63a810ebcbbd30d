// The ways into our windows: a token tool, and a button in the Actors directory for those with no map.
import { render } from "../system.ts";

interface Launcher {
  name: string;
  /** A key of the language files. */
  title: string;
  icon: string;
  gmOnly?: boolean;
  open(): unknown;
}

const launchers: Launcher[] = [];

const isOffered = ({ gmOnly }: Launcher): boolean => game.user.isGM || !gmOnly;

/** Puts a row of buttons under the directory's own, unless it is there. `actions` are by the buttons' names. */
export function addToDirectory(directory: HTMLElement, html: string, actions: Record<string, () => unknown>): void {
  const row = document.createRange().createContextualFragment(html).firstElementChild;
  if (!row || directory.getElementsByClassName(row.className).length > 0) return;
  directory.querySelector(".header-actions")?.after(row);
  // A double click opens one window.
  for (const button of row.querySelectorAll("button"))
    button.addEventListener("click", ({ detail }) => detail <= 1 && actions[button.name]?.());
}

async function addButtons(directory: HTMLElement): Promise<void> {
  const offered = launchers.filter(isOffered);
  const actions = Object.fromEntries(offered.map(({ name, open }) => [name, open]));
  addToDirectory(directory, await render("launchers", { launchers: offered }), actions);
}

/** A button among the token tools. Call it during `init`. */
export function addTokenTool(launcher: Launcher): void {
  const { name, title, icon, open } = launcher;
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const [order, visible] = [Object.keys(tokens.tools).length, isOffered(launcher)];
    tokens.tools[name] = { name, title, icon, order, button: true, visible, onChange: () => void open() };
  });
}

/** The same, with a button in the directory too. */
export function registerLauncher(launcher: Launcher): void {
  if (launchers.push(launcher) === 1) Hooks.on("renderActorDirectory", (_app, directory) => void addButtons(directory));
  addTokenTool(launcher);
}
