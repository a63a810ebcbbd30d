interface NamedHooks {
  on(name: string, listener: (...args: never[]) => unknown): void;
  off(name: string, listener: (...args: never[]) => unknown): void;
  callAll(name: string, ...args: unknown[]): void;
}

/** `Hooks`, for our own hooks and for computed names: the types want one of the host's, written out. */
export const namedHooks = Hooks as unknown as NamedHooks;
