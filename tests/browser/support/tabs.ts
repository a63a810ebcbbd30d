import { isDeepStrictEqual } from "node:util";
import type { Browser, Page } from "@playwright/test";
import { reportStrayValues, STRAY } from "./stray-values.ts";

/** Tabs beyond this many are closed after their test. */
const MAX_IDLE = 6;
const VIEWPORT = { width: 1366, height: 768 };

/**
 * The tabs of one worker, each in a browser context of its own. A new tab costs a process and compiles every script
 * again, so a test takes those that the last one left: emptied, and only if it changed nothing that outlives a page.
 */
export class Tabs {
  readonly #browser: Browser;
  readonly #idle: Page[] = [];
  readonly #altered = new WeakSet<Page>();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  async take(): Promise<Page> {
    return this.#idle.shift() ?? this.#open();
  }

  async giveBack(pages: Page[]): Promise<void> {
    const kept = pages.filter((page) => this.#isAsNew(page)).slice(0, MAX_IDLE);
    const others = [...pages.filter((page) => !kept.includes(page)), ...this.#idle.splice(MAX_IDLE - kept.length)];
    await Promise.all([...kept.map(empty), ...others.map((page) => page.context().close())]);
    this.#idle.unshift(...kept);
  }

  #isAsNew(page: Page): boolean {
    return !this.#altered.has(page) && !page.isClosed() && page.context().pages().length === 1;
  }

  async #open(): Promise<Page> {
    const context = await this.#browser.newContext({ viewport: VIEWPORT, reducedMotion: "reduce" });
    await context.addInitScript(reportStrayValues, STRAY);
    const page = await context.newPage();
    const lasting =
      /^(route|set(?!Checked|InputFiles|ViewportSize)|expose|emulate|grant|add(Init|Cookies|Locator)|newCDP)/;
    const alter = (): unknown => this.#altered.add(page);
    for (const target of [page, context]) watchCalls(target, lasting, alter);
    watchCalls(page.clock, /^[a-z]/, alter);
    watchCalls(page.keyboard, /^down$/, alter);
    return page;
  }
}

/** Tells `listener` of each call to a method whose name matches. */
function watchCalls(target: object, names: RegExp, listener: () => unknown): void {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(target))) {
    const method: unknown = name !== "constructor" && names.test(name) && Reflect.get(target, name);
    if (typeof method !== "function") continue;
    Reflect.set(target, name, (...args: unknown[]): unknown => {
      listener();
      return Reflect.apply(method, target, args);
    });
  }
}

async function empty(page: Page): Promise<void> {
  for (const event of ["console", "pageerror", "request", "response", "dialog"]) page.removeAllListeners(event);
  // A plain file of the same server: the table's scripts have stopped, and its storage is within reach.
  await page.goto(new URL("/lobby.json", page.url()).href);
  await page.evaluate("localStorage.clear(), sessionStorage.clear()");
  await page.mouse.move(-1, -1);
  await page.mouse.up();
  if (!isDeepStrictEqual(page.viewportSize(), VIEWPORT)) await page.setViewportSize(VIEWPORT);
}
