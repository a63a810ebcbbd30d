import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { filesUnder, writeFile } from "../scripts/build/files.ts";
import { usualFolders } from "../src/cli/data-folder.ts";
import { USERS } from "../table/server/index.ts";

const COMMAND = "dist/cli/passe-darmes.js";
const SYSTEM = "Data/systems/passe-darmes";

function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "passe-darmes-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) writeFile(join(folder, path), content);
  return folder;
}

/** Runs the built command, in a home of its own, after the script `before`. */
function run(args, { input = "", home = folderWith(), variables = {}, before = "" } = {}) {
  const env = { HOME: home, USERPROFILE: home, ...variables };
  const preload = `--import=data:text/javascript,${encodeURIComponent(before)}`;
  return spawnSync(process.execPath, [preload, COMMAND, ...args], { input, env, encoding: "utf8" });
}

const failure = (reason) => ({ status: 1, stdout: "", stderr: expect.stringMatching(reason) });

it("gives help for every command that it lists, and names an unknown one", () => {
  const names = [...run([]).stdout.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["install", "table", "resolve", "import", "simulate"]));
  for (const name of names) expect(run([name, "--help"]).stdout).toContain(`Usage: passe-darmes ${name}`);
  expect(run(["dance"])).toMatchObject(failure(/no command "dance"/));
});

describe("resolve", () => {
  const good = JSON.stringify({ test: "elhen.check", input: { threshold: 5, stat: 1 }, dice: [6] });
  const answers = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

  it("answers each line, whatever the encoding and the line ending", () => {
    const result = run(["resolve"], { input: Buffer.from(`\ufeff${good}\r\n\r\n${good}`, "utf16le") });
    expect(answers(result)).toMatchObject([{ success: true }, { success: true }]);
    expect(result.status).toBe(0);
  });

  it("names the fault of each bad line, goes on, and exits with 1", () => {
    const bad = [
      ["{oops", "not JSON"],
      ["[]", "not a JSON object"],
      ['{"test":"elhen.dance"}', "test"],
      [good.replace("[6]", "[11]"), "dice"],
      [good.replace("[6]", "[6,6]"), "dice"],
      [good.replace('"stat":1', '"stat":"one"'), "stat"],
      [`"${"x".repeat(70_000)}"`, "64 KB"],
    ];
    const result = run(["resolve"], { input: [...bad.map(([line]) => line), good].join("\n") });
    expect(answers(result)).toMatchObject([
      ...bad.map(([, reason], i) => ({ error: expect.stringMatching(`^Line ${i + 1}: .*${reason}`) })),
      { success: true },
    ]);
    expect(result.status).toBe(1);
  });
});

describe("install", () => {
  const older = { [`${SYSTEM}/system.json`]: '{"id":"passe-darmes","version":"0.0.1"}', [`${SYSTEM}/old.js`]: "" };
  const isInstalled = (folder) => expect(filesUnder(join(folder, SYSTEM))).toEqual(filesUnder("dist/system"));

  it.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
    ["linux", "x/FoundryVTT", "XDG_DATA_HOME"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
    ["win32", "x/FoundryVTT", "LOCALAPPDATA"],
  ])("when told that it runs on %s, finds ~/%s", (platform, path, variable) => {
    const home = folderWith({ [`${path}/Data/readme`]: "" });
    const before = `Object.defineProperty(process, "platform", { value: "${platform}" })`;
    run(["install"], { home, before, variables: variable && { [variable]: join(home, "x") } });
    isInstalled(join(home, path));
  });

  it("says where it looked when there is no usual folder", () => {
    const before = 'Object.defineProperty(process, "platform", { value: "darwin" })';
    expect(run(["install"], { before })).toMatchObject(failure(/not at .*Application Support.*\nName it/));
  });

  it("finds the usual folder, and follows it when the data has moved", () => {
    const [home, moved] = [folderWith(), folderWith({ "Data/readme": "" })];
    const [usual] = usualFolders(process.platform, {}, home);
    writeFile(join(usual, "Data/readme"), "");
    run(["install"], { home });
    isInstalled(usual);
    writeFile(join(usual, "Config/options.json"), JSON.stringify({ dataPath: moved }));
    run(["install"], { home });
    isInstalled(moved);
  });

  it.each(["", "Data", "Data/systems"])("upgrades in place when given FOLDER/%s, and touches nothing else", (inner) => {
    const others = { "Data/systems/other/system.json": "{}", "Data/worlds/ours/world.json": "{}" };
    const folder = folderWith({ ...older, ...others });
    expect(run(["install", join(folder, inner)]).stdout).toContain("over 0.0.1");
    isInstalled(folder);
    expect(filesUnder(folder).filter((path) => !path.startsWith(`${SYSTEM}/`))).toEqual(Object.keys(others));
  });

  it.each([
    ["cpSync", "", "ENOSPC", /the disk is full/],
    ["renameSync", "passe-darmes", "EBUSY", /Stop Foundry/],
    ["renameSync", "-new", "EPERM", /you may not write there/],
  ])("keeps the old version whole when %s of *%s fails with %s", (method, ending, code, reason) => {
    const folder = folderWith(older);
    const before = `import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      const sound = fs.${method};
      fs.${method} = (from, ...rest) => {
        if (from.endsWith("${ending}")) throw Object.assign(new Error(), { code: "${code}" });
        return sound(from, ...rest);
      };
      syncBuiltinESMExports();`;
    expect(run(["install", folder], { before })).toMatchObject(failure(reason));
    expect(filesUnder(folder)).toEqual(Object.keys(older).sort());
  });

  it("finishes an upgrade that was cut short", () => {
    const folder = folderWith({ ...older, "Data/systems/.passe-darmes-new/half.js": "" });
    renameSync(join(folder, SYSTEM), join(folder, "Data/systems/.passe-darmes-old"));
    expect(run(["install", folder]).status).toBe(0);
    isInstalled(folder);
    expect(readdirSync(join(folder, "Data/systems"))).toEqual(["passe-darmes"]);
  });

  it.each([
    [{ "notes.txt": "" }, /holds no "Data" folder/],
    [{ [`${SYSTEM}/mine.txt`]: "" }, /does not hold Passe d'Armes/],
    [{ "Data/systems": "" }, /a file stands where a folder should be/],
  ])("leaves %j as it is, and says why", (files, reason) => {
    const folder = folderWith(files);
    expect(run(["install", folder])).toMatchObject(failure(reason));
    expect(filesUnder(folder)).toEqual(Object.keys(files));
  });

  it("refuses a missing folder, and a link to a checkout", () => {
    const folder = folderWith({ "Data/systems/readme": "" });
    expect(run(["install", join(folder, "typo")])).toMatchObject(failure(/typo is not a folder/));
    symlinkSync(join(folderWith(older), SYSTEM), join(folder, SYSTEM), "junction");
    expect(run(["install", folder])).toMatchObject(failure(/is a link/));
    expect(existsSync(join(folder, SYSTEM, "old.js"))).toBe(true);
  });
});

describe("table", () => {
  async function open(home) {
    const env = { HOME: home, USERPROFILE: home };
    const server = spawn(process.execPath, [COMMAND, "table", "--port", "0"], { env });
    onTestFinished(() => server.kill());
    const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
    const socket = new WebSocket(`${url}/socket?user=${USERS.gm._id}`);
    const [greeting] = await once(socket, "message");
    return { server, url, socket, greeting: String(greeting) };
  }

  it("serves its page and the compendia, and keeps its world between runs", async () => {
    const home = folderWith();
    const { server, url, socket } = await open(home);
    expect(await (await fetch(`${url}/packs/elhen-items-en`)).text()).toContain("elhenWeapon");
    expect(run(["table", "--port", new URL(url).port])).toMatchObject(failure(/is taken/));
    const write = { action: "set", key: "passe-darmes.houseRules", value: "kept between runs" };
    socket.send(JSON.stringify({ kind: "write", requestId: 1, write }));
    await once(socket, "message");
    server.kill("SIGINT");
    await once(server, "exit");
    expect((await open(home)).greeting).toContain("kept between runs");
  });

  it("refuses bad options, and leaves an unreadable world as it is", () => {
    const world = join(folderWith({ "world.json": "{oops" }), "world.json");
    expect(run(["table", "--port", "high"])).toMatchObject(failure(/--port/));
    expect(run(["table", "--generation", "12"])).toMatchObject(failure(/--generation/));
    expect(run(["table", "--port", "0", "--world", join(world, "inner.json")])).toMatchObject(failure(/cannot keep/));
    expect(run(["table", "--port", "0", "--world", world])).toMatchObject(failure(/not a readable world/));
    expect([readdirSync(dirname(world)), readFileSync(world, "utf8")]).toEqual([["world.json"], "{oops"]);
  });
});

it("passe-darmes/rules exports a fixed surface, which explains bad input", async () => {
  const rules = await import("passe-darmes/rules");
  expect(Object.keys(rules).sort()).toEqual(["RULE_SET_IDS", "RulesError", "resolve", "simulate"]);
  expect(rules.resolve({ test: "elhen.check", input: { threshold: 5, stat: 1 } }).chance).toBeCloseTo(0.6);
  const encounter = { ruleSet: "elhen", roster: "Nom,Camp\nAnne,Guet\nOrc,Horde\n", runs: 20 };
  const { wins, draws } = rules.simulate(encounter);
  expect(wins.Guet + wins.Horde + draws).toBe(20);
  expect(() => rules.simulate({ ...encounter, runs: 0 })).toThrow(/runs/);
  expect(() => rules.resolve({ test: "elhen.dance" })).toThrow(rules.RulesError);
});
