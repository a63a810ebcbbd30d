import { expandObject, getProperty, type Data } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { currentUser, fromUuidSync } from "../documents/registry.ts";
import { element, field, onDrop, setDragData } from "../interface/dom.ts";
import { notifications } from "../interface/notifications.ts";
import { words } from "../interface/words.ts";
import { ApplicationV2 } from "./application.ts";
import { askForm } from "./dialog.ts";
import type { FormValues } from "./form.ts";
import type { RenderOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    actions: { editImage: this.#editImage },
    form: { handler: this.#submit },
  };

  constructor(options: Data) {
    super({ ...options, uniqueId: `${new.target.name}-${(options.document as Document).uuid.replaceAll(".", "-")}` });
  }

  get document(): Document {
    return this.options.document as Document;
  }

  get isEditable(): boolean {
    return this.document.isOwner;
  }

  override get title(): string {
    return this.document.name;
  }

  override render(options?: RenderOptions | boolean): Promise<this> {
    if (this.document.visible) return super.render(options);
    notifications.warn(words.notAllowed);
    return this.close();
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return { ...context, document, source: document._source, editable, user: currentUser(), rootId };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  /** For someone who may only look, every control is disabled, buttons included. */
  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (this.isEditable) return;
    const controls = this.element.querySelectorAll(".window-content :is(input, select, textarea, button)");
    for (const control of controls) control.toggleAttribute("disabled", true);
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormValues): Data {
    return expandObject(formData.object);
  }

  static async #submit(this: DocumentSheetV2, event: Event, form: HTMLFormElement, values: FormValues): Promise<void> {
    if (this.isEditable) await this.document.update(this._processFormData(event, form, values));
  }

  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (!(target instanceof HTMLImageElement) || !path) throw new Error("editImage needs an <img> with data-edit.");
    if (!this.isEditable) return;
    const value = String(getProperty(this.document._source, path));
    const input = element("input", { type: "text", name: "src", value, required: true, autofocus: true });
    const answer = await askForm(words.image, words.save, field(words.imageAddress, input));
    if (!answer) return;
    target.src = String(answer.src);
    if (this.options.form.submitOnChange) this.element.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    onDrop(this.element, async (data, event) => {
      if (!this.isEditable || !Hooks.call("dropActorSheetData", this.actor, this, data)) return;
      const dropped = fromUuidSync(data.uuid as string | undefined);
      if (dropped?.documentName === "Item") await this._onDropItem(event, dropped as Item);
      if (dropped?.documentName === "ActiveEffect") await this._onDropActiveEffect(event, dropped);
    });
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this.isEditable;
      row.ondragstart = (event) => void this._onDragStart(event);
    }
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragData(event, item);
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<Document | null> {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }

  async _onDropItem(_event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
  }
}
