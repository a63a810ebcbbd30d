import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startTable, USERS } from "./index.ts";

const { gm, player1: alice } = USERS;
const hero = (letter, type = "hero") => ({ _id: letter.repeat(16), type });
const create = (...entries) => ({ action: "create", documentName: "Actor", parentUuid: null, entries, options: {} });

function files(manifest = {}) {
  const clientDir = mkdtempSync(join(tmpdir(), "table-"));
  onTestFinished(() => rmSync(clientDir, { recursive: true }));
  const json = JSON.stringify({ id: "demo", socket: true, documentTypes: { Actor: { hero: {} } }, ...manifest });
  const [systemZip, worldFile] = [join(clientDir, "demo.zip"), join(clientDir, "world.json")];
  writeFileSync(systemZip, zipSync({ "system.json": strToU8(json) }));
  writeFileSync(join(clientDir, "index.html"), "page");
  return { clientDir, systemZip, worldFile, port: 0, generation: 13 };
}

async function open(options = files()) {
  const table = await startTable(options);
  onTestFinished(() => table.close());
  return table;
}

async function connect(table, user, options = {}) {
  const socket = new WebSocket(`${table.url}/socket?user=${user._id}`, options);
  const inbox = [];
  socket.on("message", (text) => inbox.push(JSON.parse(String(text))));
  await once(socket, "open");
  return {
    socket,
    heard: (kind) => inbox.filter((message) => message.kind === kind),
    emit: (payload) => socket.send(JSON.stringify({ kind: "emit", name: "system.demo", payload })),
    write: (write) => socket.send(JSON.stringify({ kind: "write", requestId: 1, write })),
  };
}

it("serves the zip's files, and only to its own pages", async () => {
  const table = await open();
  const status = async (path, headers = {}) =>
    (await once(get(table.url + path, { headers }), "response"))[0].statusCode;
  expect(await status("/systems/demo/system.json")).toBe(200);
  expect(await status("/systems/demo/absent.hbs")).toBe(404);
  expect(await status("/", { host: "elsewhere.test" })).toBe(403);
  await expect(connect(table, gm, { origin: "http://elsewhere.test" })).rejects.toThrow("403");
});

it("refuses a manifest that names a file the zip lacks", async () => {
  await expect(startTable(files({ esmodules: ["main.js"] }))).rejects.toThrow("the zip lacks: main.js");
});

it("relays a message to every other connection, with its sender and no echo", async () => {
  const table = await open();
  const [sender, otherTab, referee] = await Promise.all([alice, alice, gm].map((user) => connect(table, user)));
  sender.emit("ask");
  for (const client of [otherTab, referee]) {
    await expect.poll(() => client.heard("emit")).toMatchObject([{ payload: "ask", senderId: alice._id }]);
  }
  referee.emit("answer");
  await expect.poll(() => sender.heard("emit")).toMatchObject([{ payload: "answer" }]);
});

it("counts a user as gone only when their last connection closes", async () => {
  const table = await open();
  const referee = await connect(table, gm);
  for (const { socket } of [await connect(table, alice), await connect(table, alice)]) {
    socket.close();
    await once(socket, "close");
  }
  await expect.poll(() => referee.heard("presence").map(({ active }) => active)).toEqual([true, false]);
});

it("refuses a whole batch for one bad entry, a taken id, or the wrong user", async () => {
  const table = await open();
  const [referee, player] = [await connect(table, gm), await connect(table, alice)];
  referee.write(create(hero("a"), hero("b", "dragon")));
  referee.write(create(hero("a"), hero("a")));
  player.write(create(hero("a")));
  const reasons = () => [referee, player].flatMap((client) => client.heard("refused").map(({ reason }) => reason));
  const expected = ["undeclared type", "already exists", "lacks permission"];
  await expect.poll(reasons).toEqual(expected.map((text) => expect.stringContaining(text)));
  expect(table.world().documents.Actor).toEqual([]);
});

it("drops and repeats messages, and cuts a connection after a given write", async () => {
  const table = await open();
  const [referee, player] = [await connect(table, gm), await connect(table, alice)];
  table.faults.dropMessages(1);
  table.faults.repeatMessages(2);
  player.emit("lost");
  player.emit("twice");
  await expect.poll(() => referee.heard("emit").map(({ payload }) => payload)).toEqual(["twice", "twice"]);

  table.faults.cutAfterWrites(gm._id, 2);
  for (const letter of "abc") referee.write(create(hero(letter)));
  await once(referee.socket, "close");
  expect(table.world().documents.Actor).toEqual([hero("a"), hero("b")]);
});

it("sends an echo back after all that a slow link still carries", async () => {
  const table = await open();
  table.faults.lags.set(alice._id, 50);
  const [referee, player] = [await connect(table, gm), await connect(table, alice)];
  referee.write(create(hero("a")));
  await expect.poll(() => referee.heard("written"), { interval: 1 }).toHaveLength(1);
  player.socket.send(JSON.stringify({ kind: "echo", requestId: 1 }));
  await expect.poll(() => player.heard("echo"), { interval: 1 }).toHaveLength(1);
  expect(player.heard("written")).toHaveLength(1);
});

it("keeps the world across a restart, and leaves a damaged file alone", async () => {
  const options = files();
  const first = await startTable(options);
  const referee = await connect(first, gm);
  referee.write(create(hero("a")));
  await expect.poll(() => referee.heard("written")).toHaveLength(1);
  await first.close();
  expect((await open(options)).world().documents.Actor).toEqual([hero("a")]);

  writeFileSync(options.worldFile, "{ broken");
  await expect(startTable(options)).rejects.toThrow("is not a readable world");
  expect(readFileSync(options.worldFile, "utf8")).toBe("{ broken");
});
