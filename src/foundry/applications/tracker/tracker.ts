import { cachedCombat } from "../../data/combat-cache.ts";
import { fightName } from "../../data/fight-name.ts";
import { loadPartials, templatePath } from "../../system.ts";
import { trackerView, type Unfolded } from "./tracker-view.ts";
import { text } from "../../words.ts";
import { asContext, dataOf, TemplateTracker } from "../base.ts";
import { bindControls, restoreTicks } from "../controls.ts";
import { fightDamageView } from "../damage/view.ts";
import { bindEffectDrops } from "../effects/drag.ts";
import { findOnRowClick } from "../map/find.ts";
import { untilHandsOff } from "../pointer.ts";
import { trackerIsDrawn } from "../refresh.ts";

type Tracker = InstanceType<typeof TemplateTracker>;

/** Shared with the pop-out. */
const unfolded: Unfolded = { groups: new Map() };

export class FightTracker extends TemplateTracker {
  static override DEFAULT_OPTIONS = {
    classes: ["pda", "pda-tracker"],
    actions: { expandRow: FightTracker.#expandRow, toggleGroup: FightTracker.#toggleGroup },
  };

  static override PARTS = {
    header: { template: templatePath("tracker/header") },
    tracker: { template: templatePath("tracker/rows"), scrollable: [""] },
    footer: { template: templatePath("tracker/footer") },
  };

  /** The row last scrolled to. The list follows the play, and otherwise stays where the user left it. */
  #followed?: string;

  static async #expandRow(this: FightTracker, _event: Event, button: HTMLElement): Promise<void> {
    const id = dataOf(button, "combatant-id");
    unfolded.menu = unfolded.menu === id ? undefined : id;
    await this.render();
    this.element.querySelector(`#${button.id}`)?.closest("li")?.scrollIntoView({ block: "nearest" });
  }

  static async #toggleGroup(this: FightTracker, _event: Event, button: HTMLElement): Promise<void> {
    unfolded.groups.set(dataOf(button, "group-key"), button.ariaExpanded !== "true");
    await this.render();
  }

  protected override async _prepareContext(...args: Parameters<Tracker["_prepareContext"]>): Promise<never> {
    // Foundry redraws its tracker too.
    await untilHandsOff();
    const context = await super._prepareContext(...args);
    await loadPartials();
    const [{ parts = [] }] = args;
    if (this === ui.combat && Object.keys(FightTracker.PARTS).every((part) => parts.includes(part))) trackerIsDrawn();
    const combat = this.viewed;
    const loaded = combat && cachedCombat(combat);
    const { isGM } = game.user;
    const fights = this.combats.map((one, i) => ({
      id: one.id,
      label: fightName(one) ?? text("tracker.fight", { rank: i + 1 }),
      current: one === combat,
    }));
    const damage = combat && fightDamageView(combat);
    // A combatant whose actor is gone, or doubled, takes no part. The GM must see it to remove it.
    const strays =
      isGM && !damage?.halts ? combat?.combatants.filter(({ id }) => !loaded?.actors.has(id ?? "")) : undefined;
    const pda = {
      rootId: this.id,
      combat: combat?.id,
      isGM,
      // Until it starts, an ambush is a secret.
      name: combat && (isGM ? fights.length < 2 : combat.round > 0) && fightName(combat),
      damage,
      fights: isGM && fights.length > 1 && fights,
      strays: strays?.map(({ id, name }) => ({ id, name })),
      fight: loaded && trackerView(loaded, unfolded),
    };
    return asContext({ ...context, pda });
  }

  protected override async _onFirstRender(...args: Parameters<Tracker["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
    bindEffectDrops(this.element);
    findOnRowClick(this.element);
  }

  protected override async _onRender(...args: Parameters<Tracker["_onRender"]>): Promise<void> {
    restoreTicks(this.element);
    const row = this.element.querySelector(".is-awaited.is-unfolded") ?? this.element.querySelector(".is-awaited");
    const id = row ? dataOf(row, "combatant-id") : undefined;
    if (id !== this.#followed) row?.scrollIntoView({ block: "nearest" });
    this.#followed = id;
    // Told which combat was updated, Foundry is reported to throw if it is not the one on view.
    const [context, options] = args;
    await super._onRender(context, { ...options, renderContext: undefined, renderData: undefined } as typeof options);
  }
}
