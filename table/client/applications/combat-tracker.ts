import type { Data } from "../../common/objects.ts";
import type { Combat } from "../documents/combat.ts";
import { collections, currentUser } from "../documents/registry.ts";
import { ui } from "../interface/ui.ts";
import { ApplicationV2 } from "./application.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import type { RenderOptions } from "./options.ts";

/** Chooses the combat on view and holds the sidebar's Combat tab. The system brings all the markup. */
export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["tab", "sidebar-tab", "combat-sidebar"],
    window: { frame: false },
  };

  viewed: Combat | null = null;

  get combats(): Combat[] {
    return collections.Combat.contents;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.viewed = (options.combat as Combat | undefined) ?? collections.Combat.active ?? this.combats[0] ?? null;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: currentUser() };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    Object.assign(this.element.dataset, { tab: "combat", group: "primary" });
    this.element.classList.toggle("active", ui.sidebar.tabGroups.primary === "combat");
  }
}
