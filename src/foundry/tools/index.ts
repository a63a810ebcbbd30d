// The ways into the tools. Each tool is a script of its own, fetched when it is first opened.
import { dataOf } from "../applications/base.ts";
import { onCombat, registerControls } from "../applications/controls.ts";
import { registerMissions } from "../applications/missions/index.ts";
import { addToDirectory, registerLauncher } from "../applications/launchers.ts";
import { unusableJournal } from "../data/damage.ts";
import { registerMenu } from "../settings.ts";
import { render, SYSTEM_ID } from "../system.ts";
import { warn } from "../words.ts";
import { load } from "./load.ts";
import { listenForChecks } from "./pings.ts";
import { registerTour } from "./tour.ts";

async function openWelcome(): Promise<void> {
  const tool = await load("welcome.menu.name", import("./welcome/window.ts"));
  if (tool) await new tool.Welcome().render({ force: true });
}

async function openImport(): Promise<void> {
  const tool = await load("import.title", import("./import/import-window.ts"));
  if (tool) await new tool.ImportWindow().render({ force: true });
}

async function openExport(): Promise<void> {
  const tool = await load("export.title", import("./import/export-window.ts"));
  if (tool) await new tool.ExportWindow().render({ force: true });
}

async function openSimulator(combat?: Combat): Promise<void> {
  const tool = await load("simulator.title", import("./simulator/window.ts"));
  void tool?.simulateCombat(combat);
}

async function openEncounters(): Promise<void> {
  const tool = await load("encounters.title", import("./encounters/window.ts"));
  await tool?.openEncounters();
}

async function openSelfCheck(): Promise<void> {
  const tool = await load("selfCheck.name", import("./self-check/window.ts"));
  if (tool) await new tool.SelfCheck().render({ force: true });
}

const loadRecap = (): Promise<typeof import("./recap/index.ts") | undefined> =>
  load("recap.title", import("./recap/index.ts"));

async function openRecap(combat: Combat): Promise<void> {
  const tool = await loadRecap();
  await tool?.openRecap(combat).catch((error: unknown) => warn(unusableJournal(combat, "recap", error)));
}

async function openMissionWindow(): Promise<void> {
  const tool = await loadRecap();
  await tool?.openMissionWindow();
}

export async function recapOf(combat: Combat): Promise<string | undefined> {
  const tool = await loadRecap();
  return tool?.recapHtml(combat);
}

export async function saveRecap(combat: Combat): Promise<void> {
  const tool = await loadRecap();
  await tool?.saveRecap(combat);
}

export async function saveRecaps(journal: JournalEntry, combatId: string): Promise<boolean> {
  const tool = await loadRecap();
  await tool?.saveRecaps(journal, combatId);
  return !!tool;
}

async function lightenWorld(): Promise<void> {
  const tool = await loadRecap();
  await tool?.lightenWorld();
}

/** The host wants a menu's class at `init`, and only ever renders it: this one opens the tool in its stead. */
function registerToolMenu(key: string, words: string, icon: string, open: () => Promise<void>): void {
  class ToolLauncher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  registerMenu(key, words, icon, ToolLauncher);
}

async function addRosterButtons(directory: HTMLElement): Promise<void> {
  const html = await render("import/directory-buttons", {});
  addToDirectory(directory, html, { import: openImport, export: openExport });
}

/** Call it during `init`. */
export function registerTools(): void {
  registerToolMenu("welcome", "welcome.menu", "fa-solid fa-door-open", openWelcome);
  registerToolMenu("selfCheck", "selfCheck", "fa-solid fa-stethoscope", openSelfCheck);
  registerToolMenu("lighten", "lighten", "fa-solid fa-feather", lightenWorld);
  const encounters = { name: "pdaEncounters", title: "PDA.encounters.title", icon: "fa-solid fa-dungeon" };
  registerLauncher({ ...encounters, gmOnly: true, open: openEncounters });
  registerControls({
    simulate: (button) => openSimulator(game.combats.get(dataOf(button, "combat"))),
    encounters: openEncounters,
    recap: onCombat(openRecap),
  });
  registerMissions(openMissionWindow);
  Hooks.on("renderActorDirectory", (_app, directory) => {
    if (game.user.isGM) void addRosterButtons(directory);
  });
  Hooks.once("setup", registerTour);
  Hooks.once("ready", () => {
    listenForChecks();
    const unchosen = game.settings.get(SYSTEM_ID, "ruleSet") === "";
    if (unchosen && game.user.can("SETTINGS_MODIFY")) void openWelcome();
  });
}
