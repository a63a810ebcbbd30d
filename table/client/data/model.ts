import { deepClone, type Data } from "../../common/objects.ts";
import { SchemaField, type Schema } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

/** What documents and their `system` models have in common: a schema, a source and a life cycle. */
export class DataModel {
  declare _source: Data;

  static defineSchema(): Schema {
    return {};
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

export class TypeDataModel extends DataModel {
  declare parent: unknown;

  constructor(data: Data = {}, { parent = null }: { parent?: unknown } = {}) {
    super();
    const source = this.schema.clean(data, "system", "write") as Data;
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    Object.assign(this, deepClone(source));
  }
}
