import { namedHooks } from "../../named-hooks.ts";
import { waitUntil } from "../../wait.ts";

/** A check passes unless it throws. Its name is the one in docs/foundry-api.md. */
export type Checks = Record<string, () => unknown>;

export type App = foundry.applications.api.ApplicationV2.Any;

/** An expectation of ours, as against an error that the host threw. */
export class Unmet extends Error {}

/** Thrown by a check that cannot be made in the present conditions. */
export class Untried extends Error {}

const PATIENCE_MS = 10_000;

const shown = (value: unknown): string => JSON.stringify(value) ?? "undefined";

/** `what` should be there. It goes into the report, which is in English for whoever mends the system. */
export function expect<T>(value: T, what: string): NonNullable<T> {
  if (!value) throw new Unmet(`expected ${what}, got ${shown(value)}`);
  return value;
}

/** `call` names what was asked of the host. Values are compared as JSON. */
export function expectFrom(call: string, got: unknown, wanted: unknown): void {
  if (shown(got) !== shown(wanted)) throw new Unmet(`${call}: expected ${shown(wanted)}, got ${shown(got)}`);
}

/** Without `what`, the check is reported as not tried. */
export function need<T>(value: T, what: string): NonNullable<T> {
  if (!value) throw new Untried(`needs ${what}`);
  return value;
}

/** Expects what the host does a moment later. */
export async function eventually<T>(read: () => T, what: string): Promise<NonNullable<T>> {
  await waitUntil(read, PATIENCE_MS);
  return expect(read(), `${what} within ${PATIENCE_MS / 1000} s`);
}

export function find<E extends HTMLElement>(root: ParentNode | undefined, selector: string): Promise<E> {
  return eventually(() => root?.querySelector<E>(selector), selector);
}

/** Expects nothing to stick out sideways, as it might where Foundry's styles meet ours. */
export function expectToFit(element: Element): void {
  const excess = element.scrollWidth - element.clientWidth;
  if (excess > 1) throw new Unmet(`expected "${element.className}" to fit, got ${excess} px too many`);
}

/** Expects a task to set off each of these hooks. */
export async function hearing(names: string[], task: () => unknown): Promise<void> {
  const unheard = new Set(names);
  const listeners = names.map((name) => [name, () => void unheard.delete(name)] as const);
  for (const [name, listener] of listeners) namedHooks.on(name, listener);
  try {
    await task();
    for (const name of names) await eventually(() => !unheard.has(name), `the hook ${name}`);
  } finally {
    for (const [name, listener] of listeners) namedHooks.off(name, listener);
  }
}

/** Gives a function that lists the windows opened from now on. */
export function watchWindows(): () => App[] {
  const all = (): App[] =>
    [...foundry.applications.instances.values()].filter((app) => app.rendered && app.options.window.frame);
  const before = all();
  return () => all().filter((app) => !before.includes(app));
}

/** The window that a gesture opens. The gesture is not awaited: a dialog's lasts until it is answered. */
export function windowOpenedBy(gesture: () => unknown): Promise<App> {
  const opened = watchWindows();
  gesture();
  return eventually(() => opened()[0], "a window");
}

export function fire(element: Element, type: string): void {
  element.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
}
