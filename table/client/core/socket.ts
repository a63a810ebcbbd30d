import { attempt } from "./hooks.ts";
import { send } from "./session.ts";
import { strict } from "./strict.ts";

type Listener = (payload: unknown, senderId: string) => void;
const listeners: { name: string; listener: Listener }[] = [];

export const socket = strict("game.socket", {
  on: (name: string, listener: Listener) => void listeners.push({ name, listener }),
  emit: (name: string, payload: unknown) => send({ kind: "emit", name, payload }),
});

export function deliver(name: string, payload: unknown, senderId: string): void {
  for (const entry of listeners) if (entry.name === name) attempt(() => entry.listener(payload, senderId));
}
