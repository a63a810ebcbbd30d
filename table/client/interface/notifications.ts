import type { Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { strict } from "../core/strict.ts";
import { element, withHtml } from "./dom.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

const LIFETIME_MS = 6000;
const MOST_SHOWN = 5;
const list = document.body.appendChild(element("div", { id: "notifications", role: "status" }));

/** The message is HTML: escaping users' text is the caller's job. */
function notify(level: string, message: string, { localize, format, permanent }: Options = {}): void {
  const html = localize || format ? i18n.format(message, format) : message;
  const note = list.appendChild(withHtml(element("p", { class: `notification ${level}` }), html));
  note.addEventListener("click", () => note.remove());
  if (!permanent) setTimeout(() => note.remove(), LIFETIME_MS);
  if (list.children.length > MOST_SHOWN) list.firstElementChild?.remove();
}

export const notifications = strict("ui.notifications", {
  info: (message: string, options?: Options) => notify("info", message, options),
  warn: (message: string, options?: Options) => notify("warning", message, options),
  error: (message: string, options?: Options) => notify("error", message, options),
});

export function showUncaughtErrors(): void {
  const show = (text: string): void => notify("error", element("p", {}, text).innerHTML);
  addEventListener("error", (event) => show(event.message));
  addEventListener("unhandledrejection", (event) => show(String(event.reason)));
}
