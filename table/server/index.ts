import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { deepClone } from "../common/objects.ts";
import type { Generation, World } from "../common/protocol.ts";
import { Faults } from "./faults.ts";
import { collectFiles, mediaType } from "./files.ts";
import { Hub } from "./hub.ts";
import { loadWorld, saveWorld } from "./store.ts";
import { loadSystem } from "./system.ts";

export { USERS } from "./users.ts";
export type { Generation };

export interface TableOptions {
  systemZip: string;
  clientDir: string;
  /** Without a file, the world lives in memory. */
  worldFile?: string;
  /** World settings to start with, by `<scope>.<key>`. */
  settings?: World["settings"];
  /** Lets a browser keep the files, which is only right while nobody builds new ones. */
  cached?: boolean;
  port: number;
  generation: Generation;
}

export interface Table {
  url: string;
  faults: Faults;
  /** A copy of the world as the server holds it. */
  world(): World;
  close(): Promise<void>;
}

const MAX_MESSAGE_BYTES = 16 * 2 ** 20;
const SAVE_DELAY_MS = 100;

export async function startTable(options: TableOptions): Promise<Table> {
  const { systemZip, clientDir, worldFile, settings, cached, port, generation } = options;
  const caching = cached ? "max-age=3600, immutable" : "no-cache";
  const system = loadSystem(systemZip);
  const files = collectFiles(clientDir, system);
  const world = loadWorld(worldFile);
  Object.assign(world.settings, settings);
  const users = world.documents.User ?? [];
  files.set("/lobby.json", Buffer.from(JSON.stringify({ title: system.manifest.title, users })));

  let pendingSave: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(pendingSave);
    pendingSave = undefined;
    if (worldFile) saveWorld(worldFile, world);
  };
  const faults = new Faults();
  const onChange = (): void => void (pendingSave ??= setTimeout(save, SAVE_DELAY_MS));
  const hub = new Hub({ world, manifest: system.manifest, generation, faults, onChange });

  const server = createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end("The practice table only answers its own pages.");
    const [route = "/"] = (request.url ?? "/").split("?");
    const path = ["/", "/game"].includes(route) ? "/index.html" : route;
    const body = files.get(path);
    if (!body) return void response.writeHead(404, { "content-type": "text/plain" }).end("Not found.");
    response.writeHead(200, { "content-type": mediaType(path), "cache-control": caching }).end(body);
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on("upgrade", (request, stream, head) => {
    const user = users.find(({ _id }) => request.url === `/socket?user=${_id}`);
    if (user && isLocal(request)) sockets.handleUpgrade(request, stream, head, (ws) => hub.connect(ws, user._id));
    else stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    faults,
    world: () => deepClone(world),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      if (pendingSave) save();
    },
  };
}

/** There are no passwords, so a page of another site must not reach the table through the user's browser. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}
