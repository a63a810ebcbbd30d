// Installs the last commit as a user would, from its tarball and from its git address, and uses each copy.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { filesUnder } from "./build/files.ts";

const CASE = { test: "elhen.check", input: { threshold: 5, stat: 1 }, dice: [6] };
const CONSUMER = `import { resolve, RULE_SET_IDS, type Answer } from "passe-darmes/rules";
const answer: Answer = resolve(${JSON.stringify(CASE)});
console.log(RULE_SET_IDS.length, answer.success);
`;

const scratch = mkdtempSync(join(tmpdir(), "passe-darmes-package-"));
// Under "npm run", these would tie the other projects to this one.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name)));

function run(cwd: string, [command = "", ...args]: string[], input?: string): string {
  return execFileSync(command, args, { cwd, env, input, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] });
}

async function step(name: string, action: () => unknown): Promise<void> {
  const start = Date.now();
  await action();
  console.log(`ok  ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
}

async function checkTable(project: string, command: string): Promise<void> {
  const table = spawn(command, ["table", "--port", "0", "--world", "world.json"], { cwd: project });
  try {
    const [output] = await Promise.race([once(table.stdout, "data"), once(table, "exit")]);
    const url = /http:\S+/.exec(String(output))?.[0] ?? assert.fail("the table did not start");
    for (const path of ["/", "/systems/passe-darmes/passe-darmes.js", "/packs/elhen-items-fr"]) {
      assert.equal((await fetch(url + path)).status, 200, path);
    }
  } finally {
    table.kill();
  }
}

async function installAndUse(name: string, source: string): Promise<void> {
  const project = join(scratch, name);
  mkdirSync(join(project, "foundry"), { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, ["npm", "install", "--no-audit", "--no-fund", source]);
  const installed = join(project, "node_modules/passe-darmes");
  const command = join(project, "node_modules/.bin/passe-darmes");
  const roster = [join(installed, "examples/vampire.csv"), "--ruleset", "vampire"];

  const listed = run(project, [command, "--help"]).match(/(?<=^ {2})\w+/gm) ?? assert.fail("no command is listed");
  for (const one of listed) assert.match(run(project, [command, one, "--help"]), RegExp(`^Usage: passe-darmes ${one}`));
  assert.match(run(project, [command, "resolve"], JSON.stringify(CASE)), /"success":true/);
  assert.match(run(project, [command, "import", ...roster]), /vampireCharacter/);
  assert.match(run(project, [command, "simulate", ...roster, "--runs", "20"]), /20 fights/);
  run(project, [command, "install", "foundry"]);
  const zipped = Object.keys(unzipSync(readFileSync(join(installed, "dist/passe-darmes.zip")))).sort();
  assert.deepEqual(filesUnder(join(project, "foundry/Data/systems/passe-darmes")), zipped);
  await checkTable(project, command);

  writeFileSync(join(project, "consumer.ts"), CONSUMER);
  run(project, [resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "consumer.ts"]);
  assert.equal(run(project, ["node", "consumer.js"]).trim(), "4 true");
}

try {
  const clone = join(scratch, "clone");
  run(".", ["git", "clone", "--quiet", ".", clone]);
  await step("npm ci in a fresh clone", () => {
    run(clone, ["npm", "ci", "--no-audit", "--no-fund"]);
    assert(!existsSync(join(clone, "dist")), "npm ci should not build");
  });
  await step("the tarball", () =>
    installAndUse("tarball", join(clone, run(clone, ["npm", "pack", "--silent"]).trim())),
  );
  await step("the git address", () => installAndUse("git", `git+${pathToFileURL(clone).href}`));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
