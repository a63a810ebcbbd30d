import { deepClone, expandObject, getProperty, mergeObject, type Data } from "../../common/objects.ts";
import { CONFIG, configOf } from "../core/config.ts";
import { generation } from "../core/generation.ts";
import { Hooks } from "../core/hooks.ts";
import { labelOf } from "../core/i18n.ts";
import type { Collection } from "../data/collection.ts";
import { SchemaField, type Schema } from "../data/fields.ts";
import { Document } from "./document.ts";
import { SHOW_ICON, type ActiveEffect } from "./effect.ts";
import { applyChanges } from "./effect-changes.ts";
import type { Scene } from "./scene.ts";
import { children, filed, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { tokenSettings } from "./token-settings.ts";

/** A document created with no picture gets the one that its class chooses. */
class Pictured extends Document {
  static getDefaultArtwork(_data: Data): { img?: string } {
    return {};
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    const { img } = (this.constructor as typeof Pictured).getDefaultArtwork(data);
    if (img && !data.img) this.updateSource({ img });
    return super._preCreate(data, options, user);
  }
}

export class Actor extends Pictured {
  static override documentName = "Actor";

  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: Data;
  /** What effects have changed, nested. */
  declare overrides: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...filed(),
      ...typed(),
      img: text("icons/svg/mystery-man.svg"),
      prototypeToken: new SchemaField(tokenSettings()),
      items: children(),
      effects: children(),
    };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  /** Disabled ones too. Under v13's legacy transfer, those of items stay where they are. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (!generation().hasEffectPhases && configOf("ActiveEffect").legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  override prepareEmbeddedDocuments(): void {
    this.statuses = new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
    this.overrides = expandObject(applyChanges(this, "initial"));
  }

  override _finishPreparation(): void {
    mergeObject(this.overrides, applyChanges(this, "final"));
  }

  /** The live `system`, not a copy. */
  getRollData(): object {
    return this.system;
  }

  /** An unsaved token, made from the prototype. */
  async getTokenDocument(data: Data = {}, { parent = null }: { parent?: Scene | null } = {}): Promise<TokenDocument> {
    const source = { ...deepClone(this.prototypeToken), name: this.prototypeToken.name || this.name, actorId: this.id };
    return new (configOf("Token").documentClass)(mergeObject(source, data), { parent }) as TokenDocument;
  }

  /** What is typed on a token's bar. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const current = Number(getProperty(this.system, path));
    const asked = isDelta ? current + value : value;
    if (asked === current) return this;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(max, Math.max(0, asked)) : asked };
    const isAllowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return isAllowed ? this.update(updates) : this;
  }

  /** A prototype with no name takes the actor's. The harder reading: it keeps it when the actor is renamed. */
  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
    return super._preCreate(data, options, user);
  }

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`CONFIG.statusEffects has no status "${id}".`);
    const present = this.effects.filter((effect) => effect.statuses.has(id)).map((effect) => effect.id);
    if (present.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const shown = generation().hasEffectPhases && { showIcon: SHOW_ICON.ALWAYS };
    const effect = { name: labelOf(status.name), img: status.img, statuses: [id], ...shown };
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect]))[0];
  }
}

export class Item extends Pictured {
  static override documentName = "Item";

  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...filed(),
      ...typed(),
      img: text("icons/svg/item-bag.svg"),
      effects: children(),
    };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  /** The live `system`, with nothing of the actor's. */
  getRollData(): object {
    return this.system;
  }
}
