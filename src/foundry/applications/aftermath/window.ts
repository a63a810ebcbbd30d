import { asContext, renderParts, TemplateApp } from "../base.ts";
import { bindControls } from "../controls.ts";
import { fightViews } from "../refresh.ts";
import { cachedCombat } from "../../data/combat-cache.ts";
import { isOver, storedFight } from "../../data/loaded-fight.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { templatePath } from "../../system.ts";
import { text } from "../../words.ts";
import { copiesOf } from "./copies.ts";
import { healerList, healersView } from "./healers.ts";
import { lootView, takerList } from "./loot.ts";
import { timeView } from "./time.ts";
import { spoilsView, woundedView } from "./view.ts";

/** A fight's story as HTML, if it can be had: the window opens all the same. */
export type RecapOf = (combat: Combat) => Promise<string | undefined>;

/** All that a finished fight's story depends on: its journal, and who is called what or hidden. */
function sourceOf(combat: Combat): string {
  return JSON.stringify([combat.id, storedFight(combat).seq, cachedCombat(combat)?.cast]);
}

/** What is left to do after a fight. With no fight, it tends the wounded of the whole world. */
class Aftermath extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-aftermath",
    classes: ["pda", "pda-aftermath"],
    window: { resizable: true },
    position: { width: 720, height: 600, left: 16 },
  };

  static PARTS = {
    story: { template: templatePath("aftermath/story") },
    chores: { template: templatePath("aftermath/chores"), scrollable: [""] },
    loot: { template: templatePath("aftermath/loot"), scrollable: [""] },
    time: { template: templatePath("aftermath/time") },
    closing: { template: templatePath("aftermath/closing") },
  };

  combat?: Combat;
  recapOf?: RecapOf;
  #story?: { source: string; html?: string };

  get #isStoryStale(): boolean {
    const { combat } = this;
    return !!combat && this.#story?.source !== sourceOf(combat);
  }

  /** It leaves with its fight, whether that is closed or taken up again by an undo. */
  readonly #redraw = (): unknown => {
    const { combat } = this;
    const gone = combat && (!game.combats.has(combat.id ?? "") || !isOver(combat));
    if (gone) return this.close();
    return renderParts(this, [...(this.#isStoryStale ? ["story"] : []), "chores", "loot", "closing"]);
  };

  override get title(): string {
    return text(this.combat ? "phases.over.next" : "aftermath.rest");
  }

  protected override async _prepareContext(): Promise<never> {
    const { combat, id } = this;
    if (combat && this.#isStoryStale) this.#story = { source: sourceOf(combat), html: await this.recapOf?.(combat) };
    const loaded = combat && cachedCombat(combat);
    const ruleSets = loaded ? [loaded.ruleSet] : ruleSetsInUse();
    const wounded = woundedView(loaded);
    return asContext({
      id,
      game: loaded?.ruleSet.id,
      recap: combat && this.#story?.html,
      combat: combat?.id,
      spoils: loaded && spoilsView(loaded),
      loot: loaded && lootView(loaded),
      wounded,
      healers: wounded.some(({ needsCare }) => needsCare) && healersView(loaded),
      copies: combat && copiesOf(combat).map(({ name }) => name),
      ...timeView(ruleSets),
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
    healerList.bind(this.element);
    takerList.bind(this.element);
    fightViews.add(this.#redraw);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    fightViews.delete(this.#redraw);
    this.#story = undefined;
  }
}

type Base = InstanceType<typeof TemplateApp>;

const WIDTH_WITH_LOOT = 990;

let screen: Aftermath | undefined;

export async function openAftermath(combat: Combat | undefined, recapOf: RecapOf): Promise<void> {
  // The host sets a window's title when it opens.
  if (screen && screen.combat !== combat) await screen.close();
  if (!screen || screen.combat !== combat) {
    const loaded = combat && cachedCombat(combat);
    const position = loaded && lootView(loaded) ? { width: WIDTH_WITH_LOOT } : {};
    screen = Object.assign(new Aftermath({ position }), { combat, recapOf });
  }
  await screen.render({ force: true });
}
