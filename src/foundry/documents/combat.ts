import { isRunning, type Fighter } from "../../engine/fight/fight.ts";
import { awaitedIn } from "../../engine/fight/standing.ts";
import { refusal } from "../../engine/phrase.ts";
import { closingHint, prepareClosing } from "../applications/aftermath/closing.ts";
import { reviseFight } from "../applications/corrections/revise.ts";
import { confirmMessage } from "../applications/dialogs/confirm.ts";
import { playCommand } from "../applications/play.ts";
import { awaitedInView, duelInView } from "../data/fight-in-view.ts";
import { loadCombat, storedFight } from "../data/loaded-fight.ts";
import { isByReferee } from "../data/write.ts";
import { text, warn } from "../words.ts";
import { mirrorOrder } from "./turn-order.ts";

function combatantsOf(combat: Combat, fighters: Fighter[]): Combatant[] {
  return fighters.flatMap(({ id }) => combat.combatants.get(id) ?? []);
}

/** The front door: whatever core's buttons, macros and modules ask goes through the referee. */
export class PasseDArmesCombat extends Combat {
  /** `setup`, one of the rule set's phases, or `over`. */
  get phase(): string {
    return storedFight(this).fight?.phase ?? "setup";
  }

  /** Those who have something to play now, as far as this user may see. */
  get awaited(): Combatant[] {
    const loaded = loadCombat(this);
    return loaded ? combatantsOf(this, awaitedInView(loaded)) : [];
  }

  /** The two who are fighting a duel, if this user may see both. */
  get duel(): Combatant[] | null {
    const loaded = loadCombat(this);
    const duelists = loaded && duelInView(loaded);
    return duelists ? combatantsOf(this, duelists) : null;
  }

  /** Not through `setupTurns`, which would note the new turn before the host has seen that it changed. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    mirrorOrder(this);
  }

  override setupTurns(): ReturnType<Combat["setupTurns"]> {
    mirrorOrder(this);
    return super.setupTurns();
  }

  override async startCombat(): Promise<this> {
    await playCommand(this, { type: "start" });
    return this;
  }

  /** Passes the first awaited fighter that this user owns. With nobody awaited, the GM moves on. */
  override async nextTurn(): Promise<this> {
    const loaded = loadCombat(this);
    const own = loaded && awaitedIn(loaded.ruleSet, loaded.fight).find(({ id }) => loaded.actors.get(id)?.isOwner);
    await playCommand(this, own ? { type: "pass", fighter: own.id } : { type: "next" });
    return this;
  }

  override async nextRound(): Promise<this> {
    await playCommand(this, { type: "next" });
    return this;
  }

  override async previousTurn(): Promise<this> {
    await reviseFight(this, { kind: "undo" });
    return this;
  }

  override async previousRound(): Promise<this> {
    await reviseFight(this, { kind: "rewind", round: Math.max(this.round - 1, 1) });
    return this;
  }

  /** Each rule set orders its fighters in its own phases, so rolling for everyone means starting. */
  override async rollAll(): Promise<this> {
    return this.rollInitiative(this.combatants.map(({ id }) => id ?? ""));
  }

  override async rollNPC(): Promise<this> {
    return this.rollAll();
  }

  /** A module's die beside one combatant must not start the fight. */
  override async rollInitiative(ids?: string | string[]): Promise<this> {
    const isForAll = !ids || this.combatants.contents.every(({ id }) => [ids].flat().includes(id ?? ""));
    if (isForAll && this.round === 0 && game.user.isGM) return this.startCombat();
    warn(refusal("initiativeIsAutomatic"));
    return this;
  }

  override async resetAll(): Promise<this> {
    warn(refusal("initiativeIsAutomatic"));
    return this;
  }

  /** Ends a running fight, which stays on view and can be undone. Asked again, deletes it. */
  override async endCombat(): Promise<this> {
    const loaded = loadCombat(this);
    if (loaded && isRunning(loaded.fight)) await playCommand(this, { type: "end" });
    else if (!game.user.isGM) warn(refusal("gmOnly"));
    else if (await confirmMessage(text("tracker.close"), { message: closingHint(this), game: loaded?.ruleSet.id }))
      await this.delete();
    return this;
  }

  /** Who plays next is not known in advance, and the host has announced it even when nobody has the turn. */
  protected override _playCombatSound(...args: Parameters<Combat["_playCombatSound"]>): void {
    if (args[0] !== "nextUp") super._playCombatSound(...args);
  }

  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): Promise<boolean> {
    const [changes, options] = args;
    if (!isByReferee(options)) {
      if (changes.round !== undefined && changes.round !== this.round) warn(refusal("roundIsGuarded"));
      delete changes.round;
      delete changes.turn;
    }
    return (await super._preUpdate(...args)) !== false;
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    // The host does this only when a combatant changes, and our order changes with the fight.
    this.setupTurns();
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean> {
    if ((await super._preDelete(...args)) === false) return false;
    await prepareClosing(this);
    return true;
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    // Otherwise the turn marker lingers on the map.
    this.turn = null;
    super._onDelete(...args);
  }
}
