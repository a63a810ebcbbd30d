// Plain JavaScript with no imports from node_modules: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { lstatSync } from "node:fs";

const stat = (path) => lstatSync(path, { throwIfNoEntry: false });

// A linked node_modules belongs to another checkout, and "npm ci" would empty it.
const linked = stat("node_modules")?.isSymbolicLink();
const installedAt = stat("node_modules/.package-lock.json")?.mtimeMs ?? 0;

if (!linked && installedAt < stat("package-lock.json").mtimeMs) {
  console.log("Installing dependencies with npm ci…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit", shell: true });
  process.exitCode = status ?? 1;
}
