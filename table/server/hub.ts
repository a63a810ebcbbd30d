import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { ClientMessage, Generation, Manifest, ServerMessage, World, Write } from "../common/protocol.ts";
import { applyWrite } from "../common/world.ts";
import type { Faults } from "./faults.ts";
import { checkWrite, cleanHtmlFields } from "./writes.ts";

interface HubOptions {
  world: World;
  manifest: Manifest;
  generation: Generation;
  faults: Faults;
  onChange: () => void;
}

/** Carries writes and socket messages between connections. One user may hold several. */
export class Hub {
  readonly #options: HubOptions;
  readonly #connections = new Map<WebSocket, string>();
  readonly #launch = Date.now();
  #writes = Promise.resolve();

  constructor(options: HubOptions) {
    this.#options = options;
  }

  connect(socket: WebSocket, userId: string): void {
    const { world, manifest, generation } = this.#options;
    if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#connections.set(socket, userId);
    this.#send(socket, {
      kind: "welcome",
      userId,
      generation,
      manifest,
      world,
      online: this.#online(),
      launch: this.#launch,
    });

    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#connections.delete(socket);
      if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
    });
    socket.on("message", (text) => this.#carry(socket, () => this.#receive(socket, userId, parse(String(text)))));
  }

  #carry(socket: WebSocket, deliver: () => void): void {
    const lag = this.#options.faults.lags.get(this.#connections.get(socket) ?? "");
    if (lag) setTimeout(deliver, lag).unref();
    else deliver();
  }

  #send(socket: WebSocket, message: ServerMessage): void {
    const text = JSON.stringify(message);
    this.#carry(socket, () => socket.readyState === socket.OPEN && socket.send(text));
  }

  #receive(socket: WebSocket, userId: string, message: ClientMessage | undefined): void {
    if (message?.kind === "emit") this.#relay(socket, userId, message.name, message.payload);
    else if (message?.kind === "activity") this.#broadcast({ ...message, userId }, socket);
    else if (message?.kind === "echo") this.#send(socket, message);
    else if (message?.kind === "write") {
      const enqueue = (): void => {
        this.#writes = this.#writes.then(() => this.#write(socket, userId, message.requestId, message.write));
      };
      const held = this.#options.faults.holdOn(message.write, userId);
      if (held) void held.then(enqueue);
      else enqueue();
    } else socket.close(1003, "Malformed message");
  }

  #online(): string[] {
    return [...new Set(this.#connections.values())];
  }

  #broadcast(message: ServerMessage, except?: WebSocket): void {
    for (const socket of this.#connections.keys()) if (socket !== except) this.#send(socket, message);
  }

  #relay(from: WebSocket, senderId: string, name: string, payload: unknown): void {
    const { manifest, faults } = this.#options;
    if (!manifest.socket || name !== `system.${manifest.id}`) return;
    for (let copies = faults.copiesOf(payload, senderId); copies > 0; copies--) {
      setTimeout(() => this.#broadcast({ kind: "emit", name, payload, senderId }, from), faults.messageDelay).unref();
    }
  }

  async #write(socket: WebSocket, userId: string, requestId: number, write: Write): Promise<void> {
    const { world, manifest, faults, onChange } = this.#options;
    if (faults.writeDelay > 0) await sleep(faults.writeDelay);
    if (socket.readyState !== socket.OPEN) return;
    try {
      checkWrite(world, manifest, userId, write);
      cleanHtmlFields(world, manifest, write);
      applyWrite(world, write);
    } catch (error) {
      return this.#send(socket, { kind: "refused", requestId, reason: (error as Error).message });
    }
    onChange();
    this.#broadcast({ kind: "written", write, userId }, socket);
    if (faults.cutsAfterWrite(userId)) socket.terminate();
    else this.#send(socket, { kind: "written", write, userId, requestId });
  }
}

function parse(text: string): ClientMessage | undefined {
  try {
    return JSON.parse(text) as ClientMessage;
  } catch {
    return undefined;
  }
}
