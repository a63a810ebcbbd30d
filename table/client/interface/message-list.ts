import type { ChatMessage, HeaderOptions } from "../documents/chat-message.ts";
import { collections } from "../documents/registry.ts";
import { element } from "./dom.ts";
import { listenToMessageMenu } from "./message-menu.ts";

/** How near the end a reader must be for the list to follow it. */
const FOLLOW_PX = 40;

/** One of the places where messages are drawn: the chat tab, its pop-out, or the floating notices. */
export class MessageList {
  /** Foundry's is light in either theme. */
  readonly log = element("ol", { class: "chat-log themed theme-light" });
  readonly element = element("div", { class: "chat-scroll", tabindex: "0" }, this.log);

  readonly #header: HeaderOptions;

  constructor(header: HeaderOptions = {}) {
    this.#header = header;
    listenToMessageMenu(this.log);
  }

  copiesOf({ id }: ChatMessage): Element[] {
    return [...this.log.querySelectorAll(`:scope > [data-message-id="${id}"]`)];
  }

  /** Draws a message over each of its copies. */
  async redraw(message: ChatMessage): Promise<void> {
    for (const copy of this.copiesOf(message)) {
      const html = await render(message, this.#header);
      const follows = this.#isAtBottom;
      copy.replaceWith(html);
      if (follows) this.scrollBottom();
    }
  }

  /** Draws a message in the place that its stamp gives it, whether or not it was there. */
  async show(message: ChatMessage): Promise<void> {
    if (this.copiesOf(message).length > 0) return this.redraw(message);
    const html = await render(message, this.#header);
    const isLater = (row: Element): boolean =>
      (collections.ChatMessage.get(row.getAttribute("data-message-id"))?.timestamp ?? 0) > message.timestamp;
    const next = [...this.log.children].find(isLater);
    this.log.insertBefore(html, next ?? null);
    if (!next) this.scrollBottom();
  }

  async append(message: ChatMessage): Promise<void> {
    this.log.append(await render(message, this.#header));
  }

  remove(message: ChatMessage): void {
    for (const copy of this.copiesOf(message)) copy.remove();
  }

  scrollBottom(): void {
    if (this.#isOnView) this.element.scrollTop = this.element.scrollHeight;
  }

  /** Asking the browser would lay out the whole page, at each card. */
  get #isOnView(): boolean {
    return this.element.isConnected && !this.element.closest("#chat:not(.active)");
  }

  get #isAtBottom(): boolean {
    if (!this.#isOnView) return false;
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    return scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
  }
}

async function render(message: ChatMessage, header: HeaderOptions): Promise<HTMLElement> {
  const html = await message.renderHTML(header);
  if (html.dataset.messageId !== message.id) throw new Error("renderHTML must return an li with data-message-id.");
  return html;
}
