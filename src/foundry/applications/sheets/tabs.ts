// A character's sheet is a list of parts, each on one tab. All are drawn, and the style sheet shows the open tab's.
import { templatePath } from "../../system.ts";
import { text } from "../../words.ts";
import { ownTraitsView } from "./own-traits.ts";
import { actorEffectsView } from "../effects/lists.ts";
import { currencyName } from "../giving/coins.ts";
import { experienceView } from "../party/experience.ts";
import type { SheetKit } from "./sheet-kit.ts";
import { temperamentView } from "./temperament.ts";

/** Each tab's icon. `styles/sheet-tabs.css` lists them too. */
const TABS = { main: "dice-d20", traits: "list-ul", belongings: "coins", story: "feather" };

export type Tab = keyof typeof TABS;

/** A part of every character's sheet, beside its rule set's own. */
interface Section {
  tab: Tab;
  /** It has one root element, which it marks `hidden` when it has no view. */
  template: string;
  /** Its template finds this under the section's name. A tab whose sections have no view is not offered. */
  view(kit: SheetKit, actor: Actor): object | undefined;
}

/** By name, in the order in which they follow the items. */
const SECTIONS: Record<string, Section> = {
  ownTraits: { tab: "traits", template: "sheets/traits", view: ownTraitsView },
  effectList: { tab: "main", template: "sheets/effects", view: (_kit, actor) => actorEffectsView(actor) },
  temperament: { tab: "main", template: "sheets/temperament", view: temperamentView },
  purse: {
    tab: "belongings",
    template: "sheets/purse",
    view: (kit, { uuid }) => ({ field: kit.field("purse"), giver: uuid, currency: currencyName() }),
  },
  experience: { tab: "belongings", template: "sheets/experience", view: (_kit, actor) => experienceView(actor) },
  rollHint: { tab: "main", template: "sheets/roll-hint", view: () => (game.user.isGM ? {} : undefined) },
};

export interface Part {
  template: string;
  classes?: string[];
}

export function partOn(tab: Tab, template: string): Part {
  return { template: templatePath(template), classes: [`pda-on-${tab}`] };
}

export function sectionParts(): Record<string, Part> {
  return Object.fromEntries(Object.entries(SECTIONS).map(([name, { tab, template }]) => [name, partOn(tab, template)]));
}

/** Each section's view, and the tabs that have something to show. */
export function tabsView(kit: SheetKit, actor: Actor, wanted: string): object {
  const sections = Object.entries(SECTIONS).map(([name, one]) => ({ name, tab: one.tab, view: one.view(kit, actor) }));
  const offered = ["main", "story", ...sections.filter(({ view }) => view).map(({ tab }) => tab)];
  const open = offered.includes(wanted) ? wanted : "main";
  return {
    ...Object.fromEntries(sections.map(({ name, view }) => [name, view])),
    openTab: open,
    tabs: Object.entries(TABS)
      .filter(([id]) => offered.includes(id))
      .map(([id, icon]) => ({ id, icon, label: text(`sheet.tabs.${id}`), open: id === open })),
  };
}

/** Tabs are no buttons, since Foundry disables those for someone who may only look. */
export function bindTabKeys(sheet: HTMLElement): void {
  sheet.addEventListener("keydown", (event) => {
    const tabs = [...sheet.querySelectorAll<HTMLElement>(".pda-tabs [role=tab]")];
    const rank = tabs.findIndex((tab) => tab === event.target);
    const wanted = { ArrowLeft: rank - 1, ArrowRight: rank + 1, Home: 0, End: -1 }[event.key];
    if (rank < 0 || wanted === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const tab = tabs.at(wanted % tabs.length);
    tab?.focus();
    tab?.click();
  });
}
