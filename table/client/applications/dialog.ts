import type { Data } from "../../common/objects.ts";
import { labelOf } from "../core/i18n.ts";
import { element, withHtml } from "../interface/dom.ts";
import { words } from "../interface/words.ts";
import { ApplicationV2 } from "./application.ts";
import { readForm } from "./form.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
}

/** Foundry cleans text against a list of attributes that the table does not know. It leaves a bare `<div>` alone. */
function checkContent(content: DialogOptions["content"] = ""): void {
  if (typeof content === "string" ? /<\w+\s/.test(content) : !content.matches("div") || content.hasAttributes()) {
    throw new Error("A dialog's content must be a <div> with no attribute, or text with none.");
  }
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  #result: unknown = null;
  #onClosed: ((result: unknown) => void) | undefined;

  /** Resolves to what the button's callback returns, to its action if that is nullish, and to null if dismissed. */
  static wait(options: DialogOptions): Promise<unknown> {
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    checkContent(options.content);
    return new Promise((resolve, reject) => {
      const dialog = new this(options);
      dialog.#onClosed = resolve;
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }: DialogOptions & { yes?: object; no?: object }): Promise<unknown> {
    const buttons = [
      { action: "yes", label: words.yes, icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: words.no, icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons });
  }

  get #buttons(): Button[] {
    return (this.options as DialogOptions).buttons ?? [];
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "" } = this.options as DialogOptions;
    const preferred = this.#buttons.find((button) => button.default) ?? this.#buttons[0];
    const buttons = this.#buttons.map((button) =>
      element(
        "button",
        { type: "submit", class: button.class, "data-action": button.action, autofocus: button === preferred },
        button.icon && element("i", { class: button.icon, "aria-hidden": "true" }),
        element("span", {}, labelOf(button.label)),
      ),
    );
    // An element is flattened to HTML, so listeners set on it beforehand are lost.
    const html = typeof content === "string" ? content : content.innerHTML;
    const form = element(
      "form",
      { class: "dialog-form", autocomplete: "off" },
      withHtml(element("div", { class: "dialog-content" }), html),
      element("div", { class: "form-footer" }, ...buttons),
    );
    form.addEventListener("submit", (event) => void this.#submit(event));
    return form;
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): unknown {
    return target.closest(".form-footer") ? undefined : super._onClickAction(event, target);
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const target = event.submitter as HTMLButtonElement;
    const button = this.#buttons.find(({ action }) => action === target.dataset.action);
    this.#result = (await button?.callback?.(event, target, this)) ?? button?.action ?? null;
    await this.close();
  }

  override _onClose(): void {
    this.#onClosed?.(this.#result);
  }
}

/** The table's own small forms. Resolves to their values, or to null if dismissed. */
export function askForm(title: string, label: string, ...rows: (HTMLElement | false)[]): Promise<Data | null> {
  const callback: Button["callback"] = (_event, { form }) => form && readForm(form).object;
  return DialogV2.wait({
    window: { title },
    position: { width: 360 },
    content: element("div", {}, ...rows),
    buttons: [{ action: "ok", label, icon: "fa-solid fa-check", callback }],
  }) as Promise<Data | null>;
}
