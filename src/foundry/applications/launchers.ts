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

async function addButtons(directory: HTMLElement): Promise<void> {
  const offered = launchers.filter(isOffered);
  const html = await render("launchers", { launchers: offered });
  const actions = directory.querySelector(".header-actions");
  if (!actions || directory.querySelector(".pda-launchers")) return;
  actions.insertAdjacentHTML("afterend", html);
  for (const { name, open } of offered) {
    const button = directory.querySelector<HTMLElement>(`.pda-launchers [name=${name}]`);
    // A double click opens one window.
    button?.addEventListener("click", ({ detail }) => detail <= 1 && open());
  }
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
