import type { Data } from "../../common/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { notOffered } from "../core/strict.ts";
import type { Collection } from "../data/collection.ts";
import { BooleanField, NumberField, type Schema } from "../data/fields.ts";
import { words } from "../interface/words.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { collections } from "./registry.ts";
import type { TokenDocument } from "./scene.ts";
import { children, IdField, number, optionalText, text, typed } from "./schema.ts";

export class Combat extends Document {
  static override documentName = "Combat";

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare combatants: Collection<Combatant>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...typed("base"),
      scene: new IdField("Scene"),
      active: new BooleanField(),
      round: new NumberField({ initial: 0, min: 0, integer: true, nullable: false }),
      turn: new NumberField({ initial: null, min: 0, integer: true }),
      sort: number(0),
      combatants: children(),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  /** The comparison is passed unbound, so it cannot use `this`. */
  setupTurns(): Combatant[] {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.localeCompare(b.id);
  }

  async activate(): Promise<unknown> {
    return Combat.updateDocuments(collections.Combat.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  startCombat(): Promise<this> {
    return this.#move("combatStart", { round: 1, turn: 0 });
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? this.#move("combatTurn", { round: this.round, turn }) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.#move("combatTurn", { round: this.round, turn: this.turn - 1 }) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this.#move("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 });
  }

  previousRound(): Promise<this> {
    const turn = this.turn === null || this.round <= 1 ? null : this.turns.length - 1;
    return this.#move("combatRound", { round: this.round - 1, turn });
  }

  async #move(hook: string, changes: Data): Promise<this> {
    Hooks.callAll(hook, this, changes, {});
    await this.update(changes);
    return this;
  }

  async rollInitiative(_ids: string | string[], _options?: Data): Promise<this> {
    throw notOffered("an initiative formula, so Combat#rollInitiative must be overridden");
  }

  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(unrolled(this.turns), options);
  }

  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(unrolled(this.turns.filter((combatant) => combatant.isNPC)), options);
  }

  async resetAll(): Promise<this> {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async endCombat(): Promise<this> {
    const content = `<p>${words.endCombatQuestion}</p>`;
    if (await DialogV2.confirm({ window: { title: words.endCombat }, content })) await this.delete();
    return this;
  }
}

function unrolled(combatants: Combatant[]): string[] {
  return combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null).map(({ id }) => id);
}

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...typed("base"),
      name: text(),
      img: optionalText(),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      initiative: number(null),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return collections.Scene.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (collections.Actor.get(this.actorId) ?? null);
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "?";
    this.img ||= this.token?.texture.src || this.actor?.img || "icons/svg/mystery-man.svg";
  }
}
