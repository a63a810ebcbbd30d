import { Hooks } from "../core/hooks.ts";
import { notOffered, strict, strictInstances } from "../core/strict.ts";
import { compendia } from "./compendia.ts";
import { directory } from "./directory.ts";
import { button, element, icon } from "./dom.ts";
import { settingsTab } from "./settings-tab.ts";
import { words } from "./words.ts";

const ICONS = {
  combat: "shield-halved",
  actors: "users",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
  settings: "gear",
};

export class Sidebar {
  readonly element: HTMLElement;
  readonly tabGroups = { primary: "combat" };

  constructor() {
    const buttons = (Object.keys(ICONS) as (keyof typeof ICONS)[]).map((tab) =>
      button({ "data-tab": tab }, () => this.changeTab(tab, "primary"), icon(ICONS[tab]), words.tabs[tab]),
    );
    const tab = (id: string, ...content: HTMLElement[]): HTMLElement =>
      element("section", { id, class: "tab sidebar-tab", "data-tab": id }, ...content);
    const header = element("header", { class: "directory-header" }, element("div", { class: "header-actions" }));
    const actors = tab("actors", header, directory("Actor"));
    this.element = element(
      "aside",
      { id: "sidebar", "aria-label": words.sidebar },
      element("nav", { id: "sidebar-tabs", "aria-label": words.sidebar }, ...buttons),
      tab("combat"),
      actors,
      tab("items", directory("Item")),
      tab("journal", directory("JournalEntry")),
      tab("compendium", compendia()),
      tab("settings", settingsTab()),
    );
    this.changeTab("combat", "primary");
    Hooks.callAll("renderActorDirectory", strict("ActorDirectory", {}), actors);
  }

  changeTab(tab: string, group: string): void {
    if (group !== "primary" || !(tab in words.tabs)) throw notOffered(`the sidebar tab "${tab}" in "${group}"`);
    // The chat has a column of its own, always on view.
    if (tab === "chat") return;
    this.tabGroups.primary = tab;
    for (const member of this.element.querySelectorAll<HTMLElement>(":scope > .tab, #sidebar-tabs > button")) {
      const active = member.classList.toggle("active", member.dataset.tab === tab);
      if (member instanceof HTMLButtonElement) member.ariaPressed = String(active);
    }
  }

  /** The table's sidebar never collapses. */
  expand(): void {}
}

strictInstances(Sidebar);
