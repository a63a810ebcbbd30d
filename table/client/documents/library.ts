import type { Data } from "../../common/objects.ts";
import { session } from "../core/session.ts";
import type { Collection } from "../data/collection.ts";
import { HTMLField, SchemaField, StringField, BooleanField, type Schema } from "../data/fields.ts";
import { Document } from "./document.ts";
import { collectionOf } from "./registry.ts";
import { children, filed, IdField, name, number, optionalText, text, typed } from "./schema.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...filed(), pages: children() };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare sort: number;
  declare title: { show: boolean };
  declare text: { content: string };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...typed("text"),
      name: name(),
      sort: number(0),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
    };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      type: new StringField({ required: true, choices: ["Actor", "Item", "JournalEntry", "Macro", "Scene"] }),
      folder: new IdField("Folder"),
      sort: number(0),
      color: optionalText(),
    };
  }

  get contents(): Document[] {
    return collectionOf(this.type).filter((document) => document._source.folder === this.id);
  }
}

const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => (scope: Data) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";

  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...filed(),
      type: new StringField({ required: true, choices: ["script"] }),
      author: new IdField("User", () => session.userId),
      img: text("icons/svg/dice-target.svg"),
      command: text(),
    };
  }

  execute(scope: Data = {}): Promise<unknown> {
    return new AsyncFunction("scope", this.command).call(this, scope);
  }
}
