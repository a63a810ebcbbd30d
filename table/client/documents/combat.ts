import type { Data } from "../../common/objects.ts";
import { notOffered } from "../core/strict.ts";
import type { Collection } from "../data/collection.ts";
import { BooleanField, NumberField, type Schema } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { collections } from "./registry.ts";
import type { TokenDocument } from "./scene.ts";
import { children, IdField, number, optionalText, text, typed } from "./schema.ts";

/** It has no turn order to run: the system replaces every method that would. */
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

  async rollInitiative(_ids: string | string[], _options?: Data): Promise<this> {
    throw notOffered("an initiative formula, so Combat#rollInitiative must be overridden");
  }

  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(unrolled(this.turns), options);
  }

  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(unrolled(this.turns.filter((combatant) => combatant.isNPC)), options);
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

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "?";
    this.img ||= this.token?.texture.src || this.actor?.img || "icons/svg/mystery-man.svg";
  }
}
