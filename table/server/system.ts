import { existsSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import type { Manifest } from "../common/protocol.ts";

export interface System {
  manifest: Manifest;
  files: Map<string, Uint8Array>;
}

/** The tests open the same zip for each of their tables. */
let last: { zip: Buffer; files: System["files"] } | undefined;

function unzip(zip: Buffer): System["files"] {
  if (!last?.zip.equals(zip)) last = { zip, files: new Map(Object.entries(unzipSync(zip))) };
  return last.files;
}

/** Reads the zip that users install, so that a file left out of it is missing here too. */
export function loadSystem(zip: string): System {
  if (!existsSync(zip)) throw new Error(`${zip} does not exist. Run "npm run build" first.`);
  const files = unzip(readFileSync(zip));
  const json = files.get("system.json");
  if (!json) throw new Error(`${zip} has no system.json at its root.`);
  const manifest = JSON.parse(strFromU8(json)) as Manifest;

  const { esmodules = [], styles = [], languages = [], packs = [], documentTypes = {} } = manifest;
  const sheets = styles.map((style) => (typeof style === "string" ? style : style.src));
  const data = [...languages.map(({ path }) => path), ...packs.map(({ path }) => `${path}/CURRENT`)];
  const missing = [...esmodules, ...sheets, ...data].filter((path) => !files.has(path));
  if (missing.length > 0) throw new Error(`system.json names files that the zip lacks: ${missing.join(", ")}.`);
  if (Object.values(documentTypes).some((types) => "base" in types)) {
    throw new Error('system.json declares the reserved type "base".');
  }
  return { manifest, files };
}
