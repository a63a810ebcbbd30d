import { getProperty } from "../../common/objects.ts";
import { syntheticActor } from "../../common/world.ts";
import { configOf } from "../core/config.ts";
import { session } from "../core/session.ts";
import type { Collection } from "../data/collection.ts";
import { BooleanField, ObjectField, SchemaField, type Schema } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { collections } from "./registry.ts";
import { children, filed, IdField, number, text } from "./schema.ts";

/** What a token takes from its actor's prototype. */
export const tokenSettings = (): Schema => ({
  name: text(),
  actorLink: new BooleanField(),
  disposition: number(-1),
  texture: new SchemaField({ src: text() }),
  bar1: new SchemaField({ attribute: text() }),
  displayBars: number(0),
});

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...filed(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      grid: new SchemaField({ size: number(100) }),
      tokens: children(),
    };
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare disposition: number;
  declare texture: { src: string };
  declare bar1: { attribute: string };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...tokenSettings(),
      actorId: new IdField(),
      hidden: new BooleanField(),
      delta: new ObjectField(),
      x: number(0),
      y: number(0),
      width: number(1),
      height: number(1),
    };
  }

  static getTrackedAttributes(actorType: string): { bar: string[][] } {
    const { bar = [] } = configOf("Actor").trackableAttributes?.[actorType] ?? {};
    return { bar: bar.map((path) => path.split(".")) };
  }

  getBarAttribute(name: "bar1"): { value?: number; max?: number } | null {
    const path = this[name].attribute || session.manifest.primaryTokenAttribute;
    return (path && this.actor && (getProperty(this.actor.system, path) as object)) || null;
  }

  get actor(): Actor | null {
    return (this.actorLink ? collections.Actor.get(this.actorId) : syntheticActors.get(this)) ?? null;
  }

  /** There is no canvas, so a token is never drawn. */
  get object(): null {
    return null;
  }

  override prepareDerivedData(): void {
    const source = syntheticActor(session.world, this._source);
    const actor = syntheticActors.get(this);
    if (!source) syntheticActors.delete(this);
    else if (actor) actor._load(source, "load");
    else
      syntheticActors.set(this, new (configOf("Actor").documentClass)(source, { parent: this, mode: "load" }) as Actor);
  }
}
