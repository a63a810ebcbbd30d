import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import { refusal } from "../../../engine/phrase.ts";
import { actorAt } from "../../data/characters.ts";
import { likelyRuleSets } from "../../data/party.ts";
import { ruleSetsInUse } from "../../settings.ts";
import { loadPartials, templatePath } from "../../system.ts";
import { text, warn } from "../../words.ts";
import { timeView } from "../aftermath/time.ts";
import { asContext, dataOf, renderParts, TemplateApp } from "../base.ts";
import { bindControls, type Control } from "../controls.ts";
import { fightViews } from "../refresh.ts";
import { askForRoll } from "../requests/asking.ts";
import { askAward } from "./award-dialog.ts";
import { askColumns } from "./columns.ts";
import { knownHeroes, partyView } from "./view.ts";

type Base = InstanceType<typeof TemplateApp>;

/** Every hero of one game, side by side. The GM's buttons act on those who are ticked. */
export class PartyScreen extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-party",
    classes: ["pda", "pda-party"],
    window: { resizable: true },
    position: { width: 940, left: 64, top: 24 },
  };

  static PARTS = {
    head: { template: templatePath("party/head") },
    heroes: { template: templatePath("party/heroes"), scrollable: [""] },
    time: { template: templatePath("aftermath/time") },
  };

  /** The id of the game that the user has picked, in a world that has heroes in several. */
  #picked?: string;
  /** The unticked, so that a new hero comes ticked. */
  readonly #aside = new Set<string>();

  readonly #redraw = (): unknown => renderParts(this, ["head", "heroes", "time"]);

  readonly controls: Record<string, Control> = {
    partyRoll: () => (this.#ticked.length > 0 ? askForRoll(this.#ticked) : warn(refusal("noHeroTicked"))),
    partyAward: () => askAward(this.#ruleSet, this.#ticked),
    partyColumns: () => askColumns(this.#ruleSet),
    partySheet: (button) => actorAt(dataOf(button, "hero"))?.sheet?.render(true),
  };

  override get title(): string {
    return text("party.title");
  }

  get #games(): RuleSet[] {
    return ruleSetsInUse().filter((ruleSet) => knownHeroes(ruleSet).length > 0);
  }

  get #ruleSet(): RuleSet {
    const picked = this.#games.find(({ id }) => id === this.#picked);
    return picked ?? likelyRuleSets()[0] ?? (ruleSetsInUse()[0] as RuleSet);
  }

  get #ticked(): Actor[] {
    return knownHeroes(this.#ruleSet).filter(({ uuid }) => !this.#aside.has(uuid ?? ""));
  }

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const [games, ruleSet] = [this.#games, this.#ruleSet];
    return asContext({
      game: ruleSet.id,
      games: games.length > 1 && games.map(({ id }) => ({ id, name: text(`${id}.name`), selected: id === ruleSet.id })),
      isGM: game.user.isGM,
      defines: game.user.can("SETTINGS_MODIFY"),
      ...partyView(ruleSet, this.#aside),
      ...timeView([ruleSet]),
    });
  }

  #onChange({ name, value, checked }: HTMLInputElement): void {
    if (name === "game") this.#picked = value;
    const concerned = name === "all" ? knownHeroes(this.#ruleSet).map(({ uuid }) => uuid ?? "") : [value];
    if (name === "all" || name === "hero") for (const uuid of concerned) this.#aside[checked ? "delete" : "add"](uuid);
    if (name) this.#redraw();
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
    this.element.addEventListener("change", ({ target }) => this.#onChange(target as HTMLInputElement));
    fightViews.add(this.#redraw);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    fightViews.delete(this.#redraw);
    this.#aside.clear();
  }
}
