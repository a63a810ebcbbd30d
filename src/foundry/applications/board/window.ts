import { loadPartials, templatePath } from "../../system.ts";
import { asContext, dataOf, TemplateApp } from "../base.ts";
import { aimAt, bindControls } from "../controls.ts";
import { fightDamageView } from "../damage/view.ts";
import { bindEffectDrops } from "../effects/drag.ts";
import { fightView, shownCombat, type FightView } from "../fight/fight-view.ts";
import { takeInHand } from "../fight/hand.ts";
import { fightViews } from "../refresh.ts";
import { followAttention, lightArrows } from "./attention.ts";
import { boardView } from "./board-view.ts";
import { handOf, type Hand } from "./hand-view.ts";

type Base = InstanceType<typeof TemplateApp>;

export class Board extends TemplateApp {
  static override DEFAULT_OPTIONS = {
    id: "pda-board",
    classes: ["pda", "pda-board"],
    window: { title: "PDA.board.title", icon: "fa-solid fa-chess-board", resizable: true },
    actions: { aim: Board.#aim, take: Board.#take, moreMoves: Board.#moreMoves },
  };

  static PARTS = {
    head: { template: templatePath("board/head") },
    ground: { template: templatePath("board/ground") },
    foot: { template: templatePath("board/foot") },
  };

  #hand?: Hand;
  /** The tile that Tab stops on. */
  #stop?: string;
  /** The tile last scrolled to. */
  #followed?: Element | null;
  #withMinor = false;

  readonly #redraw = (): unknown => this.render();

  static #aim(this: Board, _event: Event, tile: HTMLElement): void {
    if (this.#hand) aimAt(this.#hand.fighter.id, dataOf(tile, "combatant-id"));
  }

  static #take(this: Board, _event: Event, tile: HTMLElement): void {
    this.#takeInHand(dataOf(tile, "combatant-id"));
  }

  static #moreMoves(this: Board): void {
    this.#withMinor = !this.#withMinor;
    this.#redraw();
  }

  #takeInHand(id: string): void {
    const one = [...(this.#hand?.playable ?? [])].find((fighter) => fighter.id === id);
    if (one) takeInHand(one);
  }

  #fightContext(view: FightView): object {
    const hand = (this.#hand = handOf(view));
    const stop = view.fighters.find(({ id }) => id === this.#stop)?.id ?? hand?.target ?? view.fighters[0]?.id;
    return { ...boardView(view, hand), stop, withMinor: this.#withMinor };
  }

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    const loaded = shownCombat();
    // A fight that is empty or damaged cannot be loaded.
    const combat = loaded?.combat ?? game.combats.active ?? ui.combat?.viewed;
    const damage = combat && fightDamageView(combat);
    return asContext({
      rootId: this.id,
      combat: combat?.id,
      isGM: game.user.isGM,
      damage: damage?.halts && damage,
      fight: loaded && this.#fightContext(fightView(loaded)),
    });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element);
    bindEffectDrops(this.element);
    followAttention(this.element, (id) => (this.#stop = id));
    this.element.addEventListener("change", ({ target }) => {
      if ((target as Element).matches("[data-hand]")) this.#takeInHand((target as HTMLSelectElement).value);
    });
    fightViews.add(this.#redraw);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    lightArrows(this.element);
    const held = this.element.querySelector(".pda-tile.is-in-hand");
    if (held !== this.#followed) held?.scrollIntoView({ block: "nearest" });
    this.#followed = held;
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    fightViews.delete(this.#redraw);
  }
}
