import { SYSTEM_ID } from "./system.ts";

interface NamedHooks {
  on(name: string, listener: (...args: never[]) => unknown): void;
  off(name: string, listener: (...args: never[]) => unknown): void;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): void;
}

/** `Hooks`, for our own hooks and for computed names: the types want one of the host's, written out. */
export const namedHooks = Hooks as unknown as NamedHooks;

/** The hooks that follow any write to these kinds of document: "createActor", "updateActor", "deleteActor". */
export function writeHooks(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => ["create", "update", "delete"].map((change) => change + name));
}

export type FightHook = "fightChanged" | "phaseChanged" | "fightEnded";

export function onFight(hook: FightHook, listener: (combat: Combat) => unknown): void {
  namedHooks.on(`${SYSTEM_ID}.${hook}`, listener);
}
