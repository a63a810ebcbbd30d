import { notOffered, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

const RETIRED = ["renderChatMessage"];
let entries: { id: number; name: string; listener: Listener; once: boolean }[] = [];
let lastId = 0;

/** Runs someone else's code: its failure is reported, and does not stop the table. */
export function attempt(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return reportError(error);
  }
}

function on(name: string, listener: Listener, { once = false } = {}): number {
  if (RETIRED.includes(name)) throw notOffered(`the hook ${name}`);
  entries.push({ id: ++lastId, name, listener, once });
  return lastId;
}

function off(name: string, listener: Listener | number): void {
  entries = entries.filter((entry) => entry.name !== name || (entry.id !== listener && entry.listener !== listener));
}

function run(name: string, args: unknown[], cancelable: boolean): boolean {
  for (const { id, listener, once } of entries.filter((entry) => entry.name === name)) {
    if (once) off(name, id);
    // Only a literal false cancels, so an async listener never does.
    if (attempt(() => listener(...(args as never[]))) === false && cancelable) return false;
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (name: string, listener: Listener) => on(name, listener, { once: true }),
  call: (name: string, ...args: unknown[]) => run(name, args, true),
  callAll: (name: string, ...args: unknown[]) => run(name, args, false),
});
