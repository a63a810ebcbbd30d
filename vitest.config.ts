import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const files = ["src", "table", "scripts", "tests"]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith(".test.ts"))
  .map((path) => path.replaceAll("\\", "/"));

/** A file that replaces a module or a global gets a process of its own. The others share theirs, and load the engine only once. */
const mocking = files.filter((path) => /\bvi\.(?!fn|spyOn)|\bglobalThis\b/.test(readFileSync(path, "utf8")));
const others = files.filter((path) => !mocking.includes(path));

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: 2,
    restoreMocks: true,
    // Random fights leave a great many short-lived copies to collect.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
    projects: [
      { extends: true, test: { name: "shared", include: others, isolate: false } },
      { extends: true, test: { name: "isolated", include: mocking } },
    ],
  },
});
