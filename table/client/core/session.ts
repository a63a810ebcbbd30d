import type { ClientMessage, ServerMessage, Welcome, Write } from "../../common/protocol.ts";

/** What the server said on arrival. `world` and `online` then follow its messages. */
export const session = {} as Welcome;

const query = new URLSearchParams(location.search);
export const preferences = {
  user: query.get("user"),
  lang: (query.get("lang") ?? navigator.language).startsWith("fr") ? ("fr" as const) : ("en" as const),
  theme: query.get("theme") === "light" ? "light" : "dark",
};

export function tableUrl(changes: Partial<typeof preferences>): string {
  const { user, lang, theme } = { ...preferences, ...changes };
  return user ? `/game?${new URLSearchParams({ user, lang, theme })}` : `/?${new URLSearchParams({ lang, theme })}`;
}

/** Handles one message. For a write, what it returns is what the writer's promise resolves to. */
type Receiver = (message: ServerMessage) => unknown;

const requests = new Map<number, { resolve: (result: unknown) => void; reject: (error: unknown) => void }>();
const backlog: ServerMessage[] = [];
let socket: WebSocket;
let receiver: Receiver | undefined;
let lastRequestId = 0;

export function connect(userId: string, onLost: () => void): Promise<void> {
  socket = new WebSocket(`ws://${location.host}/socket?user=${userId}`);
  return new Promise((resolve, reject) => {
    socket.onclose = () => reject(new Error("The table's server does not answer."));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.kind !== "welcome") return dispatch(message);
      Object.assign(session, message);
      socket.onclose = onLost;
      resolve();
    };
  });
}

/** Messages that arrive while the world loads wait for this call. */
export function startReceiving(handler: Receiver): void {
  receiver = handler;
  backlog.splice(0).forEach(dispatch);
}

function dispatch(message: ServerMessage): void {
  if (!receiver) return void backlog.push(message);
  const requestId = "requestId" in message ? (message.requestId ?? 0) : 0;
  const pending = requests.get(requestId);
  requests.delete(requestId);
  if (message.kind === "refused") return pending?.reject(new Error(message.reason));
  try {
    const result = receiver(message);
    pending?.resolve(result);
  } catch (error) {
    if (pending) pending.reject(error);
    else throw error;
  }
}

export function send(message: ClientMessage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function request(message: { kind: "write"; write: Write } | { kind: "echo" }): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const requestId = ++lastRequestId;
    requests.set(requestId, { resolve, reject });
    send({ ...message, requestId });
  });
}

/** Settles once the write has come back from the server. On a lost connection it never does. */
export function requestWrite(write: Write): Promise<unknown> {
  return request({ kind: "write", write });
}

/** Resolves once this page has all that the server had sent it, or has lost its connection. */
export async function catchUp(): Promise<void> {
  if (socket.readyState === WebSocket.CLOSED) return;
  await Promise.race([request({ kind: "echo" }), new Promise((resolve) => socket.addEventListener("close", resolve))]);
}

/** Resolves once a whole round trip has gone by with no write of this page's on its way. */
export async function finishWrites(): Promise<void> {
  const [wasWriting, echo] = [requests.size > 0, lastRequestId + 1];
  await catchUp();
  if (socket.readyState === WebSocket.OPEN && (wasWriting || lastRequestId > echo)) await finishWrites();
}
