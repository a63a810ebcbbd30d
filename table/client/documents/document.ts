import { deepClone, difference, expandObject, getProperty, merge, randomID, type Data } from "../../common/objects.ts";
import { ownershipLevel } from "../../common/permissions.ts";
import { EMBEDDED, LEVELS, typesOf } from "../../common/protocol.ts";
import { uuidOf } from "../../common/world.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { createDialog } from "../applications/create-dialog.ts";
import { sheetOf } from "../applications/sheet-registry.ts";
import { configOf } from "../core/config.ts";
import { session } from "../core/session.ts";
import { strictInstances } from "../core/strict.ts";
import { Collection } from "../data/collection.ts";
import { invalid, ObjectField, type Mode, type Schema } from "../data/fields.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./operations.ts";
import { collectionOf, collections, currentUser } from "./registry.ts";
import { IdField } from "./schema.ts";
import type { User } from "./user.ts";

/** Preparation runs inside the constructor, so subclasses `declare` their fields and never initialize them. */
export class Document extends DataModel {
  static documentName = "";

  declare _id: string;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data;
  declare flags: Data;
  declare parent: Document | null;
  /** Open windows that follow this document. */
  declare apps: Record<string, ApplicationV2>;

  constructor(data: Data = {}, { parent = null, mode = "write" }: { parent?: Document | null; mode?: Mode } = {}) {
    super();
    Object.defineProperties(this, { parent: { value: parent }, apps: { value: {} }, _source: { writable: true } });
    for (const field of Object.values(EMBEDDED[this.documentName] ?? {})) {
      Object.defineProperty(this, field, { value: new Collection() });
    }
    this._load(data, mode);
  }

  static override defineSchema(): Schema {
    return { _id: new IdField(), flags: new ObjectField() };
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static async create(data: Data | Data[], operation?: Operation): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }

  static createDialog(
    data: Data = {},
    operation: Operation = {},
    options: { types?: string[] } = {},
  ): Promise<unknown> {
    return createDialog(this.implementation, data, operation, options.types);
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    return uuidOf(this.parent?.uuid ?? null, this.documentName, this.id);
  }

  get sheet(): ApplicationV2 | null {
    return sheetOf(this);
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return collections.User.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const needed = typeof permission === "number" ? permission : LEVELS[permission];
    const level = ownershipLevel(session.world, user.id, this.uuid);
    return exact ? level === needed : level >= needed;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }

  async update(changes: Data, operation: Operation = {}): Promise<Document | undefined> {
    const { documentClass } = configOf(this.documentName);
    const updates = [{ ...changes, _id: this.id }];
    return (await documentClass.updateDocuments(updates, { ...operation, parent: this.parent }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const { documentClass } = configOf(this.documentName);
    return (await documentClass.deleteDocuments([this.id], { ...operation, parent: this.parent }))[0];
  }

  createEmbeddedDocuments(documentName: string, data: Data[], operation: Operation = {}): Promise<Document[]> {
    return configOf(documentName).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(documentName: string, updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return configOf(documentName).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(documentName: string, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return configOf(documentName).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  /** Changes this client's copy only, and returns what really changed. */
  updateSource(changes: Data, { dryRun = false } = {}): Data {
    const source = this.#clean(merge(deepClone(this._source), expandObject(changes)), "write");
    const changed = difference(this._source, source);
    if (!dryRun) this._load(source, "write");
    return changed;
  }

  render(): void {
    for (const app of Object.values(this.apps)) void app.render();
  }

  reset(): void {
    this._load(this._source, "load");
  }

  /** Rebuilds everything from a source, so that nothing written on the prepared data survives. */
  _load(data: Data, mode: Mode): void {
    const source = mode === "write" ? expandObject(data) : deepClone(data);
    this._source = this.#clean((this.constructor as typeof Document).migrateData(source), mode);

    const embedded = EMBEDDED[this.documentName] ?? {};
    for (const [key, field] of Object.entries(this.schema.fields)) {
      if (Object.values(embedded).includes(key)) continue;
      const value = deepClone(this._source[key]);
      const descriptor = field instanceof IdField ? { get: () => field.resolve(value) } : { value, writable: true };
      Object.defineProperty(this, key, { ...descriptor, enumerable: true, configurable: true });
    }
    const Model = configOf(this.documentName).dataModels[String(this._source.type)];
    if (Model) this.system = new Model(this._source.system as Data, { parent: this });

    this.#model?.prepareBaseData();
    this.prepareBaseData();
    for (const [documentName, field] of Object.entries(embedded)) this.#loadChildren(documentName, field, mode);
    this.prepareEmbeddedDocuments();
    this.#model?.prepareDerivedData();
    this.prepareDerivedData();
    this._finishPreparation();
  }

  prepareEmbeddedDocuments(): void {}

  /** The table's own: what a document does once its derived data is there. */
  _finishPreparation(): void {}

  #loadChildren(documentName: string, field: string, mode: Mode): void {
    const collection = collectionOf(documentName, this);
    const loaded = (this._source[field] as Data[]).map((source) => {
      const data = { ...source, _id: (source._id as string | null) ?? randomID() };
      const child = collection.get(data._id);
      child?._load(data, mode);
      return child ?? new (configOf(documentName).documentClass)(data, { parent: this, mode });
    });
    collection.clear();
    for (const child of loaded) collection.set(child.id, child);
    this._source[field] = loaded.map((child) => child._source);
  }

  #clean(data: Data, mode: Mode): Data {
    const { documentName } = this;
    const source = this.schema.admit(data, documentName, mode) as Data;
    const type = String(source.type);
    if (typesOf(session.manifest, documentName)?.includes(type) === false) {
      throw invalid(`${documentName}.type`, `system.json does not declare "${type}"`);
    }
    const model = configOf(documentName).dataModels[type];
    if (model) source.system = model.schema.admit(source.system, `${documentName}.system`, mode);
    return source;
  }

  get #model(): TypeDataModel | undefined {
    return "system" in this && this.system instanceof TypeDataModel ? this.system : undefined;
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    return this.#model?._preCreate(data, options, user);
  }

  override async _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown> {
    return this.#model?._preUpdate(changes, options, user);
  }

  override async _preDelete(options: Data, user: unknown): Promise<unknown> {
    return this.#model?._preDelete(options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    this.#model?._onCreate(data, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    this.#model?._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    this.#model?._onDelete(options, userId);
  }
}

function flagPath(scope: string, key: string): string {
  if (!["core", "world", session.manifest.id].includes(scope)) throw new Error(`"${scope}" is not a flag scope.`);
  return `${scope}.${key}`;
}

strictInstances(Document);
