import { text } from "../words.ts";
import { TemplateApp } from "./base.ts";
import { confirmMessage } from "./dialogs/confirm.ts";

type Base = InstanceType<typeof TemplateApp>;

/** A window whose edits are stored nowhere yet. Closing it asks before they are dropped. */
export abstract class DraftWindow extends TemplateApp {
  /** The draft as JSON, when there was last nothing to lose. */
  #kept?: string;
  #question?: Promise<boolean>;

  /** What closing would lose, as plain data. */
  protected abstract get draft(): unknown;

  /** Closes it once its draft has been saved. */
  protected closeSaved(): Promise<this> {
    this.#kept = JSON.stringify(this.draft);
    return this.close();
  }

  override async close(...args: Parameters<Base["close"]>): Promise<this> {
    if (this.rendered && JSON.stringify(this.draft) !== this.#kept) {
      this.#question ??= confirmMessage(this.title, { message: text("unsaved.message") }, text("unsaved.yes"));
      if (!(await this.#question.finally(() => (this.#question = undefined)))) return this;
    }
    await super.close(...args);
    return this;
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#kept = JSON.stringify(this.draft);
  }
}
