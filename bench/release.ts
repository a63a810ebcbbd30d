import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import type { RULE_SETS } from "../src/rules/index.ts";
import type { mirrorFight } from "../src/simulator/fixtures.ts";
import type { finalTally, simulate } from "../src/simulator/simulate.ts";

/** The last release that had no effects. */
const COMMIT = "ab7b699";
const FOLDER = "dist/bench/release";
const MODULES = ["rules/index", "simulator/fixtures", "simulator/simulate"];

export interface Simulator {
  RULE_SETS: typeof RULE_SETS;
  mirrorFight: typeof mirrorFight;
  simulate: typeof simulate;
  finalTally: typeof finalTally;
}

/** Bundles that release's simulator from the repository's history, as a benchmark is bundled. */
export async function buildRelease(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("git", ["archive", `--output=${FOLDER}/source.tar`, COMMIT, "src"]);
  execFileSync("tar", ["-xf", "source.tar"], { cwd: FOLDER });
  writeFileSync(`${FOLDER}/simulator.ts`, MODULES.map((path) => `export * from "./src/${path}.ts";`).join("\n"));
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { ssr: `${FOLDER}/simulator.ts`, outDir: `${FOLDER}/built`, target: "node20" },
  });
}

export function loadRelease(): Promise<Simulator> {
  return import(/* @vite-ignore */ pathToFileURL(`${FOLDER}/built/simulator.js`).href) as Promise<Simulator>;
}
